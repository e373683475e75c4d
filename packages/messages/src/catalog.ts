import type { Locale, Localized } from '@atrium/contracts';
import { IntlMessageFormat } from 'intl-messageformat';

export type MessageValues = Record<string, string | number | Message>;

/** Text that is worded only once the reader's language is known. */
export type Message = (locale: Locale) => string;

export type Catalog<Key extends string> = Record<Key, (values?: MessageValues) => Message>;

/**
 * Makes a catalog from ICU messages. Every message has all three languages side by side, so a missing one
 * is a type error, and a malformed one fails when the module loads.
 */
export function defineMessages<Key extends string>(source: Record<Key, Localized>): Catalog<Key> {
  const entries = Object.entries<Localized>(source).map(([key, texts]) => {
    const formats: Localized<IntlMessageFormat> = {
      en: compile(texts.en, 'en'),
      zh: compile(texts.zh, 'zh'),
      pl: compile(texts.pl, 'pl'),
    };
    const message =
      (values: MessageValues = {}): Message =>
      (locale) =>
        String(formats[locale].format(wordValues(values, locale)));
    return [key, message];
  });
  return Object.fromEntries(entries) as Catalog<Key>;
}

function compile(text: string, locale: Locale): IntlMessageFormat {
  return new IntlMessageFormat(text, locale, undefined, { ignoreTag: true });
}

function wordValues(values: MessageValues, locale: Locale): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'function' ? value(locale) : value,
    ]),
  );
}

/** Joins whole sentences: Chinese puts no space between them. */
export function joinSentences(sentences: string[], locale: Locale): string {
  return sentences.filter(Boolean).join(locale === 'zh' ? '' : ' ');
}
