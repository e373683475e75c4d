import type { Mark } from '@atrium/contracts';
import type { ReactNode } from 'react';
import classes from './card.module.css';
import { PersonLink } from './person-link.js';
import { RowFacts } from './row-facts.js';

export function CellText({
  text,
  mark,
}: {
  text: string | undefined;
  mark: Mark | null | undefined;
}): ReactNode {
  if (!text && !mark?.facts) return null;
  const words = <PersonLink person={mark?.person}>{text ?? ''}</PersonLink>;
  if (mark?.facts)
    return (
      <div>
        <span>{words}</span>
        <RowFacts facts={mark.facts} />
      </div>
    );
  if (!mark?.tone) return words;
  return (
    <span className={classes.badge} data-tone={mark.tone}>
      {words}
    </span>
  );
}
