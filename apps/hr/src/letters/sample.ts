import type { Locale } from '@atrium/contracts';
import type { Context } from '../db.js';
import type { Facts } from './compose.js';
import { fixedText } from './messages.js';

/** A made-up employee who is leaving and has asked for pay, so that a letter uses all parts but the joiner's. */
export async function sampleFacts({ db, now }: Context, language: Locale): Promise<Facts> {
  const today = now.toPlainDate();
  const currency = { en: 'GBP', zh: 'CNY', pl: 'PLN' }[language];
  const orderBy = [{ officeId: { sort: 'asc', nulls: 'first' } } as const];
  return {
    name: fixedText.sampleName()(language),
    staffNumber: '00000',
    title: fixedText.sampleTitle()(language),
    department: fixedText.sampleDepartment()(language),
    office: fixedText.sampleOffice()(language),
    weeklyHours: 40,
    firstDay: today.subtract({ years: 2 }).with({ day: 1 }).toString(),
    lastDay: today.add({ months: 3 }).with({ day: 31 }).toString(),
    today: today.toString(),
    payslips: [1, 2, 3].map((months) => ({
      month: today.toPlainYearMonth().subtract({ months }).toString(),
      currency,
      gross: '5000.00',
      net: '4000.00',
    })),
    letterhead: (await db.letterhead.findFirst({ orderBy })) ?? undefined,
  };
}
