import { z } from 'zod';

export const LOCALES = ['en', 'zh', 'pl'] as const;
export const localeSchema = z.enum(LOCALES);
export type Locale = z.infer<typeof localeSchema>;
export type Localized<T = string> = Record<Locale, T>;
