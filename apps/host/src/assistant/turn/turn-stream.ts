import type { TurnEvent } from '@atrium/contracts';

/** The channel's side of a turn. */
export interface TurnStream {
  /** Given by a channel that must find the turn again after a crash. */
  turnId?: string;
  /** Aborts when the person presses stop or goes away. */
  signal: AbortSignal;
  /** Whether text is wanted as it comes. */
  streams: boolean;
  /** Called once the request has been accepted, before any event. */
  open(conversationId: string): void;
  send(event: TurnEvent): void;
}
