import type { Db } from '../db.js';
import { payItems } from '../pay/pay-items.js';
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
  await db.$executeRaw`
    INSERT INTO payslips SELECT * FROM json_populate_recordset(NULL::payslips, ${JSON.stringify(rows)}::json)`;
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
  await db.$executeRaw`
    INSERT INTO payslip_lines
    SELECT * FROM json_populate_recordset(NULL::payslip_lines, ${JSON.stringify(payLines)}::json)`;
}
