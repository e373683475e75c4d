import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { StartError } from '@atrium/processes';
import { type Manifest, manifestSchema } from './manifest.js';

// An archive is gzip, whose checksum covers all of it. Inside are the signature and then parts: the manifest, and
// each of its tables as COPY text. A part is a run of frames, each after its length, up to an empty one.
export const SIGNATURE = Buffer.from('Atrium backup 1\n');
const LENGTH_BYTES = 4;
const LONGEST_FRAME = 1024 * 1024;

const damaged = (): StartError => new StartError('The backup is damaged or incomplete.');

function lengthOf(bytes: number): Buffer {
  const header = Buffer.alloc(LENGTH_BYTES);
  header.writeUInt32BE(bytes);
  return header;
}

export async function* framed(chunks: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += LONGEST_FRAME) {
      const frame = chunk.subarray(start, start + LONGEST_FRAME);
      yield Buffer.concat([lengthOf(frame.length), frame]);
    }
  }
  yield lengthOf(0);
}

/** Reads an archive once, from its start to its end. */
export class ArchiveReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private unread: Buffer = Buffer.alloc(0);
  private isBroken = false;

  constructor(source: Readable) {
    this.chunks = pipeline(source, createGunzip(), () => undefined)[Symbol.asyncIterator]();
  }

  async manifest(): Promise<Manifest> {
    const signature = await this.take(SIGNATURE.length).catch(() => undefined);
    if (!signature?.equals(SIGNATURE))
      throw new StartError('This is not a backup that this Atrium can read, or it is damaged.');
    try {
      return manifestSchema.parse(JSON.parse(Buffer.concat(await Array.fromAsync(this.part())).toString()));
    } catch {
      throw damaged();
    }
  }

  async *part(): AsyncGenerator<Buffer> {
    for (;;) {
      const length = (await this.take(LENGTH_BYTES)).readUInt32BE();
      if (length === 0) return;
      if (length > LONGEST_FRAME) throw damaged();
      yield await this.take(length);
    }
  }

  async skipPart(): Promise<void> {
    const frames = this.part();
    while (!(await frames.next()).done);
  }

  /** Throws unless all that was read is sound, which only the end can tell. */
  async verify(): Promise<void> {
    while (await this.next());
  }

  private async take(bytes: number): Promise<Buffer> {
    while (this.unread.length < bytes) {
      const chunk = await this.next();
      if (!chunk) throw damaged();
      this.unread = Buffer.concat([this.unread, chunk]);
    }
    const taken = this.unread.subarray(0, bytes);
    this.unread = this.unread.subarray(bytes);
    return taken;
  }

  private async next(): Promise<Buffer | undefined> {
    const result = await this.chunks.next().catch(() => undefined);
    this.isBroken ||= !result;
    if (this.isBroken) throw damaged();
    return result?.value;
  }
}
