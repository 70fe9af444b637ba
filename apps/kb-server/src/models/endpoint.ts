import type { Outbound } from '@kb/runtime';
import { z } from 'zod';
import { unit } from './vectors.ts';

const reply = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })),
});

/** Embeds through an OpenAI-compatible `POST /embeddings`, as Ollama, vLLM and TEI serve it. */
export function endpointEmbedding(
  outbound: Outbound,
  { url, model, key }: { url: string; model: string; key?: string },
): (texts: string[]) => Promise<Float32Array[]> {
  const address = `${url.replace(/\/+$/, '')}/embeddings`;
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
  };

  return async (input) => {
    const body = JSON.stringify({ model, input, encoding_format: 'float' });
    const response = await outbound.fetch(address, { method: 'POST', headers, body });
    const data = reply.safeParse(await response.json().catch(() => undefined)).data?.data;
    if (data?.length !== input.length) {
      throw new Error(
        `KB_EMBEDDINGS_URL answered ${response.status} with no embeddings. Check it, KB_EMBEDDINGS and KB_EMBEDDINGS_KEY.`,
      );
    }
    return data
      .sort((a, b) => a.index - b.index)
      .map(({ embedding }) => unit(Float32Array.from(embedding)));
  };
}
