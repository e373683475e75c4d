import type { Arguments, ToolInfo } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';

export interface Situation {
  now: Temporal.ZonedDateTime;
}

export interface Match {
  tool: ToolInfo;
  arguments: Arguments;
  /** Required arguments that the message does not give. */
  missing: string[];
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
