import type { StoredFile } from '@atrium/mcp-kit';
import type { StoredAction } from '../actions/action.js';
import type { Past } from '../conversations/past.js';
import type { Match } from '../language/index.js';
import type { Toolset } from '../tools/toolset.js';

/** What a model is asked to do in one turn. */
export interface Task {
  toolset: Toolset;
  past: Past;
  /** Undefined where the model goes on after a receipt. */
  message?: string;
  /** Photos, which the model sees in this turn only. */
  attachments?: StoredFile[];
  /** What the matcher made of the message. */
  matches?: Match[];
  asksForChange: boolean;
  amended?: StoredAction;
}
