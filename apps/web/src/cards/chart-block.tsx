import { type ChartBlock as Chart, chartAsTable } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { VisuallyHidden } from '@mantine/core';
import { type CSSProperties, type ReactNode, useId } from 'react';
import { useSay } from '../language/locale.js';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import classes from './chart-block.module.css';
import { DayCalendar } from './day-calendar.js';
import { PersonLink } from './person-link.js';
import { TableBlock } from './table-block.js';
import { placeSpans } from './timeline-layout.js';
import { TimelineSlots } from './timeline-slots.js';

type Props<Type> = { chart: Extract<Chart, { type: Type }>; captionId: string };

const text = defineMessages({
  asTable: { en: 'Show as a table', zh: '以表格显示', pl: 'Pokaż jako tabelę' },
  less: { en: 'Less', zh: '低', pl: 'Mniej' },
  more: { en: 'More', zh: '高', pl: 'Więcej' },
  nothing: { en: 'Nothing', zh: '无', pl: 'Brak' },
});

const SHADES = [0, 1, 2, 3, 4, 5];
const LONGEST_IN_CELL = 6;
const percent = (share: number): string => `${share * 100}%`;

/** Each chart is marked up as a table or list that holds all its words, so colour and length only repeat them. */
export function ChartBlock({ block }: { block: Chart }): ReactNode {
  const captionId = useId();
  if ((block.type === 'bars' ? block.items : block.rows).length === 0) return null;
  return (
    <figure className={classes.chart}>
      <figcaption id={captionId}>{block.label}</figcaption>
      {block.type === 'bars' && <Bars chart={block} captionId={captionId} />}
      {block.type === 'heatmap' && <Heatmap chart={block} captionId={captionId} />}
      {block.type === 'timeline' && <Timeline chart={block} captionId={captionId} />}
    </figure>
  );
}

function Bars({ chart: { items }, captionId }: Props<'bars'>): ReactNode {
  const values = items.map(({ value }) => value);
  const least = Math.min(0, ...values);
  const range = Math.max(0, ...values) - least || 1;
  return (
    <dl className={classes.bars} aria-labelledby={captionId}>
      {items.map(({ label, value, text: words }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            <span className={classes.track} aria-hidden>
              {value !== 0 && (
                <span
                  style={{
                    marginLeft: percent((Math.min(value, 0) - least) / range),
                    width: percent(Math.abs(value) / range),
                  }}
                />
              )}
            </span>
            <span>{words}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Heatmap({ chart, captionId }: Props<'heatmap'>): ReactNode {
  const say = useSay();
  const wordsFit = chart.rows.every(({ cells }) =>
    cells.every((cell) => cell.text.length <= LONGEST_IN_CELL),
  );
  const shadeOf = (value: number): number => Math.ceil(Math.min(Math.max(value, 0), 1) * (SHADES.length - 1));
  return (
    <>
      <SidewaysScroll>
        <table className={classes.heatmap} aria-labelledby={captionId}>
          <thead>
            <tr>
              <td aria-hidden />
              {chart.columns.map((label, column) => (
                <th key={column} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {chart.rows.map(({ label, cells }, row) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {cells.map(({ value, text: words }, column) => (
                  <td key={column} data-shade={shadeOf(value)} title={words}>
                    {wordsFit ? words : <VisuallyHidden>{words}</VisuallyHidden>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
      <div className={classes.scale} aria-hidden>
        {say(text.less())}
        {SHADES.map((shade) => (
          <span key={shade} data-shade={shade} />
        ))}
        {say(text.more())}
      </div>
      {!wordsFit && <AsTable chart={chart} />}
    </>
  );
}

function Timeline({ chart, captionId }: Props<'timeline'>): ReactNode {
  const say = useSay();
  const { steps, rows } = chart;
  if (chart.firstDay)
    return (
      <>
        <DayCalendar chart={chart} firstDay={chart.firstDay} captionId={captionId} />
        <AsTable chart={chart} />
      </>
    );
  const longest = Math.max(...steps.map(({ length }) => length));
  return (
    <>
      <SidewaysScroll>
        <div
          className={classes.timeline}
          style={{ '--steps': steps.length, '--step-width': `${longest + 1}ch` } as CSSProperties}
        >
          <div className={classes.axis} aria-hidden>
            {steps.map((step, index) => (
              <span key={index}>{step}</span>
            ))}
          </div>
          <dl aria-labelledby={captionId}>
            {rows.map(({ label, person, spans, slots = [] }, row) => (
              <div key={row}>
                <dt>
                  <PersonLink person={person}>{label}</PersonLink>
                </dt>
                <dd>
                  {spans.length === 0 && <VisuallyHidden>{say(text.nothing())}</VisuallyHidden>}
                  {placeSpans(spans, steps.length).map(({ span, lane, from, length }, index) => (
                    <p
                      key={index}
                      data-tone={span.tone ?? 'info'}
                      title={span.text}
                      style={{ gridRow: lane + 1, marginLeft: percent(from), width: percent(length) }}
                    >
                      {span.text}
                    </p>
                  ))}
                  <TimelineSlots slots={slots} steps={steps.length} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      </SidewaysScroll>
      <AsTable chart={chart} />
    </>
  );
}

/** The words that a mark has no room for, for those who cannot hover over it. */
function AsTable({ chart }: { chart: Chart }): ReactNode {
  const say = useSay();
  return (
    <details>
      <summary>{say(text.asTable())}</summary>
      <TableBlock block={chartAsTable(chart)} />
    </details>
  );
}
