import { SpanStatusCode, type TracerProvider } from '@opentelemetry/api';
import { PgInstrumentation } from '@opentelemetry/instrumentation-pg';
import type { Span } from '@opentelemetry/sdk-trace';
import pg from 'pg';

/** Such as `SELECT payslips`: a statement's first word and first table, and none of its values. */
function summaryOf(statement: string): string {
  const [verb = 'SQL'] = /[a-z]+/i.exec(statement) ?? [];
  const [, table = ''] = /\b(?:FROM|INTO|UPDATE)\s+(?:"public"\.)?([\w".]+)/.exec(statement) ?? [];
  return `${verb.toUpperCase()} ${table.replaceAll('"', '')}`.trim();
}

export function traceQueries(provider: TracerProvider): void {
  const instrumentation = new PgInstrumentation({
    // It would wait for pg to be loaded, which has happened long ago. It is handed the module below instead.
    enabled: false,
    // Polling belongs to nobody's request.
    requireParentSpan: true,
    ignoreConnectSpans: true,
    requestHook(span, { query }) {
      const summary = summaryOf(query.text);
      span.updateName(summary).setAttribute('db.query.summary', summary);
    },
  });
  instrumentation.setTracerProvider(provider);
  instrumentation
    .getModuleDefinitions()
    .find(({ name }) => name === 'pg')
    ?.patch?.(pg);
}

/** A statement's text and PostgreSQL's error may each quote a value, and the instrumentation always records both. */
export function removeValues(span: Span): void {
  delete span.attributes['db.query.text'];
  if (span.status.code === SpanStatusCode.ERROR) span.setStatus({ code: SpanStatusCode.ERROR });
}
