import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  type Text,
  Tool,
  toTablePage,
  type CardDraft,
  type View,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { listCard } from '../tables.js';
import { projectSummary } from './get-project.tool.js';
import { messages } from './messages.js';
import { progressOf } from './progress.js';
import { IN_ORDER, joinedBy, mayManage, toMilestone } from './projects.js';
import { listAllProjectsExamples, listProjectsExamples } from './list-projects.examples.js';

const input = z.object({
  late: field
    .flag(messages.onlyLate(), 'Only those with a late milestone', {
      choices: [
        {
          value: 'true',
          label: messages.onlyLate(),
          words: ['overdue', 'behind', 'delayed', '逾期', '落后', 'po terminie', 'spóźnione', 'opóźnienie'],
        },
      ],
    })
    .optional(),
  ...tableInput(['name'], 'name'),
});

const listed = projectSummary.extend({
  next: z.object({ title: z.string(), due: z.string().nullable() }).nullable(),
  /** The values of its form, for those who may edit it. */
  form: z.record(z.string(), z.unknown()).nullable(),
});
const output = z.object({ projects: z.array(listed), mayAdd: z.boolean(), ...pagingOutput });
type Page = z.infer<typeof output>;

function rowButtons({ id, name, form }: z.infer<typeof listed>): FollowUpDraft[] {
  const show = { label: messages.show(), tool: 'intranet_get_project', arguments: { project: name } };
  if (!form) return [show];
  return [
    show,
    { label: messages.edit(), tool: 'intranet_edit_project', arguments: form },
    { label: messages.remove(), tool: 'intranet_remove_project', arguments: { id } },
  ];
}

const presentAs =
  (tool: string, title: Message) =>
  ({ projects, mayAdd, nextCursor }: Page, view: View<object>): { text: Text; card: CardDraft } => ({
    text: messages.listed({ count: projects.length }),
    card: listCard(
      {
        tool,
        title,
        columns: [
          { label: messages.project(), sort: 'name' },
          { label: messages.owner() },
          { label: messages.progress(), numeric: true },
          { label: messages.status() },
          { label: messages.nextMilestone() },
          { label: messages.due() },
        ],
        rows: projects.map((project) => ({
          cells: [
            project.name,
            project.owner,
            `${project.progress}%`,
            messages[project.status](),
            project.next?.title ?? '',
            project.next?.due ? format.date(project.next.due) : '',
          ],
          followUps: rowButtons(project),
        })),
        buttons: mayAdd
          ? [{ label: messages.addProject(), tool: 'intranet_add_project', arguments: {} }]
          : [],
      },
      view.input,
      nextCursor,
    ),
  });

const listProjects = defineTool({
  name: 'intranet_list_projects',
  title: messages.myProjects(),
  description: "Lists the caller's projects with their progress, or only those that are late.",
  permission: ['employee'],
  effect: 'read',
  page: { group: 'own', order: 60 },
  ...listProjectsExamples,
  input,
  output,
  present: presentAs('intranet_list_projects', messages.myProjects()),
});

const listAllProjects = defineTool({
  name: 'intranet_list_all_projects',
  title: messages.allProjects(),
  description: 'Lists every project with its progress.',
  permission: ['admin', 'hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 30 },
  ...listAllProjectsExamples,
  input,
  output,
  present: presentAs('intranet_list_all_projects', messages.allProjects()),
});

@Injectable()
export class ListProjects {
  constructor(private readonly directory: Directory) {}

  @Tool(listProjects)
  own(given: InputOf<typeof listProjects>, context: Context): Promise<Page> {
    return this.list(context, given, joinedBy(context.caller));
  }

  @Tool(listAllProjects)
  all(given: InputOf<typeof listAllProjects>, context: Context): Promise<Page> {
    return this.list(context, given, {});
  }

  private async list(
    { db, caller, now }: Context,
    given: z.infer<typeof input>,
    among: Prisma.ProjectWhereInput,
  ): Promise<Page> {
    const window = tableWindow(given);
    const today = now.toPlainDate().toString();
    const found = await db.project.findMany({
      where: {
        ...among,
        name: { contains: window.contains, mode: 'insensitive' },
        milestones: given.late ? { some: { done: false, due: { lt: toDateColumn(today) } } } : undefined,
      },
      include: { milestones: IN_ORDER },
      orderBy: { key: window.direction },
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const ids = rows.flatMap((row) => (mayManage(row, caller) ? row.memberIds : [row.ownerId]));
    const people = new Map((await this.directory.getMany(db, ids)).map((person) => [person.id, person]));
    const projects = rows.map((row) => {
      const { id, name, open, description, ownerId, memberIds } = row;
      const milestones = row.milestones.map(toMilestone);
      const form = {
        id,
        name,
        open,
        version: String(row.version),
        owner: people.get(ownerId)?.email,
        members: memberIds
          .filter((each) => each !== ownerId)
          .flatMap((each) => people.get(each)?.email ?? []),
        ...(description && { description }),
      };
      return {
        id,
        name,
        owner: people.get(ownerId)?.name ?? '',
        ...progressOf(milestones, today),
        next: milestones.find(({ done }) => !done) ?? null,
        form: mayManage(row, caller) ? form : null,
      };
    });
    return { projects, nextCursor, mayAdd: hasRole(caller, 'manager', 'admin', 'hr') };
  }
}
