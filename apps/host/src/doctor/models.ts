import type { ChatSettings, ModelSettings } from '@atrium/service';
import { causeOf, statusOf } from '../cause.js';
import type { Finding } from './finding.js';

const ADVICE: Record<number, string> = {
  401: 'check its key',
  403: 'check its key',
  404: 'check its name and its URL',
  429: 'check its quota',
};

async function checkModel(settings: ModelSettings, subject: string): Promise<Finding> {
  const { label, provider, timeoutMs } = settings;
  if (provider === 'local')
    return {
      subject,
      state: 'note',
      detail: `${label} is not tried here; the host's log says how its loading goes.`,
    };

  const [{ loadModel }, { HumanMessage }] = await Promise.all([
    import('../models/load-model.js'),
    import('@langchain/core/messages'),
  ]);
  const model = await loadModel(settings, () => undefined);
  const question = {
    rules: 'Answer in one word.',
    situation: '',
    messages: [new HumanMessage('Are you there?')],
    tools: [],
  };
  try {
    await model.ask({ ...question, signal: AbortSignal.timeout(timeoutMs) }, () => undefined);
    return { subject, state: 'ok', detail: `${label} answers` };
  } catch (error) {
    const advice = ADVICE[statusOf(error) ?? 0] ?? 'check its URL, and that it is running';
    return { subject, state: 'FAILED', detail: `${label} gave no answer (${causeOf(error)}); ${advice}.` };
  }
}

export async function checkModels({ models }: ChatSettings): Promise<Finding[]> {
  if (models.length === 0)
    return [{ subject: 'Model', state: 'note', detail: 'none; the quick path answers' }];
  return Promise.all(
    models.map((model, index) => checkModel(model, index === 0 ? 'Model' : 'Fallback model')),
  );
}
