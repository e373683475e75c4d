import { LOCALES } from '@atrium/contracts';
import { detectLocale } from './locale.js';

describe('detectLocale', () => {
  test.each([
    ['what is left of my leave', 'en'],
    ['show the payslip of Łukasz Wójcik', 'en'],
    ['book a room for 王伟 tomorrow', 'en'],
    ['帮我订Cedar', 'zh'],
    ['Potrzebuję sali', 'pl'],
    ['pokaz moje rezerwacje', 'pl'],
  ])('reads "%s" as %s whatever the fallback', (text, locale) => {
    expect(LOCALES.map((fallback) => detectLocale(text, fallback))).toEqual(LOCALES.map(() => locale));
  });

  test.each(['', '15:00', 'ok', 'Cedar', 'the.boss@example.com'])('keeps the fallback for "%s"', (text) => {
    expect(LOCALES.map((fallback) => detectLocale(text, fallback))).toEqual([...LOCALES]);
  });
});
