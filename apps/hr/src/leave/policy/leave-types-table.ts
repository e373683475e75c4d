import type { Locale } from '@atrium/contracts';
import type { Column } from '@atrium/mcp-kit';
import { z } from 'zod';
import { hasBalance, type LeaveType } from '../leave-types.js';
import { messages as leaveMessages } from '../messages.js';
import { messages } from './messages.js';
import { TYPE_RULES, yesOrNo } from './policy-facts.js';

export const typeSchema = z.object({
  code: z.string(),
  version: z.string(),
  /** In the caller's language. */
  label: z.string(),
  name: z.string(),
  nameZh: z.string(),
  namePl: z.string(),
  words: z.string(),
  paid: z.boolean(),
  needsApproval: z.boolean(),
  interrupts: z.boolean(),
  backdateDays: z.number(),
  active: z.boolean(),
  hasBalance: z.boolean(),
});

type ListedType = z.infer<typeof typeSchema>;

export const TYPE_COLUMNS: Column<ListedType>[] = [
  { label: leaveMessages.type(), cell: ({ label }) => label },
  ...TYPE_RULES,
  { label: messages.active(), cell: ({ active }) => yesOrNo(active) },
];

export function toListed(type: LeaveType, locale: Locale): ListedType {
  return {
    ...type,
    version: String(type.version),
    label: type.name(locale),
    name: type.name('en'),
    nameZh: type.name('zh'),
    namePl: type.name('pl'),
    words: type.words.join(', '),
    hasBalance: hasBalance(type),
  };
}
