import type { Block } from './card.js';

export type ChartBlock = Extract<Block, { type: 'bars' | 'heatmap' | 'timeline' }>;

/** The same facts, for a channel that cannot draw. */
export function chartAsTable(chart: ChartBlock): Extract<Block, { type: 'table' }> {
  const heading = { label: chart.label };
  switch (chart.type) {
    case 'bars':
      return {
        type: 'table',
        columns: [heading, { label: '', numeric: true }],
        rows: chart.items.map(({ label, text }) => ({ cells: [label, text] })),
      };
    case 'heatmap':
      return {
        type: 'table',
        columns: [heading, ...chart.columns.map((label) => ({ label, numeric: true }))],
        rows: chart.rows.map(({ label, cells }) => ({ cells: [label, ...cells.map(({ text }) => text)] })),
      };
    case 'timeline':
      return {
        type: 'table',
        columns: [heading, { label: '' }],
        rows: chart.rows.map(({ label, person, spans }) => ({
          cells: [label, spans.map(({ text }) => text).join('; ')],
          ...(person && { marks: [{ person }, null] }),
        })),
      };
  }
}
