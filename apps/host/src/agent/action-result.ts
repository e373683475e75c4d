import type { ActionStatus } from '@atrium/contracts';
import { isPlain, type StoredAction } from '../actions/action.js';
import { cut, LONGEST_RESULT } from '../turns/turn-tools.js';

const MEANINGS: Record<ActionStatus, string> = {
  incomplete: 'Not done. The person was asked for the missing arguments.',
  waiting: 'Not done. It waits for the person to confirm.',
  confirmed: 'The person confirmed, but the outcome is not known yet.',
  done: 'Done, and the person has its receipt. Do not repeat it or mention it; go on with anything else that they asked for.',
  refused: 'Not done: it was refused.',
  cancelled: 'Not done: the person dropped it.',
  expired: 'Not done: the person never confirmed.',
  unknown: 'The person confirmed, but the outcome is not known.',
};

const ANSWERED =
  'The call was made, and this is its answer. Do not repeat the call; use the answer for what the person asked.';

/** What a model is told about a write that it asked for. */
export function resultOfAction(action: StoredAction | undefined): string {
  const status = action?.status ?? 'cancelled';
  const answer = action && isPlain(action) ? action.receipt : undefined;
  const result = JSON.stringify({
    status,
    meaning: answer ? ANSWERED : MEANINGS[status],
    arguments: action?.arguments,
    missing: status === 'incomplete' ? action?.missing : undefined,
    reason: action?.note ?? undefined,
    result: action?.receipt?.data,
  });
  return cut(result, LONGEST_RESULT);
}
