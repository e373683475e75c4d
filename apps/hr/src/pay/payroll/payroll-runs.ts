import { hash } from 'node:crypto';
import { button, Notifier, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { employeeIdsOf, idsOf } from '../../common/records.js';
import type { Context, Db } from '../../db.js';
import { messages as payMessages } from '../messages.js';
import { monthColumn, PUBLISHED } from '../payslips.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { lockMonth } from './save-payslips.js';
import { dropSpares } from './spare-drafts.js';

/** A month's payslips, or one person's among them. */
export interface RunPart {
  month: string;
  employeeId?: string;
}

export interface Touched {
  count: number;
  /** Names exactly these payslips, so that a yes does not cover one that was saved after the preview. */
  digest: string;
}

type Row = { id: string; employeeId: string; version: number };

function touched(rows: Row[]): Touched {
  const ids = idsOf(rows).toSorted();
  return {
    count: new Set(employeeIdsOf(rows)).size,
    digest: hash('sha256', ids.join(), 'base64url'),
  };
}

async function lockAndList(
  db: Db,
  { month, employeeId }: RunPart,
  what: 'draft' | 'published',
): Promise<Row[]> {
  await lockMonth(db, month);
  return db.payslip.findMany({
    where: {
      employeeId,
      month: monthColumn(month),
      ...(what === 'draft' ? { publishedAt: null } : PUBLISHED),
    },
    select: { id: true, employeeId: true, version: true },
  });
}

function noneFor({ month }: RunPart, what: 'draft' | 'published'): Refusal {
  return refuse.nothingTo({ what, month: format.month(month) });
}

@Injectable()
export class PayrollRuns {
  constructor(private readonly notifier: Notifier) {}

  /** A month that is already published counts 0; one with no payslip at all is refused. */
  async publish({ db, now }: Context, part: RunPart): Promise<Touched> {
    const drafts = await lockAndList(db, part, 'draft');
    if (drafts.length === 0 && (await lockAndList(db, part, 'published')).length === 0)
      throw noneFor(part, 'draft');
    await db.$executeRaw`
      UPDATE payslips SET published_at = ${toTimeColumn(now)} WHERE id = ANY(${idsOf(drafts)}::uuid[])`;
    const { month } = part;
    await dropSpares(db, month, employeeIdsOf(drafts));
    const notifications = [...Map.groupBy(drafts, ({ version }) => String(version > 1))].map(
      ([corrected, rows]) => ({
        kind: 'payslip',
        employeeIds: employeeIdsOf(rows),
        text: messages.notifyPublished({ corrected, month: format.month(month) }),
        followUps: [button(payMessages.title(), 'hr_get_payslip', { month })],
      }),
    );
    await this.notifier.send(db, ...notifications);
    return touched(drafts);
  }

  /** What people saw is kept, hidden. A copy of it becomes the draft, to be corrected and published again. */
  async withdraw({ db, now }: Context, part: RunPart): Promise<Touched> {
    const rows = await lockAndList(db, part, 'published');
    if (rows.length === 0) throw noneFor(part, 'published');
    const ids = idsOf(rows);
    await db.$executeRaw`UPDATE payslips SET withdrawn_at = ${toTimeColumn(now)} WHERE id = ANY(${ids}::uuid[])`;
    await db.$executeRaw`
      WITH newest AS MATERIALIZED (
        SELECT gen_random_uuid() AS copy_id, * FROM payslips AS payslip
        WHERE id = ANY(${ids}::uuid[]) AND NOT EXISTS (
          SELECT FROM payslips AS later
          WHERE later.employee_id = payslip.employee_id AND later.month = payslip.month AND later.version > payslip.version)
      ), copies AS (
        INSERT INTO payslips (id, employee_id, month, version, revision, currency, gross, net, paid_on)
        SELECT copy_id, employee_id, month, version + 1, revision + 1, currency, gross, net, paid_on FROM newest
      )
      INSERT INTO payslip_lines (payslip_id, position, kind, code, label, amount)
      SELECT copy_id, position, kind, code, label, amount FROM newest JOIN payslip_lines ON payslip_id = newest.id`;
    await this.notifier.send(db, {
      kind: 'payslip',
      employeeIds: [...new Set(employeeIdsOf(rows))],
      text: messages.notifyWithdrawn({ month: format.month(part.month) }),
    });
    return touched(rows);
  }

  async discard({ db }: Context, part: RunPart): Promise<Touched> {
    const drafts = await lockAndList(db, part, 'draft');
    if (drafts.length === 0) throw noneFor(part, 'draft');
    await db.$executeRaw`DELETE FROM payslips WHERE id = ANY(${idsOf(drafts)}::uuid[])`;
    await dropSpares(db, part.month, employeeIdsOf(drafts));
    return touched(drafts);
  }
}
