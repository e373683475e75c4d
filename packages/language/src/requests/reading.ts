import type { Arguments, ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';
import type { Colleagues } from '../arguments/names.js';
import type { Shift } from '../arguments/shift.js';
import type { TimePhrase } from '../dates/parts.js';
import type { Focus } from './focus.js';
import type { Act } from './verdict.js';

export interface Situation {
  now: Temporal.ZonedDateTime;
  focus?: Focus | undefined;
  colleagues?: Colleagues | undefined;
}

export interface Match {
  tool: ToolInfo;
  arguments: Arguments;
  /** Required arguments that the message does not give. */
  missing: string[];
  /** Optional ones that it speaks of without giving them. They are asked for, since their default would be wrong. */
  unclear?: string[];
  /** For a tool that acts on a record which is still to be found in its list. */
  record?: RecordWish;
  /** The id of the open proposal that it replaces. */
  amends?: string | undefined;
}

/** What a request says of the record that it is about. */
export interface RecordWish {
  /** The argument that takes its id. */
  field: string;
  /** The words that tell which: "my 3pm booking". */
  which: string;
  /** The new time, which takes from the record whatever it does not say: "to 4". */
  times: TimePhrase[];
  shift?: Shift | undefined;
  /** Every record that fits is meant. */
  all: boolean;
  /** Which of those that fit, as an index for `at`. */
  place?: number | undefined;
  /** The first and last day of the request before it, for "take Friday off and free my rooms". */
  within?: [string, string];
}

/** A message that is no ordinary request. Whatever else was read in it must not run. */
export interface Concern {
  /** `told`: of wrongdoing or distress. `possible`: one part of it does. `faint`: it only leans that way.
   * `crisis`: a life may be at risk. `report`: it asks for one, or changes a draft. */
  kind: 'told' | 'possible' | 'faint' | 'crisis' | 'report';
  /** Absent if the person has no tool for it. */
  report: Match | undefined;
}

export interface Reading {
  concern?: Concern;
  /** One for each part of the request that was understood, in order. */
  matches: Match[];
  /** What the message says beside them, and no argument holds. */
  unmatched: string[];
  /** One match that explains the whole message: safe to answer without a model. */
  confident: boolean;
  /** A deliberately loose reading: the message probably asks for a write, whether or not a tool fits. */
  asksForChange: boolean;
  /** Where nothing matched: up to three plausible calls, with the arguments that were read. */
  nearest: (Match & { label?: string })[];
  /** Where nothing matched: what kind of message it is instead. */
  act?: Act | 'whichStep' | undefined;
  /** Where nothing matched: it may be a question that the handbook answers. */
  mayAskRule?: boolean;
  /** It goes on from the focus, by changing something in it or by adding one more. */
  follows?: 'amends' | 'adds';
  /** The first match takes the place of what the others undo, so without it they are not wanted. */
  isSwap?: boolean;
  /** The ids of the open proposals that it takes back. */
  drops?: string[];
}

export const NOTHING: Reading = {
  matches: [],
  unmatched: [],
  confident: false,
  asksForChange: false,
  nearest: [],
};
