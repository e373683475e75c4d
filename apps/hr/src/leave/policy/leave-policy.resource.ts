import type { Locale } from '@atrium/contracts';
import { type Column, Resource, type Text } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../../db.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { currentAllowances } from './allowances.js';
import { messages } from './messages.js';
import { ALLOWANCE_TERMS, TYPE_RULES } from './policy-facts.js';

const worded = (text: Text, locale: Locale): string => (typeof text === 'string' ? text : text(locale));

function bullets<Row>(columns: Column<Row>[], row: Row, locale: Locale): string {
  return columns
    .map((column) => `- ${worded(column.label, locale)}: ${worded(column.cell(row) || '', locale)}`)
    .join('\n');
}

@Injectable()
export class LeavePolicyResource {
  @Resource({
    name: 'leave_policy',
    uri: 'hr://leave-policy',
    title: messages.policy(),
    description:
      "Each type of leave with its rules, and this year's allowance and carry-over in each office.",
    mimeType: 'text/markdown',
    permission: 'signed-in',
  })
  async read(_variables: Record<string, string>, { db, now, caller: { locale } }: Context): Promise<string> {
    const allowances = (await currentAllowances(db, now.year, locale)).filter(
      ({ fromYear }) => fromYear <= now.year,
    );
    const sections = (await loadLeaveTypes(db))
      .filter(({ active }) => active)
      .flatMap((type) => [
        `## ${type.name(locale)}`,
        bullets(TYPE_RULES, { ...type, hasBalance: hasBalance(type) }, locale),
        ...allowances
          .filter((allowance) => allowance.type === type.code)
          .flatMap((allowance) => [
            `### ${allowance.office?.name ?? messages.otherOffices()(locale)}`,
            bullets(ALLOWANCE_TERMS, allowance, locale),
          ]),
      ]);
    return [`# ${messages.policy()(locale)}`, messages.policyRules()(locale), ...sections].join('\n\n');
  }
}
