import { CONVERSATION_HEADER, type Turn } from '@atrium/contracts';
import { type Log, requestLocale, toProblem } from '@atrium/service';
import type { FastifyReply } from 'fastify';
import { EVENT_STREAM, EventStream } from '../../platform/http/event-stream.js';
import type { TurnStream } from '../../assistant/turn/turn-stream.js';

/** Answers with a turn: as JSON, or as server-sent events if the request asks for them. */
export async function respond(
  reply: FastifyReply,
  log: Log,
  answer: (stream: TurnStream) => Promise<Turn>,
): Promise<void> {
  const streams = reply.request.headers.accept?.includes(EVENT_STREAM) ?? false;
  const gone = new AbortController();
  reply.raw.once('close', () => reply.raw.writableFinished || gone.abort());
  let events: EventStream | undefined;

  try {
    const turn = await answer({
      signal: gone.signal,
      streams,
      open(conversationId) {
        void reply.header(CONVERSATION_HEADER, conversationId);
        if (streams) events = new EventStream(reply);
      },
      send: ({ event, data }) => events?.send(event, data),
    });
    if (events) events.send('turn', turn);
    else void reply.send(turn);
  } catch (error) {
    // Until the stream has begun, a refusal can still have its status.
    if (!events) throw error;
    events.send('error', toProblem(error, log, requestLocale(reply.request)));
  } finally {
    events?.end();
  }
}
