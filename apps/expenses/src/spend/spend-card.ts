import { type BlockDraft, note, type Presentation, type Text } from '@atrium/mcp-kit';
import { format, sentences } from '@atrium/messages';
import { z } from 'zod';
import { categories } from '../claims/categories.js';
import { messages } from './messages.js';

export const MOST_PROJECTS = 20;

const shares = z.array(z.object({ key: z.string().nullable(), amount: z.string(), count: z.number() }));
export const spendSchema = z.object({
  scope: z.enum(['company', 'team']),
  from: z.string(),
  to: z.string(),
  currency: z.string(),
  total: z.string(),
  undecided: z.string(),
  count: z.number(),
  unconverted: z.number().describe('Claims with no rate, which the amounts leave out'),
  byCategory: shares,
  byProject: shares.describe(`The ${MOST_PROJECTS} largest`),
  otherProjects: z.string().nullable(),
  byMonth: shares,
});

export function presentSpend(spend: z.infer<typeof spendSchema>): Presentation {
  const { currency, count, unconverted, otherProjects } = spend;
  const dates = format.dates(spend.from, spend.to);
  const bar = (label: Text, amount: string) => ({
    label,
    value: Number(amount),
    text: format.money(amount, currency),
  });
  const lead = messages.summary({ dates, count, total: format.money(spend.total, currency) });
  const gaps = unconverted > 0 ? [messages.unconverted({ count: unconverted, currency })] : [];
  const blocks: BlockDraft[] = [
    {
      type: 'facts',
      layout: 'figures',
      items: [
        { label: messages.total(), value: format.money(spend.total, currency) },
        { label: messages.undecided(), value: format.money(spend.undecided, currency) },
      ],
    },
    ...gaps.map((text) => note(text, 'warning')),
    {
      type: 'bars',
      label: messages.byCategory(),
      items: spend.byCategory.map(({ key, amount }) => bar(categories.labelOf(key ?? ''), amount)),
    },
    {
      type: 'bars',
      label: messages.byProject(),
      items: [
        ...spend.byProject.map(({ key, amount }) => bar(key ?? messages.noProject(), amount)),
        ...(otherProjects ? [bar(messages.otherProjects(), otherProjects)] : []),
      ],
    },
    {
      type: 'bars',
      label: messages.byMonth(),
      items: spend.byMonth.map(({ key, amount }) => bar(format.month(key ?? ''), amount)),
    },
  ];
  return {
    text: sentences(lead, ...gaps),
    card: {
      title: spend.scope === 'team' ? messages.teamSpend() : messages.spend(),
      subtitle: dates,
      blocks: count > 0 ? blocks : [note(lead)],
    },
  };
}
