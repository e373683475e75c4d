import type { Lesson } from '../lessons.js';
import { CONCERNS } from './concerns.js';
import { FOLLOW_UPS } from './follow-ups.js';
import { NO_REQUESTS } from './no-requests.js';
import { TALK } from './talk.js';
import { UNRELATED } from './unrelated.js';

/** Model-written messages that mean no tool. What does mean one is learnt from its server alone. */
export const CORPUS: Lesson[] = Object.entries({
  ...UNRELATED,
  ...NO_REQUESTS,
  ...TALK,
  ...CONCERNS,
  ...FOLLOW_UPS,
}).map(([name, texts]) => ({
  name,
  texts: Object.fromEntries(
    Object.entries(texts).map(([locale, lines]) => [locale, lines.match(/\S.*/g) ?? []]),
  ),
}));
