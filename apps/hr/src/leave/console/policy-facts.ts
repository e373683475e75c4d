import type { BlockDraft, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import type { LeaveType } from '../leave-types.js';
import { ACCRUALS, type Allowance } from '../ledger/earning.js';
import { consoleMessages as messages } from './messages.js';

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

export const allowanceSchema = z.object({
  id: z.string(),
  version: z.string(),
  type: z.string(),
  typeName: z.string(),
  office: z.object({ code: z.string(), name: z.string() }).nullable(),
  fromYear: z.number(),
  yearlyDays: z.number(),
  accrual: z.enum(ACCRUALS),
  carryOverDays: z.number(),
  carryOverMonths: z.number(),
});

/** One list serves a table's columns, a form's preview and the policy's text. */
export type Facets<Item> = { label: Message; value: (item: Item) => Text }[];

const yesOrNo = (value: boolean): Message => messages.yesOrNo({ value: String(value) });

export const TYPE_FACETS: Facets<
  Pick<LeaveType, 'paid' | 'needsApproval' | 'interrupts' | 'backdateDays'> & { hasBalance: boolean }
> = [
  { label: messages.paid(), value: ({ paid }) => yesOrNo(paid) },
  { label: messages.needsApproval(), value: ({ needsApproval }) => yesOrNo(needsApproval) },
  { label: messages.interrupts(), value: ({ interrupts }) => yesOrNo(interrupts) },
  { label: messages.limited(), value: ({ hasBalance }) => yesOrNo(hasBalance) },
  { label: messages.backdate(), value: ({ backdateDays }) => format.number(backdateDays) },
];

export const ACTIVE_FACET: Facets<{ active: boolean }> = [
  { label: messages.active(), value: ({ active }) => yesOrNo(active) },
];

export const ALLOWANCE_FACETS: Facets<Omit<Allowance, 'officeId'>> = [
  { label: messages.yearlyDays(), value: ({ yearlyDays }) => format.number(yearlyDays) },
  { label: messages.accrual(), value: ({ accrual }) => messages[accrual]() },
  { label: messages.carryOverDays(), value: ({ carryOverDays }) => format.number(carryOverDays) },
  { label: messages.carryOverMonths(), value: ({ carryOverMonths }) => format.number(carryOverMonths) },
];

export function factsOf<Item>(facets: Facets<Item>, item: Item): BlockDraft {
  return { type: 'facts', items: facets.map(({ label, value }) => ({ label, value: value(item) })) };
}
