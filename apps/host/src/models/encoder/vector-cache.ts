import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { writeCacheFile } from '../../platform/write-cache-file.js';

const KEY_BYTES = 16;

const keyOf = (text: string): string => hash('sha256', text).slice(0, 2 * KEY_BYTES);

/** A file of texts' hashes, each followed by its vector. Without it, all is only slower. */
export class VectorCache {
  private readonly used = new Map<string, Float32Array>();

  private constructor(
    private readonly path: string,
    private readonly stored: Map<string, Float32Array>,
  ) {}

  static async open(path: string, width: number): Promise<VectorCache> {
    const bytes = await readFile(path).catch(() => Buffer.alloc(0));
    const stored = new Map<string, Float32Array>();
    const size = KEY_BYTES + 4 * width;
    for (let at = 0; at + size <= bytes.length; at += size)
      stored.set(
        bytes.toString('hex', at, at + KEY_BYTES),
        new Float32Array(bytes.buffer, bytes.byteOffset + at + KEY_BYTES, width),
      );
    return new VectorCache(path, stored);
  }

  get(text: string): Float32Array | undefined {
    const key = keyOf(text);
    const vector = this.used.get(key) ?? this.stored.get(key);
    if (vector) this.used.set(key, vector);
    return vector;
  }

  set(text: string, vector: Float32Array): void {
    this.used.set(keyOf(text), vector);
  }

  /** Keeps only what was asked for, so that the file does not grow from one version to the next. */
  async save(): Promise<void> {
    const parts = [...this.used].flatMap(([key, { buffer, byteOffset, byteLength }]) => [
      Buffer.from(key, 'hex'),
      Buffer.from(buffer, byteOffset, byteLength),
    ]);
    await writeCacheFile(this.path, Buffer.concat(parts));
  }
}
