import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';
import { LARGEST_MESSAGE_BYTES } from './limits.js';

export class TooMuch extends Error {
  override name = 'TooMuch';
}

const STREAM_BYTES_PER_MS = 1000;
const END_OF_EVENT = /\n\r?\n/;

type Meter = (chunk: Uint8Array) => boolean;

function totalMeter(): Meter {
  let bytes = 0;
  return ({ length }) => (bytes += length) <= LARGEST_MESSAGE_BYTES;
}

/** A stream that stays open has no total, so each of its events is limited, and its rate. */
function streamMeter(): Meter {
  let event = 0;
  let recent = 0;
  let lastAt = Date.now();
  return (chunk) => {
    recent = Math.max(0, recent - (Date.now() - lastAt) * STREAM_BYTES_PER_MS) + chunk.length;
    lastAt = Date.now();
    event = (END_OF_EVENT.test(Buffer.from(chunk).toString('latin1')) ? 0 : event) + chunk.length;
    return event <= LARGEST_MESSAGE_BYTES && recent <= 4 * LARGEST_MESSAGE_BYTES;
  };
}

/** The SDK would read a body of any size, and leave the socket of a request that timed out open. */
export function limitedFetch(
  send: FetchLike,
  timeoutMs: number,
  whenTooMuch: (isStream: boolean) => () => void,
): FetchLike {
  return async (url, init) => {
    const isStream = (init?.method ?? 'GET') === 'GET';
    const report = whenTooMuch(isStream);
    const signals = [init?.signal ?? [], isStream ? [] : AbortSignal.timeout(timeoutMs)].flat();
    const response = await send(url, { ...init, signal: AbortSignal.any(signals) });
    if (!response.body) return response;

    const allows = isStream ? streamMeter() : totalMeter();
    const metered = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        if (allows(chunk)) return controller.enqueue(chunk);
        report();
        controller.error(new TooMuch());
      },
    });
    return new Response(response.body.pipeThrough(metered), response);
  };
}
