import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { proxyDispatcher } from '@atrium/service/proxy';
import { fetch, type RequestInit, type Response } from 'undici';

const STALL_MS = 60_000;
const SHA256_LENGTH = 64;

const dispatcher = proxyDispatcher({ headersTimeout: STALL_MS, bodyTimeout: STALL_MS });

async function request(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, dispatcher }).catch((error: Error) => {
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new Error(`${new URL(url).host} cannot be reached: ${message}`);
  });
  // 416 answers a resumed download that was whole already.
  if (response.status >= 400 && response.status !== 416)
    throw new Error(`${new URL(url).host} answered ${response.status} for ${basename(url)}`);
  return response;
}

/** The hub gives a large file's SHA-256, and a small file's git hash, before it sends the caller elsewhere. */
async function statedChecksum(url: string): Promise<string> {
  for (const redirect of ['manual', 'follow'] as const) {
    const { headers } = await request(url, {
      method: 'HEAD',
      redirect,
      headers: { 'accept-encoding': 'identity' },
    });
    const [checksum] =
      /\b(?:[\da-f]{64}|[\da-f]{40})\b/.exec(headers.get('x-linked-etag') ?? headers.get('etag') ?? '') ?? [];
    if (checksum) return checksum;
  }
  throw new Error(`${new URL(url).host} gives no checksum for ${basename(url)}`);
}

async function hasChecksum(path: string, size: number, checksum: string): Promise<boolean> {
  const hash =
    checksum.length === SHA256_LENGTH ? createHash('sha256') : createHash('sha1').update(`blob ${size}\0`);
  for await (const piece of createReadStream(path)) hash.update(piece as Buffer);
  return hash.digest('hex') === checksum;
}

/** Goes on from where an earlier try ended. The file gets its name only once it is whole and right. */
export async function download(
  url: string,
  path: string,
  pinned: string | undefined,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  if (existsSync(path)) return;
  const checksum = pinned ?? (await statedChecksum(url));
  const partial = `${path}.${checksum.slice(0, 12)}.part`;
  let done: number;
  {
    await using file = await open(partial, 'a');
    done = (await file.stat()).size;
    const headers = { 'accept-encoding': 'identity', ...(done > 0 && { range: `bytes=${done}-` }) };
    const response = await request(url, { headers });
    if (response.status === 200) await file.truncate((done = 0));
    const total = done + Number(response.headers.get('content-length'));
    for await (const piece of (response.ok && response.body) || []) {
      await file.writeFile(piece as Uint8Array);
      onProgress((done += (piece as Uint8Array).length), total);
    }
  }
  if (await hasChecksum(partial, done, checksum)) return rename(partial, path);
  await rm(partial);
  throw new Error(`${basename(path)} came with a wrong checksum`);
}
