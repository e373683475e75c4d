import type { TableBlock as Table } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { Checkbox } from '@mantine/core';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { createContext, type ReactNode, use, useId } from 'react';
import { useSay } from '../language/locale.js';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import { CellText } from './cell-text.js';
import { DecisionButtons, RowButtons } from './row-buttons.js';
import classes from './table-block.module.css';
import { useTightFit } from './use-tight-fit.js';

export interface Sorting {
  /** The tool's `sort` argument. A leading `-` sorts downwards. */
  by: string;
  onSort: (by: string) => void;
}

export interface Selection {
  /** Of the rows that can be ticked. */
  keys: string[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** What a console page adds to its tables. `gone` has the keys of rows that only keep their place. */
export const TableControlsContext = createContext<{
  sorting?: Sorting;
  selection?: Selection;
  gone?: string[];
}>({});

const text = defineMessages({
  selectAll: { en: 'Select all', zh: '全选', pl: 'Zaznacz wszystkie' },
  gone: { en: 'No longer waiting', zh: '已不在待办中', pl: 'Już nie czeka' },
});

/** A phone fits this many columns. A wider table is shown there as one small list per row. */
const PHONE_COLUMNS = 3;
/** A date or a name stays on one line, and so does a single word, such as a file's name. */
const UNBROKEN = /^(.{0,20}|[!-~]{0,32})$/;

/** They would push filled ones out of sight. One that sorts stays, since that finds the rows which fill it. */
function withoutEmptyColumns({ columns, rows, totals }: Table): Pick<Table, 'columns' | 'rows' | 'totals'> {
  const isKept = columns.map(({ sort }, at) => Boolean(sort) || rows.some(({ cells }) => cells[at]));
  const kept = <Item,>(items: Item[]): Item[] => items.filter((_, at) => isKept[at]);
  return {
    columns: kept(columns),
    rows: rows.map((row) => ({ ...row, cells: kept(row.cells), marks: row.marks && kept(row.marks) })),
    totals: totals && kept(totals),
  };
}

export function TableBlock({ block }: { block: Table }): ReactNode {
  const say = useSay();
  const id = useId();
  const { sorting, selection, gone = [] } = use(TableControlsContext);
  const { columns, rows, totals } = withoutEmptyColumns(block);
  const table = useTightFit(block);
  if (rows.length === 0) return null;
  const hasButtons = rows.some((row) => row.followUps?.length);
  // A row's buttons take the room of two columns.
  const wide = columns.length + 2 * Number(hasButtons) + Number(Boolean(selection)) > PHONE_COLUMNS;
  const { keys = [], ticked = [] } = selection ?? {};
  const allTicked = keys.length > 0 && ticked.length === keys.length;

  return (
    <SidewaysScroll>
      <table ref={table} className={classes.table} data-layout={block.layout} data-wide={wide || undefined}>
        <thead>
          <tr>
            {selection && (
              <td className={classes.tick}>
                <Checkbox
                  aria-label={say(text.selectAll())}
                  checked={allTicked}
                  indeterminate={!allTicked && selection.ticked.length > 0}
                  onChange={() => selection.onChange(allTicked ? [] : selection.keys)}
                />
              </td>
            )}
            {columns.map((column, index) => (
              <Heading key={index} column={column} sorting={sorting} />
            ))}
            {hasButtons && <td className={classes.button} aria-hidden />}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key = '', cells, marks, total, followUps = [] }, row) => (
            <tr key={row} data-total={total || undefined} data-gone={gone.includes(key) || undefined}>
              {selection && <Tick selection={selection} rowKey={key} label={cells.join(', ')} />}
              {columns.map(({ label, numeric }, column) => (
                <td
                  key={column}
                  id={column === 0 ? `${id}-${row}` : undefined}
                  data-label={column === 0 ? undefined : label}
                  data-numeric={numeric || undefined}
                  data-short={UNBROKEN.test(cells[column] ?? '') || undefined}
                >
                  <CellText text={cells[column]} mark={marks?.[column]} />
                </td>
              ))}
              {hasButtons && (
                <td className={classes.button}>
                  {block.layout === 'decisions' ? (
                    <DecisionButtons
                      followUps={followUps}
                      describedBy={`${id}-${row}`}
                      isGone={gone.includes(key)}
                    />
                  ) : (
                    <RowButtons followUps={followUps} describedBy={`${id}-${row}`} />
                  )}
                  {gone.includes(key) && <span className={classes.gone}>{say(text.gone())}</span>}
                </td>
              )}
            </tr>
          ))}
        </tbody>
        {totals && (
          <tfoot>
            <tr data-total>
              {selection && <td className={classes.tick} aria-hidden />}
              {columns.map(({ label, numeric }, column) => (
                <td
                  key={column}
                  data-label={column === 0 ? undefined : label}
                  data-numeric={numeric || undefined}
                  data-short
                >
                  {totals[column]}
                </td>
              ))}
              {hasButtons && <td className={classes.button} aria-hidden />}
            </tr>
          </tfoot>
        )}
      </table>
    </SidewaysScroll>
  );
}

function Heading({
  column: { label, numeric, sort },
  sorting,
}: {
  column: Table['columns'][number];
  sorting?: Sorting;
}): ReactNode {
  if (!label) return <td aria-hidden />;
  if (!sort || !sorting)
    return (
      <th scope="col" data-numeric={numeric || undefined}>
        {label}
      </th>
    );
  const key = sort.replace(/^-/, '');
  const [order, Icon, next] =
    sorting.by === key
      ? (['ascending', ArrowUp, `-${key}`] as const)
      : sorting.by === `-${key}`
        ? (['descending', ArrowDown, key] as const)
        : ([undefined, ChevronsUpDown, sort] as const);
  return (
    <th scope="col" data-numeric={numeric || undefined} aria-sort={order}>
      <button type="button" className={classes.sort} onClick={() => sorting.onSort(next)}>
        {label}
        <Icon size={13} aria-hidden />
      </button>
    </th>
  );
}

function Tick({
  selection: { keys, ticked, onChange },
  rowKey: key,
  label,
}: {
  selection: Selection;
  rowKey: string;
  label: string;
}): ReactNode {
  const checked = ticked.includes(key);
  return (
    <td className={classes.tick}>
      <Checkbox
        aria-label={label}
        checked={checked}
        disabled={!keys.includes(key)}
        onChange={() => onChange(checked ? ticked.filter((each) => each !== key) : [...ticked, key])}
      />
    </td>
  );
}
