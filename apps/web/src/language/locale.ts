import { type Locale, localeSchema } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { createContext, use } from 'react';
import { create } from 'zustand';

const STORAGE_KEY = 'atrium.locale';

interface Preferences {
  chosen: Locale | undefined;
  ofProfile: Locale | undefined;
}

const asLocale = (tag: string | null): Locale | undefined => localeSchema.safeParse(tag?.slice(0, 2)).data;
const ofBrowser = navigator.languages.map(asLocale).find(Boolean) ?? 'en';
const pick = ({ chosen, ofProfile }: Preferences): Locale => chosen ?? ofProfile ?? ofBrowser;

const usePreferences = create<Preferences>(() => ({
  chosen: asLocale(localStorage.getItem(STORAGE_KEY)),
  ofProfile: undefined,
}));

export function currentLocale(): Locale {
  return pick(usePreferences.getState());
}

/** Gives a part of the page a language of its own. */
export const LocaleContext = createContext<Locale | undefined>(undefined);

export function languageTag(locale: Locale): string {
  return locale === 'zh' ? 'zh-CN' : locale;
}

export function useLocale(): Locale {
  const preferred = usePreferences(pick);
  return use(LocaleContext) ?? preferred;
}

/** Gives a function that words a message in the reader's language. */
export function useSay(): (message: Message) => string {
  const locale = useLocale();
  return (message) => message(locale);
}

export function chooseLocale(chosen: Locale): void {
  localStorage.setItem(STORAGE_KEY, chosen);
  usePreferences.setState({ chosen });
}

export function setProfileLocale(ofProfile: Locale): void {
  usePreferences.setState({ ofProfile });
}

/** Lets the next person at this browser start in their own language. */
export function forgetLocale(): void {
  localStorage.removeItem(STORAGE_KEY);
  usePreferences.setState({ chosen: undefined, ofProfile: undefined });
}
