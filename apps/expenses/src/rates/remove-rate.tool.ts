import { defineTool, field, requireVersion } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import { messages } from './messages.js';
import { RateBook } from './rate-book.js';
import { inWords, lockRate, rateSchema } from './rate.js';
import { refuse } from './refusals.js';
import { removeRateExamples } from './remove-rate.examples.js';

export const removeRate = defineTool({
  name: TOOLS.removeRate,
  title: messages.removeRate(),
  description:
    "Removes one day's exchange rate, such as one saved for the wrong pair or day, and converts unpaid claims again.",
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  ...removeRateExamples,
  input: z.object({
    base: field.currency(messages.base(), 'The currency of which one unit is priced'),
    quote: field.currency(messages.quote(), 'The currency of the price'),
    date: field.date(claimMessages.date(), 'The day on which it was published', { direction: 'past' }),
    version: field.version(),
  }),
  output: rateSchema,
  inject: { book: RateBook },
  async run({ version, ...key }, context, { book }) {
    const rate = await lockRate(context.db, key);
    if (!rate) throw refuse.rateNotFound();
    requireVersion(version, rate);
    await book.write(context, [{ ...key, rate: null, before: rate }]);
    context.undoWith(TOOLS.saveRate, { ...key, rate });
    return { ...key, rate };
  },
  present: (rate, { preview }) => ({
    text: messages.removed({ preview, rate: inWords(rate) }),
    card: {
      title: messages.removeRate(),
      blocks: [{ type: 'facts', items: [{ label: claimMessages.rate(), value: inWords(rate) }] }],
    },
  }),
});
