import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.js';
import classes from './imports.module.css';

/** There may be a hundred, so a long list scrolls. */
export function NoteList({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <ul className={classes.notes} tabIndex={0}>
      {notes.map((note, at) => (
        <li key={at}>{note}</li>
      ))}
    </ul>
  );
}

export function ImportNotes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return <Notice tone="info">{notes.length === 1 ? notes[0] : <NoteList notes={notes} />}</Notice>;
}
