import { readAnswer, readAnswerToAll } from '@atrium/language';
import type { StoredAction } from '../actions/action.js';
import { actionsAsked, leftAQuestion, type Past } from '../turn/past.js';

export interface TypedAnswer {
  /** `again`: it is not clear what the person answers, so the actions are shown once more. */
  means: 'yes' | 'no' | 'again';
  actions: StoredAction[];
}

/** A typed yes or no counts only for what was just shown. Undefined for a message that answers no proposal. */
export function typedAnswerIn(message: string, past: Past): TypedAnswer | undefined {
  const asked = actionsAsked(past);
  const waiting = past.actions.filter(({ status }) => status === 'waiting');
  const latest = past.turns.at(-1);
  const answersModel = asked.length === 0 && latest !== undefined && leftAQuestion(latest);
  if (answersModel) return undefined;

  const answer = readAnswer(message);
  if (answer && asked.length > 0) return { means: answer, actions: asked };
  const last = past.actions.at(-1);
  // It can change nothing any more, and the person is told why.
  if (answer && waiting.length === 0 && last?.status === 'expired' && last.turnId === latest?.id)
    return { means: answer, actions: [last] };
  // "Cancel that" after a receipt is about the receipt.
  const undoes = answer === 'no' && last?.status === 'done';
  if (answer) return waiting.length > 0 && !undoes ? { means: 'again', actions: waiting } : undefined;

  const toAll = readAnswerToAll(message);
  if (!toAll) return undefined;
  const fits = toAll.isTwo ? asked.length === 2 : asked.length > 1;
  if (fits) return { means: toAll.answer, actions: asked };
  return waiting.length > 1 ? { means: 'again', actions: waiting } : undefined;
}
