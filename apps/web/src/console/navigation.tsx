import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import { useSay } from '../language/locale.js';
import { CONSOLE_PATH, pagePath } from '../navigation/paths.js';
import list from '../shell/side-list.module.css';
import classes from './console.module.css';
import { text } from './messages.js';
import type { Section } from './sections.js';

interface Props {
  sections: Section[];
  current: string | undefined;
  onChosen: () => void;
}

function bringIntoView(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' });
}

export function Navigation({ sections, current, onChosen }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  // One's own things start folded beside other sections, which they would push out of sight.
  const hasOthers = sections.length > 1;
  const item = (title: string, page?: string): ReactNode => (
    <li key={page} className={list.item} ref={page === current ? bringIntoView : undefined}>
      <Link
        href={page ? pagePath(page) : CONSOLE_PATH}
        title={title}
        aria-current={page === current ? 'page' : undefined}
        onClick={onChosen}
      >
        {title}
      </Link>
    </li>
  );
  return (
    <nav className={list.scroller} aria-label={say(text.pages())}>
      <ul className={list.list}>{item(say(text.overview()))}</ul>
      {sections.map(({ key, title, pages }) => (
        <details key={key} open={key !== 'own' || !hasOthers || pages.some(({ name }) => name === current)}>
          <summary id={id + key} className={classes.sectionName}>
            {say(title)}
          </summary>
          <ul className={list.list} aria-labelledby={id + key}>
            {pages.map((page) => item(page.title, page.name))}
          </ul>
        </details>
      ))}
    </nav>
  );
}
