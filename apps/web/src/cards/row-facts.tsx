import type { RowFact } from '@atrium/contracts';
import { type ReactNode, use } from 'react';
import { FollowUpContext } from './follow-ups.js';
import classes from './row-facts.module.css';

export function RowFacts({ facts }: { facts: RowFact[] }): ReactNode {
  const handler = use(FollowUpContext);
  return (
    <dl className={classes.facts}>
      {facts.map(({ label, value, tone, opens }, index) => (
        <div key={index} data-tone={tone}>
          <dt>{label}</dt>
          <dd>
            {opens && handler ? (
              <button type="button" onClick={() => handler.start(opens)}>
                {value}
              </button>
            ) : (
              value
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
