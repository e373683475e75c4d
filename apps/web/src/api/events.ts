import { type EventSourceMessage, EventSourceParserStream } from 'eventsource-parser/stream';

/** The server-sent events of an answer, until it ends or breaks off. `EventSource` could not send the token. */
export async function* eventsIn({ body }: Response): AsyncGenerator<EventSourceMessage> {
  const events = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const next = await events?.read().catch(() => undefined);
    if (!next?.value) return;
    yield next.value;
  }
}
