import { type Cell, cleanText, column, excerpt, Invalid, isNothing } from '@atrium/tabular';
import { messages } from './messages.js';

const DATE = column.date(messages.status());
const FLAG = column.flag(messages.status());
const ANY = { dateOrder: 'dmy', decimal: '.' } as const;

/** What systems write for "no date": zeros, the first or the last day that they can store, or a word. */
const NO_DAY =
  /^[0\s./:T-]+$|(?<![\d:])(000[01]|1753|1800|1899|1900|2099|2100|2999|3000|4712|9999)(?!\d)|^(1970-01-01|1900010[01]|99991231|2958465)|^(present|current|open|ongoing|indefinite|至今|无固定期限|长期|nadal|obecnie|bezterminowo|(czas )?nieokreślony)$/i;
const TIME_OF_DAY = /(?<=[\sT])\d\d?:\d\d.*/;

const dayIn = (cell: Cell): string | undefined =>
  (['dmy', 'mdy'] as const)
    .map((dateOrder) => DATE.read(cell, { ...ANY, dateOrder }))
    .find((day) => typeof day === 'string');

/** Only the day is tested, since an offset such as +0000 looks like a year. */
const isNoDay = (cell: Cell): boolean => NO_DAY.test(dayIn(cell) ?? cleanText(cell).replace(TIME_OF_DAY, ''));

export const dayColumn = column.custom<string>({
  type: 'date',
  convention: {
    name: 'dateOrder',
    matters: (cell) => !isNoDay(cell) && DATE.convention?.matters(cell) === true,
  },
  read: (cell, conventions) => (isNoDay(cell) ? undefined : DATE.read(cell, conventions)),
});

/** A number could be a spreadsheet's count of days, but is more likely a postcode. */
export const isDay = (value: string): boolean =>
  !/^[\d.,]{1,7}$/.test(value) && (dayIn(value) !== undefined || isNoDay(value));

export function flagIn(value: string): boolean | undefined {
  const flag = FLAG.read(value, ANY);
  return typeof flag === 'boolean' ? flag : undefined;
}

/** These never reach a thousand, so a comma or a point can only be the decimal mark. */
const numberIn = (text: string): number =>
  /^\d*[.,]?\d+(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;

const NAMED_SHARES: [RegExp, number][] = [
  [/^(full[- ]?time|全职|pełny|cały|pełen)$/i, 1],
  [/^(half[- ]?time|pół)$/i, 0.5],
];
const MOST_SHARE = 1.5;

/** `0.6`, `60%`, `60` or `3/5`, as a share of full time. */
export function shareIn(value: string): number | undefined {
  const text = value.normalize('NFKC').replaceAll(/fte|etatu?|\s/gi, '');
  const [above = '', below = '1'] = text.replace(/%$/, '').split(/[/⁄]/);
  const figure = NAMED_SHARES.find(([name]) => name.test(text))?.[1] ?? numberIn(above) / numberIn(below);
  const share = text.endsWith('%') || figure >= 5 ? figure / 100 : figure;
  return share <= MOST_SHARE ? Math.round(share * 1000) / 1000 : undefined;
}

const MOST_WEEKLY_HOURS = 60;

/** `37.5`, `37,5 h` or `37:30` */
export function hoursIn(value: string): number | undefined {
  const [hours = '', minutes = '0'] = value.replace(/\s*(h|hrs?|hours|小时|godz\.?)$/i, '').split(':');
  const total = numberIn(hours) + numberIn(minutes) / 60;
  return total <= MOST_WEEKLY_HOURS ? total : undefined;
}

function figureColumn(
  figureIn: (value: string) => number | undefined,
  problem: typeof messages.badShare,
): ReturnType<typeof column.custom<number>> {
  return column.custom<number>({
    type: 'number',
    read(cell) {
      const value = cleanText(cell);
      return isNothing(value)
        ? undefined
        : (figureIn(value) ?? new Invalid(problem({ value: excerpt(cell) })));
    },
  });
}

export const shareColumn = figureColumn(shareIn, messages.badShare);
export const hoursColumn = figureColumn(hoursIn, messages.badHours);

/** True of no values too, since a column that is empty at the top may be filled further down. */
export function mostly(test: (value: string) => boolean): (values: string[]) => boolean {
  return (values) => {
    const filled = values.filter((value) => !isNothing(value));
    return filled.filter(test).length * 2 >= filled.length;
  };
}
