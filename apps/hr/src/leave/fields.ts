import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { HALVES } from './charge.js';
import { DEFAULT_TYPE, leaveTypeChoices } from './leave-types.js';
import { messages } from './messages.js';

export const halfChoices = [
  {
    value: 'morning',
    label: messages.morning(),
    words: ['before noon', '上午', '早上', 'rano', 'przed południem', 'przedpołudnie'],
  },
  {
    value: 'afternoon',
    label: messages.afternoon(),
    words: ['after lunch', 'arvo', '下午', 'po południu', 'popołudnie'],
  },
];

export const typeField = field.choice(messages.type(), 'The type of leave', { choices: leaveTypeChoices });

export const usualTypeField = field
  .choice(messages.type(), `By default ${DEFAULT_TYPE}`, {
    choices: leaveTypeChoices,
    fallback: DEFAULT_TYPE,
  })
  .default(DEFAULT_TYPE);

export const yearField = field.year(messages.year(), 'By default this year').optional();

export const requestIdField = field.record(messages.requestCard(), 'Its id, from hr_list_leave', {
  listedBy: 'hr_list_leave',
});

export const leaveFields = {
  from: field.date(messages.from(), 'The first day, YYYY-MM-DD', { direction: 'future' }),
  to: field.date(messages.to(), 'The last day, included. For one day, the same as from.', {
    direction: 'future',
    endOf: 'from',
  }),
  type: usualTypeField,
  half: field
    .custom('choice', z.enum(HALVES))(messages.half(), 'Only for half of a single day', {
      choices: halfChoices,
    })
    .optional(),
  note: field.longText(messages.note(), 'A note for the approver, only if the user gave one').optional(),
};
