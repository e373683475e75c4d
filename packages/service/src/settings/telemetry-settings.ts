import { z } from 'zod';
import { httpUrl, oneOf, port, readSettings, setting, wholeNumber } from './read-settings.js';

const protocol = oneOf('http/protobuf', 'http/json');

export const metricsVariables = z.object({
  ATRIUM_METRICS_PORT: port.optional(),
  ATRIUM_METRICS_BIND: z.string().optional(),
});

/** The exporter reads its headers, certificates, compression and timeout by itself. */
const traceVariables = z.object({
  OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: httpUrl.optional(),
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol.optional(),
  OTEL_TRACES_EXPORTER: oneOf('otlp').optional(),
  OTEL_TRACES_SAMPLER: oneOf(
    'always_on',
    'always_off',
    'traceidratio',
    'parentbased_always_on',
    'parentbased_always_off',
    'parentbased_traceidratio',
  ).default('parentbased_always_on'),
  OTEL_TRACES_SAMPLER_ARG: setting('a number from 0 to 1', (text) =>
    Number(text) >= 0 && Number(text) <= 1 ? Number(text) : undefined,
  ).default(1),
  OTEL_BSP_SCHEDULE_DELAY: wholeNumber(0, 3_600_000).optional(),
});

export interface TraceSettings {
  isJson: boolean;
  /** The share of new traces that is kept. */
  ratio: number;
  followsParent: boolean;
  delayMs: number | undefined;
}

function readTraces(env: NodeJS.ProcessEnv): TraceSettings | undefined {
  const word = (name: string): string => env[name]?.trim().toLowerCase() ?? '';
  const isOn = [
    'OTEL_EXPORTER_OTLP_ENDPOINT',
    'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT',
    'OTEL_TRACES_EXPORTER',
  ].some(word);
  if (!isOn || word('OTEL_SDK_DISABLED') === 'true' || word('OTEL_TRACES_EXPORTER') === 'none')
    return undefined;

  const given = readSettings(traceVariables, env);
  const forAll = z.object({ OTEL_EXPORTER_OTLP_PROTOCOL: protocol.optional() });
  const chosen =
    given.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? readSettings(forAll, env).OTEL_EXPORTER_OTLP_PROTOCOL;
  const sampler = given.OTEL_TRACES_SAMPLER;
  return {
    isJson: chosen === 'http/json',
    ratio: sampler.endsWith('ratio') ? given.OTEL_TRACES_SAMPLER_ARG : Number(sampler.endsWith('_on')),
    followsParent: sampler.startsWith('parentbased_'),
    delayMs: given.OTEL_BSP_SCHEDULE_DELAY,
  };
}

/** Each is off until it is asked for. */
export class TelemetrySettings {
  readonly metricsPort: number | undefined;
  readonly metricsBind: string | undefined;
  readonly traces: TraceSettings | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(metricsVariables, env);
    this.metricsPort = given.ATRIUM_METRICS_PORT;
    this.metricsBind = given.ATRIUM_METRICS_BIND;
    this.traces = readTraces(env);
  }
}
