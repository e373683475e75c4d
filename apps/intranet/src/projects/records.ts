import { isUuid } from '@atrium/database';
import { fold } from '@atrium/tabular';
import { toDateColumn } from '@atrium/time';
import type { Context, Db } from '../db.js';
import type { Milestone as StoredMilestone, Project } from '../generated/prisma/client.js';
import type { Milestone } from './progress.js';
import { findProject, mayManage } from './projects.js';
import { refuse } from './refusals.js';

const MOST_MILESTONES = 200;
/** As many as the form's list takes. */
const MOST_MEMBERS = 200;

export type ProjectDetails = Pick<Project, 'name' | 'description' | 'ownerId' | 'memberIds' | 'open'>;

/** For an import, which may change any project. */
export async function lockProjects(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('intranet.projects'))`;
}

/** For every other change. Any number of them work at once. */
async function holdProjects(db: Db): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtext('intranet.projects'))`;
}

/** So that a name that is free stays so. */
export async function lockProjectName(db: Db, name: string): Promise<void> {
  await holdProjects(db);
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('intranet.project name'), hashtext(${fold(name)}))`;
}

/** Whoever changes a project or its milestones takes this first, and then reads them again. */
async function lockProject(db: Db, id: string): Promise<void> {
  await holdProjects(db);
  await db.$executeRaw`SELECT FROM projects WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

function keyOf(name: string): string {
  const key = fold(name);
  if (key) return key;
  throw refuse.badName({ name });
}

export async function saveProject(db: Db, details: ProjectDetails, id?: string): Promise<Project> {
  const key = keyOf(details.name);
  const namesake = await db.project.findUnique({ where: { key } });
  if (namesake && namesake.id !== id) throw refuse.nameTaken({ name: details.name });
  const memberIds = [...new Set([details.ownerId, ...details.memberIds])];
  if (memberIds.length > MOST_MEMBERS) throw refuse.tooManyMembers({ most: MOST_MEMBERS });
  const data = { ...details, key, memberIds };
  return id
    ? db.project.update({ where: { id }, data: { ...data, version: { increment: 1 } } })
    : db.project.create({ data });
}

export async function saveMilestone(
  db: Db,
  projectId: string,
  { title, due, done }: Milestone,
  id?: string,
): Promise<string> {
  const key = keyOf(title);
  const others = await db.milestone.findMany({ where: { projectId }, select: { id: true, key: true } });
  if (others.some((other) => other.key === key && other.id !== id)) throw refuse.nameTaken({ name: title });
  if (!id && others.length >= MOST_MILESTONES) throw refuse.tooManyMilestones({ most: MOST_MILESTONES });
  const data = { projectId, title, key, done, due: due ? toDateColumn(due) : null };
  await db.project.update({ where: { id: projectId }, data: { version: { increment: 1 } } });
  return (await (id ? db.milestone.update({ where: { id }, data }) : db.milestone.create({ data }))).id;
}

/** By name or id, locked, if the caller may change it. */
export async function managedProject(context: Context, name: string): Promise<Project> {
  const seen = await findProject(context, name);
  if (mayManage(seen, context.caller)) await lockProject(context.db, seen.id);
  const project = await findProject(context, seen.id);
  if (mayManage(project, context.caller)) return project;
  throw refuse.notTheOwner({ name: project.name });
}

export async function managedMilestone(
  context: Context,
  id: string,
): Promise<StoredMilestone & { project: Project }> {
  const { db, caller } = context;
  const read = async () => {
    const found =
      isUuid(id) && (await db.milestone.findUnique({ where: { id }, include: { project: true } }));
    return found && mayManage(found.project, caller) && found;
  };
  const seen = await read();
  if (seen) await lockProject(db, seen.projectId);
  const found = seen && (await read());
  if (found) return found;
  throw refuse.milestoneNotFound();
}
