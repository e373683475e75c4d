import { getEventListeners } from 'node:events';
import { type DialectName, eventually, ScriptedModel, STAND_IN_TOKENS } from '@atrium/testing';
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { ModelAnswer, Question } from '../src/models/engine.js';
import { ModelFallback } from '../src/models/model-fallback.js';
import type { Model } from '../src/models/model.js';
import { isOpenAi } from '../src/models/providers/openai.js';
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

function withResults({ text, calls, sealed }: ModelAnswer, before: BaseMessage[] = question().messages) {
  const made = calls.map(({ name, arguments: args }, index) => ({
    id: `call_${before.length - 1 + index}`,
    name,
    args,
  }));
  return [
    ...before,
    new AIMessage({ content: text, tool_calls: made, additional_kwargs: sealed }),
    ...made.map(({ id }) => new ToolMessage({ tool_call_id: id, content: `result of ${id}` })),
  ];
}

/** The model as an operator would set it up for that server. */
async function modelAt(standIn: ScriptedModel, dialect: DialectName) {
  if (dialect !== 'openai-responses') {
    const version = dialect === 'azure-completions' ? '2024-10-21' : undefined;
    return (await modelsOf({ ...standIn.env, AZURE_OPENAI_API_VERSION: version }))[0];
  }
  return (await modelsOf(standIn.poseAsOpenAi()))[0];
}

const REPLAYS_REASONING: DialectName[] = ['openai-responses', 'azure', 'anthropic'];

