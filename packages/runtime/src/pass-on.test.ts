import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { createHttpServer } from './http-server.ts';
import { passOn } from './pass-on.ts';

async function serve(listener: RequestListener) {
  const server = createHttpServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function relayTo(listener: RequestListener) {
  const origin = await serve(listener);
  return serve((request, response) => passOn(request, response, origin));
}

it.each([{ connection: 'keep-alive', 'keep-alive': 'timeout=600' }, { connection: 'close' }])(
  'says how long its own connection stays open, when the far end says %o',
  async (said) => {
    const url = await relayTo((request, response) =>
      request.pipe(response.writeHead(201, { ...said, 'x-path': request.url })),
    );

    const answer = await fetch(`${url}/a?b`, { method: 'POST', body: '请假' });

    expect([answer.status, await answer.text()]).toEqual([201, '请假']);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      connection: 'keep-alive',
      'keep-alive': 'timeout=65',
      'x-path': '/a?b',
    });
  },
);

it('breaks off an answer that the far end broke off', async () => {
  const url = await relayTo((_request, response) => {
    response.write('half', () => response.destroy());
  });

  await expect(fetch(url).then((answer) => answer.text())).rejects.toThrow(TypeError);
});
