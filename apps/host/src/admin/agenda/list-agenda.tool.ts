import type { AgendaItem } from '@atrium/contracts';
import { compact, defineList, field, note, pageOf } from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { messages as toolMessages } from '../../servers/messages.js';
import { AgendaSources } from './agenda-sources.js';
import { arrange, LIST_AGENDA, rowSchema } from './arrange.js';
import { listAgendaExamples } from './list-agenda.examples.js';
import { messages } from './messages.js';

const totals = {
  toDo: z.number(),
  toAttend: z.number(),
  toRead: z.number(),
  unavailable: z.array(z.string()),
};

function summaryOf({ toDo, toAttend, toRead, unavailable }: z.infer<z.ZodObject<typeof totals>>): Message {
  const parts = compact([
    toDo > 0 && messages.toDo({ count: toDo }),
    toAttend > 0 && messages.toAttend({ count: toAttend }),
    toRead > 0 && messages.toRead({ count: toRead }),
  ]);
  const outages = unavailable.map((server) => toolMessages.down({ server }));
  if (outages.length === 0)
    return parts.length > 0 ? messages.youHave({ things: format.list(parts) }) : messages.nothing();
  const servers = format.list(unavailable);
  return sentences(
    parts.length > 0
      ? messages.youHaveElsewhere({ things: format.list(parts), servers })
      : messages.cannotTell({ servers }),
    ...outages,
  );
}

export const listAgenda = defineList({
  name: LIST_AGENDA,
  title: messages.agenda(),
  description:
    "All that needs the caller today, from every department: approvals, missing punches, returned claims, answers, today's meetings and unread announcements.",
  permission: 'signed-in',
  atriumOnly: true,
  page: { group: 'own', order: 0 },
  ...listAgendaExamples,
  filters: {
    all: field.flag(messages.inFull(), 'Every item, and not only the first few of a kind').optional(),
  },
  output: { items: z.array(rowSchema), ...totals },
  rows: 'items',
  columns: [
    { label: messages.what(), cell: ({ title }) => title },
    { label: messages.details(), cell: ({ summary }) => summary },
  ],
  rowButtons: (row) => row.followUps ?? [],
  // A page of the console shows the card without the text, so the card too must say what is missing.
  blocks: (rows, { items, unavailable }) =>
    items.length > 0
      ? [
          unavailable.length > 0 &&
            note(messages.incomplete({ servers: format.list(unavailable) }), 'warning'),
          rows,
        ]
      : [],
  text: summaryOf,
  inject: { sources: AgendaSources },
  async load(query, { caller }, { sources }) {
    const gathered = await sources.of(caller);
    const count = (what: AgendaItem['needs']): number =>
      gathered.items.filter(({ needs }) => needs === what).length;
    return {
      items: pageOf(arrange(gathered, query.all ?? false, caller.locale), query),
      toDo: gathered.approvals.length + count('action'),
      toAttend: count('presence'),
      toRead: count('reading'),
      unavailable: gathered.unavailable,
    };
  },
});
