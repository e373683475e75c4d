import { downloadPath } from '@atrium/contracts';
import {
  type BlockDraft,
  button,
  type CardDraft,
  type FollowUpDraft,
  note,
  type Text,
} from '@atrium/mcp-kit';
import { format, joinSentences, type Message } from '@atrium/messages';
import { messages as policyMessages } from '../policy/messages.js';
import { jpegNameOf } from '../receipts/as-jpeg.js';
import { categories } from './categories.js';
import { type ClaimResult, mention } from './claim.js';
import { allows } from './lifecycle.js';
import { messages } from './messages.js';
import { statuses } from './statuses.js';
import { RECEIPT_DOWNLOAD, RECEIPT_JPEG_DOWNLOAD, SERVER, TOOLS } from './tool-names.js';

export function sentences(parts: Message[]): Message {
  return (locale) =>
    joinSentences(
      parts.map((part) => part(locale)),
      locale,
    );
}

export function warningsOf({ flags, currency, homeCurrency }: ClaimResult): Message[] {
  return flags.map((flag) => policyMessages.flagged({ flag, currency, home: homeCurrency }));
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
  const facts: [Text, Text | null | false][] = [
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
  ];
  const files =
    receipt && !preview ? { [RECEIPT_JPEG_DOWNLOAD]: jpegNameOf(receipt), [RECEIPT_DOWNLOAD]: receipt } : {};
  return [
    { type: 'facts', items: facts.flatMap(([label, value]) => (value ? { label, value } : [])) },
    ...warningsOf(claim).map((text): BlockDraft => note(text, 'warning')),
    ...Object.entries(files).flatMap(([name, label]): BlockDraft[] =>
      label ? [{ type: 'file', label, path: downloadPath(SERVER, name, claim.id) }] : [],
    ),
  ];
}

export function openButton({ id }: { id: string }): FollowUpDraft {
  return button(messages.open(), TOOLS.get, { id });
}

export function ownerButtons(claim: ClaimResult): FollowUpDraft[] {
  const { id, status } = claim;
  return [
    ...(allows(status, 'change') ? [button(messages.change(), TOOLS.change, { id })] : []),
    ...(allows(status, 'withdraw') ? [button(messages.withdraw(), TOOLS.withdraw, { id })] : []),
  ];
}

/** A claim that is about to be, or was just, sent for approval. */
export function presentFiled(
  claim: ClaimResult,
  preview: boolean,
  proposal = { title: messages.submitClaim(), question: messages.propose },
): { text: Text; card: CardDraft } {
  const route = claim.needsFinance ? [policyMessages.financeToo()] : [];
  const notes = [...warningsOf(claim), ...route];
  return {
    text: sentences(
      preview ? [...notes, proposal.question(mention(claim))] : [messages.done(mention(claim)), ...notes],
    ),
    card: {
      title: preview ? proposal.title : messages.submittedTitle(),
      blocks: [...claimBlocks(claim, preview), ...route.map((text): BlockDraft => note(text))],
      followUps: ownerButtons(claim),
    },
  };
}
