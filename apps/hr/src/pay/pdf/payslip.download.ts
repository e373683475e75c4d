import { hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Download, type FileContent } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../../db.js';
import { PAYSLIP_PDF } from '../payslip-card.js';
import { PUBLISHED, toPayslip, WHOLE_PAYSLIP } from '../payslips.js';
import { payslipPdf } from './payslip-pdf.js';

@Injectable()
export class PayslipDownload {
  /** Its owner may have any version that is published, and HR any at all. */
  @Download({ name: PAYSLIP_PDF, permission: 'signed-in' })
  async pdf({ id }: { id: string }, context: Context): Promise<FileContent | undefined> {
    const { db, caller } = context;
    if (!isUuid(id)) return undefined;
    const allowed = hasRole(caller, 'hr') ? {} : { employeeId: context.employeeId, ...PUBLISHED };
    const row = await db.payslip.findFirst({ where: { id, ...allowed }, include: WHOLE_PAYSLIP });
    if (!row) return undefined;
    const payslip = toPayslip(row, caller.locale);
    return {
      filename: `payslip-${payslip.month}${payslip.version > 1 ? `-v${payslip.version}` : ''}.pdf`,
      mediaType: 'application/pdf',
      bytes: await payslipPdf(payslip, caller.locale),
    };
  }
}
