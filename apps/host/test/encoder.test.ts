import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { EncoderSettings } from '@atrium/service';
import {
  eventually,
  type LoopbackServer,
  serveOnLoopback,
  TINY_BERT_WIDTH as WIDTH,
  tinyBert,
  writeTinyBert,
} from '@atrium/testing';
import { Encoder } from '../src/models/encoder/encoder.js';
import { EncoderReadiness } from '../src/models/encoder/readiness.js';

const FILES = tinyBert();
let folder: string;
let hub: LoopbackServer;
let weights: 'whole' | 'cut' | 'corrupt';
let gets: string[];
let lines: string[];
let encoders: Encoder[];

function encoderFor(name: string) {
  const settings = new EncoderSettings({
    ATRIUM_ENCODER: name,
    ATRIUM_ENCODER_DIR: join(folder, 'kept'),
    HF_ENDPOINT: hub.url,
  });
  const note = (line: string) => void lines.push(line);
  encoders.push(new Encoder(settings, { info: note, warn: note }));
  return encoders.at(-1);
}

beforeEach(async () => {
  [folder, weights, gets, lines, encoders] = [
    mkdtempSync(join(tmpdir(), 'atrium-encoder-')),
    'whole',
    [],
    [],
    [],
  ];
  hub = await serveOnLoopback(({ url, method, headers }, response) => {
    const name = basename(url);
    const file = FILES[name];
    // As on the hub: a large file has its SHA-256, and a small one its git hash.
    const isLarge = name === 'model.safetensors';
    const hash = isLarge ? createHash('sha256') : createHash('sha1').update(`blob ${file.length}\0`);
    const from = Number(/\d+/.exec(headers.range ?? '0')[0]);
    response.writeHead(from ? 206 : 200, {
      etag: `"${hash.update(file).digest('hex')}"`,
      'content-length': file.length - from,
    });
    if (method === 'HEAD') return void response.end();
    gets.push(`${name} from ${from}`);
    if (isLarge && weights === 'cut') response.write(file.subarray(0, 1000));
    else response.end(isLarge && weights === 'corrupt' ? Buffer.alloc(file.length) : file.subarray(from));
  });
});
afterEach(async () => {
  for (const encoder of encoders) encoder.onApplicationShutdown();
  await hub.close();
  rmSync(folder, { recursive: true, force: true });
});

test('resumes a download, and then needs neither the hub nor new vectors', async () => {
  weights = 'cut';
  const first = encoderFor('maker/tiny');
  const never = first.encodeExamples('words', ['room']);
  await eventually(() => expect(lines).toContainEqual(expect.stringMatching(/^Downloading/)));
  expect([first.status, await first.encode('room')]).toEqual(['loading', undefined]);
  first.onApplicationShutdown();
  expect(await never).toBeUndefined();

  // The lock that the killed process left would take 20 seconds to go stale.
  const lock = readdirSync(join(folder, 'kept')).find((name) => name.endsWith('.lock'));
  utimesSync(join(folder, 'kept', lock), 0, 0);

  weights = 'whole';
  const second = encoderFor('maker/tiny');
  const vectors = await second.encodeExamples('words', ['room booked', 'leave']);
  expect(gets.slice(-2)).toEqual(['model.safetensors from 0', 'model.safetensors from 1000']);
  expect(Math.hypot(...vectors.get('leave'))).toBeCloseTo(1);
  expect([...vectors.get('leave')]).not.toEqual([...vectors.get('room booked')]);
  expect([...(await second.encode('leave'))]).toEqual([...vectors.get('leave')]);
  expect(await second.encode('room '.repeat(5000))).toHaveLength(WIDTH);

  const home = join(folder, 'kept', readdirSync(join(folder, 'kept'))[0]);
  expect(readdirSync(home).toSorted()).toEqual(['encoder.gguf', 'words.vectors']);
  const written = statSync(join(home, 'words.vectors')).mtimeMs;
  gets = [];
  const cached = await encoderFor('maker/tiny').encodeExamples('words', ['leave']);
  expect([...cached.get('leave')]).toEqual([...vectors.get('leave')]);
  expect([gets, statSync(join(home, 'words.vectors')).mtimeMs]).toEqual([[], written]);
});

test('refuses a wrong checksum, says so, and tries again', async () => {
  weights = 'corrupt';
  const encoder = encoderFor('maker/tiny');
  const vectors = encoder.encodeExamples('words', ['room']);
  await eventually(() => expect(lines.join()).toContain('model.safetensors came with a wrong checksum'));
  weights = 'whole';
  expect(encoder.status).toBe('failed');
  expect((await vectors).get('room')).toHaveLength(WIDTH);
  expect(encoder.status).toBe('ready');
});

test('reads a folder, and with none starts nothing', async () => {
  writeTinyBert(join(folder, 'given'));
  expect(
    (await encoderFor(join(folder, 'given')).encodeExamples('words', ['room'])).get('room'),
  ).toHaveLength(WIDTH);

  const off = encoderFor('none');
  expect([await off.encodeExamples('words', ['room']), off.status, gets]).toEqual([undefined, 'off', []]);
});

test('a sentence overtakes background work, however many have queued it', async () => {
  const encoder = encoderFor('maker/tiny');
  await encoder.encodeExamples('words', []);
  let finished = 0;
  const queued = Array.from({ length: 50 }, () => encoder.encodeInBackground('room').then(() => finished++));
  await queued[0];
  await encoder.encode('leave');
  expect(finished).toBeLessThanOrEqual(2);
  await Promise.all(queued);
});

test('is named by its weights, not by where they are', async () => {
  const sources = [
    'maker/tiny',
    writeTinyBert(join(folder, 'same')),
    writeTinyBert(join(folder, 'other'), 1),
  ];
  const [fetched, same, other] = sources.map(encoderFor);
  await Promise.all(encoders.map((each) => each.encodeExamples('words', [])));
  expect([same.id === fetched.id, other.id === fetched.id]).toEqual([true, false]);
});

test('the host is not ready until each promise given to readyAfter has settled, either way', async () => {
  const encoder = encoderFor('maker/tiny');
  const readiness = new EncoderReadiness(encoder, new EncoderSettings({}), { peers: [] } as never);
  const [first, second] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  encoder.readyAfter(first.promise);
  await encoder.encodeExamples('words', ['room']);
  encoder.readyAfter(second.promise);
  first.resolve();
  expect(await readiness.report()).toMatchObject({ status: 'loading', waitsFor: [{ step: 'training' }] });
  second.reject(new Error('no examples'));
  expect(await readiness.report()).toMatchObject({ status: 'ready', waitsFor: [] });
});
