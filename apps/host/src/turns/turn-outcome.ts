import { readAnswer, readSmallTalk } from '../language/index.js';
import type { OpenTurn } from './open-turn.js';

type Outcome = 'answered' | 'unanswered' | 'failed' | 'stopped' | 'small_talk';

/** Facts come only from tools, so a request that reached none was not answered. A refusal is an answer. */
export function outcomeOf(turn: OpenTurn, message: string, isComplete: boolean): Outcome {
  if (!isComplete) return turn.audience.signal.aborted ? 'stopped' : 'failed';
  const { steps } = turn.toRecord();
  if (turn.actions.length > 0 || steps.some(({ status }) => status !== 'failed')) return 'answered';
  if (steps.length > 0) return 'failed';
  return readSmallTalk(message) || readAnswer(message) ? 'small_talk' : 'unanswered';
}
