import { z } from 'zod';
import { currentSession } from '../session/session-store.js';

const STORAGE_KEY = 'atrium.drafts';

const draftSchema = z.object({
  conversationId: z.string().optional(),
  text: z.string(),
  files: z.array(z.object({ name: z.string(), fileId: z.string() })),
});
export type Draft = z.infer<typeof draftSchema>;

const storedSchema = z.object({ session: z.string(), drafts: z.array(draftSchema) });

/** A tab that was closed or elsewhere while its person signed out still holds theirs, so the session is checked. */
export function loadDrafts(): Draft[] {
  try {
    const { session, drafts } = storedSchema.parse(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? ''));
    if (session === currentSession()) return drafts;
  } catch {
    // There are none, or none that can be read.
  }
  saveDrafts([]);
  return [];
}

/** In the tab's own storage, so that nothing unsent stays on a shared computer. */
export function saveDrafts(drafts: Draft[]): void {
  try {
    if (drafts.length === 0) sessionStorage.removeItem(STORAGE_KEY);
    else sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ session: currentSession(), drafts }));
  } catch {
    // Full storage must not stop the typing.
  }
}
