import type { Mark } from '@atrium/contracts';
import type { ReactNode } from 'react';
import classes from './card.module.css';
import { PersonLink } from './person-link.js';

export function CellText({
  text,
  mark,
}: {
  text: string | undefined;
  mark: Mark | null | undefined;
}): ReactNode {
  if (!text) return null;
  const words = <PersonLink person={mark?.person}>{text}</PersonLink>;
  if (!mark?.tone) return words;
  return (
    <span className={classes.badge} data-tone={mark.tone}>
      {words}
    </span>
  );
}
