import { type Action, actionSchema, type Outcome, type Turn, turnSchema } from '@atrium/contracts';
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
export async function confirm(host: HostConnection, plan: Action[]): Promise<Turn | undefined> {
  const ids = plan.map(({ id }) => id);
  const [only] = plan.length === 1 ? plan : [];
  let turn: Turn | undefined;
  const unanswered = (): Action[] =>
    turn?.actions.filter(({ id, status }) => ids.includes(id) && status === 'confirmed') ?? [];
  const isSettled = async (): Promise<boolean> => {
    try {
      for (const action of unanswered())
        if ((await host.get(pathOf(action), actionSchema)).status === 'confirmed') return false;
      turn = await (only
        ? host.post(`${pathOf(only)}/confirm`, turnSchema)
        : host.post('/api/actions/confirm', turnSchema, { ids }));
      return unanswered().length === 0;
    } catch (error) {
      if (error instanceof NoAnswerError) return false;
      throw error;
    }
  };
  await holdsWithin(OUTCOME_WAIT_MS, isSettled, RETRY_PAUSE_MS);
  return turn;
}

/** What stands for the host's answer to a yes, if none came. */
export function lostAnswer(before: Turn, plan: Action[]): Turn {
  const actions = plan.map((action) => ({ ...action, status: 'unknown' as const }));
  return { ...before, reply: '', outcome: 'unknown', steps: [], cards: [], receipts: [], actions };
}

/** A turn and the answer to some of its actions, as one turn. */
export function mergeTurns(before: Turn, answered: Action[], after: Turn): Turn {
  const replaced = new Set([...answered, ...after.actions].map(({ id }) => id));
  const actions = [...before.actions.filter(({ id }) => !replaced.has(id)), ...after.actions];
  const isOpen = actions.some(({ status }) => status === 'waiting' || status === 'incomplete');
  const lasting: Outcome[] = ['changed', 'unknown'];
  const outcome = lasting.find((each) => each === before.outcome || each === after.outcome);
  return {
    ...before,
    reply: [before.reply, after.reply].filter(Boolean).join('\n\n'),
    via: after.via === 'model' ? 'model' : before.via,
    outcome: outcome ?? (isOpen ? 'waiting' : 'unchanged'),
    steps: [...before.steps, ...after.steps],
    cards: [...before.cards, ...after.cards],
    actions,
    receipts: [...before.receipts, ...after.receipts],
    suggestions: after.suggestions,
  };
}
