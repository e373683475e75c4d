import type { Focus, Match } from '@atrium/language';
import type { StoredFile } from '@atrium/mcp-kit';
import type { BaseMessage } from '@langchain/core/messages';
import { z } from 'zod';
import type { ModelFallback } from '../../models/model-fallback.js';
import type { Toolset } from '../../servers/toolset.js';
import type { StoredAction } from '../actions/action.js';
import type { Call } from '../turn/call.js';
import type { OpenTurn } from '../turn/open-turn.js';
import type { Past } from '../turn/past.js';
import type { ToolSelection } from './tool-selection.js';

/** What a model is asked to do in one turn. */
export interface Task {
  toolset: Toolset;
  past: Past;
  /** Undefined where the model goes on after a receipt. */
  message?: string;
  /** Photos, which the model sees in this turn only. */
  attachments?: StoredFile[];
  /** What the reader made of the message. */
  matches?: Match[];
  /** The message has parts that the reader did not understand. */
  hasOtherParts?: boolean;
  focus?: Focus | undefined;
  asksForChange: boolean;
  amended?: StoredAction;
}

/** How far the agent has come. */
export interface Progress {
  /** The calls that the person has been shown. */
  calls: Call[];
  /** Those of them that were refused, and that the model went on to put right. */
  mended: Set<Call>;
  /** Reads that may only be leading up to a plan, which their cards would bury. */
  unshown: Call[];
  rounds: number;
  /** Good previews that were not shown, because another call of their round was refused, and those other calls. */
  withheld?: { proposed: Call[]; refused: Call[] };
  /** The model's one chance to mend a false claim, and the answer that came of it. */
  correction?: { exchange: BaseMessage[]; answerId?: string };
  removedClaim: boolean;
  /** The honest rest of a last answer that lost a sentence. It follows what the host says instead. */
  rest?: string[];
  ending?: 'planned' | 'repeated' | 'ranOut';
}

/** The agent's context: one turn, as its tools and middleware see it. */
export interface Run {
  turn: OpenTurn;
  task: Task;
  situation: string;
  models: ModelFallback;
  selection: ToolSelection;
  progress: Progress;
}

export const contextSchema = z.object({ run: z.custom<Run>() });
export type Context = z.infer<typeof contextSchema>;
