import type { ActionStatus } from '@atrium/contracts';
import type { StoredAction } from '../actions/action.js';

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

/** What a model is told about a write that it asked for. */
export function resultOfAction(action: StoredAction | undefined): string {
  const status = action?.status ?? 'cancelled';
  return JSON.stringify({
    status,
    meaning: MEANINGS[status],
    arguments: action?.arguments,
    missing: status === 'incomplete' ? action?.missing : undefined,
    reason: action?.note ?? undefined,
    result: action?.receipt?.data,
  });
}
