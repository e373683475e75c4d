import type { ToolInfo } from '@atrium/contracts';
import { exportName } from './export-name.js';

const fields: ToolInfo['fields'] = {
  month: { kind: 'month', label: 'Month' },
  from: { kind: 'date', label: 'From' },
  to: { kind: 'date', label: 'To' },
  office: { kind: 'choice', label: 'Office' },
};

test.each([
  ['Attendance', { month: '2026-02', office: 'warsaw' }, {}, 'Attendance 2026-02'],
  ['考勤', {}, { month: '2026-03' }, '考勤 2026-03'],
  ['Who is out', { from: '2026-03-02' }, { to: '2026-03-06' }, 'Who is out 2026-03-02 - 2026-03-06'],
  ['Who is out', {}, { from: '2026-03-02', to: '2026-03-02' }, 'Who is out 2026-03-02'],
  ['In/out: "all"', {}, {}, 'In out all 2026-03-10'],
])('%s with %j and the result %j is saved as %s', (title, given, result, name) => {
  expect(exportName({ title, fields }, given, result, '2026-03-10')).toBe(name);
});
