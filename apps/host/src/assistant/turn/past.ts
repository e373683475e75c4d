import type { Locale } from '@atrium/contracts';
import type { StoredAction } from '../actions/action.js';
import type { TurnState } from '../../generated/prisma/client.js';
import type { RecordedCall, TurnRecord } from './turn-record.js';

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
  /** The ids of the proposals that were shown last, with nothing since. */
  asked: string[];
}

export const TURNS_RECALLED = 40;
export const NO_PAST: Past = { turns: [], actions: [], asked: [] };

/** The conversation as a model may know it. */
export function withoutConfidential({ turns, actions, asked }: Past): Past {
  return {
    turns: turns.filter(({ record }) => !record?.confidential),
    actions: actions.filter(({ confidential }) => !confidential),
    asked,
  };
}

export function isQuestion(text: string): boolean {
  return /[?？]/.test(text);
}

/** The next message may be the answer to something that the model asked. */
export function leftAQuestion({ record }: StoredTurn): boolean {
  return record?.via === 'model' && isQuestion(record.words ?? record.reply);
}

export function callsIn(turns: StoredTurn[]): RecordedCall[] {
  return turns.flatMap(({ record }) => record?.rounds.flat() ?? []);
}

export function actionsAsked({ actions, asked }: Past): StoredAction[] {
  return asked.flatMap((id) => actions.find((action) => action.id === id) ?? []);
}

/** The action as its edits and fresh previews have left it. */
export function latestOf(chainId: string, { actions }: Pick<Past, 'actions'>): StoredAction | undefined {
  return actions.findLast((action) => action.chainId === chainId);
}
