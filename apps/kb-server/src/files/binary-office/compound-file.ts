import CFB from 'cfb';
import { refuseLoops } from './compound-loops.ts';

/** The streams at the top of a compound file, by name. */
export type Streams = Map<string, Buffer>;

/** Office 97 to 2003 keeps a file as a small file system, which it calls a compound file. */
export function openCompoundFile(bytes: Uint8Array): Streams {
  refuseLoops(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  // The library adds methods of its own to the buffer that it is given, so it gets a view.
  const { FileIndex, FullPaths } = CFB.parse(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  );
  const root = FullPaths[0] ?? '';
  // Embedded documents have streams of the same names, further down.
  return new Map(
    FileIndex.flatMap(({ name, content }, at) =>
      FullPaths[at] === root + name
        ? [[name, Buffer.from((content as Buffer | undefined) ?? [])] as const]
        : [],
    ),
  );
}

export function streamOf(streams: Streams, name: string): Buffer {
  const stream = streams.get(name);
  if (!stream) throw new Error(`It has no ${name} stream`);
  return stream;
}

/** `Buffer.subarray` quietly gives less than it is asked for, which would hide that a file is cut short. */
export function slice(buffer: Buffer, start: number, length: number): Buffer {
  if (start < 0 || start + length > buffer.length) throw new Error('It is cut short');
  return buffer.subarray(start, start + length);
}
