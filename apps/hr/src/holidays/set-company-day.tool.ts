import { defineTool, field, presentSaved, requireVersion } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { eachDay } from '@atrium/time';
import { z } from 'zod';
import { COMPANY_DAY_KINDS } from '../calendar/history.js';
import { periodOf } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { lockOrganisation } from '../organisation/checks.js';
import { findOffice } from '../organisation/offices.js';
import { setCompanyDayExamples } from './company-days.examples.js';
import { messages } from './messages.js';
import { storeCompanyDay, usualOfficeField } from './office-calendar.js';

const NAME = 'hr_set_company_day';
const MOST_DAYS = 31;

export const setCompanyDay = defineTool({
  name: NAME,
  title: messages.setDay(),
  description:
    'Gives an office a day off or a make-up working day, or makes a public holiday an ordinary day.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...setCompanyDayExamples,
  input: z.object({
    office: usualOfficeField,
    date: field.date(common.date(), 'The day, or the first of several'),
    to: field.date(common.to(), 'The last of several days', { endOf: 'date' }).optional(),
    name: field.text(common.name(), 'Such as Founders Day'),
    kind: field
      .custom('choice', z.enum(COMPANY_DAY_KINDS))(messages.kind(), 'What the day becomes', {
        choices: COMPANY_DAY_KINDS.map((value) => ({ value, label: messages[value]() })),
      })
      .default('day_off'),
    version: field.version(),
  }),
  output: z.object({
    office: z.string(),
    from: z.string(),
    to: z.string(),
    name: z.string(),
    kind: z.enum(COMPANY_DAY_KINDS),
  }),
  present: (day, view) =>
    presentSaved(messages.setDay(), day.name, view, [
      [common.office(), day.office],
      [common.date(), format.dates(day.from, day.to)],
      [common.name(), day.name],
      [messages.kind(), messages[day.kind]()],
    ]),
  async run(input, context) {
    const { db } = context;
    const { from, to } = periodOf(input.date, input.to, MOST_DAYS);
    await lockOrganisation(db);
    const { id, code, name, companyDays } = await findOffice(db, input.office);
    requireVersion(input.version, companyDays?.get(input.date)?.version ?? 0);
    for (const day of eachDay(from, to)) {
      const date = day.toString();
      const old = companyDays?.get(date);
      context.undoWith(old ? NAME : 'hr_remove_company_day', {
        office: code,
        date,
        name: old?.name,
        kind: old?.kind,
      });
      if (old) {
        const [before, after] = [old, input].map(
          ({ name: called, kind }): Message =>
            (locale) =>
              `${called} · ${messages[kind]()(locale)}`,
        );
        context.changes([{ what: format.date(date), before, after }]);
      }
      await storeCompanyDay(db, id, date, input);
    }
    return { ...input, office: name, from: input.date, to: to.toString() };
  },
});
