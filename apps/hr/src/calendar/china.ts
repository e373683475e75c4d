import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Holidays } from './holidays.js';

/** Each value is "English name,Chinese name,days". */
const namesByDate = z.record(z.string(), z.string());
const arrangements = z.object({ holidays: namesByDate, workdays: namesByDate });

const POLISH: Record<string, string> = {
  元旦: 'Nowy Rok',
  春节: 'Chiński Nowy Rok',
  清明: 'Święto Qingming',
  劳动节: 'Święto Pracy',
  端午: 'Święto Smoczych Łodzi',
  中秋: 'Święto Środka Jesieni',
  国庆节: 'Święto Narodowe',
};

/** The State Council's days off and make-up days. Undefined for a year that it has not yet announced. */
export function chineseArrangement(year: number): Holidays | undefined {
  // The package's functions read dates in the machine's zone, so only its data is used.
  const { holidays, workdays } = arrangements.parse(
    createRequire(import.meta.url)('chinese-days/dist/chinese-days.json'),
  );
  if (!holidays[`${year}-10-01`]) return undefined;
  const days = Object.entries({ ...holidays, ...workdays }).filter(([date]) => date.startsWith(`${year}-`));
  return new Map(
    days.map(([date, names]) => {
      const [en = '', zh = ''] = names.split(',');
      return [date, { name: { en, zh, pl: POLISH[zh] ?? en }, working: date in workdays }];
    }),
  );
}
