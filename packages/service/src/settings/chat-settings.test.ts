import { ChatSettings } from './chat-settings.js';
import { DEFAULT_LOCAL_MODEL } from './model-settings.js';

const modelOf = (env: NodeJS.ProcessEnv) => new ChatSettings(env).models[0];

test.each([
  [{ ATRIUM_MODEL: 'gpt' }, 'ATRIUM_MODEL must be none, local, or'],
  [{ ATRIUM_MODEL: 'acme:large' }, 'ATRIUM_MODEL must be'],
  [{ ATRIUM_MODEL: 'anthropic:x', OPENAI_API_KEY: 'k' }, 'needs ANTHROPIC_API_KEY'],
  [{ ATRIUM_MODEL: 'azure:x', AZURE_OPENAI_API_KEY: 'k' }, 'needs AZURE_OPENAI_ENDPOINT'],
  [{ ATRIUM_MODEL: 'local:models/typo.gguf' }, 'a GGUF file that exists'],
  [{ ATRIUM_FALLBACK_MODEL: 'local' }, 'needs ATRIUM_MODEL'],
  [{ ATRIUM_MODEL: 'local', ATRIUM_FALLBACK_MODEL_URL: 'nowhere' }, 'ATRIUM_FALLBACK_MODEL_URL must be'],
])('%j is refused', (env, sentence) => {
  expect(() => new ChatSettings(env)).toThrow(sentence);
});

test("a name may hold colons, and a key comes from the provider's own variable", () => {
  expect(modelOf({ ATRIUM_MODEL: 'ollama:qwen3:4b', OPENAI_API_KEY: 'k' })).toMatchObject({
    name: 'qwen3:4b',
    apiKey: undefined,
  });
  expect(modelOf({ ATRIUM_MODEL: 'google:x', GEMINI_API_KEY: 'k' })).toMatchObject({ apiKey: 'k' });
});

test('local means the default model, or a repository', () => {
  expect(modelOf({ ATRIUM_MODEL: 'local' })?.name).toBe(DEFAULT_LOCAL_MODEL.source);
  expect(modelOf({ ATRIUM_MODEL: 'local:maker/model:Q8_0' })?.name).toBe('hf:maker/model:Q8_0');
});

test('a model that may run on a CPU has more time, and a turn waits for the model and its fallback', () => {
  const { models, modelTimeoutMs } = new ChatSettings({
    ATRIUM_MODEL: 'openai:x',
    OPENAI_API_KEY: 'k',
    ATRIUM_FALLBACK_MODEL: 'local',
  });
  expect([...models.map(({ timeoutMs }) => timeoutMs), modelTimeoutMs]).toEqual([45_000, 300_000, 345_000]);
  expect(modelOf({ ATRIUM_MODEL: 'ollama:x' })?.timeoutMs).toBe(300_000);
});

test('a load test has no budget unless one is set', () => {
  expect(new ChatSettings({}).dailyTokens).toBeGreaterThan(0);
  expect(new ChatSettings({ ATRIUM_RATE_LIMIT: '0' }).dailyTokens).toBe(0);
  expect(new ChatSettings({ ATRIUM_RATE_LIMIT: '0', ATRIUM_DAILY_TOKENS: '9' }).dailyTokens).toBe(9);
});
