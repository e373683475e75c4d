import { observe } from '@atrium/service';
import { MODEL_CALL } from '../platform/operations.js';
import type { Tokens } from './engine.js';
import type { Meter, Model } from './model.js';

/** What one turn took of one model. */
export interface ModelUsage extends Tokens {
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
export class ModelFallback {
  private readonly used = new Map<Model, ModelUsage>();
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

  get usages(): ModelUsage[] {
    return [...this.used.values()];
  }

  /** Has `attempt` try each model in turn, within that model's time. Throws when none is left. */
  async ask<Result>(
    stop: AbortSignal,
    attempt: (model: Model, deadline: AbortSignal, meter: Meter) => Promise<Result>,
  ): Promise<Result> {
    const [model] = this.waiting;
    if (!model) throw new Error('No model is left');
    const usage = this.usageOf(model);
    const { signal, release } = withDeadline(stop, model.settings.timeoutMs - usage.milliseconds);
    const startedAt = performance.now();
    try {
      const answer = await observe(MODEL_CALL, { model: usage.model }, () =>
        attempt(model, signal, (tokens, estimated) => add(usage, tokens, estimated)),
      );
      failedAt.delete(model);
      return answer;
    } catch (error) {
      usage.outcome = stop.aborted ? 'stopped' : signal.aborted ? 'slow' : 'down';
      if (usage.outcome === 'stopped') throw error;
      failedAt.set(model, Date.now());
      this.onFailure(usage.model, error);
      this.waiting.shift();
    } finally {
      release();
      usage.milliseconds += Math.round(performance.now() - startedAt);
    }
    return this.ask(stop, attempt);
  }

  private usageOf(model: Model): ModelUsage {
    const usage = this.used.get(model) ?? {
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
    this.used.set(model, usage);
    return usage;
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

function add(usage: ModelUsage, tokens: Tokens, estimated: boolean): void {
  usage.calls++;
  usage.inputTokens += tokens.inputTokens;
  usage.cachedTokens += tokens.cachedTokens;
  usage.outputTokens += tokens.outputTokens;
  usage.estimated ||= estimated;
}
