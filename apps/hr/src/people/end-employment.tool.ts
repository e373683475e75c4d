import { defineTool, facts, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { isBefore, todayOf } from '../calendar/history.js';
import { endEmploymentExamples } from './employee-changes.examples.js';
import { savedPersonSchema, whom } from './employee-forms.js';
import { endSpell } from './employments.js';
import { findLocked } from './find-employee.js';
import { messages } from './messages.js';
import { SavedPeople } from './saved-people.js';
import { warnIfPast, warnOfPunches, warnOfReturn } from './warnings.js';

const NAME = 'hr_end_employment';

export const endEmployment = defineTool({
  name: NAME,
  title: messages.end(),
  description:
    'Offboards an employee: sets or corrects their last day, at the end of which they lose access.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...endEmploymentExamples,
  input: z.object({ ...whom, lastDay: field.date(messages.lastDay(), 'Their last day of employment') }),
  output: savedPersonSchema,
  present: ({ name, staffNumber }, { preview, input }) => {
    const date = format.date(input.lastDay);
    const block = facts([
      [messages.name(), name],
      [messages.staffNumber(), staffNumber],
      [messages.lastDay(), date],
    ]);
    return {
      text: messages.ended({ name, date, preview }),
      card: { title: messages.end(), blocks: [block] },
    };
  },
  inject: { saved: SavedPeople },
  async run(input, context, { saved }) {
    const employee = await findLocked(context, NAME, input);
    const [lastDay, today] = [Temporal.PlainDate.from(input.lastDay), todayOf(employee, context.now)];
    const earlier = employee.employments.at(-1)?.lastDay;
    const takenBack = await endSpell(context.db, employee, lastDay);
    if (earlier && isBefore(earlier, today) && !isBefore(lastDay, today))
      warnOfReturn(context, employee, earlier, takenBack);
    await warnIfPast(context, employee, lastDay);
    // A night shift ends on the day after.
    await warnOfPunches(context, employee, lastDay.add({ days: 2 }));
    if (earlier) context.undoWith(NAME, { employee: employee.id, lastDay: earlier.toString() });
    else context.undoWith('hr_resume_employment', { employee: employee.id });
    if (earlier)
      context.changes([
        {
          what: messages.lastDay(),
          before: format.date(earlier.toString()),
          after: format.date(input.lastDay),
        },
      ]);
    return saved.announce(context, employee.id, { also: takenBack?.returned });
  },
});
