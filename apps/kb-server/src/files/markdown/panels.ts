// Each dialect has its own way to write tabs, accordions and notes. All become HTML's <details>.

const escaped = (text: string): string => text.replaceAll('<', '&lt;');
/** With empty lines around them, what lies between the tags is still read as Markdown. */
export const openPanel = (label: string, indent = ''): string =>
  `\n\n${indent}<details>${label && `<summary>${escaped(label)}</summary>`}\n\n${indent}`;
export const closePanel = (indent = ''): string => `\n\n${indent}</details>\n\n${indent}`;

/** MkDocs: `=== "Germany"`, `??? note "Who pays?"` and `!!! warning`, above an indented body. */
const INDENTED =
  /^( *)(?:===[+!]* +(?=["'])|(?:\?\?\?\+?|!!!) +(?=["'a-z]))([\w -]*)(?:["'](.*)["'])? *$/;
/** Docusaurus, VitePress, Pandoc and MyST: `:::tip Title`, `::: {.note title="…"}`, and `:::` to end. */
const COLONS = /^( *):{3,} *(\{[^}]*\}|[\w-]*)(.*)$/;
/** GitBook and Hugo: {% tab title="Germany" %}, {{< tab "Germany" >}}. */
const SHORTCODE =
  /(?:\{%-?|\{\{[<%]) ?(end|\/ ?)?(?:tab|details|expand|accordion(?:-item)?|collapse)(?=[ %>])([^\n}]{0,300})\}\}?/g;
const INDENT = 4;

/** The label among a tag's attributes. */
export function labelIn(attributes: string): string | undefined {
  const named = (names: string): string | undefined =>
    new RegExp(String.raw`(?:^|\s)(?:${names}) ?= ?\{?(["'])(.*?)\1`).exec(attributes)?.[2];
  return named('label|title|summary|header|heading|question|tabName') ?? named('name');
}

export function withPanels(markdown: string): string {
  const lines: string[] = [];
  /** The columns at which the MkDocs blocks that are still open began. */
  const open: number[] = [];
  let colons = 0;
  for (const written of markdown.split('\n')) {
    const line =
      open.length > 0
        ? written.replace(/^\t+/, (tabs) => ' '.repeat(INDENT * tabs.length))
        : written;
    const column = line.search(/\S/);
    while (column >= 0 && column <= (open.at(-1) ?? -1)) {
      open.pop();
      lines.push(closePanel());
    }
    const text = line.slice(Math.min(Math.max(column, 0), INDENT * open.length));
    const indented = INDENTED.exec(text);
    const [fence, indent = '', name = '', rest = ''] = COLONS.exec(text) ?? [];
    if (indented) {
      open.push(column);
      lines.push(openPanel(indented[3] ?? '', indented[1]));
    } else if (!fence) {
      lines.push(text);
    } else if (name || rest.trim()) {
      colons++;
      const title = rest.trim().replace(/^\[(.*)\].*$|^\{.*\}$/, '$1');
      lines.push(openPanel(labelIn(` ${name.slice(1)} ${rest}`) ?? title, indent));
    } else if (colons > 0) {
      colons--;
      lines.push(closePanel(indent));
    }
  }
  return lines
    .join('\n')
    .replace(SHORTCODE, (_tag, end: string | undefined, attributes: string) => {
      if (end) return closePanel();
      return openPanel(labelIn(attributes) ?? /["']([^"']+)["']/.exec(attributes)?.[1] ?? '');
    });
}
