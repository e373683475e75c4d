import { format, joinSentences, type Message } from '@atrium/messages';
import { csvGrids } from '../files/csv.js';
import { isUnicode } from '../files/encoding-note.js';
import { detectEncoding, ENCODINGS } from '../files/encoding.js';
import { type Grid, type Grids, isZip, requireTableBytes } from '../files/grid.js';
import { chunksOf, HEAD_BYTES, type Source } from '../files/source.js';
import { openWorkbook } from '../files/workbook.js';
import { DEFAULT_LIMITS, type Limits, tooManyRows } from '../limits.js';
import { messages } from '../messages.js';
import { Ambiguous, FileProblem } from '../problems.js';
import type { Columns, Conventions } from '../values/columns.js';
import { CHOICES } from './conventions.js';
import { doubtsIn } from './doubts.js';
import { badSetting, HeaderMatcher, isChosen, type Mapping, mappingOf } from './headers.js';
import {
  bestOf,
  findLayout,
  isBlank,
  type Layout,
  sampledColumns,
  type TableSpec,
  widenSample,
} from './layout.js';
import { Table } from './table.js';

/** What a person can say about a file, in place of what would be detected. */
export const READ_SETTINGS = ['encoding', 'separator', 'sheet', 'dateOrder', 'decimal'] as const;

export interface ReadSettings extends Partial<Record<(typeof READ_SETTINGS)[number], string>> {
  mapping?: Mapping;
  /** From earlier files. It counts for less than `mapping`, and need not fit this file. */
  remembered?: Mapping;
  limits?: Limits;
  /** Whose file it is, for a fair turn at the readers. */
  owner?: string;
}

