export interface Placed<Span> {
  span: Span;
  /** Spans that overlap go into lanes below each other. */
  lane: number;
  /** As shares of the axis. */
  from: number;
  length: number;
}

/** Cuts spans to an axis of `steps`, and leaves out those that lie beyond it. */
export function placeSpans<Span extends { start: number; end: number }>(
  spans: Span[],
  steps: number,
): Placed<Span>[] {
  const laneEnds: number[] = [];
  return spans
    .toSorted((a, b) => a.start - b.start)
    .flatMap((span) => {
      const start = Math.max(span.start, 0);
      const end = Math.min(span.end, steps);
      if (end <= start) return [];
      const free = laneEnds.findIndex((laneEnd) => laneEnd <= start);
      const lane = free < 0 ? laneEnds.length : free;
      laneEnds[lane] = end;
      return { span, lane, from: start / steps, length: (end - start) / steps };
    });
}
