import { Temporal, toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { isBefore, isEmployedOn, placementOn } from '../calendar/history.js';
import { employeeIdsOf } from '../common/records.js';
import type { Db } from '../db.js';
import { type Employee, loadEmployee, loadEmployees } from './employees.js';
import { place, refuseLoop } from './placements.js';

type Day = Temporal.PlainDate;

/** From `from` and before `until`, a report would have had the leaver as their manager, and got `to` instead. */
const handedOnSchema = z.array(
  z.object({
    employeeId: z.string(),
    from: z.string(),
    until: z.string().nullable(),
    to: z.string().nullable(),
  }),
);

export interface TakenBack {
  returned: Employee[];
  /** They have been given another manager since. */
  movedOn: Employee[];
}

/** Gives a leaver's reports to the next manager up, and closes the spell. */
export async function handOn(
  db: Db,
  leaver: Employee,
  { firstDay, lastDay }: { firstDay: Day; lastDay: Day },
): Promise<{ managerId: string | null; moved: string[] }> {
  const dayAfter = lastDay.add({ days: 1 });
  const managerId = await nearestManager(db, leaver, dayAfter);
  const handedOn: z.infer<typeof handedOnSchema> = [];
  for (const report of await everReportedTo(db, leaver)) {
    const starts = [
      dayAfter,
      ...report.placements.map(({ validFrom }) => validFrom).filter((day) => isBefore(dayAfter, day)),
    ];
    const reportsOn = (day: Day): boolean => placementOn(report, day).managerId === leaver.id;
    const to = managerId === report.id ? null : managerId;
    for (const day of starts.filter(
      (each) => isEmployedOn(report, each) && !isEmployedOn(leaver, each) && reportsOn(each),
    )) {
      if (!(await place(db, await loadEmployee(db, report.id), day, { managerId: to }))) continue;
      const until = starts.find((later) => isBefore(day, later) && !reportsOn(later));
      handedOn.push({ employeeId: report.id, from: day.toString(), until: until?.toString() ?? null, to });
    }
  }
  const moved = [...new Set(employeeIdsOf(handedOn))];
  await db.employee.updateMany({ where: { id: { in: moved } }, data: { version: { increment: 1 } } });
  await db.employment.updateMany({
    where: { employeeId: leaver.id, firstDay: toDateColumn(firstDay) },
    data: { closed: true, handedOn },
  });
  return { managerId, moved };
}

/** Opens a spell again, as its last day was wrong. Timed work announces the reports who return. */
export async function takeBack(db: Db, leaver: Employee, firstDay: Day): Promise<TakenBack> {
  const where = { employeeId: leaver.id, firstDay: toDateColumn(firstDay) };
  const spell = await db.employment.findFirst({ where: { ...where, closed: true } });
  if (!spell) return { returned: [], movedOn: [] };
  await db.employment.updateMany({ where, data: { closed: false, handedOn: [] } });

  const [returned, movedOn] = [new Map<string, Employee>(), new Map<string, Employee>()];
  for (const { employeeId, from, until, to } of handedOnSchema.parse(spell.handedOn)) {
    const [report] = await loadEmployees(db, [employeeId]);
    if (!report) continue;
    const day = Temporal.PlainDate.from(from);
    const later = report.placements.filter(
      ({ validFrom }) => isBefore(day, validFrom) && (!until || validFrom.toString() < until),
    );
    const posts = [placementOn(report, day), ...later];
    const other = posts.find(({ managerId }) => managerId !== to && managerId !== leaver.id);
    (other ? movedOn : returned).set(employeeId, report);
    if (other === posts[0]) continue;
    await place(db, report, day, { managerId: leaver.id });
    await refuseLoop(db, report, day);
    await db.employee.update({
      where: { id: employeeId },
      data: { version: { increment: 1 }, announceAt: new Date(0) },
    });
  }
  return { returned: [...returned.values()], movedOn: [...movedOn.values()] };
}

export async function everReportedTo(db: Db, { id }: Employee): Promise<Employee[]> {
  const rows = await db.placement.findMany({
    where: { managerId: id },
    distinct: 'employeeId',
    orderBy: { employeeId: 'asc' },
  });
  return loadEmployees(db, employeeIdsOf(rows));
}

export async function nearestManager(db: Db, person: Employee, day: Day): Promise<string | null> {
  const seen = new Set([person.id]);
  let { managerId } = placementOn(person, day);
  while (managerId && !seen.has(managerId)) {
    seen.add(managerId);
    const manager = await loadEmployee(db, managerId);
    if (isEmployedOn(manager, day)) return managerId;
    ({ managerId } = placementOn(manager, day));
  }
  return null;
}
