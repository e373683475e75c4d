import { type Caller, hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  button,
  defineList,
  field,
  type ListQuery,
  type ToolDefinition,
  type ToolProvider,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { projectSummary } from './get-project.tool.js';
import { listAllProjectsExamples, listProjectsExamples } from './list-projects.examples.js';
import { messages } from './messages.js';
import { progressOf } from './progress.js';
import { IN_ORDER, joinedBy, mayManage, toMilestone, visibleTo } from './projects.js';

const ALL_PROJECTS = 'intranet_list_all_projects';

const late = field
  .flag(messages.onlyLate(), 'Only those with a late milestone', {
    choices: [
      {
        value: 'true',
        label: messages.onlyLate(),
        words: ['overdue', 'behind', 'delayed', '逾期', '落后', 'po terminie', 'spóźnione', 'opóźnienie'],
      },
    ],
  })
  .optional();

const listed = projectSummary.extend({
  next: z.object({ title: z.string(), due: z.string().nullable() }).nullable(),
  /** The values of its form, for those who may edit it. */
  form: z.record(z.string(), z.unknown()).nullable(),
});

async function loadProjects(
  { db, caller, now }: Context,
  directory: Directory,
  query: ListQuery & { late?: boolean },
  among: Prisma.ProjectWhereInput,
): Promise<{ projects: z.infer<typeof listed>[]; mayAdd: boolean }> {
  const today = now.toPlainDate().toString();
  const rows = await db.project.findMany({
    where: {
      ...among,
      name: query.matches,
      milestones: query.late ? { some: { done: false, due: { lt: toDateColumn(today) } } } : undefined,
    },
    include: { milestones: IN_ORDER },
    orderBy: { key: query.direction },
    skip: query.skip,
    take: query.take,
  });
  const ids = rows.flatMap((row) => (mayManage(row, caller) ? row.memberIds : [row.ownerId]));
  const people = new Map((await directory.getMany(db, ids)).map((person) => [person.id, person]));
  const projects = rows.map((row) => {
    const { id, name, open, description, ownerId, memberIds } = row;
    const milestones = row.milestones.map(toMilestone);
    const form = {
      id,
      name,
      open,
      version: String(row.version),
      owner: people.get(ownerId)?.email,
      members: memberIds.filter((each) => each !== ownerId).flatMap((each) => people.get(each)?.email ?? []),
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
  return { projects, mayAdd: hasRole(caller, 'manager', 'admin', 'hr') };
}

function projectList(
  tool: Pick<ToolDefinition, 'name' | 'title' | 'description' | 'permission' | 'atriumOnly' | 'page'>,
  among: (caller: Caller) => Prisma.ProjectWhereInput,
): ToolProvider {
  return defineList({
    ...tool,
    filters: { late },
    sort: { by: ['name'], default: 'name' },
    output: { projects: z.array(listed), mayAdd: z.boolean() },
    rows: 'projects',
    columns: [
      { label: messages.project(), cell: (row) => row.name, sort: 'name' },
      { label: messages.owner(), cell: (row) => row.owner, person: (row) => row.owner },
      { label: messages.progress(), cell: (row) => `${row.progress}%`, numeric: true },
      { label: messages.status(), cell: (row) => messages[row.status](), status: (row) => row.status },
      { label: messages.nextMilestone(), cell: ({ next }) => next?.title },
      { label: messages.due(), cell: ({ next }) => next?.due && format.date(next.due) },
    ],
    rowButtons: ({ id, name, form }) => [
      button(messages.show(), 'intranet_get_project', { project: name }),
      form && button(messages.edit(), 'intranet_edit_project', form),
      form && button(messages.remove(), 'intranet_remove_project', { id }),
    ],
    buttons: ({ mayAdd }) => [
      mayAdd && button(messages.addProject(), 'intranet_add_project'),
      tool.name !== ALL_PROJECTS && button(messages.allProjects(), ALL_PROJECTS),
    ],
    text: ({ projects }) => messages.listed({ count: projects.length }),
    inject: { directory: Directory },
    load: (query, context, { directory }) => loadProjects(context, directory, query, among(context.caller)),
  });
}

export const listProjects = projectList(
  {
    name: 'intranet_list_projects',
    title: messages.myProjects(),
    description: "Lists the caller's projects with their progress, or only those that are late.",
    permission: ['employee'],
    page: { group: 'own', order: 60 },
    ...listProjectsExamples,
  },
  joinedBy,
);

export const listAllProjects = projectList(
  {
    name: ALL_PROJECTS,
    title: messages.allProjects(),
    description:
      "Lists the company's projects with their progress: the open ones and the caller's own, or for admins and HR every one.",
    permission: 'signed-in',
    atriumOnly: true,
    page: { group: 'own', order: 61 },
    ...listAllProjectsExamples,
  },
  visibleTo,
);
