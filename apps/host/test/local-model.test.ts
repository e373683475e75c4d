import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ChatSettings } from '@atrium/service';
import { eventually, serveOnLoopback } from '@atrium/testing';
import { AIMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
// The worker is a process of its own, which runs built code.
import { checkModels } from '../src/admin/doctor/models.js';
import { loadModel } from '../src/models/load-model.js';
import type { Question, Tokens } from '../src/models/engine.js';
import { threadsFor } from '../src/models/local/threads.js';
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

function settingsOf(name: string, hub?: string) {
  return new ChatSettings({
    ATRIUM_MODEL: `local:${name}`,
    HF_ENDPOINT: hub,
    ATRIUM_MODEL_DIR: folder,
    ATRIUM_MODEL_CONTEXT: '4096',
    ATRIUM_MODEL_THREADS: '1',
  });
}

async function start(name: string, hub?: string) {
  const reports: string[] = [];
  const model = await loadModel(settingsOf(name, hub).models[0], (line) => reports.push(line));
  const reported = (pattern: RegExp) => eventually(() => expect(reports.join('\n')).toMatch(pattern));
  return { model, reported, [Symbol.dispose]: () => model.engine.close() };
}

function saved(name: string, bytes: Buffer | string): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function countOf({ model }: Awaited<ReturnType<typeof start>>, more: Partial<Question>) {
  await model.engine.loaded;
  let count: Tokens;
  await model.ask(question({ tools: [specOf(VISIT)], ...more }), (tokens) => (count = tokens));
  return { ...count, read: count.inputTokens - count.cachedTokens };
}

afterAll(() => rmSync(folder, { recursive: true }));

test("a GGUF file answers within the tools' schemas, keeps its prompt, and goes on after a stop", async () => {
  using local = await start(saved('tiny.gguf', gguf));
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

test('the rules and the first tools are read once, for every person, turn and round', async () => {
  using local = await start(saved('tiny.gguf', gguf));
  // A token is a byte here.
  const [rules, description] = ['r'.repeat(800), 'd'.repeat(800)];
  const core = specOf({ ...VISIT, description });
  const toolsWith = (name: string) => [core, specOf(plainTool(name))];
  const forAda = { rules, tools: toolsWith('a'), situation: 'Ada, at noon.' };
  expect((await countOf(local, forAda)).cachedTokens).toBe(0);

  const forBo = { ...forAda, situation: 'Bo, at one.', messages: [new HumanMessage('m'.repeat(300))] };
  const otherPerson = await countOf(local, forBo);
  expect(otherPerson.read).toBeGreaterThan(300);
  expect(otherPerson.read).toBeLessThan(400);

  const messages = [
    ...forBo.messages,
    new AIMessage({ content: '', tool_calls: [{ id: '1', name: core.name, args: {} }] }),
    new ToolMessage({ tool_call_id: '1', content: 'Done.' }),
  ];
  const nextRound = await countOf(local, { ...forBo, messages });
  expect(nextRound.cachedTokens).toBeGreaterThan(otherPerson.inputTokens - 10);

  const otherTools = await countOf(local, { ...forAda, tools: toolsWith('b') });
  expect(otherTools.cachedTokens).toBeGreaterThan(rules.length + description.length);
  expect(otherTools.cachedTokens).toBeLessThan(otherPerson.cachedTokens);
});

test('a template that reasons unless it is told not to is told not to', async () => {
  const turns = '{% for message in messages %}[{{ message.role }}]{{ message.content }}[end]{% endfor %}';
  const reasoning = '{% if enable_thinking is not defined or enable_thinking %}Think first.{% endif %}';
  using plain = await start(saved('plain.gguf', tinyGguf('{', turns)));
  using reasoner = await start(saved('reasoner.gguf', tinyGguf('{', reasoning + turns)));
  using told = await start(saved('told.gguf', tinyGguf('{', `Think first.${turns}`)));
  const sizes = await Promise.all(
    [plain, reasoner, told].map(async (each) => (await countOf(each, { tools: [] })).inputTokens),
  );
  expect(sizes[1]).toBe(sizes[0]);
  expect(sizes[2]).toBeGreaterThan(sizes[0]);
});

test.each([
  ['a small machine', 2, 2, 2],
  ['two threads to a core', 8, 16, 8],
  ['a container with 2 of 32 cores', 32, 2, 2],
  ['a large machine, of which the host gets a core', 16, 16, 15],
  ['cores that cannot be counted', 0, 4, 1],
])('threads for %s', (_, cores, cpus, threads) => {
  expect(threadsFor(cores, cpus)).toBe(threads);
});

test('the doctor tries a file that is there, names one that is broken, and downloads nothing', async () => {
  let asked = 0;
  const hub = await serveOnLoopback((_request, response) => response.writeHead(404).end(String(++asked)));
  const check = async (name: string) => (await checkModels(settingsOf(name, hub.url)))[0];
  try {
    expect(await check(saved('tiny.gguf', gguf))).toMatchObject({
      state: 'note',
      detail: 'local:tiny called a tool, but did not answer from its result.',
    });
    expect(await check(saved('broken.gguf', 'not a model'))).toMatchObject({
      state: 'FAILED',
      detail: expect.stringMatching(/GGUF.*check its file/),
    });
    expect((await check('hf:maker/absent/absent.gguf')).detail).toContain('not downloaded yet');
    expect(asked).toBe(0);
  } finally {
    await hub.close();
  }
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
