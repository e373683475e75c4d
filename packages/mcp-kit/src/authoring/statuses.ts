import { type Tone, toneSchema } from '@atrium/contracts';

/** So that "approved" has one colour in every department. */
const STATUSES: Record<Exclude<Tone, 'neutral'>, string[]> = {
  success: ['active', 'approved', 'current', 'done', 'on_track', 'paid', 'published', 'sent'],
  info: ['answered', 'open', 'planned', 'scheduled'],
  warning: ['draft', 'escalated', 'pending', 'returned', 'submitted', 'waiting'],
  danger: ['blocked', 'failed', 'late', 'overdue', 'rejected'],
};

const TONES = new Map(
  toneSchema.options.flatMap((tone) =>
    [tone, ...(tone === 'neutral' ? [] : STATUSES[tone])].map((status) => [status, tone] as const),
  ),
);

/** A tone's own name gives that tone, and any unknown status is neutral. */
export function toneOf(status: string): Tone {
  return TONES.get(status) ?? 'neutral';
}
