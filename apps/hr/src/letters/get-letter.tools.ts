import { LOCALES } from '@atrium/contracts';
import { button, compact, defineTool, facts, note, type Presentation } from '@atrium/mcp-kit';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { spellAround, todayOf } from '../calendar/history.js';
import type { Context } from '../db.js';
import { type Payslip, publishedPayslips } from '../pay/payslips.js';
import type { Employee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { contentSchema } from './compose.js';
import { employmentLetterExamples, incomeLetterExamples } from './get-letter.examples.js';
import { LANGUAGE_NAMES, languageField } from './language-field.js';
import { factsOf, LETTER_PDF, letterSchema, pdfBlock, summaryOf } from './letter-card.js';
import { prepareLetter } from './letters.js';
import { messages } from './messages.js';
import { purposeField, readPurpose } from './purposes.js';
import { refuse } from './refusals.js';

const WITHOUT_PAY = 'hr_get_employment_letter';
const WITH_PAY = 'hr_get_income_letter';
/** What lenders usually ask for. */
const MONTHS_STATED = 3;

const input = z.object({
  purpose: purposeField,
  language: languageField("By default the user's").optional(),
});
const output = letterSchema.extend({ namesCompany: z.boolean() });
type Input = z.infer<typeof input>;
type Output = z.infer<typeof output>;

function present(letter: Output): Presentation {
  const { id, purpose, language, withPay, namesCompany } = letter;
  const [same, other] = withPay ? [WITH_PAY, WITHOUT_PAY] : [WITHOUT_PAY, WITH_PAY];
  return {
    text: messages.ready({ withPay }),
    card: {
      title: withPay ? messages.incomeLetter() : messages.employmentLetter(),
      blocks: compact([
        facts(factsOf(letter)),
        pdfBlock(LETTER_PDF, id),
        !namesCompany && note(messages.noLetterhead(), 'warning'),
        note(messages.unsigned()),
      ]),
      followUps: [
        button(withPay ? messages.withoutPay() : messages.withPay(), other, { purpose, language }),
        ...LOCALES.filter((each) => each !== language).map((each) =>
          button(LANGUAGE_NAMES[each], same, { purpose, language: each }),
        ),
      ],
    },
  };
}

async function letterOf(
  context: Context,
  employee: Employee,
  given: Input,
  payslips: Payslip[],
): Promise<Output> {
  const { db, caller, now } = context;
  const order = { language: given.language ?? caller.locale, purpose: readPurpose(given.purpose), payslips };
  const letter = await prepareLetter(db, employee, order, now);
  return { ...summaryOf(letter), namesCompany: contentSchema.parse(letter.content).company !== null };
}

export const getEmploymentLetter = defineTool({
  name: WITHOUT_PAY,
  title: messages.employmentLetter(),
  description:
    "A PDF letter that confirms the user's employment, such as for a bank, visa or landlord. It states no pay.",
  permission: 'signed-in',
  effect: 'read',
  ...employmentLetterExamples,
  input,
  output,
  present,
  run: async (given, context) => letterOf(context, await ownRecord(context), given, []),
});

/** A tool of its own, because a tool is private as a whole. */
export const getIncomeLetter = defineTool({
  name: WITH_PAY,
  title: messages.incomeLetter(),
  description:
    "The user's employment letter with their latest pay in it. Only if they ask for pay or income.",
  permission: 'signed-in',
  effect: 'read',
  private: true,
  atriumOnly: true,
  ...incomeLetterExamples,
  input,
  output,
  resolved: ({ language }) => ({ language }),
  present,
  async run(given, context) {
    const employee = await ownRecord(context);
    // The pay of an earlier spell says nothing of this one.
    const { firstDay } = spellAround(employee, todayOf(employee, context.now));
    const months = { gte: toDateColumn(firstDay.with({ day: 1 })) };
    const payslips = await publishedPayslips(context, employee, months, MONTHS_STATED);
    if (payslips.length === 0)
      throw refuse.noPayslip({}, { alternatives: [button(messages.withoutPay(), WITHOUT_PAY, given)] });
    return letterOf(context, employee, given, payslips);
  },
});