describe.each<DialectName>([...REPLAYS_REASONING, 'openai', 'azure-completions', 'google', 'ollama'])(
  '%s',
  (provider) => {
    let standIn: ScriptedModel;
    let model: Model;
    const sent = () => JSON.stringify(standIn.requests.at(-1));

    beforeAll(async () => {
      standIn = await ScriptedModel.start(provider);
      model = await modelAt(standIn, provider);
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
        expect(sent().includes('They want two of them.')).toBe(REPLAYS_REASONING.includes(provider));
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

    test('takes a question with no situation', async () => {
      standIn.script({ text: 'Fine.' });
      expect((await model.ask(question({ situation: '' }), unmetered)).text).toBe('Fine.');
    });

    test.each<[string, Partial<Question>, BaseMessage[] | undefined]>([
      ['the tools', { tools: [LOCKER, AWKWARD[0]].map(specOf) }, undefined],
      ['the rules', { rules: 'Other rules.' }, undefined],
      ['the situation', { situation: 'It is one.' }, undefined],
      ['the history', {}, [new HumanMessage('a locker')]],
    ])('goes on after a change of %s in the middle of a turn', async (_, change, history) => {
      standIn.script(
        { reasoning: 'First thought.', text: 'Looking.', calls: [take(1)] },
        { reasoning: 'Second thought.', calls: [take(2)] },
        { text: 'Both.' },
      );
      const ask = (messages: BaseMessage[]) => model.ask(question({ ...change, messages }), unmetered);
      const changed = withResults(await model.ask(question(), unmetered), history);
      expect((await ask(withResults(await ask(changed), changed))).text).toBe('Both.');
      expect(sent()).toContain('Looking.');
      const replays = REPLAYS_REASONING.includes(provider);
      expect(sent().includes('First thought.')).toBe(replays && provider !== 'anthropic');
      expect(sent().includes('Second thought.')).toBe(replays);
    });

    test('goes on when only some of its calls were made', async () => {
      standIn.script({ reasoning: 'Three.', calls: [take(1), take(2), take(3)] }, { text: 'One.' });
      const answer = await model.ask(question(), unmetered);
      const messages = withResults({ ...answer, calls: answer.calls.slice(0, 1) });
      expect((await model.ask(question({ messages }), unmetered)).text).toBe('One.');
    });

    test("is not sent what another of the provider's models sealed", async () => {
      const other = await ScriptedModel.start(provider);
      try {
        other.script({ reasoning: 'Not for others.', calls: [take(1)] });
        const messages = withResults(await (await modelAt(other, provider)).ask(question(), unmetered));
        standIn.script({ text: 'Fine.' });
        await model.ask(question({ messages }), unmetered);
        expect(sent()).not.toContain('Not for others.');
        expect(sent().includes('skip_thought_signature_validator')).toBe(provider === 'google');
      } finally {
        await other.stop();
      }
    });

    test('leaves no listener on the signal, which would keep the request in memory', async () => {
      const { signal } = new AbortController();
      standIn.script({ text: 'Whole.' }, { text: 'Streamed.' }, { status: 401 });
      await model.ask(question({ signal }), unmetered);
      await model.ask(question({ signal, onText: unmetered }), unmetered);
      await expect(model.ask(question({ signal }), unmetered)).rejects.toThrow('Scripted failure');
      expect(getEventListeners(signal, 'abort')).toEqual([]);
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

    if (provider === 'anthropic')
      test('marks the last message for caching, and no earlier one', async () => {
        standIn.script({ calls: [take(1), take(2)] });
        const messages = withResults(await model.ask(question(), unmetered));
        await model.ask(question({ messages }), unmetered);
        const marked = standIn.requests.map((request) =>
          request.messages
            .flatMap(({ content }) => content as object[])
            .filter((block) => block['cache_control']),
        );
        expect(marked).toMatchObject([[{ text: 'a locker, please' }], [{ tool_use_id: 'call_1' }]]);
      });

    if (provider === 'anthropic')
      test('stops replaying thinking to a server that refuses it', async () => {
        const fresh = await modelAt(standIn, provider);
        standIn.script({ reasoning: 'Hm.', calls: [take(1)] }, { text: 'Fine.' });
        const answer = await fresh.ask(question(), unmetered);
        const sealed = JSON.parse(JSON.stringify(answer.sealed).replace('Hm.', 'Altered.'));
        const messages = withResults({ ...answer, sealed });
        expect((await fresh.ask(question({ messages }), unmetered)).text).toBe('Fine.');
        expect(standIn.refusals.splice(0)).toEqual(['Invalid `signature` in `thinking` block']);
      });

    if (provider === 'ollama')
      test('names the tool of each result, in whatever order they come', async () => {
        standIn.script({ text: 'Fine.' });
        const [asked, made, ...results] = withResults({
          text: '',
          calls: [take(1), { name: 'other', arguments: {} }],
        });
        await model.ask(question({ messages: [asked, made, ...results.toReversed()] }), unmetered);
        expect(standIn.requests[0].messages.slice(-2)).toMatchObject([
          { tool_name: 'other', content: 'result of call_1' },
          { tool_name: LOCKER.name, content: 'result of call_0' },
        ]);
      });

    if (provider === 'openai-responses' || provider === 'azure') {
      test('asks for encrypted reasoning until a model refuses it', async () => {
        const fresh = await modelAt(standIn, provider);
        standIn.script((request) =>
          'include' in request
            ? { status: 400, error: 'Encrypted content is not supported with this model.' }
            : { reasoning: 'Hm.', calls: [take(1)] },
        );
        const messages = withResults(await fresh.ask(question(), unmetered));
        expect((await fresh.ask(question({ messages }), unmetered)).calls).toEqual([take(1)]);
        expect(standIn.requests).toHaveLength(3);
      });

      test.each([undefined, unmetered])('an answer that fails halfway is no answer (%p)', async (onText) => {
        standIn.script({ text: 'The first half', breaksOff: true });
        await expect(model.ask(question({ onText }), unmetered)).rejects.toThrow(
          /Scripted failure|broke off/,
        );
      });
    }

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
  },
);

test.each<[string, DialectName, string, string | undefined, number]>([
  ['a gateway to OpenAI', 'openai-responses', '', undefined, 1],
  ['an Azure endpoint that ends in /openai/v1/', 'azure', '/openai/v1/', undefined, 0],
  ['an Azure endpoint that ends in /openai', 'azure', '/openai', undefined, 0],
  ['Azure with the version "preview"', 'azure', '', 'preview', 0],
  ['a new model at Azure with an old version', 'azure', '', '2024-10-21', 1],
  ['an Azure region with no Responses API', 'azure-completions', '', undefined, 1],
  ['the same at /openai/v1', 'azure-completions', '/openai/v1', undefined, 1],
])('finds the API of %s, and keeps to it', async (_, dialect, path, version, refusals) => {
  const standIn = await ScriptedModel.start(dialect);
  try {
    const { env } = standIn;
    const [model] = await modelsOf({
      ...env,
      ATRIUM_MODEL_URL: env.ATRIUM_MODEL_URL + path,
      AZURE_OPENAI_API_VERSION: version,
    });
    standIn.script({ calls: [take(1)] }, { text: 'Free.' });
    const messages = withResults(await model.ask(question(), unmetered));
    expect((await model.ask(question({ messages }), unmetered)).text).toBe('Free.');
    expect(standIn.refusals).toHaveLength(refusals);
  } finally {
    await standIn.stop();
  }
});

test("a deployment that does not exist is reported as that, and not as the other API's refusal", async () => {
  const standIn = await ScriptedModel.start('azure');
  try {
    const [model] = await modelsOf({ ...standIn.env, ATRIUM_MODEL: 'azure:typo' });
    await expect(model.ask(question(), unmetered)).rejects.toThrow(
      'deployment for this resource does not exist',
    );
  } finally {
    await standIn.stop();
  }
});

test("OpenAI's own addresses are told from those of compatible servers", () => {
  const own = [undefined, 'https://api.openai.com/v1', 'https://eu.api.openai.com/v1'];
  const others = ['http://localhost:8080/v1', 'https://gateway.example/api.openai.com/v1'];
  expect([...own, ...others].filter(isOpenAi)).toEqual(own);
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
