import type { Locale, Localized } from '@atrium/contracts';
import { compact } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import type { Payslip } from '../pay/payslips.js';
import { fixedText } from './messages.js';
import { purposePhrase } from './purposes.js';
import { fill, type Placeholder, type Template } from './template.js';

/** All the words of a letter but its reference. */
export const contentSchema = z.object({
  company: z.string().nullable(),
  address: z.string().nullable(),
  date: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  signature: z.string(),
  /** Small print, below the signature. */
  notes: z.array(z.string()),
});
export type Content = z.infer<typeof contentSchema>;

export interface Letterhead {
  company: string;
  address: string | null;
  signature: string | null;
}

/** What a letter may state. Its days are ISO dates. */
export interface Facts {
  name: string;
  staffNumber: string;
  title: string;
  department: string;
  office: string;
  weeklyHours: number;
  firstDay: string;
  lastDay?: string;
  today: string;
  /** The latest first. None for a letter without pay. */
  payslips: Pick<Payslip, 'month' | 'currency' | 'gross' | 'net'>[];
  purpose?: string;
  letterhead?: Letterhead;
}

const TAGS: Localized = { en: 'en-GB', zh: 'zh-CN', pl: 'pl-PL' };

const longDate = (day: string, language: Locale): string =>
  new Date(`${day}T00:00Z`).toLocaleDateString(TAGS[language], { dateStyle: 'long', timeZone: 'UTC' });

export function valuesOf(facts: Facts, language: Locale): Partial<Record<Placeholder, string>> {
  const { name, staffNumber, title, department, office, lastDay } = facts;
  const payslips = facts.payslips.map(({ month, gross, net, currency }) => ({
    month: format.month(month)(language),
    gross: format.money(gross, currency)(language),
    net: format.money(net, currency)(language),
  }));
  return {
    name,
    staffNumber,
    title,
    department,
    office,
    firstDay: longDate(facts.firstDay, language),
    lastDay: lastDay && longDate(lastDay, language),
    weeklyHours: format.number(facts.weeklyHours)(language),
    company: facts.letterhead?.company ?? fixedText.ourCompany()(language),
    date: longDate(facts.today, language),
    payslips: payslips.map((payslip) => fixedText.payslip(payslip)(language)).join('\n'),
    ...payslips[0],
  };
}

/** The facts choose the parts, so no letter calls a joiner employed or is silent about a last day. */
export function compose(template: Template, facts: Facts, language: Locale): Content {
  const { purpose, letterhead } = facts;
  const values = valuesOf(facts, language);
  const parts = compact([
    facts.firstDay > facts.today ? template.joinerBody : template.body,
    facts.lastDay && template.leaving,
    facts.payslips.length > 0 && template.pay,
  ]);
  const phrase = purpose ? purposePhrase(purpose) : undefined;
  return {
    company: letterhead?.company ?? null,
    address: letterhead?.address ?? null,
    date: longDate(facts.today, language),
    heading: fill(template.heading, values),
    paragraphs: compact([
      ...parts.flatMap((part) => part.split(/\n\s*\n/)).map((paragraph) => fill(paragraph, values)),
      phrase && fixedText.requestedFor({ purpose: phrase })(language),
    ]),
    signature: letterhead?.signature ?? fixedText.humanResources()(language),
    notes: compact([
      purpose && !phrase && fixedText.ownWords({ purpose })(language),
      fixedText.electronic()(language),
    ]),
  };
}
