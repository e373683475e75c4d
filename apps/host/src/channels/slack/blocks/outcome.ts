import type { Locale, Outcome } from '@atrium/contracts';
import { type Message, outcomeNames } from '@atrium/messages';
import type { types } from '@slack/bolt';
import { messages } from '../messages.js';
import { aside, escape } from './text.js';

/** A reply's message is not changed again, so these words stay true whatever becomes of its actions. */
const LINES: Record<Outcome, { mark: string; words: Message }> = {
  unchanged: { mark: ':white_circle:', words: outcomeNames.unchanged() },
  waiting: { mark: ':large_blue_circle:', words: messages.onlyProposed() },
  changed: { mark: ':white_check_mark:', words: outcomeNames.changed() },
  unknown: { mark: ':grey_question:', words: messages.notKnownThen() },
};

/** A context block, which a model's text never becomes. */
export function outcomeLine(outcome: Outcome, locale: Locale): types.ContextBlock {
  const { mark, words } = LINES[outcome];
  return aside(`${mark} ${escape(words(locale))}`);
}
