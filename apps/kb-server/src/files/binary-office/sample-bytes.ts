import CFB from 'cfb';

/** For tests, which make their own files. Numbers are written with their low byte first. */
export type Bytes = Buffer | Bytes[];

export const join = (...pieces: Bytes[]): Buffer =>
  Buffer.concat(pieces.map((piece) => (Array.isArray(piece) ? join(...piece) : piece)));
export const u8 = (...values: number[]): Buffer => Buffer.from(values);
export const u16 = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
export const wide = (text: string): Buffer => Buffer.from(text, 'utf16le');

export function compoundFile(streams: Record<string, Buffer>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(file, name, content);
  return CFB.write(file, { type: 'buffer' }) as Buffer;
}
