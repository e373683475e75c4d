import { expect, test } from '@jest/globals';
import { linkTarget } from './link-target.js';

test.each([
  ['https://wiki.example/a?b=c', 'https://wiki.example/a?b=c'],
  ['https://bank.example@evil.example/', 'https://evil.example/'],
  ['https://b\u0430nk.example', 'https://xn--bnk-6cd.example/'],
  ['https://evil.example/\u202Efdp', 'https://evil.example/%E2%80%AEfdp'],
])('%s is shown as %s', (href, shown) => {
  expect(linkTarget(href)).toBe(shown);
});

test.each(['javascript:alert(1)', 'data:text/html,x', '/invite#secret', '//evil.example', '', undefined])(
  '%s is no link',
  (href) => {
    expect(linkTarget(href)).toBeNull();
  },
);
