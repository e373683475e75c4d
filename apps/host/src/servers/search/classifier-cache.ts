import { hash } from 'node:crypto';
import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeCacheFile } from '../../platform/write-cache-file.js';

const MOST_KEPT = 40;

/** What took seconds to work out, kept for the next start. It holds nobody's data, and without it all is only slower. */
export class ClassifierCache {
  constructor(private readonly folder: string) {}

  async get<Value>(key: string): Promise<Value | undefined> {
    const path = this.pathOf(key);
    try {
      const value = deserialize(await readFile(path)) as Value;
      await utimes(path, new Date(), new Date()).catch(() => undefined);
      return value;
    } catch {
      return undefined;
    }
  }

  async set(key: string, value: unknown): Promise<void> {
    await writeCacheFile(this.pathOf(key), serialize(value));
    await this.dropOldest().catch(() => undefined);
  }

  private async dropOldest(): Promise<void> {
    const paths = (await readdir(this.folder)).map((name) => join(this.folder, name));
    const files = await Promise.all(
      paths.map(async (path) => ({ path, usedAt: (await stat(path)).mtimeMs })),
    );
    for (const { path } of files.sort((a, b) => b.usedAt - a.usedAt).slice(MOST_KEPT))
      await rm(path, { force: true });
  }

  private pathOf(key: string): string {
    return join(this.folder, hash('sha256', key).slice(0, 32));
  }
}
