import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartError } from '@atrium/processes';
import { z } from 'zod';
import { httpUrl, oneOf, readSettings, setting, wholeNumber } from './read-settings.js';

export const PROVIDERS = ['openai', 'azure', 'anthropic', 'google', 'ollama', 'local'] as const;
export type ProviderName = (typeof PROVIDERS)[number];

export const DEFAULT_LOCAL_MODEL = {
  title: 'Qwen3-4B',
  source: 'hf:Qwen/Qwen3-4B-GGUF/Qwen3-4B-Q4_K_M.gguf',
  gigabytes: 2.5,
};

export interface ModelSettings {
  provider: ProviderName;
  /** For `local`, a file's absolute path or an `hf:` address. */
  name: string;
  /** How logs and usage figures name it. */
  label: string;
  /** For `local`, a mirror of Hugging Face. */
  url: string | undefined;
  apiKey: string | undefined;
  /** Azure's. A dated one chooses chat completions. */
  apiVersion: string | undefined;
  contextTokens: number;
  /** For all of a turn's calls to it together. */
  timeoutMs: number;
  /** It can see images, and the operator lets photos be sent to it. */
  sees: boolean;
  calls: 'auto' | 'native' | 'prompted';
  mostTools: number;
  /** Where `local` keeps its downloads. */
  folder: string;
  threads: number | undefined;
}

const KEY_VARIABLES: Record<ProviderName, string[]> = {
  openai: ['OPENAI_API_KEY'],
  azure: ['AZURE_OPENAI_API_KEY'],
  anthropic: ['ANTHROPIC_API_KEY'],
  google: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
  ollama: ['OLLAMA_API_KEY'],
  local: [],
};
/** OpenAI takes no more. */
const MOST_TOOLS = 128;
/** A CPU reads every word of every tool while the person waits. */
const LOCAL_DEFAULTS = { context: 8192, seconds: 300, tools: 6 };
const SERVER_DEFAULTS = { context: 16_384, seconds: 45, tools: MOST_TOOLS };
/** It may have to load the model first, and often has only a CPU. */
const OLLAMA_DEFAULTS = { ...SERVER_DEFAULTS, seconds: LOCAL_DEFAULTS.seconds };
const HOSTED_DEFAULTS = { ...SERVER_DEFAULTS, context: 49_152 };

const choice = setting(
  'none, local, or <provider>:<model name> with one of ' + PROVIDERS.join(', '),
  (text) => {
    if (text === 'none') return null;
    const [, prefix, name] =
      /^(\w+):(.+)$/.exec(text === 'local' ? `local:${DEFAULT_LOCAL_MODEL.source}` : text) ?? [];
    const provider = PROVIDERS.find((each) => each === prefix);
    return provider && name && (provider === 'local' || !/\s/.test(name)) ? { provider, name } : undefined;
  },
);

/** Reads the model that `variable` names, with the settings whose names begin with it. */
export function readModel(variable: string, env: NodeJS.ProcessEnv): ModelSettings | undefined {
  const read = <Value>(name: string, schema: z.ZodType<Value, string>): Value | undefined =>
    readSettings(z.object({ [name]: schema.optional() }), env)[name];
  const chosen = read(variable, choice);
  const givenUrl = read(`${variable}_URL`, httpUrl);
  const context = read(`${variable}_CONTEXT`, wholeNumber(2048, 10_000_000));
  const seconds = read(`${variable}_TIMEOUT`, wholeNumber(1, 3600));
  const tools = read(`${variable}_TOOLS`, wholeNumber(3, MOST_TOOLS));
  const vision = read(`${variable}_VISION`, oneOf('on', 'off'));
  const calls = read(`${variable}_CALLS`, oneOf('auto', 'native', 'prompted')) ?? 'auto';
  if (!chosen) return undefined;

  const { provider } = chosen;
  const isLocal = provider === 'local';
  const endpoint = provider === 'azure' ? read('AZURE_OPENAI_ENDPOINT', httpUrl) : undefined;
  const url = isLocal ? read('HF_ENDPOINT', httpUrl) : (givenUrl ?? endpoint);
  const keys = [`${variable}_KEY`, ...KEY_VARIABLES[provider]];
  const apiKey = keys.map((name) => read(name, z.string())).find(Boolean);
  if (provider === 'azure' && !url) throw new StartError(`${variable} needs AZURE_OPENAI_ENDPOINT.`);
  const isOwnServer = provider === 'ollama' || (provider !== 'azure' && url !== undefined);
  if (!apiKey && !isLocal && !isOwnServer) {
    const otherwise = provider === 'openai' ? `, or ${variable}_URL for a server of your own` : '';
    throw new StartError(`${variable} needs ${KEY_VARIABLES[provider][0]}${otherwise}.`);
  }

  const defaults = defaultsOf(provider, url);
  return {
    provider,
    name: isLocal ? localSource(chosen.name, variable) : chosen.name,
    label: `${provider}:${isLocal ? chosen.name.replace(/^.*[/\\]|\.gguf$/g, '') : chosen.name}`,
    url,
    apiKey,
    apiVersion: read('AZURE_OPENAI_API_VERSION', z.string()),
    contextTokens: context ?? defaults.context,
    timeoutMs: (seconds ?? defaults.seconds) * 1000,
    sees: vision === 'on' && !isLocal,
    calls: isLocal ? 'prompted' : calls,
    mostTools: tools ?? defaults.tools,
    folder: resolve(read('ATRIUM_MODEL_DIR', z.string()) ?? join('.atrium', 'models')),
    threads: read('ATRIUM_MODEL_THREADS', wholeNumber(1, 1024)),
  };
}

function defaultsOf(provider: ProviderName, url: string | undefined): typeof LOCAL_DEFAULTS {
  if (provider === 'local') return LOCAL_DEFAULTS;
  if (provider === 'ollama') return OLLAMA_DEFAULTS;
  return provider === 'openai' && url !== undefined ? SERVER_DEFAULTS : HOSTED_DEFAULTS;
}

/** A mistyped path must not turn into a download, so a file on Hugging Face needs its `hf:`. */
function localSource(name: string, variable: string): string {
  if (/^hf:[\w.-]+\/\S+$/.test(name)) return name;
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return resolve(name);
  if (/^\w[\w.-]*\/[\w.-]+(:\w+)?$/.test(name) && !name.endsWith('.gguf')) return `hf:${name}`;
  throw new StartError(
    `${variable} must name a GGUF file that exists, or a Hugging Face repository such as local:Qwen/Qwen3-4B-GGUF:Q4_K_M.`,
  );
}
