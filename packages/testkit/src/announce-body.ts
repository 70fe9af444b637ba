import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';

/** Says that a body of this size is coming, and sends one byte. Only a refusal can be answered so. */
export async function announceBody(
  url: string,
  method: string,
  headers: Record<string, string>,
  bytes: number,
): Promise<{ status?: number; body: unknown }> {
  const outgoing = request(url, {
    method,
    agent: false,
    headers: { ...headers, 'content-length': bytes },
  });
  outgoing.write(' ');
  const [answer] = (await once(outgoing, 'response')) as [IncomingMessage];
  const body = await json(answer);
  outgoing.on('error', () => {}).destroy();
  return { status: answer.statusCode, body };
}
