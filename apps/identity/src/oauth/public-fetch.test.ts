import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { newBrowser, testClient } from '../testing/client.ts';
import { startDeployment } from '../testing/deployment.ts';
import { fetchPublic, isPublicAddress } from './public-fetch.ts';

test('only a public unicast address counts as public', () => {
  const special =
    `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 224.0.0.1
    :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 2002:a00:1::`.split(/\s+/);
  expect(special.filter(isPublicAddress)).toEqual([]);
  expect(['93.184.215.14', '172.32.0.1', '2606:2800::1'].every(isPublicAddress)).toBe(true);
});

test('a metadata document is fetched only from a public HTTPS address, checked before connecting', async () => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;

  await expect(fetchPublic(`http://127.0.0.1:${port}/c`)).rejects.toThrow('not an HTTPS address');
  const identity = await startDeployment();
  for (const host of ['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433']) {
    const client_id = `https://${host}:${port}/client.json`;
    await expect(fetchPublic(client_id)).rejects.toThrow('not a public address');
    const page = await testClient(identity, { client_id }).authorize(newBrowser());
    expect(page.text).toContain('metadata document fetch failed');
  }
  expect(connections).toBe(0);
});
