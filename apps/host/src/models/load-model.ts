import type { ModelSettings, ProviderName } from '@atrium/service';
import { LocalEngine } from './local/local-engine.js';
import { Model } from './model.js';
import type { Provider } from './providers/provider.js';
import { RemoteEngine } from './remote-engine.js';

/** Each costs time and memory to load, so only the chosen one is. */
const PROVIDERS: Record<
  Exclude<ProviderName, 'local'>,
  () => Promise<(settings: ModelSettings) => Provider>
> = {
  openai: async () => (await import('./providers/openai.js')).openai,
  azure: async () => (await import('./providers/openai.js')).azure,
  anthropic: async () => (await import('./providers/anthropic.js')).anthropic,
  google: async () => (await import('./providers/google.js')).google,
  ollama: async () => (await import('./providers/ollama.js')).ollama,
};

/** `report` is told how a local model's download and start are going. */
export async function loadModel(
  settings: ModelSettings,
  report: (line: string) => void,
  { downloads } = { downloads: true },
): Promise<Model> {
  if (settings.provider === 'local') return new Model(settings, new LocalEngine(settings, report, downloads));
  const provider = await PROVIDERS[settings.provider]();
  return new Model(settings, new RemoteEngine(provider(settings)));
}
