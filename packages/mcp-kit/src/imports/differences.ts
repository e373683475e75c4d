import type { Message } from '@atrium/messages';
import { type Text, word } from '../authoring/wording.js';
import { messages } from './messages.js';

/** One part of a record, as it is stored and as a row has it. */
export interface Difference {
  what: Text;
  before: Text | null | undefined;
  after: Text | null | undefined;
}

/** A record's name, with old → new for each part that differs. */
export function describeUpdate(record: Text, parts: Difference[]): Message {
  return (locale) => {
    const shown = (value: Difference['before']): string =>
      word<string>(value ?? '', locale) || messages.nothing()(locale);
    const changes = parts
      .map(({ what, before, after }) => ({ what, before: shown(before), after: shown(after) }))
      .filter(({ before, after }) => before !== after)
      .map((part) => messages.difference(part)(locale));
    if (changes.length === 0) return word<string>(record, locale);
    return messages.update({ record, changes: changes.join(locale === 'zh' ? '；' : '; ') })(locale);
  };
}
