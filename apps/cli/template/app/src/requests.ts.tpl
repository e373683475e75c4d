import { button, defineList, defineTool, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromTimeColumn, timeWithOffset, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages } from './messages.js';
import { listRequestsExamples, sendRequestExamples } from './requests.examples.js';

const request = z.object({ id: z.string(), text: z.string() });

export const sendRequest = defineTool({
  name: '__prefix___send_request',
  title: messages.sendRequest(),
  description: 'Sends a request to __words__.',
  permission: ['employee'],
  effect: 'add',
  ...sendRequestExamples,
  input: z.object({ text: field.message(messages.request(), "What is needed, in the caller's words") }),
  output: request,
  // It runs twice, first rolled back for the preview. So it changes things only through `db`.
  run: ({ text }, { db, employeeId, now }) =>
    db.request.create({ data: { employeeId, text, sentAt: toTimeColumn(now) } }),
  present: ({ text }, { preview }) => ({
    text: preview ? messages.propose() : messages.sent(),
    card: { title: messages.sendRequest(), blocks: [note(text)] },
  }),
});

export const listRequests = defineList({
  name: '__prefix___list_requests',
  title: messages.myRequests(),
  description: "Lists the caller's requests to __words__, the latest first.",
  permission: ['employee'],
  page: { group: 'own' },
  ...listRequestsExamples,
  sort: { by: ['date'], default: '-date' },
  output: { requests: z.array(request.extend({ sentAt: z.string() })) },
  rows: 'requests',
  columns: [
    { label: messages.date(), cell: (row) => format.date(row.sentAt), sort: 'date' },
    { label: messages.request(), cell: (row) => row.text },
  ],
  text: ({ requests }) => messages.listed({ count: requests.length }),
  buttons: () => [button(messages.sendRequest(), sendRequest.name)],
  async load({ matches, direction, skip, take }, { db, employeeId, caller }) {
    const rows = await db.request.findMany({
      where: { employeeId, text: matches },
      orderBy: [{ sentAt: direction }, { id: 'asc' }],
      skip,
      take,
    });
    const localTime = (time: Date): string => timeWithOffset(fromTimeColumn(time, caller.timeZone));
    return { requests: rows.map((row) => ({ ...row, sentAt: localTime(row.sentAt) })) };
  },
});
