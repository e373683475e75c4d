/** Epoch milliseconds, end excluded. */
export interface Span {
  start: number;
  end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Tells whether a span overlaps any of these, without going through them all. */
export function overlapsAny(spans: Span[]): (wanted: Span) => boolean {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  let latest = -Infinity;
  const latestEnds = sorted.map(({ end }) => (latest = Math.max(latest, end)));
  return ({ start, end }) => {
    let [begun, notBegun] = [0, sorted.length];
    while (begun < notBegun) {
      const middle = (begun + notBegun) >> 1;
      if ((sorted[middle]?.start ?? end) < end) begun = middle + 1;
      else notBegun = middle;
    }
    return (latestEnds[begun - 1] ?? -Infinity) > start;
  };
}

/** The closest free span of the same length before a taken one, and the closest after, within `window`. */
export function nearestGaps(wanted: Span, busy: Span[], window: Span): Span[] {
  const length = wanted.end - wanted.start;
  // A closest free span always touches a busy one.
  const free = busy
    .flatMap(({ start, end }) => [start - length, end])
    .toSorted((a, b) => a - b)
    .map((start) => ({ start, end: start + length }))
    .filter((span) => span.start >= window.start && span.end <= window.end)
    .filter((span) => !busy.some((other) => overlaps(span, other)));
  const before = free.findLast(({ start }) => start < wanted.start);
  const after = free.find(({ start }) => start > wanted.start);
  return [before, after].filter((span) => span !== undefined);
}
