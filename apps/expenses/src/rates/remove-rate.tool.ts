import { defineTool, field, type InputOf, type OutputOf, requireVersion, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { messages as claimMessages } from '../claims/messages.js';
import { TOOLS } from '../claims/tool-names.js';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { RateBook } from './rate-book.js';
import { inWords, lockRate, rateSchema } from './rate.js';
import { removeRateExamples } from './remove-rate.examples.js';
import { refuse } from './refusals.js';

const removeRate = defineTool({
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
  present: (rate, { preview }) => ({
    text: messages.removed({ preview: String(preview), rate: inWords(rate) }),
    card: {
      title: messages.removeRate(),
      blocks: [{ type: 'facts', items: [{ label: claimMessages.rate(), value: inWords(rate) }] }],
    },
  }),
});

@Injectable()
export class RemoveRate {
  constructor(private readonly book: RateBook) {}

  @Tool(removeRate)
  async remove(
    { version, ...key }: InputOf<typeof removeRate>,
    context: Context,
  ): Promise<OutputOf<typeof removeRate>> {
    const rate = await lockRate(context.db, key);
    if (!rate) throw refuse.rateNotFound();
    requireVersion(version, rate);
    await this.book.write(context, [{ ...key, rate: null, before: rate }]);
    context.undoWith(TOOLS.saveRate, { ...key, rate });
    return { ...key, rate };
  }
}
