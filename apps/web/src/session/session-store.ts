import { create } from 'zustand';

const STORAGE_KEY = 'atrium.token';

interface Session {
  token: string | null;
  /** The host ended the last session; the person did not. */
  expired: boolean;
}

export const useSession = create<Session>(() => ({
  token: localStorage.getItem(STORAGE_KEY),
  expired: false,
}));

export function currentToken(): string | null {
  return useSession.getState().token;
}

export function startSession(token: string): void {
  localStorage.setItem(STORAGE_KEY, token);
  useSession.setState({ token, expired: false });
}

export function endSession({ expired }: { expired: boolean }): void {
  localStorage.removeItem(STORAGE_KEY);
  useSession.setState({ token: null, expired });
}

/** For whatever holds one person's data, which the next must not see. */
export function onSessionChange(forget: () => void): void {
  useSession.subscribe((now, before) => {
    if (now.token !== before.token) forget();
  });
}

// Signing in or out in one tab does so in all.
window.addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY || key === null) useSession.setState({ token: localStorage.getItem(STORAGE_KEY) });
});
