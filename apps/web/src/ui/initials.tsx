import type { ReactNode } from 'react';
import classes from './initials.module.css';

export function Initials({ name }: { name: string }): ReactNode {
  const letters = name.match(/(?<!\S)\p{L}/gu)?.slice(0, 2) ?? [];
  return (
    <span className={classes.initials} aria-hidden>
      {letters.join('').toUpperCase()}
    </span>
  );
}
