import type { Approval } from '@atrium/contracts';
import { fromTimeColumn, timeWithOffset } from '@atrium/time';
import { z } from 'zod';
import { defineApprovalsTool } from '../authoring/approvals.js';
import type { AppContext } from '../authoring/context.js';
import { readCursor, toPage } from '../authoring/paging.js';
import {
  defineTool,
  type Dependencies,
  type NoDependencies,
  type Services,
  type ToolProvider,
} from '../authoring/tool.js';
import { type RowFactDraft, type Text, word } from '../authoring/wording.js';
import type { Requests } from './requests.js';
import type { StoredRequest } from './request-kind.js';
import { Workflow } from './workflow.js';

export interface WaitingRequest extends Pick<StoredRequest, 'id' | 'revision'> {
  requester: { id: string; name: string };
  title: Text;
  /** One line with all that a decision rests on. */
  summary: Text;
  /** The same in parts, for the inbox's columns. `size` is an amount or a number of days. */
  outline?: { what: Text; when: Text; size?: Text; facts: RowFactDraft[] };
  /** The tool that sends it back to be corrected. */
  returnWith?: string;
  since: Date;
}

export interface InboxQuery {
  /** The people whose requests wait for the caller. */
  requesterIds: string[];
  /** Prisma's arguments for this page of the rows that match `where`, by the column that holds `since`. */
  page<const Where>(
    since: string,
    where: Where,
  ): { where: { AND: [Where, object] }; orderBy: object[]; take: number };
}

export interface InboxSource<Given = unknown> {
  kind: Pick<Requests<StoredRequest, never>, 'admins' | 'decideWith' | 'deciders'>;
  waiting(query: InboxQuery, context: AppContext, services: Given): Promise<WaitingRequest[]>;
}

const position = z.tuple([z.iso.datetime(), z.guid()]);

function pageAfter(after: z.infer<typeof position> | undefined, limit: number): InboxQuery['page'] {
  return (since, where) => ({
    where: {
      AND: [
        where,
        after ? { OR: [{ [since]: { gt: after[0] } }, { [since]: after[0], id: { gt: after[1] } }] } : {},
      ],
    },
    orderBy: [{ [since]: 'asc' }, { id: 'asc' }],
    take: limit + 1,
  });
}

/** A server's part of the host's approvals inbox. Its kinds of request must have the same admins. */
export function defineInbox<Of extends Dependencies = NoDependencies>({
  name,
  inject,
  sources,
}: {
  name: string;
  inject?: Of;
  sources: [InboxSource<Services<Of>>, ...InboxSource<Services<Of>>[]];
}): ToolProvider {
  const [{ kind }] = sources;
  return defineTool({
    ...defineApprovalsTool(name, kind.deciders),
    inject: { ...inject, workflow: Workflow } as { workflow: typeof Workflow },
    async run({ cursor, limit }, context, services) {
      const { timeZone, locale } = context.caller;
      const page = pageAfter(readCursor(cursor, position), limit);
      const requesterIds = await services.workflow.requesters(context, kind);
      const found = await Promise.all(
        sources.map(async (source) => {
          const waiting = await source.waiting({ requesterIds, page }, context, services as Services<Of>);
          return waiting.map((request) => ({ ...request, decideWith: source.kind.decideWith }));
        }),
      );
      const oldestFirst = found.flat().toSorted((a, b) => +a.since - +b.since || (a.id < b.id ? -1 : 1));
      const { rows, nextCursor } = toPage(oldestFirst, limit, ({ since, id }) => [since, id]);
      const approvals = rows.map(({ requester, revision, since, ...request }) =>
        word<Approval>(
          {
            ...request,
            revision: String(revision),
            requester: requester.name,
            requesterId: requester.id,
            waitingSince: timeWithOffset(fromTimeColumn(since, timeZone)),
          },
          locale,
        ),
      );
      return { approvals, nextCursor };
    },
  });
}
