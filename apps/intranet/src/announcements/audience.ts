import { hasRole } from '@atrium/contracts';
import { staffedDepartments } from '@atrium/directory';
import type { ChoiceDraft, Text } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import { isCalled, type NamedChoice, officeChoices } from '../offices.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const audienceSchema = z.object({
  kind: z.enum(['everyone', 'team', 'office', 'department']),
  /** The manager's id, the office's code or the department's name. */
  key: z.string(),
  name: z.string(),
});
export type Audience = z.infer<typeof audienceSchema>;

const MOST_NAMED = 20;

const EVERYONE: ChoiceDraft = {
  value: 'everyone',
  label: messages.everyone(),
  words: [
    'everybody, all staff, all employees, whole company, company-wide',
    '所有人, 全员, 全公司, 所有员工, 全体',
    'wszystkich, wszystkim, cała firma, całej firmy, całej firmie, całą firmę',
  ].flatMap((line) => line.split(', ')),
};
const MY_TEAM: ChoiceDraft = {
  value: 'my-team',
  label: messages.myTeam(),
  words: ['team', 'my reports', '团队', '组员', '我们组', '下属', 'zespół', 'zespołu', 'zespołowi'],
};

async function departmentChoices(db: Db): Promise<NamedChoice[]> {
  return (await staffedDepartments(db)).map((name) => ({ value: name, label: name }));
}

export async function audienceChoices(db: Db): Promise<ChoiceDraft[]> {
  return [EVERYONE, MY_TEAM, ...(await officeChoices(db)), ...(await departmentChoices(db))];
}

export function audienceName({ kind, name }: Audience): Text {
  return kind === 'everyone' ? messages.everyone() : kind === 'team' ? messages.team() : name;
}

/** The audience that a name means, if the caller may reach it. */
export async function findAudience(context: Context, name: string): Promise<Audience> {
  const { db, caller } = context;
  if (isCalled(MY_TEAM, name)) return { kind: 'team', key: context.employeeId, name: MY_TEAM.value };
  if (!hasRole(caller, 'hr')) throw refuse.audienceNotAllowed();
  if (isCalled(EVERYONE, name) || name.toLowerCase() === 'all')
    return { kind: 'everyone', key: '', name: EVERYONE.value };

  const groups = [
    ...(await officeChoices(db)).map((choice) => ({ ...choice, kind: 'office' as const })),
    ...(await departmentChoices(db)).map((choice) => ({ ...choice, kind: 'department' as const })),
  ];
  const bare = name.replaceAll(/\b(?:the|office|department|biuro|dzia[lł])(?=\s|$)|办公室|部门/gi, '');
  const group =
    groups.find(({ value }) => value === name) ??
    groups.find((each) => isCalled(each, name)) ??
    groups.find((each) => isCalled(each, bare));
  if (group) return { kind: group.kind, key: group.value, name: group.label };
  const names = [EVERYONE, MY_TEAM, ...groups].slice(0, MOST_NAMED).map(({ label }) => label);
  throw refuse.unknownAudience({ audience: name, names: format.list(names) });
}

/** Those of the audience who are employed at that moment, by the calendar of their own office. */
export async function membersOf(db: Db, { kind, key }: Audience, at: Date): Promise<string[]> {
  const people = await db.$queryRaw<{ id: string }[]>`
    SELECT id::text FROM directory.people,
      to_char(${at.toISOString()}::text::timestamptz AT TIME ZONE (person #>> '{office,timeZone}'), 'YYYY-MM-DD') AS today
    WHERE person ->> 'firstDay' <= today AND coalesce(person ->> 'lastDay', today) >= today
      AND (${kind} = 'everyone'
        OR ${kind} = 'team' AND person ->> 'managerId' = ${key}
        OR ${kind} = 'office' AND person #>> '{office,code}' = ${key}
        OR ${kind} = 'department' AND person ->> 'department' = ${key})`;
  return people.map(({ id }) => id);
}
