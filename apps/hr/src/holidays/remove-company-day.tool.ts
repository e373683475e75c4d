import { defineTool, field, presentRemoved, required } from '@atrium/mcp-kit';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { lockOrganisation } from '../organisation/checks.js';
import { findOffice } from '../organisation/offices.js';
import { removeCompanyDayExamples } from './company-days.examples.js';
import { messages } from './messages.js';
import { usualOfficeField } from './office-calendar.js';

export const removeCompanyDay = defineTool({
  name: 'hr_remove_company_day',
  title: messages.removeDay(),
  description: "Removes an office's own entry for a date, so that the public calendar holds again.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...removeCompanyDayExamples,
  input: z.object({ office: usualOfficeField, date: field.date(common.date(), 'The day') }),
  output: z.object({ office: z.string(), date: z.string(), name: z.string() }),
  present: (day, view) =>
    presentRemoved(messages.removeDay(), `${day.name} · ${day.office} · ${day.date}`, view),
  async run(input, context) {
    const { db } = context;
    await lockOrganisation(db);
    const found = await findOffice(db, input.office);
    const { name, kind } = required(found.companyDays?.get(input.date));
    context.undoWith('hr_set_company_day', { office: found.code, date: input.date, name, kind });
    await db.companyDay.deleteMany({ where: { officeId: found.id, date: toDateColumn(input.date) } });
    return { office: found.name, date: input.date, name };
  },
});
