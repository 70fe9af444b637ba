import { openSync, readSync } from 'node:fs';
import { z } from 'zod';

export interface Weights {
  /** A whole tensor, in row order. */
  tensor(name: string): Float32Array;
  /** One row of a matrix, read from disk: the vocabulary is nine tenths of a multilingual model. */
  row(name: string, index: number): Float32Array;
}

const tensorInfo = z.object({
  dtype: z.string(),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

const DECODERS: Record<string, (bytes: ArrayBuffer) => Float32Array> = {
  F32: (bytes) => new Float32Array(bytes),
  BF16: (bytes) =>
    new Float32Array(Uint32Array.from(new Uint16Array(bytes), (bits) => bits << 16).buffer),
  F16: (bytes) =>
    Float32Array.from(new Uint16Array(bytes), (bits) => {
      const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
      return (
        (bits >> 15 ? -1 : 1) * (exponent ? 1 + fraction : 2 * fraction) * 2 ** (exponent - 15)
      );
    }),
};

/** The file stays open for the life of the process. */
export function openWeights(path: string): Weights {
  const file = openSync(path, 'r');
  function read(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    if (readSync(file, bytes, { position }) < length) throw new Error(`${path} is cut short`);
    return bytes.buffer;
  }

  const headerLength = new DataView(read(0, 8)).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(read(8, headerLength))) as object;
  const tensors = new Map(
    Object.entries(header)
      .filter(([name]) => name !== '__metadata__')
      .map(([name, info]) => [name.replace(/^(bert|roberta)\./, ''), tensorInfo.parse(info)]),
  );

  function slice(name: string, index?: number): Float32Array {
    const info = tensors.get(name);
    const decode = DECODERS[info?.dtype ?? ''];
    if (!info || !decode) throw new Error(`${path} has no floating-point tensor ${name}`);
    const [start, end] = info.data_offsets;
    const length = (end - start) / (index === undefined ? 1 : (info.shape[0] ?? 1));
    return decode(read(8 + headerLength + start + (index ?? 0) * length, length));
  }
  return { tensor: slice, row: slice };
}
