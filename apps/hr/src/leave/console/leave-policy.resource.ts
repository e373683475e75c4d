import type { Locale } from '@atrium/contracts';
import { Resource, type Text } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Context } from '../../db.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { currentAllowances } from './leave-allowances.tools.js';
import { consoleMessages as messages } from './messages.js';
import { ALLOWANCE_FACETS, type Facets, TYPE_FACETS } from './policy-facts.js';

const worded = (text: Text, locale: Locale): string => (typeof text === 'string' ? text : text(locale));

function bullets<Item>(facets: Facets<Item>, item: Item, locale: Locale): string {
  return facets.map(({ label, value }) => `- ${label(locale)}: ${worded(value(item), locale)}`).join('\n');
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
        bullets(TYPE_FACETS, { ...type, hasBalance: hasBalance(type) }, locale),
        ...allowances
          .filter((allowance) => allowance.type === type.code)
          .flatMap((allowance) => [
            `### ${allowance.office?.name ?? messages.otherOffices()(locale)}`,
            bullets(ALLOWANCE_FACETS, allowance, locale),
          ]),
      ]);
    return [`# ${messages.policy()(locale)}`, messages.policyRules()(locale), ...sections].join('\n\n');
  }
}
