import { readAnswer, type Reader, type Reading, type Situation } from '@atrium/language';
import type { StoredFile } from '@atrium/mcp-kit';
import type { Toolset } from '../../servers/toolset.js';
import type { StoredAction } from '../actions/action.js';
import { leftAQuestion, type Past } from './past.js';

/** A message, with all that is known about it before either path answers. */
export interface TurnRequest {
  message: string;
  attachments: StoredFile[];
  past: Past;
  toolset: Toolset;
  reader: Reader;
  situation: Situation;
  reading: Reading;
}

export function actionById(id: string | undefined, { actions }: Past): StoredAction | undefined {
  return actions.find((action) => action.id === id);
}

/** Also where the wish was stated a message earlier, and this one only answers the model's question. */
export async function asksForChange({
  message,
  attachments,
  reading,
  past,
  reader,
  situation,
}: TurnRequest): Promise<boolean> {
  if (reading.asksForChange || attachments.length > 0 || readAnswer(message) === 'yes') return true;
  const before = past.turns.at(-1);
  if (reading.matches.length > 0 || !before?.message || !leftAQuestion(before)) return false;
  return (await reader.readRequest(before.message, { ...situation, focus: [] })).asksForChange;
}
