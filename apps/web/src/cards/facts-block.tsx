import type { Block } from '@atrium/contracts';
import type { ReactNode } from 'react';
import { ToneIcon } from '../ui/tone-icon.js';
import classes from './facts-block.module.css';
import { PersonLink } from './person-link.js';

export function FactsBlock({ block }: { block: Extract<Block, { type: 'facts' }> }): ReactNode {
  return (
    <dl className={block.layout === 'figures' ? classes.figures : classes.list}>
      {block.items.map(({ label, value, person, tone = 'neutral' }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            <PersonLink person={person}>{value}</PersonLink>
            {tone !== 'neutral' && <ToneIcon tone={tone} size={15} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
