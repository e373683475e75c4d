import { TelemetrySettings } from './telemetry-settings.js';

const ON = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://127.0.0.1:4318' };
const traces = (env: NodeJS.ProcessEnv) => new TelemetrySettings(env).traces;

test('traces are off until an endpoint is given, and the standard switches turn them off again', () => {
  expect(traces({ OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' })).toBeUndefined();
  expect(traces(ON)).toMatchObject({ isJson: false, ratio: 1, followsParent: true });
  expect(traces({ ...ON, OTEL_SDK_DISABLED: 'TRUE' })).toBeUndefined();
  expect(traces({ ...ON, OTEL_TRACES_EXPORTER: 'none' })).toBeUndefined();
});

test.each([
  ['always_off', { ratio: 0, followsParent: false }],
  ['parentbased_always_on', { ratio: 1, followsParent: true }],
  ['traceidratio', { ratio: 0.1, followsParent: false }],
])('the sampler %s', (sampler, expected) => {
  expect(traces({ ...ON, OTEL_TRACES_SAMPLER: sampler, OTEL_TRACES_SAMPLER_ARG: '0.1' })).toMatchObject(
    expected,
  );
});

test('gRPC is refused, unless traces have a protocol of their own', () => {
  const grpc = { ...ON, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' };
  expect(() => traces(grpc)).toThrow('OTEL_EXPORTER_OTLP_PROTOCOL must be');
  expect(traces({ ...grpc, OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: 'http/json' })?.isJson).toBe(true);
});
