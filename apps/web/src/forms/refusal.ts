import { type FollowUp, refusalSchema, type Turn } from '@atrium/contracts';
import { joinSentences } from '@atrium/messages';
import { ApiError } from '../api/api-error.js';
import { currentLocale } from '../language/locale.js';

export interface Refusal {
  code?: string;
  reason: string;
  alternatives: FollowUp[];
}

/** Why a form's call did not go through, if it did not. */
export function refusalIn(turn: Turn): Refusal | undefined {
  const step = turn.steps.find(({ status }) => status !== 'ok');
  return step && { reason: step.note ?? turn.reply, alternatives: turn.suggestions };
}

/** A server's own no to a direct call. Unlike any other error, it proves that nothing was changed. */
export function refusalOf(error: unknown): Refusal | undefined {
  const problem = error instanceof ApiError && error.status < 500 ? error.problem : undefined;
  const refusal = refusalSchema.safeParse({ ...problem, reason: problem?.detail }).data;
  if (!refusal) return undefined;
  const { code, reason, nextStep, alternatives = [] } = refusal;
  return { code, reason: joinSentences([reason, nextStep], currentLocale()), alternatives };
}
