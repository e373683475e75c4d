import type { Block } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { Checkbox } from '@mantine/core';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { createContext, type ReactNode, use, useId } from 'react';
import { useSay } from '../language/locale.js';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import { RowButtons } from './row-buttons.js';
import classes from './table-block.module.css';

type Table = Extract<Block, { type: 'table' }>;

export interface Sorting {
  /** The tool's `sort` argument. A leading `-` sorts downwards. */
  by: string;
  onSort: (by: string) => void;
}

export interface Selection {
  /** One for each row. */
  keys: string[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** What a console page adds to its tables. */
export const TableControlsContext = createContext<{ sorting?: Sorting; selection?: Selection }>({});

const text = defineMessages({ selectAll: { en: 'Select all', zh: '全选', pl: 'Zaznacz wszystkie' } });

/** A phone fits this many columns. A wider table is shown there as one small list per row. */
const PHONE_COLUMNS = 3;
/** A date or a name stays on one line, and so does a single word, such as a file's name. */
const UNBROKEN = /^(.{0,20}|[!-~]{0,32})$/;

/** They would push filled ones out of sight. One that sorts stays, since that finds the rows which fill it. */
function withoutEmptyColumns({ columns, rows }: Table): Pick<Table, 'columns' | 'rows'> {
  const isKept = columns.map(({ sort }, at) => Boolean(sort) || rows.some(({ cells }) => cells[at]));
  const kept = <Item,>(items: Item[]): Item[] => items.filter((_, at) => isKept[at]);
  return { columns: kept(columns), rows: rows.map((row) => ({ ...row, cells: kept(row.cells) })) };
}

export function TableBlock({ block }: { block: Table }): ReactNode {
  const say = useSay();
  const id = useId();
  const { sorting, selection } = use(TableControlsContext);
  const { columns, rows } = withoutEmptyColumns(block);
  if (rows.length === 0) return null;
  const hasButtons = rows.some((row) => row.followUps?.length);
  // A row's buttons take the room of two columns.
  const wide = columns.length + 2 * Number(hasButtons) + Number(Boolean(selection)) > PHONE_COLUMNS;
  const allTicked = selection?.ticked.length === rows.length;

  return (
    <SidewaysScroll>
      <table className={classes.table} data-wide={wide || undefined}>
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
          {rows.map(({ cells, total, followUps }, row) => (
            <tr key={row} data-total={total || undefined}>
              {selection && <Tick selection={selection} row={row} label={cells.join(', ')} />}
              {columns.map(({ label, numeric }, column) => (
                <td
                  key={column}
                  id={column === 0 ? `${id}-${row}` : undefined}
                  data-label={column === 0 ? undefined : label}
                  data-numeric={numeric || undefined}
                  data-short={UNBROKEN.test(cells[column] ?? '') || undefined}
                >
                  {cells[column]}
                </td>
              ))}
              {hasButtons && (
                <td className={classes.button}>
                  <RowButtons followUps={followUps ?? []} describedBy={`${id}-${row}`} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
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
  row,
  label,
}: {
  selection: Selection;
  row: number;
  label: string;
}): ReactNode {
  const key = keys[row] ?? '';
  const checked = ticked.includes(key);
  return (
    <td className={classes.tick}>
      <Checkbox
        aria-label={label}
        checked={checked}
        onChange={() => onChange(checked ? ticked.filter((each) => each !== key) : [...ticked, key])}
      />
    </td>
  );
}
