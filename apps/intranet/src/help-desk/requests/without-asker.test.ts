import { withoutAsker } from './without-asker.js';

test.each([
  [
    'Emma Employee',
    'Hi Emma, hold the power button for ten seconds.',
    'Hold the power button for ten seconds.',
  ],
  ['Emma Employee', 'hi emma, every employee gets one', 'Every employee gets one'],
  ['Emma Employee', 'EMMA EMPLOYEE (00101, emma@example.com) may.', '[…] ([…], […]) may.'],
  ['Mark May', 'The market opens at 9, and you may mark it.', 'The market opens at 9, and you may mark it.'],
  ['Anna Kowalska', 'Pani Anno, wniosek Anny Kowalskiej jest gotowy.', 'Wniosek […] jest gotowy.'],
  ['王小明', '小明你好，王先生的电脑请重启。', '[…]的电脑请重启。'],
])('%s is taken out of "%s"', (name, text, expected) => {
  expect(withoutAsker(text, { name, email: 'emma@example.com', staffNumber: '00101' })).toBe(expected);
});
