// These edit the text, because printing a parsed document again would restyle lines that the change
// has nothing to do with.
import { isCollection, isMap, isNode, isScalar, parseDocument } from 'yaml';

export type YamlPath = (string | number)[];

/** Adds `block` as the last entries of the map or list at `path`. */
export function appendYaml(source: string, path: YamlPath, block: string): string {
  const node = parseDocument(source).getIn(path, true);
  if (!isCollection(node) || node.flow || !node.range) {
    throw new Error(`Cannot add to "${path.join('.')}": write it with one entry on each line.`);
  }
  const [start, valueEnd] = node.range;
  const indent = ' '.repeat(start - lineStart(source, start));
  const end = lineEnd(source, valueEnd);
  const added = block.trimEnd().replace(/^(?=.)/gm, indent);
  return checked(`${source.slice(0, end)}\n${added}${source.slice(end)}`, path);
}

/** Takes the key or the item `name`, and the comment above it, from the map or list at `path`. */
export function removeYaml(source: string, path: YamlPath, name: string): string {
  const node = parseDocument(source).getIn(path, true);
  if (!isCollection(node) || node.flow) {
    throw new Error(`Cannot change "${path.join('.')}": write it with one entry on each line.`);
  }
  const spans = isMap(node)
    ? node.items.map(({ key, value }) => [key, value])
    : node.items.map((item) => [item, item]);
  const [first, last] = spans.find(([key]) => isScalar(key) && key.value === name) ?? [];
  if (!isNode(first) || !isNode(last) || !first.range || !last.range) return source;

  const before = source
    .slice(0, lineStart(source, first.range[0]))
    .replace(/(?:\n *#.*)*\n$/, '\n');
  const after = source.slice(lineEnd(source, last.range[1]) + 1);
  return checked(before + (before.endsWith('\n\n') ? after.replace(/^\n/, '') : after), path);
}

function lineStart(source: string, offset: number): number {
  return source.lastIndexOf('\n', offset - 1) + 1;
}

/** The end of the last line that has something before `offset`, with that line's comment. */
function lineEnd(source: string, offset: number): number {
  return `${source}\n`.indexOf('\n', source.slice(0, offset).trimEnd().length);
}

function checked(result: string, path: YamlPath): string {
  const refuse = (cause: string): never => {
    throw new Error(`Cannot change "${path.join('.')}": ${cause}. Nothing was written.`);
  };
  const document = parseDocument(result);
  const [problem] = document.errors;
  if (problem) refuse(problem.code === 'DUPLICATE_KEY' ? 'that name is taken' : problem.message);
  // This throws on an alias whose anchor has gone.
  document.toJS();
  return result;
}
