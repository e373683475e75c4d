import type { ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import type { Utterance } from '../arguments/utterance.js';
import type { Focus } from './focus.js';
import type { Verdict } from './verdict.js';

/** What every step of reading one message has at hand. Both functions remember their answers. */
export interface Context {
  now: Temporal.ZonedDateTime;
  focus: Focus;
  /** The person's own, by name. */
  tools: Map<string, ToolInfo>;
  analyse: (text: string) => Utterance;
  judge: (text: string) => Promise<Verdict>;
}
