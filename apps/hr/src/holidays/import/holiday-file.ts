import { MEGABYTE } from '@atrium/contracts';
import { defineImport, type RowOf, type RunOf } from '@atrium/mcp-kit';
import { cleanText, column, Invalid, type Rejection, type Row } from '@atrium/tabular';
import { z } from 'zod';
import { messages as common } from '../../common/messages.js';
import { officeField } from '../../organisation/offices.js';
import { flagIn, mostly } from '../../people/import/cell-types.js';
import { messages as holidayMessages } from '../messages.js';
import { eventsIn } from './ics-events.js';
import { messages } from './messages.js';

const areFlags = mostly((value) => flagIn(value) !== undefined);
/** Text that is only searched for marks, so that nothing in it rejects a row. */
const remark = column.custom<string>({ type: 'text', read: (cell) => cleanText(cell).slice(0, 2000) });

const columns = {
  date: column.date(common.date(), {
    required: true,
    names: [
      'Holiday date',
      'Start date',
      'From',
      'Start',
      'Day',
      '开始日期',
      '放假日期',
      'Data od',
      'Od',
      'Dzień',
    ],
  }),
  to: column.date(common.to(), { names: ['End date', 'Until', 'End', 'Last day', 'Data do'] }),
  name: column.text(common.name(), {
    names: [
      'Holiday',
      'Holiday name',
      'Public holiday',
      'Title',
      'Summary',
      'Subject',
      'Description',
      '节日',
      '节假日',
      '节日名称',
      '假期',
      '说明',
      'Święto',
      'Nazwa święta',
      'Opis',
    ],
    fits: (values) => values.length === 0 || !areFlags(values),
  }),
  kind: column.text(holidayMessages.kind(), {
    names: ['Type', '类别', '安排', 'Typ'],
  }),
  /** Read like the kind, but a company may have any words for it, such as "Fixed" or "Festival". */
  holidayType: remark(messages.holidayType(), { names: ['Types', 'Day type', 'Art'] }),
  working: column.flag(messages.working(), {
    names: [
      'Working',
      'Workday',
      'Is working day',
      '上班',
      '补班',
      '调休上班',
      '是否工作日',
      'Roboczy',
      'Pracujący',
    ],
  }),
  off: column.flag(messages.off(), {
    names: [
      'Is off day',
      'Off',
      'Is holiday',
      'Public holiday',
      'Is public holiday',
      'Office closed',
      'Closed',
      '是否放假',
      '休息',
      'Wolne',
      'Wolny',
    ],
    // Under these may stand the holiday's name, or the offices that close.
    fits: (values, header) => !/public|closed/i.test(header) || areFlags(values),
  }),
  office: column.text(common.office(), {
    names: ['Location', 'Site', '办公室', '地点', 'Lokalizacja', 'Oddział'],
  }),
  region: column.longText(messages.region(), {
    names: [
      'Regions',
      'State',
      'States',
      'Province',
      'Provinces',
      'Canton',
      'Cantons',
      'Counties',
      'Subdivision',
      'Subdivisions',
      'Division',
      'Applies to',
      'Observed in',
      'Where',
      'Bundesland',
      'Bundesländer',
      'Kanton',
      '地区',
      '省份',
      'Województwo',
    ],
  }),
  country: column.text(messages.country(), { names: ['Country code', 'Country name'] }),
  category: remark(messages.category(), { names: ['Categories', 'Status', 'Kategorie', '状态'] }),
  note: remark(messages.note(), {
    names: ['Note', 'Details', 'Comment', 'Comments', 'Remarks', 'Description', '说明', 'Opis'],
  }),
  allDay: column.flag(messages.allDay(), { names: ['All day event', 'Full day'], fits: areFlags }),
  endTime: column.moments(messages.endTime()),
};

export const holidayFile = defineImport({
  kind: 'holidays',
  title: messages.holidays(),
  description: messages.files(),
  permission: ['hr'],
  pages: ['hr_list_calendar'],
  limits: { bytes: 8 * MEGABYTE, rows: 20_000 },
  options: z.object({ office: officeField('Where the file names none') }),
  exportOptions: z.object({ office: officeField('By default all') }),
  columns,
  formats: [
    {
      name: 'ics',
      extensions: ['.ics'],
      recognises: ({ text }) => /^\s*BEGIN:VCALENDAR/i.test(text),
      async read(file, { now, caller }) {
        const events = await eventsIn({ text: await file.text(), year: now.year }, caller.subject);
        return events.flatMap(
          ({ line, name, working, periods, ...marks }): (Row<typeof columns> | Rejection)[] =>
            periods instanceof Invalid
              ? [{ line, cells: [name], reason: periods.reason }]
              : periods.map(({ from, to }) => ({
                  line,
                  cells: [name, from, to],
                  values: {
                    date: from,
                    to,
                    name: name || undefined,
                    working: working || undefined,
                    kind: undefined,
                    holidayType: undefined,
                    off: undefined,
                    office: undefined,
                    country: undefined,
                    endTime: undefined,
                    region: marks.location || undefined,
                    category: marks.categories.join(', '),
                    note: marks.description,
                    allDay: marks.allDay,
                  },
                })),
        );
      },
    },
  ],
});

export type HolidayRun = RunOf<typeof holidayFile>;
export type HolidayRow = RowOf<typeof holidayFile>;
