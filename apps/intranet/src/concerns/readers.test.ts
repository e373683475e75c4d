import { namedIn } from './readers.js';

const handlers = [{ name: 'Hanna Nowak' }, { name: 'Li Wu' }, { name: '王小明' }, { name: 'Ben Müller' }];

test.each([
  ['hanna shouts at me', ['Hanna Nowak']],
  ['boję się Hanny i Nowaka', ['Hanna Nowak']],
  ["Mr Muller's expenses are fake", ['Ben Müller']],
  ['我被王小明骚扰', ['王小明']],
  ['Li Wu threatened me', ['Li Wu']],
  ['they lie about my benefits', []],
])('%s', (text, names) => {
  expect(namedIn(text, handlers).map(({ name }) => name)).toEqual(names);
});
