import { field } from '@atrium/mcp-kit';
import { categories } from './categories.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { TOOLS } from './tool-names.js';

/** Arguments that several tools share. */
export const claimFields = {
  id: field.record(messages.claim(), `Its id, from ${TOOLS.list}`, { listedBy: TOOLS.list }),
  merchant: field.text(messages.merchant(), 'Who was paid').optional(),
  project: field.text(messages.project(), 'The project to charge').optional(),
};

export const claimFilters = {
  from: field.date(messages.from(), 'The first expense date', { direction: 'past' }).optional(),
  to: field.date(messages.to(), 'The last expense date', { direction: 'past', endOf: 'from' }).optional(),
  category: field
    .choice(messages.category(), 'Only this category', { choices: categories.choices })
    .optional(),
  status: field.choice(messages.status(), 'Only this status', { choices: statuses.choices }).optional(),
};
