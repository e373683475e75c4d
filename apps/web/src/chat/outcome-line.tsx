import type { Outcome, Tone } from '@atrium/contracts';
import { outcomeNames } from '@atrium/messages';
import { CircleCheck, CircleHelp, CircleMinus, Clock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSay } from '../language/locale.js';
import { text } from './messages.js';
import classes from './turn.module.css';

const LOOKS: Record<Outcome, { tone: Tone; Icon: LucideIcon }> = {
  unchanged: { tone: 'neutral', Icon: CircleMinus },
  waiting: { tone: 'info', Icon: Clock },
  changed: { tone: 'success', Icon: CircleCheck },
  unknown: { tone: 'warning', Icon: CircleHelp },
};

/** The host's word on what a reply changed. Markdown can make neither its shape nor its role. */
export function OutcomeLine({ outcome }: { outcome: Outcome }): ReactNode {
  const say = useSay();
  const { tone, Icon } = LOOKS[outcome];
  return (
    <span role="note" aria-label={say(text.outcome())} className={classes.outcome} data-tone={tone}>
      <Icon size={13} aria-hidden />
      {say(outcomeNames[outcome]())}
    </span>
  );
}
