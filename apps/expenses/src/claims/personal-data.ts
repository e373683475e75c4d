import { PersonalData } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { VOID } from './lifecycle.js';

const messages = defineMessages({
  claims: { en: 'Expense claims', zh: '报销单', pl: 'Wnioski o zwrot kosztów' },
  kept: {
    en: 'Descriptions, merchants, notes and receipts go. Amounts, dates and categories stay under a code, so that batches and spend still add up.',
    zh: '说明、商户、备注和票据会被删除。金额、日期和类别以代号形式保留，以保证付款批次和支出总额对得上。',
    pl: 'Znikają opisy, sprzedawcy, notatki i paragony. Kwoty, daty i kategorie zostają pod kodem, żeby paczki wypłat i wydatki nadal się sumowały.',
  },
  open: {
    en: 'Claims that are not yet paid, rejected or withdrawn: {count}.',
    zh: '还有 {count} 张报销单尚未付款、驳回或撤回。',
    pl: 'Wnioski jeszcze niewypłacone, nieodrzucone ani niewycofane: {count}.',
  },
});

async function eraseClaims(db: Db, employeeId: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM kit.files WHERE id IN (SELECT receipt_id FROM claims WHERE employee_id = ${employeeId}::uuid)`;
  await db.claimStep.updateMany({ where: { claim: { employeeId } }, data: { note: null } });
  await db.claim.updateMany({
    where: { employeeId },
    data: {
      description: '',
      merchant: null,
      justification: null,
      receiptId: null,
      receiptName: null,
      receiptHash: null,
    },
  });
}

@Injectable()
export class ClaimPersonalData {
  constructor(personalData: PersonalData) {
    personalData.declare<Db>({
      name: 'claims',
      title: messages.claims(),
      find: (db, { employeeId }) =>
        db.claim.findMany({
          where: { employeeId },
          include: { steps: { omit: { claimId: true }, orderBy: { id: 'asc' } } },
          orderBy: { submittedAt: 'asc' },
        }),
      // Finance could no longer tell whom to pay.
      async objection(db, { employeeId }) {
        const count = await db.claim.count({ where: { employeeId, status: { notIn: ['paid', ...VOID] } } });
        return count > 0 ? messages.open({ count }) : undefined;
      },
      async erase(db, { employeeId, subject }) {
        await eraseClaims(db, employeeId);
        // Also the receipts that an edit replaced.
        await db.$executeRaw`DELETE FROM kit.files WHERE subject = ${subject}`;
      },
      kept: messages.kept(),
    });
  }
}
