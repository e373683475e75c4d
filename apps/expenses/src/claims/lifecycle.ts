import type { Transition } from '@atrium/mcp-kit';

export type Status =
  'submitted' | 'escalated' | 'returned' | 'approved' | 'scheduled' | 'paid' | 'rejected' | 'withdrawn';

/** Every way in which a person changes a claim's status. Only `moveClaims` applies them. */
export const TRANSITIONS = {
  change: { from: ['submitted', 'escalated', 'returned'], to: 'submitted', by: 'owner' },
  escalate: { from: ['submitted'], to: 'escalated' },
  approve: { from: ['submitted', 'escalated'], to: 'approved' },
  return: { from: ['submitted', 'escalated', 'approved'], to: 'returned' },
  reject: { from: ['submitted', 'escalated'], to: 'rejected' },
  withdraw: { from: ['submitted', 'escalated', 'returned', 'approved'], to: 'withdrawn', by: 'owner' },
  schedule: { from: ['approved'], to: 'scheduled' },
  unschedule: { from: ['scheduled'], to: 'approved' },
  pay: { from: ['scheduled'], to: 'paid' },
  unpay: { from: ['paid'], to: 'scheduled' },
  /** It was paid in the time that a restore lost. */
  settle: { from: ['submitted', 'escalated', 'returned', 'approved', 'scheduled'], to: 'paid' },
  /** It was settled by mistake, and nobody had approved it. */
  backToSubmitted: { from: ['paid'], to: 'submitted' },
  backToEscalated: { from: ['paid'], to: 'escalated' },
  backToReturned: { from: ['paid'], to: 'returned' },
} satisfies Record<string, Transition<Status>>;
export type Move = keyof typeof TRANSITIONS;

export const UNSETTLING = ['backToSubmitted', 'backToEscalated', 'backToReturned'] satisfies Move[];

/** The moves that decide nothing, so a claim keeps its approval through them. */
export const BATCH_MOVES: Move[] = ['schedule', 'unschedule', 'pay', 'unpay', 'settle', ...UNSETTLING];

/** Claims that will never be paid, and so count neither as spend nor as the original of a duplicate. */
export const VOID: Status[] = ['rejected', 'withdrawn'];

/** Claims whose owner still waits for a decision or for the money. */
export const UNPAID: Status[] = ['submitted', 'escalated', 'returned', 'approved', 'scheduled'];

export const isUnpaid = (status: string): boolean => UNPAID.some((each) => each === status);

export function allows(status: string, move: Move): boolean {
  return TRANSITIONS[move].from.some((each) => each === status);
}
