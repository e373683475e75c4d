import type { Locale, Localized } from '@atrium/contracts';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Message, MessageValues, ValuesIn, ValuesParameter } from './values.js';

export type Catalog<Source extends Record<string, Localized>> = {
  [Key in keyof Source]: (...values: ValuesParameter<ValuesIn<Source[Key]>>) => Message;
};

/** A catalog that has a message for each value of a type. */
export type Labels<Key extends string> = Record<Key, () => Message>;

/**
 * Makes a catalog from ICU messages. A missing language or value is a type error, and a malformed message fails
 * when the module loads.
 */
export function defineMessages<const Source extends Record<string, Localized>>(
  source: Source,
): Catalog<Source> {
  const entries = Object.entries(source).map(([key, texts]) => [key, defineMessage(texts)]);
  return Object.fromEntries(entries) as Catalog<Source>;
}

export function defineMessage({ en, zh, pl }: Localized): (values?: MessageValues) => Message {
  const formats = { en: compile(en, 'en'), zh: compile(zh, 'zh'), pl: compile(pl, 'pl') };
  return (values = {}) =>
    (locale) =>
      String(formats[locale].format(wordValues(values, locale)));
}

function compile(text: string, locale: Locale): IntlMessageFormat {
  return new IntlMessageFormat(text, locale, undefined, { ignoreTag: true });
}

function wordValues(values: MessageValues, locale: Locale): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'function' ? value(locale) : typeof value === 'boolean' ? String(value) : value,
    ]),
  );
}

/** Joins whole sentences: Chinese puts no space between them. */
export function joinSentences(sentences: string[], locale: Locale): string {
  return sentences.filter(Boolean).join(locale === 'zh' ? '' : ' ');
}

/** The same for messages. Parts that are left out, such as `hasNote && note`, are skipped. */
export function sentences(...parts: (Message | false | null | undefined)[]): Message {
  return (locale) =>
    joinSentences(
      parts.map((part) => (part ? part(locale) : '')),
      locale,
    );
}
