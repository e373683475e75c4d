import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MEGABYTE } from '@atrium/contracts/bytes';
import { megabytes } from '../limits.js';
import { messages } from '../messages.js';
import { FileProblem } from '../problems.js';

/** Bytes that can be read more than once, since a clue to the first row may be in the last. */
export interface Source {
  size: number;
  /** Of its file, if it is not held in memory. */
  fd?: number;
  read(start: number, length: number): Promise<Buffer>;
}

export interface Spooled extends Source {
  close(): Promise<void>;
}

/** Small enough that other requests get their turn between two chunks. */
const CHUNK_BYTES = 64 * 1024;
const HELD_IN_MEMORY = 8 * MEGABYTE;
export const HEAD_BYTES = 4096;

export function sourceOf(content: Uint8Array | string): Source {
  const bytes = Buffer.from(content);
  return { size: bytes.length, read: async (start, length) => bytes.subarray(start, start + length) };
}

export async function* chunksOf(
  source: Source,
  start: number = 0,
  end: number = source.size,
): AsyncGenerator<Buffer> {
  for (let at = start; at < end; at += CHUNK_BYTES)
    yield await source.read(at, Math.min(CHUNK_BYTES, end - at));
}

export function tooLarge(limit: number): FileProblem {
  return new FileProblem(413, 'file_too_large', messages.tooLarge({ size: megabytes(limit) }), { limit });
}

/** The file loses its name at once, so nothing is left of it even after a crash. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `atrium-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

/** Takes in a stream, up to a limit. `checkHead` sees its first bytes, and may throw before the rest is read. */
export async function spool(
  stream: AsyncIterable<Buffer>,
  limit: number,
  checkHead: (head: Buffer) => void,
): Promise<Spooled> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let size = 0;
  let file: FileHandle | undefined;
  const flush = async (): Promise<void> => {
    await (file ??= await namelessFile()).appendFile(Buffer.concat(held));
    held = [];
    heldBytes = 0;
  };
  try {
    for await (const chunk of stream) {
      held.push(chunk);
      heldBytes += chunk.length;
      if (size < HEAD_BYTES && size + chunk.length >= HEAD_BYTES) checkHead(Buffer.concat(held, HEAD_BYTES));
      if ((size += chunk.length) > limit) throw tooLarge(limit);
      if (heldBytes > HELD_IN_MEMORY) await flush();
    }
    if (size === 0) throw new FileProblem(400, 'empty_file', messages.empty());
    if (size < HEAD_BYTES) checkHead(Buffer.concat(held));
    if (!file) return { ...sourceOf(Buffer.concat(held)), close: async () => undefined };
    await flush();
    return fileSource(file, size);
  } catch (error) {
    await file?.close();
    throw error;
  }
}

function fileSource(file: FileHandle, size: number): Spooled {
  return {
    size,
    fd: file.fd,
    async read(start, length) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, start);
      return buffer.subarray(0, bytesRead);
    },
    close: () => file.close(),
  };
}
