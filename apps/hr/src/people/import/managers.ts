import { format } from '@atrium/messages';
import type { Db } from '../../db.js';
import { invalidRow } from './employee-file.js';
import { messages } from './messages.js';

interface Manager {
  name: string;
  lastDay?: string | null;
}

/** Everyone who could be named as a manager, as the rows so far have left them. */
export class Managers {
  private constructor(private readonly byId: Map<string, Manager>) {}

  static async load(db: Db): Promise<Managers> {
    const rows = await db.$queryRaw<(Manager & { id: string })[]>`
      SELECT DISTINCT ON (id) id, name, last_day::text AS "lastDay"
      FROM employees JOIN employments ON employee_id = id ORDER BY id, first_day DESC`;
    return new Managers(new Map(rows.map((row) => [row.id, row])));
  }

  set(id: string, manager: Manager): void {
    this.byId.set(id, manager);
  }

  nameOf(id: string | null | undefined): string | undefined {
    return this.byId.get(id ?? '')?.name;
  }

  /** Someone who has left can only be the manager of another leaver, who was there in their time. */
  requirePresent(id: string | null, today: string, report: { firstDay?: string; lastDay?: string }): void {
    const { name = '', lastDay } = this.byId.get(id ?? '') ?? {};
    if (!lastDay || lastDay >= today) return;
    if (report.lastDay && report.lastDay < today && (report.firstDay ?? lastDay) <= lastDay) return;
    throw invalidRow(messages.managerLeft({ name, date: format.date(lastDay) }));
  }
}
