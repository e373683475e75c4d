import {
  type Attributes,
  context,
  defaultTextMapGetter,
  diag,
  DiagLogLevel,
  ROOT_CONTEXT,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  hostDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import type { Log } from '../log.js';
import type { TraceSettings } from '../settings/index.js';
import { removeValues, traceQueries } from './query-spans.js';

export interface OpenSpan {
  /** Whatever `work` begins is a child of this span. */
  run<Result>(work: () => Result): Result;
  /** An error's own message is never recorded, since it may quote a value. */
  end(attributes: Attributes, hasFailed: boolean): void;
}

const KINDS = { server: SpanKind.SERVER, client: SpanKind.CLIENT, internal: SpanKind.INTERNAL };
const COMPLAIN_EVERY_MS = 60_000;

/** The SDK says nothing of a collector that is gone, unless it is given a logger. */
function logExportFailures(log: Log): void {
  let lastAt = -Infinity;
  const error = (): void => {
    if (performance.now() - lastAt < COMPLAIN_EVERY_MS) return;
    lastAt = performance.now();
    log.warn('traces cannot be exported');
  };
  diag.setLogger({ error, warn: error, info: error, debug: error, verbose: error }, DiagLogLevel.ERROR);
}

/** Spans are made by hand and no library but pg is patched, so no trace holds what a person wrote or a query returned. */
export class Tracing {
  private readonly propagator = new W3CTraceContextPropagator();
  private readonly provider: TracerProvider;
  private readonly tracer: Tracer;

  constructor(app: string, { isJson, ratio, followsParent, delayMs }: TraceSettings, log: Log) {
    logExportFailures(log);
    context.setGlobalContextManager(new AsyncLocalStorageContextManager());
    const root = new TraceIdRatioBasedSampler(ratio);
    const exporter = isJson ? new JsonExporter() : new ProtobufExporter();
    const batches = new BatchSpanProcessor({ exporter, scheduledDelayMillis: delayMs });
    this.provider = new TracerProvider({
      resource: defaultResource()
        .merge(resourceFromAttributes({ 'service.name': `atrium-${app}` }))
        .merge(detectResources({ detectors: [hostDetector, envDetector] })),
      sampler: followsParent ? new ParentBasedSampler({ root }) : root,
      spanProcessors: [Object.assign(batches, { onEnding: removeValues })],
    });
    this.tracer = this.provider.getTracer('atrium');
    traceQueries(this.provider);
  }

  /** A server's span continues the caller's `traceparent`, and any other the span that is active. */
  begin(name: string, kind: keyof typeof KINDS, traceparent?: string | string[]): OpenSpan {
    const parent =
      kind === 'server'
        ? this.propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter)
        : context.active();
    const span = this.tracer.startSpan(name, { kind: KINDS[kind] }, parent);
    return {
      run: (work) => context.with(trace.setSpan(parent, span), work),
      end(attributes, hasFailed) {
        if (hasFailed) span.setStatus({ code: SpanStatusCode.ERROR });
        span.setAttributes(attributes).end();
      },
    };
  }

  current(): SpanContext | undefined {
    return trace.getSpanContext(context.active());
  }

  traceparent(): string | undefined {
    const span = this.current();
    return span && `00-${span.traceId}-${span.spanId}-0${span.traceFlags & 1}`;
  }

  stop(): Promise<void> {
    return this.provider.shutdown();
  }
}
