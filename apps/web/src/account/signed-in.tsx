import { type Profile, profileSchema } from '@atrium/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { requestJson } from '../api/http.js';
import { setProfileLocale, useSay } from '../language/locale.js';
import { ProfileContext } from '../session/profile.js';
import { useSession } from '../session/session-store.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { LoadingScreen } from '../ui/loading.js';
import { EntrancePage } from './entrance-page.js';
import { text } from './messages.js';
import { SignInPage } from './sign-in-page.js';

/** Shows its children to a person who is signed in, and the way in to anyone else. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const id = useSession((session) => session.id);
  return id ? <WithProfile key={id}>{children}</WithProfile> : <SignInPage />;
}

async function fetchProfile({ signal }: { signal: AbortSignal }): Promise<Profile> {
  const profile = await requestJson('/api/me', profileSchema, { signal });
  // Set here, so that the first screen and its requests are already in the person's language.
  setProfileLocale(profile.locale);
  return profile;
}

function WithProfile({ children }: { children: ReactNode }): ReactNode {
  const say = useSay();
  const { data: profile, error, refetch } = useQuery({ queryKey: ['profile'], queryFn: fetchProfile });
  if (profile) return <ProfileContext value={profile}>{children}</ProfileContext>;
  if (error) {
    return (
      <EntrancePage title={say(text.cannotOpen())}>
        <ErrorNotice error={error} retry={refetch} />
      </EntrancePage>
    );
  }
  return <LoadingScreen />;
}
