import type { Tone } from '@atrium/contracts';
import type { ReactNode } from 'react';
import classes from './notice.module.css';
import { ToneIcon } from './tone-icon.js';

interface Props {
  tone: Tone;
  /** Has a screen reader speak it as soon as it appears. */
  urgent?: boolean;
  control?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, urgent, control, children }: Props): ReactNode {
  return (
    <div className={classes.notice} data-tone={tone} role={urgent ? 'alert' : undefined}>
      {tone !== 'neutral' && <ToneIcon tone={tone} />}
      <div className={classes.text}>{children}</div>
      {control}
    </div>
  );
}
