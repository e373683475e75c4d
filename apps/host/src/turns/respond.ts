import { CONVERSATION_HEADER, type Turn } from '@atrium/contracts';
import { type Log, toProblem } from '@atrium/service';
import type { FastifyReply } from 'fastify';
import type { Audience } from './audience.js';

const EVENT_STREAM = 'text/event-stream';
/** Proxies drop a connection that is silent for long, as it is while a slow model thinks. */
const HEARTBEAT_MS = 15_000;

/** Answers with a turn: as JSON, or as server-sent events if the request asks for them. */
export async function respond(
  reply: FastifyReply,
  log: Log,
  answer: (audience: Audience) => Promise<Turn>,
): Promise<void> {
  const { raw } = reply;
  const streams = reply.request.headers.accept?.includes(EVENT_STREAM) ?? false;
  const gone = new AbortController();
  raw.once('close', () => raw.writableFinished || gone.abort());
  const send = (event: string, data: object): boolean =>
    raw.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  let heartbeat: NodeJS.Timeout | undefined;

  try {
    const turn = await answer({
      signal: gone.signal,
      streams,
      open(conversationId) {
        void reply.header(CONVERSATION_HEADER, conversationId);
        if (!streams) return;
        startStream(reply);
        heartbeat = setInterval(() => raw.write(':\n\n'), HEARTBEAT_MS);
      },
      send({ event, data }) {
        if (streams) send(event, data);
      },
    });
    if (streams) send('turn', turn);
    else void reply.send(turn);
  } catch (error) {
    // Until the stream has begun, a refusal can still have its status.
    if (!raw.headersSent) throw error;
    send('error', toProblem(error, log));
  } finally {
    clearInterval(heartbeat);
    if (streams && raw.headersSent) raw.end();
  }
}

function startStream(reply: FastifyReply): void {
  void reply
    .headers({ 'content-type': `${EVENT_STREAM}; charset=utf-8`, 'x-accel-buffering': 'no' })
    .hijack();
  for (const [name, value] of Object.entries(reply.getHeaders())) if (value) reply.raw.setHeader(name, value);
  reply.raw.writeHead(200).flushHeaders();
}
