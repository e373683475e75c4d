import type { Person } from '@atrium/contracts';

const GAP = '[…]';
const HAN = /^\p{Script=Han}+$/u;
const GREETING =
  /^(?:hi|hello|hey|dear|cześć|hej|witaj|dzień dobry|你好|您好)?[\s,，]*(?:pani[ea]? |m[rs]s?\.? )?\[…\][\s,，]*(?:你好|您好)?[,，!！:：\n]\s*/iu;
/** Polish bends names: Anna, Anny, Anno; Nowak, Nowakowi; Kowalska, Kowalskiej. */
const ENDINGS = '(?:[aąeęiouy]|i[eu]|i?e[jm]|i?ego|i?emu|owi|im)?';

const escaped = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const asWord = (pattern: string, flags: string): RegExp =>
  new RegExp(`(?<![\\p{Script=Latin}\\p{N}])(?:${pattern})(?![\\p{Script=Latin}\\p{N}])`, flags);

function patternsOf(name: string): RegExp[] {
  if (HAN.test(name)) {
    const [family, given] = [name.charAt(0), name.slice(-2)];
    return [
      new RegExp(`${name}|${given}|[小老]${family}|${family}(?:先生|女士|小姐|老师|经理|总|工|姐|哥)`, 'gu'),
    ];
  }
  const parts = name.split(/[\s-]+/).filter((part) => part.length > 1);
  const bent = parts.map(
    (part) => `${escaped(part)}|${escaped(part.replace(/(?<=.{3})[aeiy]$/, ''))}${ENDINGS}`,
  );
  if (bent.length === 0) return [];
  // A lone name in lower case may be an ordinary word, as "mark" and "may" are, unless it is greeted.
  return [
    asWord(escaped(name), 'giu'),
    asWord(`(?<=^(?:hi|hello|hey|dear|cześć|hej),? )(?:${bent.join('|')})`, 'giu'),
    asWord(bent.join('|'), 'gu'),
  ];
}

/** The text without the person's name, email and staff number, and without a greeting to them. */
export function withoutAsker(text: string, person: Pick<Person, 'name' | 'email' | 'staffNumber'>): string {
  const { name, email, staffNumber } = person;
  // A short number is more likely a count of days.
  const codes = [email, staffNumber]
    .filter((code) => code.length > 3)
    .map((code) => asWord(escaped(code), 'giu'));
  const gapped = [...codes, ...patternsOf(name)]
    .reduce((rest, pattern) => rest.replaceAll(pattern, GAP), text)
    .replaceAll(/\[…\](?:[\s-]*\[…\])+/g, GAP);
  const rest = gapped.replace(GREETING, '');
  return rest === gapped || rest === '' ? gapped : rest.charAt(0).toUpperCase() + rest.slice(1);
}
