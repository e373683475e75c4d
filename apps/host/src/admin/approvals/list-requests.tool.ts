import {
  type Caller,
  DECIDED_LATELY_DAYS,
  type OwnRequest,
  ownRequestSchema,
  ownRequestsSchema,
  type ToolInfo,
} from '@atrium/contracts';
import {
  type CallContext,
  defineTool,
  type InputOf,
  type OutputOf,
  ownRequestsTable,
  pagingInput,
  pagingOutput,
  showMore,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format, joinSentences } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Catalog } from '../../servers/catalog.js';
import { messages as toolMessages } from '../../servers/messages.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { listRequestsPhrases } from './list-requests.phrases.js';
import { messages } from './messages.js';

const LIST_REQUESTS = 'requests_list';

const listRequests = defineTool({
  name: LIST_REQUESTS,
  title: messages.myRequests(),
  description: `The status of the caller's own requests in all departments, such as leave, attendance corrections, claims and questions to HR: those that wait, then those decided in the last ${DECIDED_LATELY_DAYS} days.`,
  permission: ['employee'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'own', order: 1 },
  examples: {
    en: [
      'What is the status of my requests?',
      'Is anything of mine still waiting?',
      'Show everything I have submitted',
      'Any news on the things I asked for?',
      'Which of my requests are still open?',
      'Have my requests been decided?',
      'What am I still waiting to hear back on?',
      'Where do all my applications stand?',
    ],
    zh: [
      '我的申请都是什么状态？',
      '我还有哪些申请没处理完',
      '看看我提交过的所有申请',
      '我申请的那些事有消息了吗',
      '我发起的流程到哪一步了',
      '我的申请都有结果了吗',
      '我还在等哪些答复',
      '查一下我所有单子的进度',
    ],
    pl: [
      'Jaki jest status moich wniosków?',
      'Czy coś mojego jeszcze czeka?',
      'Pokaż wszystko, co złożyłam',
      'Są jakieś wieści w moich sprawach?',
      'Które moje zgłoszenia są nadal otwarte?',
      'Czy moje wnioski zostały rozpatrzone?',
      'Na jakie odpowiedzi jeszcze czekam?',
      'Na jakim etapie są wszystkie moje sprawy?',
    ],
  },
  phrases: listRequestsPhrases,
  input: z.object(pagingInput),
  output: z.object({
    requests: z.array(ownRequestSchema),
    waiting: z.number(),
    decided: z.number(),
    unavailable: z.array(z.string()),
    ...pagingOutput,
  }),
  present({ requests, waiting, decided, unavailable, nextCursor }, { input }) {
    const counts = { waiting, decided, days: DECIDED_LATELY_DAYS };
    const sentences = [
      unavailable.length > 0
        ? messages.ownElsewhere({ ...counts, servers: format.list(unavailable) })
        : messages.own(counts),
      ...unavailable.map((server) => toolMessages.down({ server })),
    ];
    return {
      text: (locale) =>
        joinSentences(
          sentences.map((sentence) => sentence(locale)),
          locale,
        ),
      card: {
        title: messages.myRequests(),
        blocks: requests.length > 0 ? [ownRequestsTable(requests)] : [],
        followUps: showMore(LIST_REQUESTS, input, nextCursor),
      },
    };
  },
});

/** Those that wait first, and the latest first. */
function inOrder(a: OwnRequest, b: OwnRequest): number {
  return (
    Number(b.waiting) - Number(a.waiting) ||
    Date.parse(b.since) - Date.parse(a.since) ||
    a.id.localeCompare(b.id)
  );
}

@Injectable()
export class ListRequests {
  constructor(
    private readonly catalog: Catalog,
    private readonly toolCaller: ToolCaller,
  ) {}

  @Tool(listRequests)
  async list(
    input: InputOf<typeof listRequests>,
    { caller }: CallContext,
  ): Promise<OutputOf<typeof listRequests>> {
    const window = tableWindow({ ...input, sort: 'since' });
    const { items, unavailable } = await this.catalog.gather(
      caller,
      (tool) => tool.listsOwnRequests,
      (tool) => this.listFrom(caller, tool),
    );
    const all = items.toSorted(inOrder);
    const { rows, nextCursor } = toTablePage(all.slice(window.skip, window.skip + window.take), window);
    const waiting = all.filter((request) => request.waiting).length;
    return { requests: rows, waiting, decided: all.length - waiting, unavailable, nextCursor };
  }

  private async listFrom(caller: Caller, tool: ToolInfo): Promise<OwnRequest[] | undefined> {
    const reply = await this.toolCaller.call(caller, tool, {});
    // Such as a server that does not know the person yet.
    if (reply.status === 'refused') return [];
    return reply.status === 'ok' ? ownRequestsSchema.safeParse(reply.data).data?.requests : undefined;
  }
}
