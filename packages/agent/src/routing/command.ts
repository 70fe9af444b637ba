/** Splits "/it-support my dock is dead". A path such as /etc/hosts is no command. */
export function splitCommand(message: string): { command?: string; rest: string } {
  const [, command, rest = ''] = /^\/([a-z][\w-]*)(?:\s+(.*))?$/is.exec(message) ?? [];
  return command ? { command: command.toLowerCase(), rest } : { rest: message };
}
