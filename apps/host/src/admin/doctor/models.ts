import { isAbsolute } from 'node:path';
import type { ChatSettings, ModelSettings } from '@atrium/service';
import { statusOf } from '../../platform/cause.js';
import type { Finding, Verdict } from './finding.js';

const LONGEST_MESSAGE = 400;
const ADVICE: Record<number, string> = {
  401: 'check its key',
  403: 'check its key',
  404: 'check its name and its URL',
  429: 'check its quota',
};

async function checkModel(settings: ModelSettings, variable: string): Promise<Verdict> {
  const [{ loadModel }, { tryToolCall }] = await Promise.all([
    import('../../models/load-model.js'),
    import('./tool-call.js'),
  ]);
  const { label, provider, name, timeoutMs } = settings;
  const model = await loadModel(settings, () => undefined, { downloads: false });
  let signal: AbortSignal | undefined;
  try {
    await model.engine.loaded;
    signal = AbortSignal.timeout(timeoutMs);
    const startedAt = performance.now();
    const trial = await tryToolCall(model, signal);
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    if (trial === 'worked')
      return { state: 'ok', detail: `${label} called a tool and answered from its result, in ${seconds} s` };
    if (trial === 'result unused')
      return { state: 'note', detail: `${label} called a tool, but did not answer from its result.` };
    const advice = settings.calls === 'prompted' ? '' : `try ${variable}_CALLS=prompted, or `;
    return {
      state: 'FAILED',
      detail: `${label} answers, but did not call the tool; ${advice}choose another model.`,
    };
  } catch (error) {
    const said = messageOf(error, settings);
    if (provider === 'local' && !isAbsolute(name) && said.includes('No model file found'))
      return { state: 'note', detail: `${label} is not downloaded yet; the host does that when it starts.` };
    const detail = signal?.aborted
      ? `took more than ${timeoutMs / 1000} s; check that it is running, or raise ${variable}_TIMEOUT`
      : `gave no answer (${said}); ${adviceOn(error, settings)}`;
    return { state: 'FAILED', detail: `${label} ${detail}.` };
  } finally {
    model.engine.close?.();
  }
}

function adviceOn(error: unknown, { provider }: ModelSettings): string {
  if (provider === 'local') return 'check its file, and that it fits in memory';
  const status = statusOf(error);
  if (status === undefined) return 'check its URL, and that it is running';
  return ADVICE[status] ?? (status >= 500 ? 'try again later' : 'check its name and its settings');
}

/** On one line, with its causes. A provider may quote the key that it refuses, whole or with its middle starred out. */
function messageOf(error: unknown, { apiKey }: ModelSettings): string {
  const messages = new Set<string>();
  for (let each = error; each instanceof Error && !messages.has(each.message); each = each.cause)
    messages.add(each.message);
  const whole = [...messages].filter(Boolean).join(': ');
  return (apiKey ? whole.replaceAll(apiKey, '***').replaceAll(encodeURIComponent(apiKey), '***') : whole)
    .replaceAll(/\s*Troubleshooting URL: \S+/g, '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LONGEST_MESSAGE)
    .replaceAll(/\/\/[^\s/]*@/g, '//')
    .replaceAll(/[\w-]*\*{3,}[\w-]*/g, '***')
    .trim();
}

export async function checkModels({ models }: ChatSettings): Promise<Finding[]> {
  if (models.length === 0)
    return [{ subject: 'Model', state: 'note', detail: 'none; the quick path answers' }];
  const findings: Finding[] = [];
  // In turn, since two models on this machine would take each other's cores.
  for (const [index, model] of models.entries()) {
    const [subject, variable] =
      index === 0 ? ['Model', 'ATRIUM_MODEL'] : ['Fallback model', 'ATRIUM_FALLBACK_MODEL'];
    findings.push({ subject, ...(await checkModel(model, variable)) });
  }
  return findings;
}
