import { defineTool, facts, field, requireVersion } from '@atrium/mcp-kit';
import { z } from 'zod';
import { findOffice, officeField } from '../../organisation/offices.js';
import { paydaySchema } from '../paydays.js';
import { messages } from './messages.js';
import { setPaydayExamples } from './paydays.examples.js';

const NAME = 'hr_set_payday';

export const setPayday = defineTool({
  name: NAME,
  title: messages.setPayday(),
  description:
    'Sets the day of the month on which an office pays. On a day off it pays on the working day before.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...setPaydayExamples,
  input: z.object({
    office: officeField("The office's code or name").unwrap(),
    version: field.version(),
    day: field.custom('headCount', z.number().int().min(1).max(31))(messages.dayOfMonth(), '31 for the last'),
  }),
  output: paydaySchema,
  present: ({ office, day }, { preview }) => ({
    text: messages.paydaySaved({ office: office.name, preview }),
    card: {
      title: messages.setPayday(),
      blocks: [facts([[office.name, messages.paydayRule({ day: day ?? 0 })]])],
    },
  }),
  async run({ day, ...input }, context) {
    const { db } = context;
    const office = await findOffice(db, input.office);
    const old = await db.payday.findUnique({ where: { officeId: office.id } });
    if (old) {
      context.undoWith(NAME, { office: office.code, day: old.day });
      context.changes([{ what: messages.dayOfMonth(), before: String(old.day), after: String(day) }]);
    }
    const { version } = await db.payday.upsert({
      where: { officeId: office.id },
      create: { officeId: office.id, day },
      update: { day, version: { increment: 1 } },
    });
    requireVersion(input.version, version - 1);
    return { office, day, version: String(version) };
  },
});
