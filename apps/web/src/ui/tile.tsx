import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import classes from './tile.module.css';

interface Props {
  title: string;
  caption?: string;
  before?: ReactNode;
  after?: ReactNode;
  /** Makes it a link. */
  href?: string;
  onClick?: () => void;
}

/** One choice among several, as a large button. */
export function Tile({ title, caption, before, after, href, onClick }: Props): ReactNode {
  const content = (
    <>
      {before}
      <span className={classes.words}>
        <span className={classes.title}>{title}</span>{' '}
        {caption && <span className={classes.caption}>{caption}</span>}
      </span>
      {after}
    </>
  );
  return href ? (
    <UnstyledButton component={Link} href={href} className={classes.tile}>
      {content}
    </UnstyledButton>
  ) : (
    <UnstyledButton className={classes.tile} onClick={onClick}>
      {content}
    </UnstyledButton>
  );
}

export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.tiles}>{children}</div>;
}
