import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromTimeColumn, timeWithOffset, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from './db.js';
import { messages } from './messages.js';

const requestSchema = z.object({ id: z.string(), text: z.string() });

const listRequests = defineTool({
  name: '__prefix___list_requests',
  title: messages.myRequests(),
  description: "Lists the caller's requests to __words__, the latest first.",
  permission: ['employee'],
  effect: 'read',
  page: { group: 'own' },
  examples: {
    en: [
      'Show my __words__ requests',
      'What have I sent to __words__?',
      'List my requests to __words__',
      'Do I have any __words__ requests?',
    ],
    zh: [
      '查看我的 __words__ 请求',
      '我向 __words__ 提交过哪些请求',
      '列出我在 __words__ 的请求记录',
      '我有几条 __words__ 请求',
    ],
    pl: [
      'Pokaż moje zgłoszenia do __words__',
      'Jakie mam zgłoszenia w __words__?',
      'Lista moich zgłoszeń do __words__',
      'Czy mam jakieś zgłoszenia w __words__?',
    ],
  },
  input: z.object(tableInput(['date'], '-date')),
  output: z.object({ requests: z.array(requestSchema.extend({ sentAt: z.string() })), ...pagingOutput }),
  present: ({ requests, nextCursor }, { input }) => ({
    text: messages.listed({ count: requests.length }),
    card: {
      title: messages.myRequests(),
      blocks: [
        {
          type: 'table',
          columns: [{ label: messages.date(), sort: 'date' }, { label: messages.request() }],
          rows: requests.map(({ sentAt, text }) => ({ cells: [format.date(sentAt), text] })),
        },
      ],
      followUps: [
        { label: messages.sendRequest(), tool: sendRequest.name, arguments: {} },
        ...showMore('__prefix___list_requests', input, nextCursor),
      ],
    },
  }),
});

const sendRequest = defineTool({
  name: '__prefix___send_request',
  title: messages.sendRequest(),
  description: 'Sends a request to __words__.',
  permission: ['employee'],
  effect: 'add',
  examples: {
    en: [
      'Send a request to __words__: “I need a hand”',
      'Submit a new __words__ request',
      'Ask __words__ for help',
      'Tell __words__',
    ],
    zh: [
      '向 __words__ 提交请求：“我需要帮助”',
      '给 __words__ 发一条新请求',
      '找 __words__ 帮忙',
      '告诉 __words__',
    ],
    pl: [
      'Wyślij zgłoszenie do __words__: „Potrzebuję pomocy”',
      'Złóż nowe zgłoszenie do __words__',
      'Poproś __words__ o pomoc',
      'Zgłoś do __words__',
    ],
  },
  input: z.object({ text: field.message(messages.request(), "What is needed, in the caller's words") }),
  output: requestSchema,
  present: ({ text }, { preview }) => ({
    text: preview ? messages.propose() : messages.sent(),
    card: { title: messages.sendRequest(), blocks: [{ type: 'note', text }] },
  }),
});

@Injectable()
export class Requests {
  @Tool(listRequests)
  async list(
    input: InputOf<typeof listRequests>,
    { db, employeeId, caller }: Context,
  ): Promise<OutputOf<typeof listRequests>> {
    const window = tableWindow(input);
    const found = await db.request.findMany({
      where: { employeeId, text: { contains: window.contains, mode: 'insensitive' } },
      orderBy: [{ sentAt: window.direction }, { id: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const localTime = (time: Date): string => timeWithOffset(fromTimeColumn(time, caller.timeZone));
    return { requests: rows.map((row) => ({ ...row, sentAt: localTime(row.sentAt) })), nextCursor };
  }

  /** It runs twice, first rolled back for the preview. So it changes things only through `db`. */
  @Tool(sendRequest)
  send(
    { text }: InputOf<typeof sendRequest>,
    { db, employeeId, now }: Context,
  ): Promise<OutputOf<typeof sendRequest>> {
    return db.request.create({ data: { employeeId, text, sentAt: toTimeColumn(now) } });
  }
}
