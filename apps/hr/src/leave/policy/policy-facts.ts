import { type BlockDraft, type Column, facts } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import type { LeaveType } from '../leave-types.js';
import type { Allowance } from '../ledger/earning.js';
import { messages } from './messages.js';

export const yesOrNo = (value: boolean): Message => messages.yesOrNo({ value });

type TypeRules = Pick<LeaveType, 'paid' | 'needsApproval' | 'interrupts' | 'backdateDays'> & {
  hasBalance: boolean;
};

export const TYPE_RULES: Column<TypeRules>[] = [
  { label: messages.paid(), cell: ({ paid }) => yesOrNo(paid) },
  { label: messages.needsApproval(), cell: ({ needsApproval }) => yesOrNo(needsApproval) },
  { label: messages.interrupts(), cell: ({ interrupts }) => yesOrNo(interrupts) },
  { label: messages.limited(), cell: ({ hasBalance }) => yesOrNo(hasBalance) },
  { label: messages.backdate(), cell: ({ backdateDays }) => format.number(backdateDays) },
];

export const ALLOWANCE_TERMS: Column<Omit<Allowance, 'officeId'>>[] = [
  { label: messages.yearlyDays(), cell: ({ yearlyDays }) => format.number(yearlyDays) },
  { label: messages.accrual(), cell: ({ accrual }) => messages[accrual]() },
  { label: messages.carryOverDays(), cell: ({ carryOverDays }) => format.number(carryOverDays) },
  { label: messages.carryOverMonths(), cell: ({ carryOverMonths }) => format.number(carryOverMonths) },
];

/** A table's columns also serve a form's preview and the policy's text. */
export function factsOf<Row>(columns: Column<Row>[], row: Row): BlockDraft {
  return facts(columns.map((column) => [column.label, column.cell(row)]));
}
