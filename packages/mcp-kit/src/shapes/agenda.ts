import { type AgendaItem, agendaSchema } from '@atrium/contracts';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { type Absent, compact, table } from '../authoring/blocks.js';
import type { AppContext } from '../authoring/context.js';
import type { Permission } from '../authoring/permission.js';
import {
  defineTool,
  type Dependencies,
  type NoDependencies,
  type Services,
  type ToolProvider,
} from '../authoring/tool.js';
import { type FollowUpDraft, type Text, word } from '../authoring/wording.js';
import { messages } from './messages.js';

export interface AgendaDraft extends Pick<AgendaItem, 'id' | 'needs'> {
  title: Text;
  summary: Text;
  /** When it begins or is due, or else since when it waits. */
  at: Date;
  buttons?: (FollowUpDraft | Absent)[];
}

interface AgendaOptions<Of extends Dependencies> {
  name: string;
  /** By default every employee. */
  permission?: Permission;
  inject?: Of;
  /** It must hold nothing private, since a model may read it. */
  load: (context: AppContext, given: Services<Of>) => Promise<AgendaDraft[]>;
}

/** Adds to the host's answer to "what needs me today?". A server may have several. */
export function defineAgenda<Of extends Dependencies = NoDependencies>({
  name,
  permission = ['employee'],
  inject,
  load,
}: AgendaOptions<Of>): ToolProvider {
  const title = messages.agenda();
  return defineTool({
    name,
    title,
    description: "A part of what needs the caller today, for the host's list.",
    permission,
    effect: 'read',
    consoleOnly: true,
    listsAgenda: true,
    input: z.object({}),
    output: agendaSchema,
    inject,
    async run(_input, context, services) {
      const { timeZone, locale } = context.caller;
      const items = (await load(context, services)).map(({ at, buttons = [], ...item }) =>
        word<AgendaItem>({ ...item, at: isoTimeOf(at, timeZone), followUps: compact(buttons) }, locale),
      );
      return { items };
    },
    present: ({ items }) => ({
      text: title,
      card: {
        title,
        blocks: [
          table(
            items,
            [{ label: title, cell: (item) => `${item.title} · ${item.summary}` }],
            (item) => item.followUps ?? [],
          ),
        ],
      },
    }),
  });
}
