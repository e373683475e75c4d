import type { Directory } from '@atrium/directory';
import { button, type FollowUpDraft } from '@atrium/mcp-kit';
import { z } from 'zod';
import type { Db } from '../../db.js';
import type { Request } from './access.js';
import { TOOLS } from './buttons.js';
import { messages } from './messages.js';
import { aboutOf } from './summary.js';
import { withoutAsker } from './without-asker.js';

export const entrySchema = z.object({ question: z.string(), answer: z.string() });
type Entry = z.infer<typeof entrySchema>;

/** An answer as the handbook would have it. By default its title is the start of the request. */
export async function entryOf(
  db: Db,
  directory: Directory,
  request: Request,
  answer: string,
  question?: string,
): Promise<Entry> {
  const asker = await directory.get(db, request.askerId);
  const clean = (text: string): string => (asker ? withoutAsker(text, asker) : text);
  return { question: question ? clean(question) : aboutOf(clean(request.text)), answer: clean(answer) };
}

export const publishButton = (id: string, entry: Entry): FollowUpDraft =>
  button(messages.publish(), TOOLS.publish, { id, ...entry });
