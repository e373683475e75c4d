import { LOCALES } from '@atrium/contracts';
import type { RawRow } from '../files/grid.js';
import { MOST_COLUMNS } from '../limits.js';
import { messages } from '../messages.js';
import { FileProblem } from '../problems.js';
import type { Cell } from '../values/cell.js';
import type { Columns } from '../values/columns.js';
import { cleanText, fold } from '../values/text.js';

/** From a file's header to the key of the column that it is, or to null if it is not read. */
export type Mapping = Record<string, string | null>;

export interface Header {
  /** As it is written. */
  text: string;
  /** Unique in the file: a blank or repeated header gets its position, as in `#4`. */
  name: string;
  column: string | null;
  /** Lower is surer. */
  rank: number;
  /** What its text alone makes it, where a mapping was given. */
  recognised?: string | null;
  /** It is not read, and looks important. */
  isDoubted?: boolean;
}

const GIVEN = -2;
const REMEMBERED = -1;
const WITHOUT_BRACKETS = 1000;
const BY_PATTERN = 2000;
const UNKNOWN = 3000;

type Meaning = Pick<Header, 'column' | 'rank'>;

export const isChosen = ({ rank }: Header): boolean => rank < 0;

/** Tells which of a kind's columns each header is. */
export class HeaderMatcher {
  /** What each name can mean, the likeliest first. */
  private readonly names = new Map<string, Meaning[]>();

  constructor(
    private readonly columns: Columns,
    private readonly given: Mapping = {},
    remembered: Mapping = {},
  ) {
    const add = (name: string, meaning: Meaning): void => {
      this.names.set(fold(name), [...(this.names.get(fold(name)) ?? []), meaning]);
    };
    for (const [key, { label, names = [] }] of Object.entries(columns)) {
      for (const [rank, name] of [...LOCALES.map(label), ...names].entries())
        add(name, { column: key, rank });
    }
    for (const key of Object.keys(columns)) add(key, { column: key, rank: WITHOUT_BRACKETS - 1 });
    for (const [name, column] of Object.entries(remembered)) {
      if (column === null || Object.hasOwn(columns, column))
        this.names.set(fold(name), [{ column, rank: REMEMBERED }]);
    }
    this.names.delete('');
    this.checkGiven();
  }

  match(cells: Cell[], below: RawRow[], defaults: string[] = []): Header[] {
    const seen = new Set<string>();
    const headers = cells.slice(0, MOST_COLUMNS).map((cell, index): Header => {
      const text = cleanText(cell).slice(0, 200).toWellFormed();
      const name = text && !seen.has(text) ? text : `${text} #${index + 1}`.trim();
      seen.add(text);
      const meanings = this.meaningsOf(text);
      if (Object.hasOwn(this.given, name))
        return {
          text,
          name,
          column: this.given[name] ?? null,
          rank: GIVEN,
          recognised: meanings[0]?.column ?? null,
        };
      const usual = defaults[index];
      if (usual) return { text, name, column: usual, rank: 0 };
      const values = (): string[] => below.map((row) => cleanText(row.cells[index] ?? '')).filter(Boolean);
      const meaning = meanings.find(
        ({ column, rank }) => rank < 0 || (this.columns[column ?? '']?.fits?.(values(), text) ?? true),
      );
      return { text, name, column: null, rank: UNKNOWN, ...meaning };
    });
    // Where two headers could be one column, the surer is.
    const taken = new Set<string>();
    for (const header of headers.toSorted((a, b) => a.rank - b.rank)) {
      if (header.column === null || this.columns[header.column]?.many) continue;
      if (taken.has(header.column)) header.column = null;
      else taken.add(header.column);
    }
    return headers;
  }

  private meaningsOf(text: string): Meaning[] {
    if (!text) return [];
    const named = (name: string): Meaning[] => this.names.get(fold(name)) ?? [];
    const exact = named(text);
    if (exact[0]?.rank === REMEMBERED) return exact;
    // Folding would make "Employee #" the same as "Employee".
    const numbered = /\p{L}\s*[#＃]/u.test(text) ? named(text.replace(/[#＃]/, 'number')) : [];
    const bare = named(text.replaceAll(/[([（【].*?[)\]）】]/g, ''))
      .filter(({ rank }) => rank >= 0)
      .map(({ column, rank }) => ({ column, rank: rank + WITHOUT_BRACKETS }));
    const matching = Object.keys(this.columns)
      .filter((key) => this.columns[key]?.matches?.(text))
      .map((column) => ({ column, rank: BY_PATTERN }));
    return [...numbered, ...exact, ...bare, ...matching];
  }

  private checkGiven(): void {
    const keys = Object.values(this.given).filter((key) => key !== null);
    for (const [index, key] of keys.entries()) {
      const column = Object.hasOwn(this.columns, key) ? this.columns[key] : undefined;
      if (!column) throw badSetting('mapping', key, Object.keys(this.columns));
      if (!column.many && keys.indexOf(key) < index)
        throw new FileProblem(400, 'invalid_request', messages.mappedTwice({ column: column.label }));
    }
  }
}

export function badSetting(name: string, value: string, choices: readonly string[]): FileProblem {
  const reason = messages.badSetting({
    name,
    value: value.slice(0, 60),
    choices: choices.slice(0, 40).join(' | '),
  });
  return new FileProblem(400, 'invalid_request', reason);
}

export function mappingOf(headers: Header[]): Mapping {
  return Object.fromEntries(headers.map(({ name, column }) => [name, column]));
}

/** The part of a given mapping that is worth remembering. A header that only lost to a better one may be needed next time. */
export function corrections(headers: Header[], columns: Columns): Mapping {
  const lost = ({ column, recognised }: Header): boolean =>
    column === null &&
    recognised !== null &&
    !columns[recognised ?? '']?.many &&
    headers.some((other) => other.column === recognised);
  const corrected = headers.filter(
    (header) =>
      header.rank === GIVEN && (header.column !== header.recognised || header.isDoubted) && !lost(header),
  );
  return mappingOf(corrected.filter(({ name, text }) => name === text && fold(text)));
}
