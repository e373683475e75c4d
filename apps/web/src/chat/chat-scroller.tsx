import { ActionIcon } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useStickToBottom } from 'use-stick-to-bottom';
import { useSay } from '../language/locale.js';
import classes from './chat-page.module.css';
import { text } from './messages.js';

interface Props {
  /** A request of the person's own is under way, so its answer is brought into view. */
  asking: boolean;
  children: ReactNode;
}

/** Follows a growing conversation unless the person has scrolled up to read. */
export function ChatScroller({ asking, children }: Props): ReactNode {
  const say = useSay();
  const { scrollRef, contentRef, isAtBottom, scrollToBottom } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  useEffect(() => {
    if (asking) void scrollToBottom('instant');
  }, [asking, scrollToBottom]);

  return (
    <div className={classes.viewport}>
      <section
        ref={scrollRef}
        className={classes.scroller}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={say(text.conversation())}
      >
        <div ref={contentRef} className={classes.content}>
          {children}
        </div>
      </section>
      {!isAtBottom && (
        <ActionIcon
          className={classes.toLatest}
          variant="default"
          size="lg"
          radius="xl"
          aria-label={say(text.toLatest())}
          onClick={() => void scrollToBottom('instant')}
        >
          <ArrowDown size={16} />
        </ActionIcon>
      )}
    </div>
  );
}
