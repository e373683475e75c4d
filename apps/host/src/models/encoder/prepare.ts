import { hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_ENCODER } from '@atrium/service/settings';
import { lock } from 'proper-lockfile';
import { convert, ENCODER_FILES } from './convert.js';
import { download } from './download.js';
import type { Setup } from './protocol.js';

/** The default is the very one that was measured, whatever its maker or a mirror does later. */
const PINNED = {
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  checksums: {
    'config.json': '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e',
    'tokenizer.json': '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    'model.safetensors': 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
  },
};
/** Raise it when the conversion changes, so that neither an old file nor its vectors are used. */
const FORMAT = 1;
const LOCKING = { stale: 20_000, retries: { forever: true, minTimeout: 500, maxTimeout: 2000 } };

function homeOf({ source, folder }: Setup): string {
  if (source.type === 'hub') return join(folder, `${source.name.replace('/', '--')}.${FORMAT}`);
  const stamps = ENCODER_FILES.map((file) => {
    const stats = statSync(join(source.name, file), { throwIfNoEntry: false });
    if (!stats) throw new Error(`the folder has no ${file}`);
    return [stats.size, stats.mtimeMs];
  });
  return join(
    folder,
    `folder-${hash('sha256', JSON.stringify([source.name, stamps])).slice(0, 16)}.${FORMAT}`,
  );
}

const targetIn = (home: string): string => join(home, 'encoder.gguf');

/** Throws if it is a folder that lacks a file. */
export const isPrepared = (setup: Setup): boolean => existsSync(targetIn(homeOf(setup)));

/** The path of the encoder as llama.cpp reads it. Of several hosts on a machine, one makes it while the others wait. */
export async function prepare(
  setup: Setup,
  onProgress: (done: number, total: number) => void,
): Promise<string> {
  const { source, hubUrl } = setup;
  const home = homeOf(setup);
  const target = targetIn(home);
  if (existsSync(target)) return target;
  await mkdir(home, { recursive: true });
  const unlock = await lock(home, LOCKING);
  try {
    if (existsSync(target)) return target;
    const downloads = join(home, 'downloads');
    if (source.type === 'hub') {
      const pinned = source.name === DEFAULT_ENCODER ? PINNED : undefined;
      const base = `${hubUrl.replace(/\/$/, '')}/${source.name}/resolve/${pinned?.revision ?? 'main'}`;
      await mkdir(downloads, { recursive: true });
      for (const file of ENCODER_FILES) {
        const report = file === 'model.safetensors' ? onProgress : (): void => undefined;
        await download(`${base}/${file}`, join(downloads, file), pinned?.checksums[file], report);
      }
    }
    await convert(source.type === 'hub' ? downloads : source.name, `${target}.part`);
    await rename(`${target}.part`, target);
    await rm(downloads, { recursive: true, force: true });
    return target;
  } finally {
    await unlock();
  }
}
