import { text } from 'node:stream/consumers';
import { serveOnLoopback } from '@atrium/testing';

export interface Span {
  service: string;
  name: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
}

interface Export {
  resourceSpans: {
    resource: { attributes: { key: string; value: { stringValue: string } }[] };
    scopeSpans: { spans: Span[] }[];
  }[];
}

function spansIn({ resourceSpans }: Export): Span[] {
  return resourceSpans.flatMap(({ resource, scopeSpans }) => {
    const service = resource.attributes.find(({ key }) => key === 'service.name')?.value.stringValue ?? '';
    return scopeSpans.flatMap(({ spans }) => spans.map((span) => ({ ...span, service })));
  });
}

/** An OTLP endpoint that reads JSON, and keeps protobuf as it came. */
export async function startCollector() {
  const bodies: string[] = [];
  const spans: Span[] = [];
  const server = await serveOnLoopback((request, response) => {
    if (request.url !== '/v1/traces') return void response.writeHead(404).end();
    text(request).then(
      (body) => {
        bodies.push(body);
        if (request.headers['content-type'] === 'application/json')
          spans.push(...spansIn(JSON.parse(body) as Export));
        return response.end();
      },
      () => undefined,
    );
  });
  return { ...server, bodies, spans };
}

/** From the trace's root down to this span. */
export function pathTo(span: Span | undefined, spans: Span[]): string[] {
  if (!span) return [];
  const parent = spans.find(({ spanId }) => spanId === span.parentSpanId);
  return [...pathTo(parent, spans), `${span.service}: ${span.name}`];
}
