import { type ModelSettings, observe } from '@atrium/service';
import { MODEL_CALL } from '../operations.js';
import type { Answer, Question, Tokens } from './engine.js';
import type { Model } from './model.js';

/** What one turn took of one model. */
export interface Tally extends Tokens {
  model: string;
  isFallback: boolean;
  outcome: 'answered' | 'down' | 'slow' | 'stopped';
  calls: number;
  estimated: boolean;
  milliseconds: number;
}

/** After a failure, turns begin with the fallback for this long, so that not everyone waits for the same timeout. */
const REST_MS = 30_000;
const failedAt = new WeakMap<Model, number>();

/** One turn's use of the models: the first for as long as it answers, and then the fallback. */
export class Consultation {
  private readonly used = new Map<Model, Tally>();
  private readonly waiting: Model[];

  constructor(
    private readonly models: Model[],
    suits: (model: Model) => boolean,
    private readonly onFailure: (model: string, error: unknown) => void,
  ) {
    const rests = (model: Model): number => Number(Date.now() - (failedAt.get(model) ?? 0) < REST_MS);
    this.waiting = models
      .filter((model) => suits(model) && model.engine.isReady)
      .toSorted((a, b) => rests(a) - rests(b));
  }

  get hasModel(): boolean {
    return this.waiting.length > 0;
  }

  get tallies(): Tally[] {
    return [...this.used.values()];
  }

  /** The question is put together for each model, whose windows differ. Throws when none is left. */
  async ask(questionFor: (settings: ModelSettings) => Question): Promise<Answer> {
    const [model] = this.waiting;
    if (!model) throw new Error('No model is left');
    const question = questionFor(model.settings);
    const tally = this.tallyOf(model);
    const { signal, release } = withDeadline(question.signal, model.settings.timeoutMs - tally.milliseconds);
    const startedAt = performance.now();
    try {
      const answer = await observe(MODEL_CALL, { model: tally.model }, () =>
        model.ask({ ...question, signal }, (tokens, estimated) => add(tally, tokens, estimated)),
      );
      failedAt.delete(model);
      return answer;
    } catch (error) {
      tally.outcome = question.signal.aborted ? 'stopped' : signal.aborted ? 'slow' : 'down';
      if (tally.outcome === 'stopped') throw error;
      failedAt.set(model, Date.now());
      this.onFailure(tally.model, error);
      this.waiting.shift();
    } finally {
      release();
      tally.milliseconds += Math.round(performance.now() - startedAt);
    }
    return this.ask(questionFor);
  }

  private tallyOf(model: Model): Tally {
    const tally = this.used.get(model) ?? {
      model: model.settings.label,
      isFallback: model !== this.models[0],
      outcome: 'answered',
      calls: 0,
      inputTokens: 0,
      cachedTokens: 0,
      outputTokens: 0,
      estimated: false,
      milliseconds: 0,
    };
    this.used.set(model, tally);
    return tally;
  }
}

/** With `AbortSignal.any` and `timeout`, all that a client's listeners hold would stay in memory until the deadline. */
function withDeadline(stop: AbortSignal, milliseconds: number): { signal: AbortSignal; release: () => void } {
  const controller = new AbortController();
  const passOn = (): void => controller.abort(stop.reason);
  const giveUp = (): void => controller.abort(new DOMException('The model took too long', 'TimeoutError'));
  const timer = setTimeout(giveUp, Math.max(0, milliseconds));
  if (stop.aborted) passOn();
  stop.addEventListener('abort', passOn);
  return {
    signal: controller.signal,
    release() {
      clearTimeout(timer);
      stop.removeEventListener('abort', passOn);
    },
  };
}

function add(tally: Tally, tokens: Tokens, estimated: boolean): void {
  tally.calls++;
  tally.inputTokens += tokens.inputTokens;
  tally.cachedTokens += tokens.cachedTokens;
  tally.outputTokens += tokens.outputTokens;
  tally.estimated ||= estimated;
}
