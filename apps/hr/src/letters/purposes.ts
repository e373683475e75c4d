import { LOCALES } from '@atrium/contracts';
import { type ChoiceDraft, field } from '@atrium/mcp-kit';
import { defineMessages, foldText, type Message } from '@atrium/messages';
import { z } from 'zod';
import { oneLine } from '../common/typed-text.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const CODES = ['bank', 'visa', 'housing', 'school', 'authority'] as const;
type Code = (typeof CODES)[number];

const names = defineMessages({
  bank: { en: 'Bank', zh: '银行', pl: 'Bank' },
  visa: { en: 'Visa', zh: '签证', pl: 'Wiza' },
  housing: { en: 'Renting a home', zh: '租房', pl: 'Najem mieszkania' },
  school: { en: 'School or nursery', zh: '学校或幼儿园', pl: 'Szkoła lub przedszkole' },
  authority: { en: 'Public authority', zh: '政府部门', pl: 'Urząd' },
});

/** The company's own words for each, which end a sentence. */
const phrases = defineMessages({
  bank: {
    en: 'for a bank or mortgage lender',
    zh: '用于向银行或贷款机构提交',
    pl: 'w celu przedłożenia w banku',
  },
  visa: { en: 'for a visa application', zh: '用于申请签证', pl: 'w celu złożenia wniosku wizowego' },
  housing: { en: 'for a landlord or letting agent', zh: '用于租房', pl: 'w celu najmu mieszkania' },
  school: {
    en: 'for a school or nursery',
    zh: '用于向学校或幼儿园提交',
    pl: 'w celu przedłożenia w placówce oświatowej',
  },
  authority: { en: 'for a public authority', zh: '用于向政府部门提交', pl: 'w celu przedłożenia w urzędzie' },
});

const WORDS: Record<Code, string[]> = {
  bank: [
    'bank',
    'mortgage',
    'loan',
    'lender',
    '银行',
    '贷款',
    '房贷',
    '信用卡',
    'kredyt',
    'hipoteka',
    'pożyczka',
  ],
  visa: ['visa', 'embassy', 'consulate', '签证', '使馆', '领馆', 'wiza', 'wizowy', 'ambasada', 'konsulat'],
  housing: [
    'landlord',
    'letting agent',
    'tenancy',
    'rental',
    '租房',
    '房东',
    'najem',
    'najmu',
    'wynajem',
    'wynajmu',
  ],
  school: [
    'school',
    'nursery',
    'daycare',
    '学校',
    '上学',
    '幼儿园',
    'szkoła',
    'przedszkole',
    'żłobek',
    'żłobka',
  ],
  authority: ['tax office', 'council', '居住证', '落户', 'urząd', 'urzędu'],
};

const choices: ChoiceDraft[] = CODES.map((value) => ({ value, label: names[value](), words: WORDS[value] }));

export const purposeField = field
  .custom('text', z.string().trim().min(1).max(100))(
    messages.purpose(),
    'What it is for, only if the user said',
    {
      choices,
      suggestions: () => Promise.resolve(choices),
    },
  )
  .optional();

const isCode = (purpose: string): purpose is Code => CODES.some((code) => code === purpose);

/** One of the codes, or the person's own words on one line, with no quotation mark that could end the quotation. */
export function readPurpose(given: string | undefined): string | undefined {
  const text = oneLine((given ?? '').replaceAll(/["«»„‟“”‹›「」『』〝〞＂″]|[‘’']{2,}/g, ' '));
  const plain = foldText(text);
  const code = CODES.find((each) =>
    [each, ...LOCALES.map(names[each]())].some((name) => foldText(name) === plain),
  );
  if (code) return code;
  const withoutYears = text.normalize('NFKC').replaceAll(/(?<![\d.,] ?)\b20[2-4]\d\b(?![.,]? ?\d)/g, '');
  if (/\p{Sc}|\d(?:[ ,.']?\d){3}|\d ?[k万千](?![a-z])/iu.test(withoutYears)) throw refuse.figureInPurpose();
  return text || undefined;
}

export const purposeName = (purpose: string): Message | string =>
  isCode(purpose) ? names[purpose]() : purpose;

/** Undefined for the person's own words, which never become a sentence of the company's. */
export const purposePhrase = (purpose: string): Message | undefined =>
  isCode(purpose) ? phrases[purpose]() : undefined;
