import { isCollection, isMap, parseDocument } from 'yaml';

/**
 * Adds `block` as the last entries of the map or list at `path`. It inserts text, because printing
 * the parsed document again would restyle lines that the change has nothing to do with.
 */
export function appendYaml(source: string, path: string[], block: string): string {
  const node = parseDocument(source).getIn(path, true);
  if (!isCollection(node) || node.flow || !node.range) {
    throw new Error(`Cannot add to "${path.join('.')}": write it with one entry on each line.`);
  }
  const [start, valueEnd] = node.range;
  const indent = ' '.repeat(start - source.lastIndexOf('\n', start - 1) - 1);
  const end = source.slice(0, valueEnd).trimEnd().length;
  const added = block.trimEnd().replace(/^(?=.)/gm, indent);
  const result = `${source.slice(0, end)}\n${added}${source.slice(end)}`;

  const [problem] = parseDocument(result).errors;
  if (problem) {
    const cause =
      isMap(node) && problem.code === 'DUPLICATE_KEY' ? 'that name is taken' : problem.message;
    throw new Error(`Cannot add to "${path.join('.')}": ${cause}. Nothing was written.`);
  }
  return result;
}
