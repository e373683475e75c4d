import type { Block } from '@atrium/contracts';
import { type ReactNode, useId } from 'react';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import { FollowUpButton } from './follow-ups.js';
import classes from './table-block.module.css';

/** A phone fits this many columns. A wider table is shown there as one small list per row. */
const PHONE_COLUMNS = 3;

export function TableBlock({ block }: { block: Extract<Block, { type: 'table' }> }): ReactNode {
  const id = useId();
  const { columns, rows } = block;
  if (rows.length === 0) return null;
  const hasButtons = rows.some((row) => row.followUps?.length);
  const wide = columns.length + Number(hasButtons) > PHONE_COLUMNS;

  return (
    <SidewaysScroll>
      <table className={classes.table} data-wide={wide || undefined}>
        <thead>
          <tr>
            {columns.map(({ label, numeric }, column) => (
              <th key={column} scope="col" data-numeric={numeric || undefined}>
                {label}
              </th>
            ))}
            {hasButtons && <td aria-hidden />}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, total, followUps }, row) => (
            <tr key={row} data-total={total || undefined}>
              {columns.map(({ label, numeric }, column) => (
                <td
                  key={column}
                  id={column === 0 ? `${id}-${row}` : undefined}
                  data-label={label}
                  data-numeric={numeric || undefined}
                >
                  {cells[column]}
                </td>
              ))}
              {hasButtons && (
                <td className={classes.button}>
                  {followUps?.map((followUp, index) => (
                    <FollowUpButton key={index} followUp={followUp} describedBy={`${id}-${row}`} />
                  ))}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </SidewaysScroll>
  );
}
