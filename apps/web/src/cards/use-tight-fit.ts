import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Each gives up more comfort for room. The style sheet says how. */
const FITS = ['', 'tight', 'tight tighter'];

/** Gives a table the first `data-fit` with which it needs no sideways scrolling, or else the last. */
export function useTightFit(content: object): RefObject<HTMLTableElement | null> {
  const ref = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const table = ref.current;
    const frame = table?.parentElement;
    if (!table || !frame) return undefined;
    const fit = (): void => {
      for (const each of FITS) {
        table.dataset.fit = each;
        if (frame.scrollWidth <= frame.clientWidth) return;
      }
    };
    fit();
    // Fitting changes the size that is observed, so it waits for the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(frame);
    observer.observe(table);
    return () => observer.disconnect();
  }, [content]);
  return ref;
}
