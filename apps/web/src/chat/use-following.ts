import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react';

/** Room above the latest turn, and how near to a place counts as being there. */
const MARGIN = 16;
/** Less than this below the fold is only padding and the turn's last line. */
const NEAR_END = 48;

interface Following {
  scroller: RefObject<HTMLElement | null>;
  content: RefObject<HTMLDivElement | null>;
  atEnd: boolean;
  /** Brings the latest turn into view, wherever the person has scrolled to. */
  resume: () => void;
}

const endOf = (scroller: HTMLElement): number => scroller.scrollHeight - scroller.clientHeight;

/** As far down as keeps in view the start of the form being filled in, or else of the latest turn. */
function restingPlace(scroller: HTMLElement, content: HTMLElement): number {
  const start = content.querySelector('article:has(form:focus-within)') ?? content.lastElementChild;
  if (!start) return 0;
  const below = start.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  return Math.min(endOf(scroller), scroller.scrollTop + below - MARGIN);
}

/** Follows a growing conversation, so that a long answer is read from its top, until the person scrolls up. */
export function useFollowing(): Following {
  const scroller = useRef<HTMLElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [atEnd, setAtEnd] = useState(true);

  const follow = useCallback(() => {
    const frame = scroller.current;
    if (!frame || !content.current) return;
    const place = restingPlace(frame, content.current);
    if (following.current && place > frame.scrollTop) frame.scrollTo({ top: place });
    setAtEnd(endOf(frame) - frame.scrollTop <= NEAR_END);
  }, []);

  useLayoutEffect(() => {
    const frame = scroller.current;
    const turns = content.current;
    if (!frame || !turns) return undefined;
    let before = frame.scrollTop;
    const onScroll = (): void => {
      const { scrollTop } = frame;
      if (scrollTop >= restingPlace(frame, turns) - MARGIN) following.current = true;
      else if (scrollTop < before) following.current = false;
      before = scrollTop;
      setAtEnd(endOf(frame) - scrollTop <= NEAR_END);
    };
    const sizes = new ResizeObserver(follow);
    sizes.observe(frame);
    sizes.observe(turns);
    frame.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      sizes.disconnect();
      frame.removeEventListener('scroll', onScroll);
    };
  }, [follow]);

  const resume = useCallback(() => {
    following.current = true;
    follow();
  }, [follow]);

  return { scroller, content, atEnd, resume };
}
