import type { Locale } from '@atrium/contracts';
import type { StoredAction } from '../actions/action.js';
import type { TurnState } from '../generated/prisma/client.js';
import type { TurnRecord } from '../turns/turn-record.js';

export interface StoredTurn {
  id: string;
  message: string | null;
  locale: Locale;
  state: TurnState;
  startedAt: Date;
  /** Null while it runs, and for good if its host died. */
  record: TurnRecord | null;
}

/** A conversation's latest turns, the oldest first, and the actions that they proposed. */
export interface Past {
  turns: StoredTurn[];
  actions: StoredAction[];
}

export const NO_PAST: Past = { turns: [], actions: [] };

export function isQuestion(text: string): boolean {
  return /[?？]/.test(text);
}

/** The next message may be the answer to something that the model asked. */
export function leftAQuestion({ record }: StoredTurn): boolean {
  return record?.via === 'model' && isQuestion(record.reply);
}
