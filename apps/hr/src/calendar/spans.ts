import type { Span } from './work-days.js';

/** In milliseconds. */
export const lengthOf = (spans: Span[]): number =>
  spans.reduce((total, { start, end }) => total + end - start, 0);

/** What lies within `bounds` of some spans. */
export function within(spans: Span[], bounds: Partial<Span>): Span[] {
  return spans
    .map(({ start, end }) => ({
      start: Math.max(start, bounds.start ?? start),
      end: Math.min(end, bounds.end ?? end),
    }))
    .filter(({ start, end }) => start < end);
}

export function gapsBetween(spans: Span[]): Span[] {
  return spans.slice(1).map(({ start }, index) => ({ start: spans[index]?.end ?? start, end: start }));
}
