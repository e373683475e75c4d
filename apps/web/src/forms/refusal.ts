import type { FollowUp, Turn } from '@atrium/contracts';

export interface Refusal {
  reason: string;
  alternatives: FollowUp[];
}

/** Why a form's call did not go through, if it did not. */
export function refusalIn(turn: Turn): Refusal | undefined {
  const step = turn.steps.find(({ status }) => status !== 'ok');
  return step && { reason: step.note ?? turn.reply, alternatives: turn.suggestions };
}
