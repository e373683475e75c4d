import { Directory } from '@atrium/directory';
import { defineTool, field, Refusal } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Decimal } from '@atrium/money';
import { z } from 'zod';
import { presentFiled } from '../claims/claim-card.js';
import { claimSchema, termsOf, toResult } from '../claims/claim.js';
import { Filing, lockFiling } from '../claims/filing.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { DISTANCE_UNITS, unitChoices, unitWords } from './allowance.js';
import { claimMileageExamples } from './claim-mileage.examples.js';
import { messages } from './messages.js';
import { requirePrice } from './price.js';

const SHORTEST = 0.1;
const LONGEST = 5000;

export const claimMileage = defineTool({
  name: TOOLS.mileage,
  title: messages.claimMileage(),
  description:
    "Claims for a business drive in the caller's own car. Give the distance; the server works out the amount at the office's rate.",
  permission: 'signed-in',
  effect: 'add',
  ...claimMileageExamples,
  input: z.object({
    distance: field.quantity(messages.distance(), 'A decimal string: the whole way driven', {
      units: unitWords,
    }),
    unit: field
      .custom('choice', z.enum(DISTANCE_UNITS))(messages.unit(), "By default the office's", {
        choices: unitChoices,
      })
      .optional(),
    date: field.date(claimMessages.date(), 'The day of the drive, YYYY-MM-DD', { direction: 'past' }),
    description: field.summary(messages.route(), 'Where to, or why').optional(),
    project: field.text(claimMessages.project(), 'The project to charge').optional(),
  }),
  output: claimSchema,
  resolved: ({ description }) => ({ description }),
  terms: termsOf,
  inject: { directory: Directory, filing: Filing },
  async run(input, context, { directory, filing }) {
    const { date, project, description = messages.kind({ kind: 'mileage' })(context.caller.locale) } = input;
    const given = new Decimal(input.distance);
    if (given.lt(SHORTEST) || given.gt(LONGEST) || given.decimalPlaces() > 2) {
      const reason = messages.impossibleDistance({
        least: format.number(SHORTEST),
        most: format.number(LONGEST),
      });
      throw new Refusal({ code: 'impossible_distance', reason, nextStep: messages.checkOrSplit() });
    }
    await lockFiling(context);
    const { currency } = (await directory.caller(context)).office;
    const { distance, unit } = input;
    const kind = 'mileage';
    const { amount, ...price } = await requirePrice(context.db, {
      kind,
      currency,
      date,
      quantity: distance,
      unit,
    });
    const allowance = { kind, ...price, distance, distanceUnit: unit ?? price.unit };
    return toResult(
      await filing.file(context, { amount, date, category: 'travel', description, project, allowance }),
    );
  },
  present: (claim, { preview }) =>
    presentFiled(claim, preview, { title: messages.claimMileage(), question: claimMessages.propose }),
});
