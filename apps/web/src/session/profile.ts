import type { Profile } from '@atrium/contracts';
import { createContext, use } from 'react';

export const ProfileContext = createContext<Profile | null>(null);

export function useProfile(): Profile {
  const profile = use(ProfileContext);
  if (!profile) throw new Error('useProfile needs <SignedIn> above it');
  return profile;
}
