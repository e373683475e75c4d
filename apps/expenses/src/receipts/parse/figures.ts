import { currenciesBeside } from './currency-signs.js';
import { withoutDates } from './find-date.js';
import { type Role, roleOf } from './labels.js';

/** A number that may be an amount of money. */
export interface Figure {
  /** As it is printed. */
  digits: string;
  isNegative: boolean;
  line: number;
  role: Role | undefined;
  /** Its label is on the line above, where it may be the heading of a column. */
  isBelowLabel: boolean;
  currencies: string[] | undefined;
}

const NUMBER =
  /(?<![\d#/]|\d[.,:-])(?:\d{1,3}(?:,\d\d){1,2},\d{3}|[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3}){0,2}(?!\d)|\d{1,9})(?:[.,]\d{1,3})?(?![\d/]|[.,:-]\d| ?%)/g;
const RATE = /@? ?\d+(?:[.,]\d+)? ?%/g;
const UNIT = /^ ?(?:x|×|kg|km|mi|ml|g|l|pcs?|szt|stk|items?|nights?|days?|件|份)(?!\p{L})/iu;
/** A figure in brackets is the tax within a total, or its worth in another currency. */
const ASIDE = /\((?=[^()]*\d)(?=[^()]*[^\d.,() ])[^()]*\)/g;
/** After "Sdn", BHD is a Malaysian company, and not Bahrain's dinar. */
const COMPANY = /(?<=\p{L}[.)]? ?)\bBHD\b(?!\W{0,3}\d+\.\d{3}\b)/gu;

interface Found {
  before: string;
  figure: Pick<Figure, 'digits' | 'isNegative' | 'currencies'>;
  cell: number;
}

function numbersIn(line: string): Found[] {
  const text = withoutDates(line).replaceAll(ASIDE, ' ').replaceAll(RATE, ' ').replaceAll(COMPANY, '');
  let from = 0;
  return [...text.matchAll(NUMBER)].flatMap(({ 0: digits, index }) => {
    const [before, after] = [text.slice(from, index), text.slice(index + digits.length)];
    const currencies = currenciesBeside(text.slice(0, index), after);
    const isInWord = /\p{Script=Latin}$/u.test(before) || /^\p{Script=Latin}/u.test(after);
    if (UNIT.test(after) || (isInWord && !currencies && !/[.,]\d\d$/.test(digits))) return [];
    from = index + digits.length;
    const isNegative =
      /(?<![-−])[-−](?:[^\s\d]{1,3} ?)?$/.test(before.replace(/\p{L}-\p{L}/gu, '')) ||
      /^-(?![-\d])/.test(after);
    return {
      before,
      figure: { digits, isNegative, currencies },
      cell: text.slice(0, index).split('\t').length - 1,
    };
  });
}

/** The cell nearest to the number comes first, since another column's text may share the line. */
function roleIn(label: string): Role | undefined {
  return label.split('\t').map(roleOf).findLast(Boolean);
}

export function figuresIn(lines: string[]): Figure[] {
  const rows = lines.map(numbersIn);
  return rows.flatMap((found, line) => {
    const cells = lines[line]?.split('\t') ?? [];
    const headings = rows[line - 1]?.length === 0 ? (lines[line - 1]?.split('\t') ?? []) : [];
    let role: Role | undefined;
    return found.map(({ before, figure, cell }) => {
      // Words that mean nothing known end a label's reach: "Total 9.00  Table 12".
      role = roleIn(before) ?? (/\p{L}{4}/u.test(before) && !figure.currencies ? undefined : role);
      const isAlone = !role && !/\p{L}{4}/u.test(cells[cell] ?? '');
      const heading =
        headings.length === cells.length ? headings[cell] : cells.length === 1 ? headings.at(-1) : undefined;
      const above = isAlone && heading ? roleOf(heading) : undefined;
      return { ...figure, line, role: role ?? above, isBelowLabel: Boolean(above) };
    });
  });
}
