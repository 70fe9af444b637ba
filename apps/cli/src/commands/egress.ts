import { once } from 'node:events';
import { setting } from '@kb/runtime';
import { Command } from 'commander';
import { oneWayOut } from '../egress/one-way-out.ts';
import { print } from '../output.ts';

export const egress = new Command('egress')
  .description('run a proxy that leads to one system only, for a server that has no other way out')
  .argument('<url>', "the system's address")
  .option('--host <address>', 'address to listen on', '127.0.0.1')
  .option('--port <port>', 'port to listen on', '3128')
  .action(async (url: string, { host, port }: { host: string; port: string }) => {
    if (!setting.url.safeParse(url).success)
      throw new Error('Give an address such as https://hr.example.com.');
    if (!setting.port.safeParse(port).success)
      throw new Error('--port takes a number up to 65535.');
    const target = new URL(url);
    await once(oneWayOut(target).listen(Number(port), host), 'listening');
    print(`${host}:${port} leads to ${target.origin}, and nowhere else.`);
  });
