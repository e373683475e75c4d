import { downloadPath } from '@atrium/contracts';
import {
  type BlockDraft,
  button,
  compact,
  facts,
  type FollowUpDraft,
  note,
  type Text,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { categories } from './categories.js';
import type { ClaimResult } from './claim.js';
import { isDuplicateFlag } from './duplicates.js';
import { allows, isUnpaid } from './lifecycle.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { RECEIPT_DOWNLOAD, RECEIPT_JPEG_DOWNLOAD, SERVER, TOOLS } from './tool-names.js';

const HEIC = /\.heic$/;

/** The name of a receipt's JPEG copy, if it needs one: of the browsers, only Safari shows HEIC. */
export function jpegNameOf(filename: string): string | undefined {
  return HEIC.test(filename) ? filename.replace(HEIC, '.jpg') : undefined;
}

export function warningsOf({ flags, currency, homeCurrency }: ClaimResult): Message[] {
  return flags.map((flag) => messages.flagged({ flag, currency, home: homeCurrency }));
}

export const flagNames = (flags: string[]): Message[] => flags.map((flag) => messages.flagName({ flag }));

/** For a table that has no column of warnings. The signs of a duplicate show until the claim is paid. */
export function describedWithWarnings({ description, flags, status }: ClaimResult): Text {
  const signs = isUnpaid(status) ? flagNames(flags.filter(isDuplicateFlag)) : [];
  return signs.length > 0 ? messages.withSigns({ description, signs: format.list(signs) }) : description;
}

export function calculationOf({ allowance, currency }: ClaimResult): Message | null {
  if (!allowance) return null;
  const count = Number(allowance.quantity);
  const rate = format.money(allowance.rate, currency);
  return messages.timesRate({ count, quantity: format.number(count), unit: allowance.unit, rate });
}

/** In a preview the claim may not exist yet, so it has no status and its receipt no link. */
export function claimBlocks(claim: ClaimResult, preview: boolean): BlockDraft[] {
  const { currency, homeAmount, homeCurrency, rate, rateDate, receipt } = claim;
  const details = facts([
    [messages.amount(), format.money(claim.amount, currency)],
    [messages.calculation(), calculationOf(claim)],
    [messages.date(), format.date(claim.date)],
    [messages.category(), categories.labelOf(claim.category)],
    [messages.description(), claim.description],
    [messages.merchant(), claim.merchant !== claim.description && claim.merchant],
    [messages.project(), claim.project],
    [messages.homeAmount(), rate && homeAmount && format.money(homeAmount, homeCurrency)],
    [
      messages.rate(),
      rate &&
        rateDate &&
        messages.rateOn({ currency, rate: format.money(rate, homeCurrency), date: format.date(rateDate) }),
    ],
    [messages.justification(), claim.justification],
    [messages.receipt(), preview && receipt],
    [messages.status(), !preview && statuses.labelOf(claim.status)],
  ]);
  const files =
    receipt && !preview ? { [RECEIPT_JPEG_DOWNLOAD]: jpegNameOf(receipt), [RECEIPT_DOWNLOAD]: receipt } : {};
  return [
    details,
    ...warningsOf(claim).map((text) => note(text, 'warning')),
    ...Object.entries(files).flatMap(([name, label]): BlockDraft[] =>
      label ? [{ type: 'file', label, path: downloadPath(SERVER, name, claim.id) }] : [],
    ),
  ];
}

export function openButton({ id }: { id: string }): FollowUpDraft {
  return button(messages.open(), TOOLS.get, { id });
}

export function ownerButtons({ id, status }: ClaimResult): FollowUpDraft[] {
  return compact([
    allows(status, 'change') && button(messages.change(), TOOLS.change, { id }),
    allows(status, 'withdraw') && button(messages.withdraw(), TOOLS.withdraw, { id }),
  ]);
}

export function addRateButton(claim: Pick<ClaimResult, 'currency' | 'homeCurrency' | 'date'>): FollowUpDraft {
  const { currency: base, homeCurrency: quote, date } = claim;
  return button(messages.addPair({ from: base, to: quote }), TOOLS.saveRate, { base, quote, date });
}
