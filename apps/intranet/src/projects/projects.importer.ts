import { isDeepStrictEqual } from 'node:util';
import { Directory, theOneMeant } from '@atrium/directory';
import {
  type Change,
  describeUpdate,
  type Difference,
  type ExportOf,
  Importer,
  type RowOf,
  type RunOf,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { cleanText, fold } from '@atrium/tabular';
import type { Context, Db } from '../db.js';
import { messages } from './messages.js';
import { NewMembers } from './new-members.js';
import { projectFile } from './project-file.js';
import { IN_ORDER, toMilestone } from './projects.js';
import { lockProjects, type ProjectDetails, saveMilestone, saveProject } from './records.js';
import { refuse } from './refusals.js';

type Values = RowOf<typeof projectFile>['values'];

/** Commas separate only where nothing else does, so that a name may be written "Nowak, Anna". */
function peopleIn(cell: string = ''): string[] {
  return cell
    .split(/[;；|、\n]/.test(cell) ? /[;；|、\n]/ : /[,，]/)
    .map(cleanText)
    .filter((name) => fold(name) !== '');
}

const { columns } = projectFile;
const yesOrNo = (flag: boolean): Message => (flag ? messages.yes() : messages.no());

async function importMilestone(
  db: Db,
  projectId: string,
  title: string,
  values: Values,
  changed: Difference[],
): Promise<Change> {
  const stored = await db.milestone.findUnique({ where: { projectId_key: { projectId, key: fold(title) } } });
  const old = stored && toMilestone(stored);
  const [due, done] = [values.due ?? old?.due ?? null, values.done ?? old?.done ?? false];
  if (old && old.due === due && old.done === done) return 'unchanged';
  await saveMilestone(db, projectId, { title: old?.title ?? title, due, done }, old?.id);
  if (!old) return 'added';
  changed.push(
    { what: columns.due.label, before: old.due && format.date(old.due), after: due && format.date(due) },
    { what: columns.done.label, before: yesOrNo(old.done), after: yesOrNo(done) },
  );
  return 'updated';
}

/** A row is a milestone, or a project that has none. An import adds members and milestones, and removes none. */
@Importer(projectFile)
export class ProjectImporter {
  constructor(
    private readonly directory: Directory,
    private readonly newMembers: NewMembers,
  ) {}

  async import(run: RunOf<typeof projectFile>, context: Context): Promise<void> {
    const { db } = context;
    const rows = await run.all();
    await lockProjects(db);
    const named = { where: { key: { in: [...new Set(rows.map(({ values }) => fold(values.name)))] } } };
    const before = new Map((await db.project.findMany(named)).map((project) => [project.id, project]));
    const people = new Map<string, Promise<string>>();
    const idOf = (given: string): Promise<string> => {
      const id = people.get(given) ?? this.personId(context, given);
      people.set(given, id);
      return id;
    };
    const lines = new Map<string, number>();
    const owners = new Map<string, string>();

    const save = async (values: Values, line: number, changed: Difference[]): Promise<Change> => {
      const key = fold(values.name);
      const rowKey = `${key} ${fold(values.milestone ?? '')}`;
      const earlier = values.milestone && lines.get(rowKey);
      if (earlier) throw refuse.repeatedRow({ line: earlier });
      const old = await db.project.findUnique({ where: { key } });
      const ownerId = values.owner ? await idOf(values.owner) : old?.ownerId;
      if (!ownerId) throw refuse.needsOwner();
      if ((owners.get(key) ?? ownerId) !== ownerId) throw refuse.otherOwner();
      const memberIds = new Set([...(old?.memberIds ?? []), ownerId]);
      for (const member of peopleIn(values.members)) memberIds.add(await idOf(member));
      const details = {
        name: old?.name ?? values.name,
        description: values.description ?? old?.description ?? null,
        open: values.open ?? old?.open ?? false,
        memberIds: [...memberIds],
        ownerId,
      };
      const isSame = old !== null && isDeepStrictEqual({ ...old, ...details }, { ...old });
      if (old && !isSame) changed.push(...(await this.differences(db, old, details)));
      const { id } = isSame ? old : await saveProject(db, details, old?.id);
      const change = values.milestone
        ? await importMilestone(db, id, values.milestone, values, changed)
        : 'unchanged';
      lines.set(rowKey, line);
      if (values.owner) owners.set(key, ownerId);
      return !old ? 'added' : isSame || change !== 'unchanged' ? change : 'updated';
    };
    for (const row of rows) {
      const { name, milestone } = row.values;
      const changed: Difference[] = [];
      const summary = describeUpdate(milestone ? `${name}: ${milestone}` : name, changed);
      await run.save(row, summary, () => save(row.values, row.line, changed));
    }
    const saved = await db.project.findMany({ ...named, orderBy: { key: 'asc' } });
    await this.newMembers.tell(
      context,
      saved.map((after) => ({ before: before.get(after.id), after })),
    );
  }

  async export(_options: unknown, { db }: Context): Promise<ExportOf<typeof projectFile>> {
    const projects = await db.project.findMany({
      include: { milestones: IN_ORDER },
      orderBy: { key: 'asc' },
    });
    const people = await this.directory.getMany(db, [
      ...new Set(projects.flatMap(({ memberIds }) => memberIds)),
    ]);
    const emails = new Map(people.map(({ id, email }) => [id, email]));
    const rows = projects.flatMap(({ name, description, open, ownerId, memberIds, milestones }) => {
      const members = memberIds.flatMap((id) => emails.get(id) ?? []).join('; ');
      const project = { name, description, open, members, owner: emails.get(ownerId) };
      const planned = milestones
        .map(toMilestone)
        .map(({ title, due, done }) => ({ ...project, milestone: title, due, done }));
      return planned.length > 0 ? planned : [project];
    });
    return {
      columns: ['name', 'description', 'owner', 'members', 'open', 'milestone', 'due', 'done'],
      batches: [rows],
    };
  }

  private async differences(db: Db, old: ProjectDetails, next: ProjectDetails): Promise<Difference[]> {
    const people = await this.directory.getMany(db, [old.ownerId, ...next.memberIds]);
    const names = (ids: string[]): Message =>
      format.list(people.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
    return [
      { what: columns.description.label, before: old.description, after: next.description },
      { what: columns.owner.label, before: names([old.ownerId]), after: names([next.ownerId]) },
      { what: columns.members.label, before: names(old.memberIds), after: names(next.memberIds) },
      { what: columns.open.label, before: yesOrNo(old.open), after: yesOrNo(next.open) },
    ];
  }

  /** A leaver is taken too, because a project's history names them. */
  private async personId(context: Context, given: string): Promise<string> {
    const person = theOneMeant(given, await this.directory.matching(context.db, given));
    return (person ?? (await this.directory.find(context, given))).id;
  }
}
