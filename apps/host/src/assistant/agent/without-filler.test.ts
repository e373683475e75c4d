import { LOCKER } from '../../../test/model-support.js';
import { withoutFiller } from './without-filler.js';

const field = (kind: string) => ({ kind, label: kind });
const tool = {
  ...LOCKER,
  fields: { number: field('text'), note: field('text'), employee: field('employee') },
};

test('empty optional arguments and "me" are left out, and all else stays', () => {
  expect(withoutFiller({ number: 4, note: null, employee: 'Me' }, tool)).toEqual({ number: 4 });
  const meant = { number: '', note: 'me', employee: 'Mei', undeclared: null };
  expect(withoutFiller(meant, tool)).toEqual(meant);
});
