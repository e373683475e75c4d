import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { personPath } from '../navigation/paths.js';
import { usePersonTool } from '../tools/use-tools.js';
import classes from './card.module.css';

/** A name. It is plain text unless it has a page that the viewer can open. */
export function PersonLink({
  person,
  children,
}: {
  person: string | undefined;
  children: string;
}): ReactNode {
  return person ? <Linked person={person}>{children}</Linked> : children;
}

function Linked({ person, children }: { person: string; children: string }): ReactNode {
  if (!usePersonTool()) return children;
  return (
    <Link href={personPath(person)} className={classes.person}>
      {children}
    </Link>
  );
}
