import { projectChanged, type ProjectState } from '@atrium/contracts';
import { Inbox } from '@atrium/events';
import { PersonalData } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fold } from '@atrium/tabular';
import { Injectable } from '@nestjs/common';
import type { Context, Db } from '../db.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const MOST_NAMED = 30;

const bare = (name: string): string => fold(name.replaceAll(/\b(?:the|project|projekt\p{L}*)\b|项目/giu, ''));

/** A copy of the intranet's projects, so that claims can be filed while it is down. */
@Injectable()
export class Projects {
  constructor(inbox: Inbox, personalData: PersonalData) {
    inbox.on(projectChanged, (db: Db, project) => this.store(db, project));
    personalData.declare<Db>({
      name: 'projects',
      title: messages.memberships(),
      find: (db, { employeeId }) =>
        db.project.findMany({ where: { memberIds: { has: employeeId } }, select: { name: true } }),
      erase: (db, { employeeId }) => db.$executeRaw`
        UPDATE projects SET member_ids = array_remove(member_ids, ${employeeId}::uuid)
        WHERE member_ids @> ARRAY[${employeeId}::uuid]`,
    });
  }

  /** The name under which a claim is charged. In a company that keeps no projects, any text is taken. */
  async nameOf({ db, employeeId }: Context, given: string): Promise<string> {
    const visible = await db.project.findMany({
      where: { OR: [{ open: true }, { memberIds: { has: employeeId } }] },
      select: { name: true },
      orderBy: { name: 'asc' },
    });
    const names = visible.map(({ name }) => name);
    const found = [fold, bare].flatMap((key) =>
      names.filter((name) => key(given) && key(name) === key(given)),
    )[0];
    if (found) return found;
    if ((await db.project.count()) === 0) return usualSpelling(db, given);
    if (names.length === 0) throw refuse.noProjects({ name: given });
    throw refuse.unknownProject({ name: given, names: format.list(names.slice(0, MOST_NAMED)) });
  }

  private async store(db: Db, { id, project }: ProjectState): Promise<void> {
    if (!project) {
      await db.project.deleteMany({ where: { id } });
      return;
    }
    const old = await db.project.findUnique({ where: { id } });
    await db.project.upsert({ where: { id }, create: { id, ...project }, update: project });
    // Or its spend would be split between two names.
    if (old && old.name !== project.name)
      await db.claim.updateMany({ where: { project: old.name }, data: { project: project.name } });
  }
}

/** So that "orion" and "Orion" are one project in the totals. */
async function usualSpelling(db: Db, project: string): Promise<string> {
  const [known] = await db.$queryRaw<{ project: string }[]>`
    SELECT project FROM claims WHERE project IS NOT NULL AND lower(project) = lower(${project}) LIMIT 1`;
  return known?.project ?? project;
}
