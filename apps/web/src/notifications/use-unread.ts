import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { eventsIn } from '../api/events.js';
import { request } from '../api/http.js';

const stateSchema = z.object({ unread: z.number(), latest: z.string().nullable() });
type State = z.infer<typeof stateSchema>;

const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** The host ends each stream after a minute, so this connects again and again, more slowly while it fails. */
async function watch(signal: AbortSignal, onState: (state: State) => void): Promise<void> {
  let pause = SHORTEST_PAUSE_MS;
  while (!signal.aborted) {
    try {
      const response = await request('/api/notifications/stream', { accept: 'text/event-stream', signal });
      for await (const { event, data } of eventsIn(response)) {
        if (event === 'unread') onState(stateSchema.parse(JSON.parse(data)));
        pause = SHORTEST_PAUSE_MS;
      }
    } catch {
      pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** The live count of unread notifications. `onNews` is called for those that wait at first, and when one arrives. */
export function useUnread(onNews: (unread: number, isFirst: boolean) => void): number {
  const [state, setState] = useState<State>();
  const visible = useDocumentVisibility() === 'visible';
  const take = useEffectEvent((next: State) => {
    if (next.latest !== null && next.latest !== state?.latest) onNews(next.unread, !state);
    setState(next);
  });
  useEffect(() => {
    // A browser has six connections to a host for all its tabs, so a hidden tab holds none.
    if (!visible) return undefined;
    const aborter = new AbortController();
    void watch(aborter.signal, (next) => take(next));
    return () => aborter.abort();
  }, [visible]);
  return state?.unread ?? 0;
}
