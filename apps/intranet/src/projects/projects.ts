import { type Caller, hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { button, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fold } from '@atrium/tabular';
import { fromDateColumn } from '@atrium/time';
import type { Context, Db } from '../db.js';
import type { Milestone as MilestoneRow, Prisma, Project } from '../generated/prisma/client.js';
import { messages } from './messages.js';
import type { Milestone } from './progress.js';
import { refuse } from './refusals.js';

const MOST_CHOICES = 300;
const MOST_OFFERED = 5;
const SHORTEST_PART = 3;

export const IN_ORDER = {
  orderBy: [{ due: 'asc' }, { title: 'asc' }],
} satisfies Prisma.Project$milestonesArgs;

/** Everyone sees a field's choices, so they are the open projects. Members can still name any other. */
export const projectField = field.text(messages.project(), "The project's name", {
  async choices(db: Db) {
    const open = await db.project.findMany({
      where: { open: true },
      orderBy: { key: 'asc' },
      take: MOST_CHOICES,
    });
    return open.map(({ name }) => ({ value: name, label: name }));
  },
});

export const runsProjects = (caller: Caller): boolean => hasRole(caller, 'admin', 'hr');
export const isMember = ({ memberIds }: Project, caller: Caller): boolean =>
  memberIds.includes(caller.employeeId ?? '');
export const mayManage = ({ ownerId }: Project, caller: Caller): boolean =>
  runsProjects(caller) || ownerId === caller.employeeId;

export function joinedBy({ employeeId }: Caller): Prisma.ProjectWhereInput {
  return { memberIds: { hasSome: employeeId ? [employeeId] : [] } };
}

export function visibleTo(caller: Caller): Prisma.ProjectWhereInput {
  return runsProjects(caller) ? {} : { OR: [{ open: true }, joinedBy(caller)] };
}

export function toMilestone({ id, title, due, done }: MilestoneRow): Milestone & { id: string } {
  return { id, title, done, due: due && fromDateColumn(due).toString() };
}

const wordsOf = (name: string): string[] =>
  name
    .replaceAll(/\b(?:the|project|projek[tc]\p{L}*)\b|项目/giu, ' ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(fold)
    .filter(Boolean);
const bare = (name: string): string => wordsOf(name).join('');
const isLong = (text: string): boolean => text.length >= SHORTEST_PART || /\p{Script=Han}{2}/u.test(text);

/** As in "Oriona" for Orion, or "migracji" for Migracja. */
function inflects(given: string, base: string): boolean {
  return [base, base.replace(/[aeoy]$/, '')].some(
    (stem) =>
      isLong(stem) &&
      given.startsWith(stem) &&
      /^(?:[aeiuys]|em|ie|owi|ej|ego|ym)$/.test(given.slice(stem.length)),
  );
}

/** The whole name, else a part of it, else some of its words in any order and with any ending. */
function meantBy<Named extends { name: string; key: string }>(name: string, projects: Named[]): Named[] {
  const given = bare(name);
  const tests: ((project: Named) => boolean)[] = [
    (project) => given !== '' && bare(project.name) === given,
    ({ key }) => isLong(given) && key.includes(given),
    (project) => inflects(given, bare(project.name)),
    (project) =>
      isLong(given) &&
      wordsOf(name).every((word) => wordsOf(project.name).some((own) => word === own || inflects(word, own))),
  ];
  return tests.map((test) => projects.filter(test)).find((found) => found.length > 0) ?? [];
}

/** By name or id. One that the caller may not see looks like one that does not exist. */
export async function findProject({ db, caller }: Context, name: string): Promise<Project> {
  const exact = await db.project.findFirst({
    where: { ...visibleTo(caller), ...(isUuid(name) ? { id: name } : { key: fold(name) }) },
  });
  if (exact) return exact;
  const visible = await db.project.findMany({
    where: visibleTo(caller),
    select: { id: true, name: true, key: true },
    orderBy: { key: 'asc' },
  });
  const found = meantBy(name, visible);
  const project = found.length === 1 && (await db.project.findUnique({ where: { id: found[0]?.id } }));
  if (project) return project;
  if (found.length > 1) {
    const names = format.list(found.slice(0, MOST_OFFERED).map((each) => each.name));
    throw refuse.ambiguousProject({ name, names });
  }
  throw refuse.projectNotFound(
    { name },
    { alternatives: [button(messages.myProjects(), 'intranet_list_projects')] },
  );
}

export function requireMember(project: Project, caller: Caller): void {
  if (!isMember(project, caller)) throw refuse.notAMember({ name: project.name });
}
