import { once } from 'node:events';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveOnLoopback } from '@kb/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { oneWayOut } from './one-way-out.ts';

it('leads to its one system, by a request or a tunnel, and to no other', async () => {
  const reached: string[] = [];
  const [hr, other] = await Promise.all(
    ['hr', 'other'].map((name) =>
      serveOnLoopback((_request, response) => response.end(String(reached.push(name)))),
    ),
  );
  const proxy = oneWayOut(new URL(hr!.url)).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(async () => {
    proxy.close();
    await Promise.all([hr!.close(), other!.close()]);
  });
  async function statusOf(method: string, path: string) {
    const sent = request({
      host: '127.0.0.1',
      port: (proxy.address() as AddressInfo).port,
      method,
      path,
      agent: false,
    }).end();
    const [response] = await once(sent, method === 'CONNECT' ? 'connect' : 'response');
    response.socket.destroy();
    return response.statusCode;
  }

  expect(await statusOf('GET', `${hr!.url}/api`)).toBe(200);
  expect(await statusOf('CONNECT', new URL(hr!.url).host)).toBe(200);
  expect(await statusOf('GET', `${other!.url}/api`)).toBe(403);
  expect(await statusOf('CONNECT', new URL(other!.url).host)).toBe(403);
  expect(reached).toEqual(['hr']);
});
