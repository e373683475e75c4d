import type { Localized } from '@atrium/contracts';
import type { Message } from '@atrium/messages';

/** A message is a function, so it leaves a reader as its text in each language. */
export function toTexts(message: Message): Localized {
  return { en: message('en'), zh: message('zh'), pl: message('pl') };
}

export function fromTexts(texts: Localized): Message {
  return (locale) => texts[locale];
}
