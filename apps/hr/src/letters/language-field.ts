import { LOCALES, type Localized } from '@atrium/contracts';
import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages } from './messages.js';

export const LANGUAGE_NAMES: Localized = { en: 'English', zh: '中文', pl: 'Polski' };

const WORDS: Localized<string[]> = {
  en: ['英文', '英语', 'angielsku', 'angielskim', 'angielski'],
  zh: ['Chinese', 'Mandarin', '汉语', 'chińsku', 'chińskim', 'chiński'],
  pl: ['Polish', '波兰语', '波兰文', 'polsku', 'polskim'],
};

export function languageField(description: string): z.ZodEnum<{ [Code in keyof Localized]: Code }> {
  return field.custom('choice', z.enum(LOCALES))(messages.language(), description, {
    choices: LOCALES.map((value) => ({ value, label: LANGUAGE_NAMES[value], words: WORDS[value] })),
  });
}
