import type { Db } from '../db.js';
import { payItems } from '../pay/pay-items.js';
import { insertPayslips } from '../pay/payroll/save-payslips.js';
import type { DemoEmployee } from './demo-history.js';

export async function writePayslips(db: Db, staff: DemoEmployee[]): Promise<void> {
  const rows = staff.flatMap(({ person, payslips }) =>
    payslips.map(({ id, month, gross, net, paidOn, publishedAt }) => ({
      id,
      gross,
      net,
      version: 1,
      revision: 1,
      employee_id: person.id,
      currency: person.office.currency,
      month: `${month}-01`,
      paid_on: paidOn,
      published_at: new Date(publishedAt),
    })),
  );
  const payLines = staff
    .flatMap(({ payslips }) => payslips)
    .flatMap(({ id, lines }) =>
      lines.map((line, position) => ({
        payslip_id: id,
        position,
        label: payItems[line.code]()('en'),
        ...line,
      })),
    );
  await insertPayslips(db, rows, payLines);
  const officeIds = new Set(staff.map(({ site }) => site.office.id));
  await db.payday.createMany({ data: [...officeIds].map((officeId) => ({ officeId, day: 31 })) });
}
