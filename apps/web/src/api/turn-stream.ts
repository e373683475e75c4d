import { cardSchema, stepSchema, type Turn, type TurnEvent, turnSchema } from '@atrium/contracts';
import { z } from 'zod';
import { ApiError, ConnectionError } from './api-error.js';
import { eventsIn } from './events.js';

const textSchema = z.object({ text: z.string() });

/** Reports a streamed turn's events as they come, and returns the whole turn. */
export async function readTurn(response: Response, onEvent: (event: TurnEvent) => void): Promise<Turn> {
  if (!response.headers.get('content-type')?.startsWith('text/event-stream')) {
    return turnSchema.parse(await response.json());
  }
  for await (const { event, data: json } of eventsIn(response)) {
    const data = (): unknown => JSON.parse(json);
    if (event === 'turn') return turnSchema.parse(data());
    if (event === 'error') throw new ApiError(data());
    if (event === 'text') onEvent({ event, data: textSchema.parse(data()) });
    if (event === 'step') onEvent({ event, data: stepSchema.parse(data()) });
    if (event === 'card') onEvent({ event, data: cardSchema.parse(data()) });
  }
  throw new ConnectionError('The stream ended before its turn');
}
