import { Directory } from '@atrium/directory';
import { defineTool, field } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Decimal } from '@atrium/money';
import { z } from 'zod';
import { claimFields } from '../claims/fields.js';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { filedClaim } from '../filing/filed-claim.js';
import { Filing, lockFiling } from '../filing/filing.js';
import { DISTANCE_UNITS, requirePrice, unitChoices, unitWords } from './allowance.js';
import { claimMileageExamples } from './claim-mileage.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const kind = 'mileage';
const SHORTEST = 0.1;
const LONGEST = 5000;

export const claimMileage = defineTool({
  ...filedClaim(claimMessages.claimMileage()),
  name: TOOLS.mileage,
  title: claimMessages.claimMileage(),
  description:
    "Claims for a business drive in the caller's own car. Give the distance; the server works out the amount at the office's rate.",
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
    project: claimFields.project,
  }),
  resolved: ({ description }) => ({ description }),
  inject: { directory: Directory, filing: Filing },
  async run(input, context, { directory, filing }) {
    const {
      distance,
      unit,
      date,
      project,
      description = messages.kind({ kind })(context.caller.locale),
    } = input;
    const given = new Decimal(distance);
    if (given.lt(SHORTEST) || given.gt(LONGEST) || given.decimalPlaces() > 2)
      throw refuse.impossibleDistance({ least: format.number(SHORTEST), most: format.number(LONGEST) });
    await lockFiling(context);
    const { currency } = (await directory.caller(context)).office;
    const { amount, ...price } = await requirePrice(context.db, {
      kind,
      currency,
      date,
      quantity: distance,
      unit,
    });
    const allowance = { kind, ...price, distance, distanceUnit: unit ?? price.unit };
    return filing.file(context, { amount, date, category: 'travel', description, project, allowance });
  },
});
