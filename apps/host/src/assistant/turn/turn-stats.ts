import type { OpenTurn } from './open-turn.js';

type Handling = 'answered' | 'unanswered' | 'failed' | 'stopped' | 'small_talk';

/** For the usage figures. Facts come only from tools, so a request that reached none was not answered. A refusal is an answer. */
export function handlingOf(
  { stream, steps, actions, isSmallTalk, isConfidential }: OpenTurn,
  isComplete: boolean,
): Handling {
  if (!isComplete) return stream.signal.aborted ? 'stopped' : 'failed';
  if (actions.length > 0 || steps.some(({ status }) => status !== 'failed')) return 'answered';
  if (steps.length > 0) return 'failed';
  if (isConfidential) return 'answered';
  return isSmallTalk ? 'small_talk' : 'unanswered';
}
