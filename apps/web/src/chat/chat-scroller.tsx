import { ActionIcon } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useSay } from '../language/locale.js';
import classes from './chat-page.module.css';
import { text } from './messages.js';
import { useFollowing } from './use-following.js';

interface Props {
  /** A request of the person's own is under way, so its answer is brought into view. */
  asking: boolean;
  children: ReactNode;
}

export function ChatScroller({ asking, children }: Props): ReactNode {
  const say = useSay();
  const { scroller, content, atEnd, resume } = useFollowing();
  useEffect(() => {
    if (asking) resume();
  }, [asking, resume]);

  function toEnd(): void {
    // The button goes away, and would take the focus with it.
    scroller.current?.focus();
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  return (
    <div className={classes.viewport}>
      <section
        ref={scroller}
        className={classes.scroller}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={say(text.conversation())}
      >
        <div ref={content} className={classes.content}>
          {children}
        </div>
      </section>
      {!atEnd && (
        <ActionIcon
          className={classes.toLatest}
          variant="default"
          size="lg"
          radius="xl"
          aria-label={say(text.toLatest())}
          onClick={toEnd}
        >
          <ArrowDown size={16} />
        </ActionIcon>
      )}
    </div>
  );
}
