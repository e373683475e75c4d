import { column, openTable, type ReadSettings, sourceOf } from '../src/index.js';

const label = (en: string, zh: string, pl: string) => (locale: 'en' | 'zh' | 'pl') =>
  ({ en, zh, pl })[locale];

export const spec = {
  columns: {
    id: column.code(label('Staff number', '工号', 'Nr pracownika'), { required: true, names: ['ID'] }),
    name: column.text(label('Name', '姓名', 'Imię i nazwisko')),
    day: column.date(label('Date', '日期', 'Data')),
    sum: column.number(label('Amount', '金额', 'Kwota')),
  },
};

export async function read(content: string | Uint8Array, settings?: ReadSettings) {
  const table = await openTable(sourceOf(content), spec, settings);
  const batches = await Array.fromAsync(table.batches());
  const rows = batches.flatMap((batch) => batch.rows);
  return {
    table,
    values: rows.map(({ values }) => values),
    lines: rows.map(({ line }) => line),
    rejected: batches.flatMap(({ rejected }) => rejected.map(({ line, reason }) => [line, reason('en')])),
  };
}
