import type { Message } from '@atrium/messages';
import { messages } from '../messages.js';
import { Invalid } from '../problems.js';
import type { Cell } from './cell.js';
import { type DateOrder, hasDateOrder, type Moment, monthsIn, readMoments } from './dates.js';
import { type Amount, type DecimalMark, readAmount } from './numbers.js';
import { cleanText, excerpt, keywords } from './text.js';

/** What a whole file does one way or the other. */
export interface Conventions {
  dateOrder: DateOrder;
  decimal: DecimalMark;
}

export interface ColumnOptions {
  /** Other headers that mean it, in any language, the surest first. The label counts in all three. */
  names?: string[];
  /** For headers that no list could hold. Tried after every column's names. */
  matches?: (header: string) => boolean;
  /** Whether the first values under a header, blanks left out, can be this column's. A mapping overrules it. */
  fits?: (values: string[], header: string) => boolean;
  /** The file must have the column, and each row a value in it. */
  required?: boolean;
  /** Any number of the file's columns can be this one. A row then gives a list, without the empty cells. */
  many?: boolean;
}

export interface CellType<Value> {
  type: 'text' | 'number' | 'date' | 'flag';
  /** Undefined for a cell that stands for nothing, such as a dash. */
  read(cell: Cell, conventions: Conventions): Value | Invalid | undefined;
  convention?: { name: keyof Conventions; matters(cell: Cell): boolean };
}

export interface Column<Value = unknown> extends CellType<Value>, ColumnOptions {
  label: Message;
}
export type Columns = Record<string, Column>;

export interface Entry<Value> {
  header: string;
  /** Of the file's column, from 0. */
  index: number;
  value: Value;
}

type ValueOf<Of> =
  Of extends Column<infer Value>
    ? Of extends { many?: true }
      ? Entry<Value>[]
      : Of extends { required?: true }
        ? Value
        : Value | undefined
    : never;
export type Values<Of extends Columns> = { [Key in keyof Of]: ValueOf<Of[Key]> };

type Declare<Value> = <Required extends boolean = false, Many extends boolean = false>(
  label: Message,
  options?: ColumnOptions & { required?: Required; many?: Many },
) => Column<Value> & { required?: NoInfer<Required>; many?: NoInfer<Many> };

function kind<Value>(type: CellType<Value>): Declare<Value> {
  return (label, options) => ({ ...type, label, ...options }) as never;
}

const NOTHING = /^\s*(\p{Sc}?\s*[-–—/]+\s*(zł)?|n\/a|null|none|brak|无)\s*$/iu;
/** Such as a dash, or "n/a". */
export const isNothing = (cell: Cell): boolean => typeof cell === 'string' && NOTHING.test(cell);
const invalid = (problem: (values: { value: string }) => Message, cell: Cell): Invalid =>
  new Invalid((locale) => problem({ value: excerpt(cell) })(locale));

function readText(cell: Cell, limit: number = 200): string | Invalid | undefined {
  const text = cleanText(cell);
  if (text.length > limit) return new Invalid(messages.tooLong({ limit }));
  if (/^#(N\/A|N\/D!?|[A-Z/0]+[!?])$/.test(text)) return invalid(messages.sheetError, text);
  return /^[-–—]*$/.test(text) ? undefined : text;
}

/** A spreadsheet may have turned `101` into `101.0`, `1.01E+02` or `'101`. */
function readCode(cell: Cell): string | Invalid | undefined {
  if (typeof cell === 'string' && /^\d{1,30}$/.test(cell)) return cell;
  const text = readText(String(cell).normalize('NFKC'), 254);
  if (typeof text !== 'string') return text;
  if (!/^\d([.,]\d+)?E\+\d+$/i.test(text)) return text.replace(/^'?(\d+)([.,]00?)?$/, '$1');
  // Past eleven digits Excel has rounded the number, and it is lost.
  const value = Number(text.replace(',', '.'));
  return Number.isInteger(value) && value < 1e11 ? String(value) : invalid(messages.notWhole, text);
}

function numeric<Value>(from: (amount: Amount, cell: Cell) => Value | Invalid): CellType<Value> {
  return {
    type: 'number',
    convention: { name: 'decimal', matters: (cell) => typeof cell === 'string' && /[.,]\d/.test(cell) },
    read(cell, { decimal }) {
      if (isNothing(cell)) return undefined;
      const amount = readAmount(cell, decimal);
      return amount ? from(amount, cell) : invalid(messages.notANumber, cell);
    },
  };
}

function dated<Value>(read: (cell: Cell, order: DateOrder) => Value | Invalid | undefined): CellType<Value> {
  return {
    type: 'date',
    convention: { name: 'dateOrder', matters: hasDateOrder },
    read: (cell, { dateOrder }) => (isNothing(cell) ? undefined : read(cell, dateOrder)),
  };
}

/** What a time clock writes where there is no punch. */
const NO_PUNCH =
  /^[\s(（]*(缺卡|未打卡|休息|休|请假|旷工|正常|出差|absent|missing|missed|off|rest|leave|holiday|no punch|wolne|urlop|nieobecn\S*|--:--)[\s)）]*$/i;

const flagOf = keywords({
  yes: ['yes', 'y', 'true', '1', 'x', '✓', '✔', '√', 'tak', 't', 'prawda', '是', '有'],
  no: ['no', 'n', 'false', '0', '×', '✗', 'nie', 'fałsz', '否', '没有'],
});

export const column = {
  text: kind<string>({ type: 'text', read: (cell) => readText(cell) }),
  longText: kind<string>({ type: 'text', read: (cell) => readText(cell, 2000) }),
  /** A staff number, an email or another key. Its leading zeros are kept. */
  code: kind<string>({ type: 'text', read: readCode }),
  /** A plain decimal as text, such as `-1234.5`. */
  number: kind(numeric(({ value }) => value)),
  /** The same, with the currency if the cell names one. */
  amount: kind(numeric((amount) => amount)),
  integer: kind(
    numeric(({ value }, cell) =>
      /^-?\d{1,9}$/.test(value) ? Number(value) : invalid(messages.notWhole, cell),
    ),
  ),
  /** `YYYY-MM-DD`; a time beside it is dropped. */
  date: kind(dated((cell, order) => readMoments(cell, order)?.[0]?.date ?? invalid(messages.notADate, cell))),
  /** `YYYY-MM` */
  month: kind(
    dated((cell, order) => {
      const months = hasDateOrder(cell) ? [] : monthsIn(String(cell).trim());
      const month = months.length === 1 ? months[0] : readMoments(cell, order)?.[0]?.date?.slice(0, 7);
      return month ?? invalid(messages.notAMonth, cell);
    }),
  ),
  /** A date, a time or both, or several times in one cell. */
  moments: kind<Moment[]>(
    dated(
      (cell, order) =>
        readMoments(cell, order) ??
        (NO_PUNCH.test(String(cell)) ? undefined : invalid(messages.notATime, cell)),
    ),
  ),
  flag: kind<boolean>({
    type: 'flag',
    read(cell) {
      const flag = flagOf(String(cell));
      return flag ? flag === 'yes' : isNothing(cell) ? undefined : invalid(messages.notAFlag, cell);
    },
  }),
  custom: kind,
};
