/** The CLI reads one JSON value a line. `{error}` ends its command with that message. */
export function send(line: object): void {
  process.stdout.write(`${JSON.stringify(line)}\n`);
}
