import type { Locale, Localized } from '@atrium/contracts';
import { z } from 'zod';
import type { Db } from '../db.js';
import { partNames } from './messages.js';
import { refuse } from './refusals.js';

export const PARTS = ['heading', 'body', 'joinerBody', 'leaving', 'pay'] as const;
export type Part = (typeof PARTS)[number];
export const templateSchema = z.record(z.enum(PARTS), z.string());
export type Template = Record<Part, string>;

const GENERAL = [
  'name',
  'staffNumber',
  'title',
  'department',
  'office',
  'firstDay',
  'weeklyHours',
  'company',
  'date',
] as const;
const PAY = ['payslips', 'month', 'gross', 'net'] as const;
export const PLACEHOLDERS = [...GENERAL, 'lastDay', ...PAY] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

/** Pay is allowed only in its own part, so no template can put it into a letter that is not private. */
const RULES: Record<Part, { allows: readonly Placeholder[]; needs: Placeholder[][] }> = {
  heading: { allows: GENERAL, needs: [] },
  body: { allows: GENERAL, needs: [['name']] },
  joinerBody: { allows: GENERAL, needs: [['name'], ['firstDay']] },
  leaving: { allows: [...GENERAL, 'lastDay'], needs: [['lastDay']] },
  pay: { allows: [...GENERAL, ...PAY], needs: [['payslips', 'gross', 'net']] },
};

const PLACEHOLDER = /\{([^{}\n]{0,40})\}/g;

export const braced = (name: string): string => `{${name}}`;

// Atrium knows nobody's gender, so the Polish text does without it.
export const DEFAULTS: Localized<Template> = {
  en: {
    heading: 'Confirmation of employment',
    body:
      'To whom it may concern,\n\nWe confirm that {name} (staff number {staffNumber}) has been employed by {company} ' +
      'since {firstDay}, and now holds the position of {title} in the {department} department of our {office} ' +
      'office, working {weeklyHours} hours a week.',
    joinerBody:
      'To whom it may concern,\n\nWe confirm that {name} (staff number {staffNumber}) is due to start work at ' +
      '{company} on {firstDay}, in the position of {title} in the {department} department of our {office} office, ' +
      'working {weeklyHours} hours a week.',
    leaving: 'The employment ends on {lastDay}.',
    pay: 'The employee’s latest payslips show this pay:\n{payslips}',
  },
  zh: {
    heading: '在职证明',
    body:
      '兹证明{name}（工号 {staffNumber}）自{firstDay}起在{company}工作，现任职位：{title}，所属部门：{department}，' +
      '办公地点：{office}，每周工作 {weeklyHours} 小时。',
    joinerBody:
      '兹证明{name}（工号 {staffNumber}）将于{firstDay}入职{company}，职位：{title}，所属部门：{department}，' +
      '办公地点：{office}，每周工作 {weeklyHours} 小时。',
    leaving: '该员工的最后工作日为{lastDay}。',
    pay: '该员工最近的工资条所列收入如下：\n{payslips}',
  },
  pl: {
    heading: 'Zaświadczenie o zatrudnieniu',
    body:
      'Zaświadcza się, że {name} (numer pracownika {staffNumber}) pracuje w naszej firmie od {firstDay} r., obecnie ' +
      'na stanowisku {title} (dział {department}, biuro {office}), w wymiarze {weeklyHours} godz. tygodniowo.',
    joinerBody:
      'Zaświadcza się, że {name} (numer pracownika {staffNumber}) rozpocznie pracę w naszej firmie {firstDay} r., ' +
      'na stanowisku {title} (dział {department}, biuro {office}), w wymiarze {weeklyHours} godz. tygodniowo.',
    leaving: 'Zatrudnienie kończy się {lastDay} r.',
    pay: 'Wynagrodzenie według ostatnich pasków płacowych:\n{payslips}',
  },
};

export function checkTemplate(template: Template): void {
  for (const name of PARTS) {
    const [text, part, { allows, needs }] = [template[name], partNames[name](), RULES[name]];
    const used = Array.from(text.matchAll(PLACEHOLDER), ([, inner = '']) => inner);
    const stray = text.replaceAll(PLACEHOLDER, (whole) => ' '.repeat(whole.length)).search(/[{}｛｝]/);
    if (stray >= 0) {
      const near = text.slice(Math.max(0, stray - 15), stray + 15).toWellFormed();
      throw refuse.strayBrace({ part, near, example: braced('name') });
    }
    const unknown = used.find((each) => !allows.some((known) => known === each));
    if (unknown !== undefined)
      throw refuse.unknownPlaceholder({
        part,
        placeholder: braced(unknown),
        known: allows.map(braced).join(', '),
      });
    const lacking = needs.find((anyOf) => !anyOf.some((each) => used.includes(each)));
    if (lacking) throw refuse.missingPlaceholder({ part, placeholder: lacking.map(braced).join(' / ') });
  }
}

/** In one pass, so that braces in a name or a job title stay text. */
export function fill(text: string, values: Partial<Record<Placeholder, string>>): string {
  return text.replaceAll(PLACEHOLDER, (whole, name: Placeholder) => values[name] ?? whole);
}

export interface StoredTemplate extends Template {
  language: Locale;
  isEdited: boolean;
  version: string;
}

export async function loadTemplate(db: Db, language: Locale): Promise<StoredTemplate> {
  const row = await db.letterTemplate.findUnique({ where: { language } });
  const edited = row?.parts ? templateSchema.parse(row.parts) : undefined;
  // The default counts as a first version, which an edit replaces.
  return {
    ...(edited ?? DEFAULTS[language]),
    language,
    isEdited: !!edited,
    version: String(row?.version ?? 1),
  };
}
