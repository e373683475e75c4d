import type { Metrics } from './metrics.js';
import type { Tracing } from './tracing.js';

/** Names from a fixed set, such as a tool's or a channel's. Never an id, an argument or a message. */
export type Labels = Record<string, string>;

/** A kind of work. Each run of it is a span, and a sample of the histogram `atrium_<name>_duration_seconds`. */
export interface Operation {
  name: string;
  help: string;
  /** Beside `outcome`, which all have. The first is part of the span's name. */
  labels: [string, ...string[]];
  /** It waits for another process. */
  isClient?: boolean;
}

export interface Reading {
  labels?: Labels;
  value: number;
}

export interface Gauge {
  name: string;
  help: string;
  labels?: string[];
  read(): Reading[] | Promise<Reading[]>;
}

/** Empty unless the settings switch them on, so that their libraries are not even loaded. */
export const sinks: { tracing?: Tracing; metrics?: Metrics } = {};
export const gauges: Gauge[] = [];

const FAILURES = ['error', 'fault', 'failed', 'down'];

/** Adds `atrium_<name>`, which is read at each scrape. Call it from a constructor. */
export function gauge(definition: Gauge): void {
  gauges.push(definition);
}

/** `describe` gives the labels that are known only afterwards. The `outcome` is `ok` by default, or `error` if it throws. */
export function observe<Result>(
  operation: Operation,
  labels: Labels,
  work: () => Promise<Result>,
  describe?: (result: Result) => Labels,
): Promise<Result> {
  const { tracing, metrics } = sinks;
  if (!tracing && !metrics) return work();

  const began = performance.now();
  const span = tracing?.begin(
    `${operation.name} ${labels[operation.labels[0]]}`,
    operation.isClient ? 'client' : 'internal',
  );
  const end = (last: Labels): void => {
    const all = { outcome: 'ok', ...labels, ...last };
    metrics?.record(operation, all, performance.now() - began);
    const attributes = Object.entries(all).map(([name, value]) => [`atrium.${name}`, value] as const);
    span?.end(Object.fromEntries(attributes), FAILURES.includes(all.outcome));
  };
  return (span ? span.run(work) : work()).then(
    (result) => {
      end(describe?.(result) ?? {});
      return result;
    },
    (error: unknown) => {
      end({ outcome: 'error' });
      throw error;
    },
  );
}

/** Carries the trace on to one of the company's own servers. */
export function traceHeaders(): { traceparent: string } | undefined {
  const traceparent = sinks.tracing?.traceparent();
  return traceparent ? { traceparent } : undefined;
}