export function checkSettings(settings: ReadSettings): void {
  const allowed: Record<string, readonly string[]> = { encoding: ENCODINGS, ...CHOICES };
  for (const name of READ_SETTINGS) {
    const [value, choices] = [settings[name], allowed[name]];
    if (value !== undefined && choices && !choices.includes(value)) throw badSetting(name, value, choices);
  }
  const { separator } = settings;
  if (separator !== undefined && !/^[^"\r\n]$/.test(separator))
    throw badSetting('separator', separator, [',', ';', '|']);
}

/** Far quicker than parsing. It leaves room for titles, so the exact count is still made as rows are read. */
async function refuseTooManyLines(source: Source, limit: number): Promise<void> {
  const most = limit * 1.01 + 100;
  let lines = 0;
  for await (const chunk of chunksOf(source, 0, source.size > 2 * most ? source.size : 0)) {
    lines += chunk.toString('latin1').match(/\w.*/g)?.length ?? 0;
    if (lines > most) throw tooManyRows(limit);
  }
}

async function gridsOf(
  source: Source,
  { encoding, separator, sheet, limits = DEFAULT_LIMITS, owner = '' }: ReadSettings,
): Promise<Grids> {
  const head = await source.read(0, HEAD_BYTES);
  requireTableBytes(head);
  if (isZip(head)) return openWorkbook(source, limits, sheet, owner);
  await refuseTooManyLines(source, limits.rows);
  const grids = await csvGrids(source, encoding ?? (await detectEncoding(source)), separator);
  return { grids, close: async () => undefined };
}

function onSheet(grids: Grid[], sheet: string | undefined): Grid[] {
  const chosen = grids.filter((grid) => sheet === undefined || (grid.sheet ?? sheet) === sheet);
  if (chosen.length > 0) return chosen;
  throw badSetting(
    'sheet',
    sheet ?? '',
    grids.map((grid) => grid.sheet ?? ''),
  );
}

/** The header decides between sheets, and between separators. */
function choose(layouts: Layout[]): Layout {
  const filled = layouts.filter(({ sample, missing }) => sample.length > 0 && missing.length === 0);
  const [best, ...rivals] = bestOf(filled.length > 0 ? filled : layouts);
  if (!best || best.headers.length === 0) throw new FileProblem(400, 'empty_file', messages.empty());
  if (best.grid.sheet !== undefined && rivals.length > 0 && filled.length > 0) {
    const options = [best, ...rivals].map(({ grid }) => ({
      value: grid.sheet ?? '',
      label: grid.sheet ?? '',
    }));
    throw new Ambiguous([{ parameter: 'sheet', question: messages.whichSheet(), options }]);
  }
  return best;
}

function infer(layout: Layout, spec: TableSpec): void {
  const keys = spec.infer?.(sampledColumns(layout));
  for (const [at, header] of layout.headers.entries())
    if (!isChosen(header)) header.column ??= keys?.[at] ?? null;
}

/**
 * Finds the table in a file. Throws `FileProblem` if there is none, `Ambiguous` where a person has to say, and
 * `ReaderFailure` for a workbook that passes a reader's limits.
 */
export async function openTable<Of extends Columns>(
  source: Source,
  spec: TableSpec<Of>,
  settings: ReadSettings = {},
): Promise<Table<Of>> {
  checkSettings(settings);
  const opened = await gridsOf(source, settings);
  let layout: Layout;
  try {
    layout = await chooseLayout(opened.grids, spec as unknown as TableSpec, settings);
    if (!layout.grid.isSample) return await tableOf(layout, spec, settings, opened.close);
  } catch (error) {
    await opened.close();
    throw error;
  }
  // The samples have shown which sheet is worth reading whole.
  await opened.close();
  return openTable(source, spec, { ...settings, sheet: layout.grid.sheet });
}

async function chooseLayout(grids: Grid[], spec: TableSpec, settings: ReadSettings): Promise<Layout> {
  const matcher = new HeaderMatcher(spec.columns, settings.mapping, settings.remembered);
  const layouts: Layout[] = [];
  for (const grid of onSheet(grids, settings.sheet)) layouts.push(await findLayout(grid, spec, matcher));
  const layout = choose(layouts);
  if (layout.grid.flaw) throw layout.grid.flaw;
  const { headers, missing } = layout;

  const names = headers.map(({ name }) => name);
  const stranger = Object.entries(settings.mapping ?? {}).find(
    ([name, key]) => key !== null && !names.includes(name),
  );
  if (stranger) throw badSetting('mapping', stranger[0], names);
  if (missing.length > 0) {
    const wanted = missing.map(
      (group): Message =>
        (locale) =>
          group.map((label) => label(locale)).join(' / '),
    );
    const lacking = messages.missingColumns({
      missing: format.list(wanted),
      headers: names.join(', ').slice(0, 300),
    });
    const { encoding } = layout.grid;
    const assumed = encoding && !isUnicode(encoding) ? [messages.encodingNamed({ encoding })] : [];
    const reason: Message = (locale) =>
      joinSentences(
        [lacking, ...assumed].map((each) => each(locale)),
        locale,
      );
    throw new FileProblem(422, 'missing_columns', reason, {
      headers: names,
      mapping: mappingOf(headers),
      encoding,
    });
  }
  return layout;
}

async function tableOf<Of extends Columns>(
  layout: Layout,
  typedSpec: TableSpec<Of>,
  settings: ReadSettings,
  close: Grids['close'],
): Promise<Table<Of>> {
  const spec = typedSpec as unknown as TableSpec;
  const { headers, sample } = layout;
  infer(layout, spec);
  if (spec.doubt) await widenSample(layout);
  const doubts = doubtsIn(layout, spec);
  if (doubts.length > 0) throw new Ambiguous(doubts);

  const notes: Message[] = [];
  const unread = headers.filter(
    ({ column, text }, at) =>
      column === null && text && (!layout.isWhole || sample.some(({ cells }) => !isBlank(cells[at]))),
  );
  if (unread.length > 0)
    notes.push(messages.columnsSkipped({ headers: unread.map(({ name }) => name).join(', ') }));
  const { rows } = settings.limits ?? DEFAULT_LIMITS;
  return new Table(layout, typedSpec.columns, settings as Partial<Conventions>, rows, notes, close);
}

/** What a person should know of how the table was read, once it has been. */
export function notesOn({
  layout,
  letters,
  notes,
  totals,
}: Pick<Table, 'layout' | 'letters' | 'notes' | 'totals'>): Message[] {
  for (const { text } of layout.headers) letters?.see(text);
  const skipped =
    totals.size > 0 ? [messages.totalsSkipped({ count: totals.size, lines: [...totals].join(', ') })] : [];
  return [...(letters?.notes() ?? []), ...notes, ...skipped];
}
