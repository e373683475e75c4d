import { type Action, actionSchema, type Turn, turnSchema } from '@atrium/contracts';
import { type HostConnection, NoAnswerError } from '../host-connection.js';
import { holdsWithin } from '../waiting.js';

const OUTCOME_WAIT_MS = 20_000;
const RETRY_PAUSE_MS = 500;

const pathOf = ({ id }: Action): string => `/api/actions/${encodeURIComponent(id)}`;

export function cancel(host: HostConnection, action: Action): Promise<Turn> {
  return host.post(`${pathOf(action)}/cancel`, turnSchema);
}

/**
 * Says yes, which acts once however often it is said, until the host knows the outcome or the time is up.
 * Undefined if the host never answered.
 */
export async function confirm(host: HostConnection, action: Action): Promise<Turn | undefined> {
  let turn: Turn | undefined;
  const isSettled = async (): Promise<boolean> => {
    try {
      if (turn && (await host.get(pathOf(action), actionSchema)).status === 'confirmed') return false;
      turn = await host.post(`${pathOf(action)}/confirm`, turnSchema);
      return !turn.actions.some(({ id, status }) => id === action.id && status === 'confirmed');
    } catch (error) {
      if (error instanceof NoAnswerError) return false;
      throw error;
    }
  };
  await holdsWithin(OUTCOME_WAIT_MS, isSettled, RETRY_PAUSE_MS);
  return turn;
}

/** A turn and the answer to one of its actions, as one turn. */
export function mergeTurns(before: Turn, answered: Action, after: Turn): Turn {
  const replaced = new Set([answered.id, ...after.actions.map(({ id }) => id)]);
  return {
    ...before,
    reply: [before.reply, after.reply].filter(Boolean).join('\n\n'),
    steps: [...before.steps, ...after.steps],
    cards: [...before.cards, ...after.cards],
    actions: [...before.actions.filter(({ id }) => !replaced.has(id)), ...after.actions],
    receipts: [...before.receipts, ...after.receipts],
    suggestions: after.suggestions,
  };
}
