import type { Block } from '@atrium/contracts';
import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, use } from 'react';
import classes from './chart-block.module.css';
import { FollowUpContext } from './follow-ups.js';

type Slots = NonNullable<Extract<Block, { type: 'timeline' }>['rows'][number]['slots']>;

function walk(event: KeyboardEvent<HTMLButtonElement>): void {
  const { key, currentTarget: slot } = event;
  const next = { ArrowLeft: slot.previousElementSibling, ArrowRight: slot.nextElementSibling }[key];
  if (!(next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
}

/** The free parts of a row. Tab stops at the first, and the arrow keys reach the others. */
export function TimelineSlots({ slots, steps }: { slots: Slots; steps: number }): ReactNode {
  const handler = use(FollowUpContext);
  if (!handler) return null;
  return slots.map(({ start, end, followUp }, index) => (
    <button
      key={start}
      type="button"
      className={classes.slot}
      style={{ marginLeft: `${(start / steps) * 100}%`, width: `${((end - start) / steps) * 100}%` }}
      tabIndex={index === 0 ? 0 : -1}
      title={followUp.label}
      aria-label={followUp.label}
      aria-disabled={handler.busy}
      onKeyDown={walk}
      onClick={(event) => !handler.busy && event.detail < 2 && handler.start(followUp)}
    >
      <Plus size={14} aria-hidden />
    </button>
  ));
}
