import { Option } from 'commander';

export const databaseOption = (description: string): Option =>
  new Option('--database <url>', description).env('DATABASE_URL');

/** Checked here and not by commander, whose message would repeat the URL with its password. */
export function postgresUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^postgres(ql)?:$/.test(url.protocol) && url.username && url.pathname.length > 1)
    return text;
  throw new Error('Give the database as postgres://USER:PASSWORD@HOST/DATABASE.');
}
