import { argumentsOf, readCommandLine } from './command-line.js';

test.each([
  ['/lockers_find', {}],
  [' /lockers_find 7  large ', { floor: '7', size: 'large' }],
  ['/lockers_find large floor=7', { floor: '7', size: 'large' }],
  ['/lockers_find size="very large"', { size: 'very large' }],
  ['/lockers_find 7 large blue', undefined],
])('%s has the arguments %j', (message, expected) => {
  expect(argumentsOf(readCommandLine(message), ['floor', 'size'])).toEqual(expected);
});

test.each(['/home/my_files is full', '/tmp is full', 'try /lockers_find', '/'])(
  '%s is no command',
  (message) => {
    expect(readCommandLine(message)).toBeUndefined();
  },
);
