import { eventually, ScriptedModel, STAND_IN_TOKENS } from '@atrium/testing';
import { AIMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { ModelFallback } from '../src/models/model-fallback.js';
import type { Answer, Question } from '../src/models/engine.js';
import type { Model } from '../src/models/model.js';
import { pauseAfter } from '../src/models/retry.js';
import { asFunction, specOf } from '../src/models/tool-spec.js';
import { LOCKER, modelsOf, plainTool, question } from './model-support.js';

const take = (number: number) => ({ name: LOCKER.name, arguments: { number } });
const unmetered = () => undefined;

/** What plain MCP servers really list. */
const AWKWARD = [
  plainTool('files.read'),
  plainTool('files_read', {
    type: 'object',
    properties: { 'odd key[]': { type: 'string' }, tags: { type: 'array' } },
  }),
  plainTool(`3d.${'long'.repeat(30)}`, {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    properties: {
      tree: { $ref: '#/$defs/node' },
      code: { type: ['string', 'null'], pattern: '\\d+', maxLength: 5000 },
    },
    $defs: {
      node: { type: 'object', properties: { children: { type: 'array', items: { $ref: '#/$defs/node' } } } },
    },
  }),
  plainTool(
    'union',
    {
      type: 'object',
      oneOf: ['a', 'b'].map((kind) => ({
        properties: { kind: { const: kind }, [kind]: { type: 'number' } },
        required: ['kind', kind],
      })),
    },
    { description: 'Long. '.repeat(500) },
  ),
];

function withResults({ text, calls, sealed }: Answer) {
  const made = calls.map(({ name, arguments: args }, index) => ({ id: `call_${index}`, name, args }));
  return [
    ...question().messages,
    new AIMessage({ content: text, tool_calls: made, additional_kwargs: sealed }),
    ...made.map(({ id }) => new ToolMessage({ tool_call_id: id, content: `result of ${id}` })),
  ];
}

describe.each(['openai', 'azure', 'anthropic', 'google', 'ollama'] as const)('%s', (provider) => {
  let standIn: ScriptedModel;
  let model: Model;
  const sent = () => JSON.stringify(standIn.requests.at(-1));

  beforeAll(async () => {
    standIn = await ScriptedModel.start(provider);
    [model] = await modelsOf(standIn.env);
  });
  afterEach(() => expect(standIn.refusals.splice(0)).toEqual([]));
  afterAll(() => standIn.stop());

  test.each([false, true])(
    'calls tools, takes their results and counts tokens (streaming: %s)',
    async (streams) => {
      const heard: string[] = [];
      const counts = [];
      const ask = (more: Partial<Question>) =>
        model.ask(
          question({ ...more, onText: streams ? (text) => heard.push(text) : undefined }),
          (...count) => counts.push(count),
        );
      standIn.script(
        { reasoning: 'They want two of them.', calls: [take(4), take(5)] },
        { reasoning: 'Now to tell them.', text: 'Both are free, 两个都空着。' },
      );

      const first = await ask({});
      expect(first).toMatchObject({ text: '', calls: [take(4), take(5)] });
      expect(sent()).toMatch(/The rules.*It is noon/);
      expect(sent()).toContain('What it is for');

      const second = await ask({ messages: withResults(first) });
      expect(second).toMatchObject({ text: 'Both are free, 两个都空着。', calls: [] });
      expect(sent()).toMatch(/number\\?":4.*number\\?":5.*result of call_0.*result of call_1/);
      expect(heard.join('')).toBe(streams ? second.text : '');
      expect(sent().includes('They want two of them.')).toBe(provider === 'anthropic');
      expect(sent()).not.toContain('skip_thought_signature_validator');

      const { input, cached, output } = STAND_IN_TOKENS;
      const count = [
        { inputTokens: input, cachedTokens: provider === 'ollama' ? 0 : cached, outputTokens: output },
        false,
      ];
      expect(counts).toEqual([count, count]);
    },
  );

  test("takes stored calls and another model's, and a photo", async () => {
    standIn.script({ text: 'Fine.' });
    const photo = { type: 'image_url', image_url: { url: 'data:image/png;base64,UElDVFVSRQ==' } };
    const messages = [
      ...withResults({ text: '', calls: [take(1), take(2)] }),
      new AIMessage('Done looking.'),
      new HumanMessage({ content: [{ type: 'text', text: 'and this?' }, photo] }),
    ];
    expect((await model.ask(question({ messages }), unmetered)).text).toBe('Fine.');
    expect(sent()).toContain('UElDVFVSRQ==');
  });

  test('takes tools with awkward names and schemas', async () => {
    const tools = AWKWARD.map(specOf);
    standIn.script({ calls: [{ name: tools[2].name }] });
    expect((await model.ask(question({ tools }), unmetered)).calls).toEqual([
      { name: tools[2].name, arguments: {} },
    ]);
    for (const { name } of tools) expect(sent()).toContain(`"${name}"`);
  });

  test('takes a prompt of more than 4,096 tokens', async () => {
    standIn.script({ text: 'Read.' });
    const messages = [new HumanMessage('word '.repeat(6000))];
    expect((await model.ask(question({ messages }), unmetered)).text).toBe('Read.');
  });

  test('tries once more after an overload, and never after a wrong key', async () => {
    standIn.script({ status: 429, retryAfter: 0 }, { text: 'Back.' });
    expect((await model.ask(question(), unmetered)).text).toBe('Back.');
    for (const [status, tries] of [
      [529, 2],
      [401, 1],
    ]) {
      standIn.script({ status, retryAfter: 0 });
      await expect(model.ask(question(), unmetered)).rejects.toThrow('Scripted failure');
      expect(standIn.requests).toHaveLength(tries);
    }
  });

  if (provider !== 'ollama')
    test('does not come back sooner than it was told to', async () => {
      standIn.script({ status: 429, retryAfter: 120 }, { text: 'Too soon.' });
      await expect(model.ask(question(), unmetered)).rejects.toThrow('Scripted failure');
    });

  test('stops one answer, and not the other', async () => {
    standIn.script({ text: 'Starting', hang: true });
    const stops = [new AbortController(), new AbortController()];
    const ended: number[] = [];
    const answers = stops.map(({ signal }, index) =>
      model.ask(question({ signal, onText: unmetered }), unmetered).catch(() => ended.push(index)),
    );
    await eventually(() => expect(standIn.requests).toHaveLength(2));
    stops[0].abort();
    await answers[0];
    expect(ended).toEqual([0]);
    stops[1].abort();
    await answers[1];
    expect(standIn.requests).toHaveLength(2);
  });

  if (provider !== 'ollama')
    test('the stand-in refuses an unanswered call, and a name with a space', async () => {
      standIn.script({ text: 'Accepted.' });
      const messages = withResults({ text: '', calls: [take(1), take(2)] }).slice(0, -1);
      await expect(model.ask(question({ messages }), unmetered)).rejects.toThrow(
        /pair|tool_result|must match/,
      );
      await expect(
        model.ask(question({ tools: [{ ...specOf(LOCKER), name: 'a b' }] }), unmetered),
      ).rejects.toThrow('tool name');
      standIn.refusals.length = 0;
    });

  if (provider === 'anthropic')
    test('marks the rules for caching, before the time', async () => {
      standIn.script({ text: 'Fine.' });
      await model.ask(question(), unmetered);
      expect(standIn.requests[0]).toHaveProperty('system', [
        { type: 'text', text: 'The rules.', cache_control: { type: 'ephemeral' } },
        { type: 'text', text: 'It is noon.' },
      ]);
    });

  if (provider === 'openai')
    test('sends a cache key until a server refuses it', async () => {
      standIn.script((request) =>
        'prompt_cache_key' in request
          ? { status: 400, error: 'Unknown field prompt_cache_key' }
          : { text: 'Fine.' },
      );
      for (const requests of [2, 3]) {
        expect((await model.ask(question(), unmetered)).text).toBe('Fine.');
        expect(standIn.requests).toHaveLength(requests);
      }
    });
});

test('a union at the root becomes one object, and a reference is written out', () => {
  expect(asFunction(specOf(AWKWARD[3])).function.parameters).toEqual({
    type: 'object',
    properties: { kind: { type: 'string', enum: ['a', 'b'] }, a: { type: 'number' }, b: { type: 'number' } },
    required: ['kind'],
  });
  expect(specOf(AWKWARD[2]).parameters.properties).toMatchObject({
    tree: { type: 'object', properties: { children: { type: 'array' } } },
    code: { type: 'string' },
  });
});

test('the pause before a retry is the one that the provider asks for', () => {
  expect(pauseAfter({ status: 429, headers: new Headers({ 'retry-after': '3' }) })).toBe(3000);
  expect(pauseAfter({ status: 429, code: 'insufficient_quota' })).toBeUndefined();
});

describe('a fallback', () => {
  let first: ScriptedModel;
  let second: ScriptedModel;
  const load = (env = {}) => modelsOf({ ...first.env, ...second.envAs('ATRIUM_FALLBACK_MODEL'), ...env });
  const turnOf = (models: Model[]) => new ModelFallback(models, () => true, unmetered);
  const ask = (turn: ModelFallback, asked = question()) =>
    turn.ask(asked.signal, (model, signal, meter) => model.ask({ ...asked, signal }, meter));

  beforeAll(async () => {
    [first, second] = await Promise.all([ScriptedModel.start('anthropic'), ScriptedModel.start('google')]);
  });
  afterAll(() => Promise.all([first.stop(), second.stop()]));

  test('takes over in the middle of a turn, and the next turn begins with it', async () => {
    first.script({ reasoning: 'Hm.', calls: [take(1)] }, { status: 401 });
    second.script({ text: 'It is free.' });
    const models = await load();
    const turn = turnOf(models);
    const messages = withResults(await ask(turn));
    expect((await ask(turn, question({ messages }))).text).toBe('It is free.');
    expect(turn.usages).toMatchObject([
      { model: 'anthropic:scripted', isFallback: false, outcome: 'down', calls: 1 },
      { model: 'google:scripted', isFallback: true, outcome: 'answered', calls: 1 },
    ]);
    await ask(turnOf(models));
    expect([first.requests.length, second.requests.length]).toEqual([2, 2]);
  });

  test('has time of its own when the first is slow', async () => {
    first.script({ hang: true });
    second.script({ text: 'Here.' });
    const turn = turnOf(await load({ ATRIUM_MODEL_TIMEOUT: '1' }));
    expect((await ask(turn)).text).toBe('Here.');
    expect(turn.usages.map(({ outcome }) => outcome)).toEqual(['slow', 'answered']);
  });

  test('is not asked after the person has pressed stop', async () => {
    const stop = new AbortController();
    first.script(() => (stop.abort(), { hang: true }));
    second.script({ text: 'Unwanted.' });
    const turn = turnOf(await load());
    await expect(ask(turn, question({ signal: stop.signal }))).rejects.toThrow(/abort/i);
    expect(turn.usages).toMatchObject([{ outcome: 'stopped' }]);
    expect(second.requests).toEqual([]);
  });
});
