import { META } from '@atrium/contracts';
import { type Call, mcpCall, milliseconds, timesOf } from './calls.js';
import { type Benchmark, compare, type Contender } from './compare.js';
import { p95 } from './figures.js';

const BOOK = 'facilities_book_room';
const SERIES = { start: '2026-03-11T06:00', repeat: 'FREQ=DAILY;COUNT=390' };
const TOKEN_SECONDS = 86_400;
/** Past the demo's bookings, and on days that the series covers. */
const FIRST_SLOT = Date.parse('2026-09-01T08:00Z');
const SLOTS_A_DAY = 400;

const CASES = [
  { key: 'otherRoom', label: 'one at a time, of another room', room: 'Atlas', atOnce: 1 },
  { key: 'sameRoom', label: 'one at a time, of the same room', room: 'Birch', atOnce: 1 },
  { key: 'anyRoom', label: '12 at once, of any room', room: undefined, atOnce: 12 },
];

function slot(index: number): { start: string; end: string } {
  const minute = Math.floor(index / SLOTS_A_DAY) * 24 * 60 + (index % SLOTS_A_DAY);
  const at = (minutes: number): string => new Date(FIRST_SLOT + minutes * 60_000).toISOString();
  return { start: at(minute), end: at(minute + 1) };
}

export const series: Benchmark = {
  description: "p95 of one person's bookings while another previews a series of 390 dates without pause",
  async run(rig, options) {
    const company = await rig.company(['facilities']);
    const callerFor = async (account: string): Promise<(params: object) => Call> => {
      const token = await company.issuer.mint(company.caller(account), 'facilities', TOKEN_SECONDS);
      return (params) =>
        mcpCall(`${company.url('facilities')}/mcp`, token, { name: BOOK, ...params }, '"occurrences":[{');
    };
    const [employee, colleague] = [await callerFor('employee'), await callerFor('colleague')];
    const preview = (room: string | undefined): Call =>
      employee({ arguments: { ...SERIES, room }, _meta: { [META.preview]: true } });
    let booked = 0;

    const contender = ({ key, label, room, atOnce }: (typeof CASES)[number]): Contender => ({
      key,
      label,
      async measure(seconds) {
        const end = performance.now() + seconds * 1000;
        const previews = timesOf(preview(room), seconds, atOnce);
        const times: number[] = [];
        while (performance.now() < end)
          times.push(await milliseconds(colleague({ arguments: { ...slot(booked++), room: 'Birch' } })));
        await previews;
        return p95(times);
      },
    });
    const usual = { key: 'usual', label: 'no previews', room: undefined, atOnce: 0 };
    return compare('ms', [usual, ...CASES].map(contender), options, 'baseline');
  },
};
