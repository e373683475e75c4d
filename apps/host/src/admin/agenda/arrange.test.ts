import type { AgendaItem } from '@atrium/contracts';
import { arrange } from './arrange.js';

const item = (id: string, needs: AgendaItem['needs'], at: string, title = id): AgendaItem => ({
  id,
  title,
  summary: id,
  needs,
  at: `2026-03-10T${at}`,
});
const many = (count: number, title: string, needs: AgendaItem['needs'] = 'action') =>
  Array.from({ length: count }, (_, index) => item(`${title}${1000 + index}`, needs, '08:00:00Z', title));

test('approvals come first, then each kind of task, the day in order, and the latest news', () => {
  const items = [
    item('old news', 'reading', '01:00:00Z'),
    item('lunch', 'presence', '11:00:00Z'),
    item('second punch', 'action', '05:00:00Z', 'Punch'),
    item('news', 'reading', '02:00:00Z'),
    item('claim', 'action', '04:00:00Z'),
    item('stand-up', 'presence', '16:00:00+08:00'),
    item('first punch', 'action', '03:00:00Z', 'Punch'),
  ];
  const rows = arrange({ approvals: [item('leave', 'action', '07:00:00Z')], items }, false, 'en');
  expect(rows.map(({ id }) => id)).toEqual([
    'leave',
    'first punch',
    'second punch',
    'claim',
    'stand-up',
    'lunch',
    'news',
    'old news',
  ]);
});

test('hundreds of one kind are counted in one row, and bury nothing', () => {
  const gathered = {
    approvals: many(300, 'Leave'),
    items: [...many(200, 'Ticket'), ...many(6, 'Punch'), ...many(8, 'Meeting', 'presence')],
  };
  const rows = arrange(gathered, false, 'en');
  expect(rows).toHaveLength(6 + 6 + 6 + 8);
  expect(rows.filter(({ more }) => more)).toMatchObject([
    { title: 'Leave', summary: 'and 295 more', followUps: [{ tool: 'approvals_list' }] },
    { title: 'Ticket', more: 195, followUps: [{ tool: 'agenda_list', arguments: { all: true } }] },
  ]);
  expect(arrange(gathered, true, 'en')).toHaveLength(514);
});
