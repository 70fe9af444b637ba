/**
 * MyST's comment. After a figure it is the sign of a percentage that was wrapped, and above a row of
 * dashes it starts the heading of a table.
 */
const PERCENT_LINE = String.raw`(?<!\d ?\n)^% (?![^\n]*\n[ :-]*\|[ :|-]*$)`;
const PERCENT_LINE_UNREAD = String.raw`A line that starts with "% " is a comment in MyST, and is left out. If it is text, start it with "\%".`;

/** A comment's two ends. Both are sources of regular expressions, with no capturing groups. */
const COMMENTS: [open: string, close: string][] = [
  ['<!--', '-->'],
  // MDX
  [String.raw`\{\s?/\*`, String.raw`\*/\s*\}`],
  // Hugo
  [String.raw`\{\{-? ?/\*`, String.raw`\*/ ?-?\}\}`],
  [
    String.raw`\{\{[<%] ?(?:comment|hidden|todo) ?[>%]\}\}`,
    String.raw`\{\{[<%] ?/ ?(?:comment|hidden|todo) ?[>%]\}\}`,
  ],
  // Handlebars and Mustache
  [String.raw`\{\{~?!--`, String.raw`--~?\}\}`],
  [String.raw`\{\{~?!`, String.raw`\}\}`],
  // Liquid and Twig
  [String.raw`\{%-?\s*comment\b[^%\n]{0,200}%\}`, String.raw`\{%-?\s*endcomment\s*-?%\}`],
  [String.raw`\{%-?\s*if false\s*-?%\}`, String.raw`\{%-?\s*(?:else|endif)\s*-?%\}`],
  [String.raw`\{%-?\s*#`, String.raw`%\}`],
  // Jinja and Nunjucks. {#name} is a heading's id.
  [String.raw`\{#(?![\w:-]+(?: [.\w="-]+){0,5} ?\})`, String.raw`#\}`],
  // kramdown
  [String.raw`\{::comment\}`, String.raw`\{:/(?:comment)?\}`],
  // CriticMarkup's comments and deletions, and the old half of a substitution
  [String.raw`\{>>`, String.raw`<<\}`],
  [String.raw`\{--`, String.raw`--\}`],
  [String.raw`\{~~`, '~>'],
  // ERB, EJS and JSP
  ['<%(?:#|--)', '%>'],
  // Pandoc's and Quarto's hidden divisions, and MyST's directive
  [String.raw`^:{3,} ?\{? ?\.?(?:comment|hidden|content-hidden)\b`, '^:{3,} *$'],
  [String.raw`^\x60{3,} ?\{(?:comment|=comment)\}`, String.raw`^\x60{3,} *$`],
  // Obsidian
  ['%%', '%%'],
  // A link's definition that nothing uses, which is how plain Markdown is given a comment
  [String.raw`^[ >]{0,8}\[[^\]\n^]{0,60}\]: ?(?:#|<>|//)(?=\s|\(|$)`, '$'],
  [PERCENT_LINE, '$'],
];

/** What is shown exactly as it is written, so that a comment in it is an example of one. */
const FENCED = String.raw`^[ \t>]*(?<fence>\x60{3,}(?=[^\x60\n]*$)|~{3,})`;
const CODE_SPAN = String.raw`(?<![\x60\\])(?<ticks>\x60{1,3})(?!\x60)[^\n]{1,1000}?(?<!\x60)\k<ticks>(?!\x60)`;
const OPENING = [...COMMENTS.map(([open]) => `(${open})`), FENCED, CODE_SPAN].join('|');
/** Keeps two lists apart, as a comment between them did. */
const EMPTY_COMMENT = '<!---->';

export interface Uncommented {
  text: string;
  unread: string[];
}

/**
 * Takes out the comments of every dialect, since a file does not say which it is in. Code goes
 * through `protect`, and what that gives takes its place.
 */
export function withoutComments(markdown: string, protect: (code: string) => string): Uncommented {
  const opening = new RegExp(OPENING, 'gm');
  /** An end that was not found is not looked for again, which would take quadratic time. */
  const neverClosed = new Set<string>();
  function endOf(close: string, from: number): number | undefined {
    if (neverClosed.has(close)) return undefined;
    const closing = new RegExp(close, 'gm');
    closing.lastIndex = from;
    if (closing.test(markdown)) return closing.lastIndex;
    neverClosed.add(close);
    return undefined;
  }

  const parts: string[] = [];
  const unread = new Set<string>();
  let done = 0;
  for (let found = opening.exec(markdown); found; found = opening.exec(markdown)) {
    const { index: start, groups: { fence, ticks } = {} } = found;
    const after = opening.lastIndex;
    const before = markdown.slice(done, start);
    if (fence ?? ticks) {
      const end = fence
        ? (endOf(String.raw`^[ \t>]*${fence}+[ \t]*$`, after) ?? markdown.length)
        : after;
      parts.push(before, protect(markdown.slice(start, end)));
      done = opening.lastIndex = end;
      continue;
    }

    const [, close = ''] = COMMENTS[found.slice(1).findIndex(Boolean)] ?? [];
    const end = endOf(close, after);
    const opensLine = start === 0 || markdown[start - 1] === '\n';
    if (end === undefined) {
      // Obsidian and browsers hide the rest of the file. The other marks are then only text.
      if (!opensLine || !/^(%%|<!--)$/.test(found[0])) continue;
      const line = markdown.slice(0, start).split('\n').length;
      unread.add(
        `A comment opens on line ${line} and is never closed, so nothing after it is read.`,
      );
      return { text: parts.join('') + before, unread: [...unread] };
    }
    // "50%%" is a percentage that was escaped for some program.
    const isPercentage = found[0] === '%%' && /\d%%\s/.test(markdown.slice(start - 1, after + 1));
    if (isPercentage && /\d/.test(markdown[end - 3] ?? '')) continue;

    // Other dialects show such a line, so its writer may not know that it is taken for a comment.
    if (found[0] === '% ') unread.add(PERCENT_LINE_UNREAD);

    const isWholeLine = opensLine && markdown[end] === '\n';
    const isOwnBlock = isWholeLine && markdown[start - 2] === '\n';
    parts.push(before, isOwnBlock ? `${EMPTY_COMMENT}\n\n` : '');
    // An empty line in its place would end a table.
    done = opening.lastIndex = isWholeLine ? end + 1 : end;
  }
  return { text: parts.join('') + markdown.slice(done), unread: [...unread] };
}
