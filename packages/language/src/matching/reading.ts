import type { Arguments, ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import type { TimePhrase } from '../dates/parts.js';

export interface Situation {
  now: Temporal.ZonedDateTime;
}

export interface Match {
  tool: ToolInfo;
  arguments: Arguments;
  /** Required arguments that the message does not give. */
  missing: string[];
  /** For a tool that acts on an existing record. */
  record?: RecordWish;
}

/** What a request says of the record that it is about. */
export interface RecordWish {
  /** The argument that takes its id. */
  field: string;
  /** The words that tell which: "my 3pm booking". */
  which: string;
  /** The new time, which takes from the record whatever it does not say: "to 4". */
  times: TimePhrase[];
  /** What a bare length does: "shorten it by 10 minutes". */
  shift?: 'shorter' | 'longer' | 'earlier' | 'later' | undefined;
  /** Every record that fits is meant. */
  all: boolean;
  /** The first and last day of the request before it, for "take Friday off and free my rooms". */
  within?: [string, string];
}

export interface Reading {
  /** One for each part of the request that was understood, in order. */
  matches: Match[];
  /** The parts of a several-part request that were not understood. */
  unmatched: string[];
  /** One match that explains the whole message: safe to answer without a model. */
  confident: boolean;
  /** A deliberately loose reading: the message probably asks for a write, whether or not a tool fits. */
  asksForChange: boolean;
  /** Up to three plausible tools, to offer as forms when nothing matched. */
  nearest: ToolInfo[];
}
