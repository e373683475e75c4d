import { defineTool, field } from '@atrium/mcp-kit';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { isBefore, todayOf } from '../calendar/history.js';
import { resumeEmploymentExamples } from './employee-changes.examples.js';
import { presentPerson, savedPersonSchema, whom } from './employee-forms.js';
import { resumeSpell } from './employments.js';
import { findLocked } from './find-employee.js';
import { messages } from './messages.js';
import { SavedPeople } from './saved-people.js';
import { warnIfFar, warnOfReturn } from './warnings.js';

const NAME = 'hr_resume_employment';

export const resumeEmployment = defineTool({
  name: NAME,
  title: messages.resume(),
  description: 'Takes back a last day as if it had never been set, or with a first day rehires someone.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...resumeEmploymentExamples,
  input: z.object({ ...whom, firstDay: field.date(messages.firstDay(), 'Only for a rehire').optional() }),
  output: savedPersonSchema,
  present: presentPerson(messages.resume()),
  inject: { saved: SavedPeople },
  async run(input, context, { saved }) {
    const employee = await findLocked(context, NAME, input);
    const firstDay = input.firstDay ? Temporal.PlainDate.from(input.firstDay) : undefined;
    const takenBack = await resumeSpell(context.db, employee, firstDay);
    const lastDay = employee.employments.at(-1)?.lastDay;
    if (firstDay) warnIfFar(context, messages.firstDay(), firstDay);
    else if (lastDay) {
      if (isBefore(lastDay, todayOf(employee, context.now)))
        warnOfReturn(context, employee, lastDay, takenBack);
      context.undoWith('hr_end_employment', { employee: employee.id, lastDay: lastDay.toString() });
    }
    return saved.announce(context, employee.id, { also: takenBack?.returned });
  },
});
