import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './tile.module.css';

interface Props {
  title: string;
  caption?: string;
  before?: ReactNode;
  after?: ReactNode;
  onClick: () => void;
}

/** One choice among several, as a large button. */
export function Tile({ title, caption, before, after, onClick }: Props): ReactNode {
  return (
    <UnstyledButton className={classes.tile} onClick={onClick}>
      {before}
      <span className={classes.words}>
        <span className={classes.title}>{title}</span>{' '}
        {caption && <span className={classes.caption}>{caption}</span>}
      </span>
      {after}
    </UnstyledButton>
  );
}

export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.tiles}>{children}</div>;
}
