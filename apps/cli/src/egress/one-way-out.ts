import type { Server } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { createHttpServer, passOn } from '@kb/runtime';

/** An HTTP proxy to one host and port. TLS passes through it unopened. */
export function oneWayOut(target: URL): Server {
  const port = Number(target.port || (target.protocol === 'https:' ? 443 : 80));
  const host = urlToHttpOptions(target).hostname ?? '';

  return createHttpServer((request, response) => {
    const url = URL.parse(request.url ?? '');
    if (target.protocol !== 'http:' || url?.origin !== target.origin)
      return void response.writeHead(403).end();
    passOn(request, response, target.origin, { path: url.pathname + url.search });
  }).on('connect', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (request.url !== `${target.hostname}:${port}`)
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const onward = connect(port, host, () => {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      onward.write(head);
      pipeline(socket, onward, socket, () => {});
    });
    onward.on('error', () => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
  });
}
