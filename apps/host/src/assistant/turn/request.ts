import { type Match, readAnswer, type Reading } from '@atrium/language';
import type { StoredFile } from '@atrium/mcp-kit';
import type { Temporal } from '@atrium/time';
import { isOpen, type StoredAction } from '../actions/action.js';
import { leftAQuestion, type Past } from './past.js';
import type { Toolset } from '../../tools/toolset.js';

/** The call before, with the arguments that a message such as "make it 4pm" supplies or changes. */
export interface FollowUpCall extends Omit<Match, 'missing'> {
  amends?: StoredAction;
}

/** A message, with all that is known about it before either path answers. */
export interface Request {
  message: string;
  attachments: StoredFile[];
  past: Past;
  toolset: Toolset;
  now: Temporal.ZonedDateTime;
  reading: Reading;
  followUp?: FollowUpCall;
}

export function readRequest(given: Omit<Request, 'reading' | 'followUp'>): Request {
  const { message, toolset, now } = given;
  return { ...given, reading: toolset.matcher.read(message, { now }), followUp: followUpIn(given) };
}

function followUpIn({ message, past, toolset, now }: Omit<Request, 'reading'>): FollowUpCall | undefined {
  const latest = past.turns.findLast(({ record }) => record?.rounds.length);
  const call = latest?.record?.rounds.flat().at(-1);
  const tool = call && toolset.get(call.tool);
  // The arguments of an outside call may be a misled model's, and must not be sent again without a yes.
  if (!call || !tool || tool.outside) return undefined;

  const { result } = call;
  const line =
    typeof result === 'string' ? [] : past.actions.filter(({ lineId }) => lineId === result.lineId);
  const action = line.at(-1);
  // After a receipt, "make it 4pm" must not become a second booking.
  if (action && !isOpen(action)) return undefined;

  const earlier = past.turns
    .filter((turn) => turn === latest || line.some(({ turnId }) => turnId === turn.id))
    .flatMap((turn) => turn.message ?? []);
  const filled = toolset.matcher.fill(tool, action?.requested ?? call.arguments, message, { now }, earlier);
  // A change that was refused left the proposal before it open.
  const amends = action ?? past.actions.findLast((each) => isOpen(each) && each.tool === tool.name);
  return filled && { tool, arguments: filled, amends };
}

/** Also where the wish was stated a message earlier, and this one only answers the model's question. */
export function asksForChange({
  message,
  attachments,
  reading,
  followUp,
  past,
  toolset,
  now,
}: Request): boolean {
  if (
    reading.asksForChange ||
    attachments.length > 0 ||
    followUp?.tool.writes ||
    readAnswer(message) === 'yes'
  )
    return true;
  const before = past.turns.at(-1);
  if (reading.matches.length > 0 || !before?.message || !leftAQuestion(before)) return false;
  return toolset.matcher.read(before.message, { now }).asksForChange;
}
