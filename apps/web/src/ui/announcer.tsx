import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { onSessionChange } from '../session/session-store.js';

const useAnnouncement = create(() => ({ words: '', count: 0 }));

/** Has a screen reader say something once, without moving the focus. */
export function announce(words: string): void {
  useAnnouncement.setState(({ count }) => ({ words, count: count + 1 }));
}

onSessionChange(() => announce(''));

export function Announcer(): ReactNode {
  const { words, count } = useAnnouncement();
  return (
    <VisuallyHidden component="output" aria-live="polite" style={{ userSelect: 'none' }}>
      {/* A new element is spoken even when its words are the same as before. */}
      <span key={count}>{words}</span>
    </VisuallyHidden>
  );
}
