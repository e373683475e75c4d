import { create } from 'zustand';

const STORAGE_KEY = 'atrium.session';

/** The credential itself is in a cookie that no script can read. */
interface Session {
  /** Tells one sign-in from the next. Null while nobody is signed in. */
  id: string | null;
  /** The host ended the last session; the person did not. */
  expired: boolean;
}

export const useSession = create<Session>(() => ({
  id: localStorage.getItem(STORAGE_KEY),
  expired: false,
}));

export function currentSession(): string | null {
  return useSession.getState().id;
}

export function startSession(): void {
  const id = String(Date.now());
  localStorage.setItem(STORAGE_KEY, id);
  useSession.setState({ id, expired: false });
}

export function endSession({ expired }: { expired: boolean }): void {
  localStorage.removeItem(STORAGE_KEY);
  useSession.setState({ id: null, expired });
}

/** For whatever holds one person's data, which the next must not see. */
export function onSessionChange(forget: () => void): void {
  useSession.subscribe((now, before) => {
    if (now.id !== before.id) forget();
  });
}

// Signing in or out in one tab does so in all.
window.addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY || key === null) useSession.setState({ id: localStorage.getItem(STORAGE_KEY) });
});
