import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ChatSettings } from '@atrium/service';
import { eventually, serveOnLoopback } from '@atrium/testing';
// The worker is a process of its own, which runs built code.
import { loadModel } from '../dist/models/load-model.js';
import { specOf } from '../src/models/tool-spec.js';
import { plainTool, question } from './model-support.js';
import { tinyGguf } from './tiny-gguf.js';

const folder = mkdtempSync(join(tmpdir(), 'atrium models '));
const gguf = tinyGguf('{,"7129');
const VISIT = plainTool(
  'desk.visit',
  { type: 'object', properties: { day: { type: 'string' } } },
  { fields: { day: { kind: 'date', label: 'Day' } } },
);

async function start(name: string, hub?: string) {
  const env = {
    ATRIUM_MODEL: `local:${name}`,
    HF_ENDPOINT: hub,
    ATRIUM_MODEL_DIR: folder,
    ATRIUM_MODEL_CONTEXT: '4096',
    ATRIUM_MODEL_THREADS: '1',
  };
  const reports: string[] = [];
  const model = await loadModel(new ChatSettings(env).models[0], (line) => reports.push(line));
  const reported = (pattern: RegExp) => eventually(() => expect(reports.join('\n')).toMatch(pattern));
  return { model, reported, [Symbol.dispose]: () => model.engine.close() };
}

afterAll(() => rmSync(folder, { recursive: true }));

test("a GGUF file answers within the tools' schemas, keeps its prompt, and goes on after a stop", async () => {
  writeFileSync(join(folder, 'tiny.gguf'), gguf);
  using local = await start(join(folder, 'tiny.gguf'));
  expect(local.model.engine.isReady).toBe(false);
  await local.reported(/local:tiny is ready/);

  const counts = [];
  const tools = [specOf(VISIT)];
  const ask = (more = {}) => local.model.ask(question({ tools, ...more }), (tokens) => counts.push(tokens));
  const stop = new AbortController();
  const [first, stopped, second] = [ask(), ask({ signal: stop.signal }), ask()];
  stop.abort();
  await expect(stopped).rejects.toThrow(/abort/i);
  const call = { name: tools[0].name, arguments: { day: '1777-11-17' } };
  expect(await Promise.all([first, second])).toMatchObject([{ calls: [call] }, { calls: [call] }]);
  expect(counts[0].cachedTokens).toBe(0);
  expect(counts[1].cachedTokens).toBeGreaterThan(0.9 * counts[1].inputTokens);
  expect(await ask({ tools: [] })).toMatchObject({ text: ',', calls: [] });
});

test('a download that fails is reported and tried again, and one that was cut off goes on from there', async () => {
  const file = Buffer.concat([gguf, Buffer.alloc(48 * 2 ** 20)]);
  let stage: 'missing' | 'stalls' | 'whole' = 'missing';
  const ranges: number[][] = [];
  const hub = await serveOnLoopback(({ method, url, headers }, response) => {
    if (stage === 'missing' || !url.startsWith('/maker/tiny/resolve/main/tiny.gguf'))
      return response.writeHead(404).end();
    const [, from = 0, to = file.length - 1] = /(\d+)-(\d+)?/.exec(headers.range ?? '') ?? [];
    const part = file.subarray(Number(from), Number(to) + 1);
    response.writeHead(headers.range ? 206 : 200, {
      'accept-ranges': 'bytes',
      'content-length': part.length,
      ...(headers.range && { 'content-range': `bytes ${from}-${to}/${file.length}` }),
    });
    if (method === 'HEAD') return response.end();
    if (headers.range) ranges.push([Number(from), Number(to)]);
    const allowed = stage === 'stalls' ? Math.max(0, file.length / 2 - Number(from)) : Infinity;
    return allowed < part.length ? response.write(part.subarray(0, allowed)) : response.end(part);
  });
  try {
    {
      using first = await start('hf:maker/tiny/tiny.gguf', hub.url);
      await first.reported(/could not be set up .*works without it/);
      stage = 'stalls';
      await first.reported(/Downloading local:tiny: [1-5]\d% of 51 MB/);
      // The downloader notes what it has after the end of the unfinished file.
      const sizes = () => readdirSync(folder).map((name) => statSync(join(folder, name)).size);
      await eventually(() => expect(Math.max(...sizes())).toBeGreaterThan(file.length));
    }
    [stage, ranges.length] = ['whole', 0];
    using second = await start('hf:maker/tiny/tiny.gguf', hub.url);
    await second.reported(/is ready/);
    const wasAsked = (byte: number) => ranges.some(([from, to]) => from <= byte && byte <= to);
    const megabytes = Array.from({ length: 48 }, (_, index) => wasAsked(index * 2 ** 20));
    expect(new Set(megabytes)).toEqual(new Set([true, false]));
  } finally {
    await hub.close();
  }
});
