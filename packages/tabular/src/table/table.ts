import type { Message } from '@atrium/messages';
import { EncodingNote } from '../files/encoding-note.js';
import type { RawRow } from '../files/grid.js';
import { tooManyRows } from '../limits.js';
import { messages } from '../messages.js';
import { Invalid } from '../problems.js';
import type { Cell } from '../values/cell.js';
import type { Column, Columns, Conventions, Entry, Values } from '../values/columns.js';
import { cleanText } from '../values/text.js';
import { Convention, type ConventionName } from './conventions.js';
import { isBlank, type Layout } from './layout.js';

export interface Row<Of extends Columns = Columns> extends RawRow {
  values: Values<Of>;
}

export interface Rejection extends RawRow {
  reason: Message;
}

export interface RowBatch<Of extends Columns = Columns> {
  rows: Row<Of>[];
  rejected: Rejection[];
  /** From 0 to 1. */
  progress: number;
}

interface Field {
  key: string;
  column: Column;
  header: string;
  index: number;
  convention: Convention | undefined;
}

const TOTAL =
  /^\s*((grand |sub-?)?totals?|sum|razem|suma|ogółem|łącznie|podsumowanie)(?![\p{L}\d@_.-])|^\s*(合\s*计|总\s*计|小\s*计|汇总)|(合计|小计)[:：]?\s*$/iu;
const RULE = /^[\s\-–—=_]*$/;
const UNIT = /^\s*[([（].*[)\]）]\s*$/;
const LISTED_TOTALS = 20;

/** The rows under a header, as values. It can be read more than once. */
export class Table<Of extends Columns = Columns> {
  /** The lines of the first total rows that were left out. */
  readonly totals = new Set<number>();
  readonly letters: EncodingNote | undefined;
  private readonly fields: Field[];
  private readonly conventions: Record<ConventionName, Convention>;
  private readonly lists: string[];

  constructor(
    readonly layout: Layout,
    columns: Of,
    given: Partial<Conventions>,
    private readonly mostRows: number,
    readonly notes: Message[],
    /** Lets go of a large workbook's rows, which lie in a temporary file. */
    readonly close: () => Promise<void>,
  ) {
    const { separator, encoding } = layout.grid;
    this.letters = encoding === undefined ? undefined : new EncodingNote(encoding);
    this.conventions = {
      dateOrder: new Convention('dateOrder', given.dateOrder, separator),
      decimal: new Convention('decimal', given.decimal, separator),
    };
    this.lists = Object.keys(columns).filter((key) => columns[key]?.many);
    this.fields = layout.headers.flatMap(({ column: key, text, name }, index) => {
      const column = key === null ? undefined : columns[key];
      if (key === null || !column) return [];
      const convention = column.convention && this.conventions[column.convention.name];
      return [{ key, column, header: text || name, index, convention }];
    });
  }

  async *batches(): AsyncGenerator<RowBatch<Of>> {
    for await (const { rows: raw, progress } of this.body()) {
      for (const convention of Object.values(this.conventions)) {
        const matters = ({ column, index, convention: own }: Field): boolean =>
          own === convention && raw.some(({ cells }) => column.convention?.matters(cells[index] ?? ''));
        if (convention.isOpen && this.fields.some(matters)) await this.survey(convention);
      }
      const batch: RowBatch<Of> = { rows: [], rejected: [], progress };
      for (const { line, cells } of raw) {
        const values = this.read(line, cells);
        if (values instanceof Invalid) batch.rejected.push({ line, cells, reason: values.reason });
        else batch.rows.push({ line, cells, values });
      }
      yield batch;
    }
  }

  private async *body(): AsyncGenerator<{ rows: RawRow[]; progress: number }> {
    let count = 0;
    for await (const batch of this.layout.grid.batches()) {
      const rows = batch.rows.filter((row) => this.isData(row));
      if ((count += rows.length) > this.mostRows) throw tooManyRows(this.mostRows);
      yield { rows, progress: batch.progress };
    }
  }

  private async survey(convention: Convention): Promise<void> {
    const fields = this.fields.filter((field) => field.convention === convention);
    for await (const { rows } of this.body()) {
      for (const { cells } of rows)
        for (const { column, index } of fields) convention.note(column, cells[index] ?? '');
      if (convention.hasEnoughClues) break;
    }
    convention.settle();
  }

  private isData({ line, cells }: RawRow): boolean {
    const { headerLine, sample } = this.layout;
    if (line <= headerLine || cells.every(isBlank)) return false;
    if (typeof cells[0] === 'string' && /^(```|sep=)/.test(cells[0])) return false;
    if (line === sample[0]?.line && cells.every((cell) => isBlank(cell) || UNIT.test(String(cell))))
      return false;
    // A rule of dashes, or a row that is filled only in columns that are not read.
    const isEmpty = ({ index }: Field): boolean => RULE.test(String(cells[index] ?? ''));
    if (this.fields.every(isEmpty) && cells.length >= this.layout.headers.length) return false;
    // A report repeats its header on each page.
    if (this.fields.every(({ header, index }) => cleanText(cells[index] ?? '') === header)) return false;
    if (!this.isTotal(cells)) return true;
    if (this.totals.size < LISTED_TOTALS) this.totals.add(line);
    return false;
  }

  /** It says "total" and names nothing else, so that Mr Suma and a room called Total stay. */
  private isTotal(cells: Cell[]): boolean {
    const at = cells.findIndex((cell) => typeof cell === 'string' && TOTAL.test(cell));
    const namesSomething = ({ column, index }: Field): boolean =>
      index !== at && column.type === 'text' && /[\p{L}\d]/u.test(String(cells[index] ?? ''));
    return at >= 0 && !this.fields.some(namesSomething);
  }

  private read(line: number, cells: Cell[]): Values<Of> | Invalid {
    const { grid, headers, headerLine } = this.layout;
    if (
      cells.length > headers.length &&
      grid.format === 'csv' &&
      headerLine > 0 &&
      !cells.slice(headers.length).every(isBlank)
    )
      return new Invalid(messages.extraCells());

    const values: Record<string, unknown> = {};
    for (const key of this.lists) values[key] = [];
    for (const { key, column, header, index, convention } of this.fields) {
      const cell = cells[index] ?? '';
      if (column.type === 'text') this.letters?.see(String(cell));
      const value = isBlank(cell)
        ? undefined
        : (convention ?? this.conventions.decimal).read(column, cell, line);
      const name = headerLine > 0 ? header : column.label;
      if (value instanceof Invalid)
        return new Invalid(messages.inColumn({ column: name, problem: value.reason }));
      if (value === undefined) {
        if (column.required && !column.many) return new Invalid(messages.noValue({ column: name }));
      } else if (column.many) (values[key] as Entry<unknown>[]).push({ header, index, value });
      else values[key] = value;
    }
    return values as Values<Of>;
  }
}
