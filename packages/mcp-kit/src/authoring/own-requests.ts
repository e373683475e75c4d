import { DECIDED_LATELY_DAYS, type OwnRequest, type OwnRequests, ownRequestsSchema } from '@atrium/contracts';
import { isoTimeOf, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages } from '../messages.js';
import { type Column, table } from './blocks.js';
import type { CallContext } from './context.js';
import { defineTool, type ToolDefinition } from './tool.js';
import { type FollowUpDraft, type Text, word } from './wording.js';

const noInput = z.object({});

export interface OwnRequestDraft extends Pick<OwnRequest, 'id' | 'waiting'> {
  title: Text;
  summary: Text;
  status: Text;
  since: Date;
  followUps?: FollowUpDraft[];
}

export const OWN_REQUEST_COLUMNS: Column<OwnRequest>[] = [
  { label: messages.request(), cell: ({ title, summary }) => `${title} · ${summary}` },
  {
    label: messages.requestStatus(),
    cell: ({ status }) => status,
    status: ({ waiting }) => (waiting ? 'waiting' : 'neutral'),
  },
];

/** The tool through which a server adds to the host's list of a person's own requests. */
export function defineOwnRequestsTool(
  name: string,
): ToolDefinition<typeof noInput, typeof ownRequestsSchema> {
  const title = messages.ownRequests();
  return defineTool({
    name,
    title,
    description: `The caller's own requests on this server that wait, or were decided in the last ${DECIDED_LATELY_DAYS} days.`,
    permission: ['employee'],
    effect: 'read',
    consoleOnly: true,
    listsOwnRequests: true,
    input: noInput,
    output: ownRequestsSchema,
    present: ({ requests }) => ({
      text: title,
      card: { title, blocks: [table(requests, OWN_REQUEST_COLUMNS, (row) => row.followUps ?? [])] },
    }),
  });
}

/** That tool's result. `find` is given the earliest time of a decision that is still listed. */
export async function listOwnRequests(
  { caller, now }: CallContext,
  find: (lately: Date) => Promise<OwnRequestDraft[]>,
): Promise<OwnRequests> {
  const drafts = await find(toTimeColumn(now.subtract({ days: DECIDED_LATELY_DAYS })));
  const requests = drafts.map(({ since, ...draft }) =>
    word<OwnRequest>({ ...draft, since: isoTimeOf(since, caller.timeZone) }, caller.locale),
  );
  return { requests };
}
