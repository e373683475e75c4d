import { cleanText, isNothing, type SampledColumn } from '@atrium/tabular';
import { numberKey } from '../staff.js';
import { hoursIn, isDay, mostly, shareIn } from './cell-types.js';
import { statusOfCell } from './employment-status.js';
import { EXIT, isHarmless } from './headers.js';
import { patternIn } from './working-pattern.js';

type Key = 'staffNumber' | 'firstDay' | 'lastDay' | 'from' | 'status' | 'share' | 'weeklyHours' | 'pattern';

const STATUS = /status|\b(in)?active|disabled|deactivated|状态|在职|aktywn|^stan\b/i;
const SHARE = /\bfte\b|(full|part)[ _-]?time|workload|(employment|activity|work) rate|etat|wymiar|兼职|全职/i;
const HOURS = /hours|\bhrs\b|工时|工作时[长间]|godzin/i;
const PATTERN = /pattern|schedule|\bshift|\brota\b|work(ing)? ?days|班次|排班|grafik|rozkład|czasu? pracy/i;
const BADGE = /badge|\bcard\b|\bclock|卡号|考勤号|工牌|\bkart[ay]\b|\brcp\b/i;
const LAST_DAY = /last (\w+ )?(day|date)|(date|day) left|left (on|date)/i;
const A_DAY = /\bdate\b|\bends?\b|日期|到期|\bdata\b/i;

/**
 * What an unread column of a staff list could be, if leaving it out might keep a leaver on, or give someone the
 * wrong week, days or number. With no key, it can only be left out knowingly.
 */
export function doubt({ text, cells }: SampledColumn, all: SampledColumn[]): Key[] | undefined {
  // "Benefits termination date" may be the only trace of an exit.
  if (isHarmless(text) && !EXIT.test(text) && !LAST_DAY.test(text)) return undefined;
  const texts = cells.map(cleanText);
  const values = texts.filter((value) => value && !isNothing(value));
  const cellsOf = (key: Key): string[] | undefined =>
    all.find(({ column }) => column === key)?.cells.map(cleanText);
  const free = (...keys: Key[]): Key[] => keys.filter((key) => !cellsOf(key));
  const are = (test: (value: string) => boolean): boolean => values.length > 0 && mostly(test)(values);

  if (are(isDay) || (A_DAY.test(text) && mostly((value) => /^\d{5}$/.test(value))(values))) {
    const [firstDays, lastDays] = [cellsOf('firstDay'), cellsOf('lastDay')];
    if (firstDays && /(?<!re-?)hire|start|入职|zatrudnieni|rozpocz/i.test(text) && !EXIT.test(text))
      return undefined;
    // Beside the last day, another date of the same exits adds nothing.
    const isCovered = lastDays && texts.every((value, at) => !/[1-8]/.test(value) || lastDays[at]);
    if (isCovered && (EXIT.test(text) || /last|left|\bend|最后|ostatni/i.test(text))) return undefined;
    return [...free('firstDay'), 'lastDay', ...free('from')];
  }
  const statuses = values.map((value) =>
    value.length > 2 ? statusOfCell({ header: text, value }) : undefined,
  );
  const telling = statuses.some((status) => status === 'left' || status === 'partTime');
  if (STATUS.test(text) || (telling && statuses.filter(Boolean).length * 2 >= values.length))
    return ['status'];
  if (EXIT.test(text)) return cellsOf('lastDay') ? undefined : ['lastDay', 'status'];
  if (are((value) => value.length > 4 && patternIn(value)?.weekdays !== undefined)) return ['pattern'];
  if (SHARE.test(text) || HOURS.test(text)) {
    if (cellsOf('share')) return undefined;
    const could = (key: Key, read: (value: string) => unknown): Key[] =>
      mostly((value) => read(value) !== undefined)(values) ? free(key) : [];
    return [...could('share', shareIn), ...could('weeklyHours', hoursIn), ...free('pattern')];
  }
  if (PATTERN.test(text)) return ['pattern'];
  if (!BADGE.test(text)) return undefined;
  // Punches are matched by staff number, so a clock's own numbers would find nobody, or someone else.
  const numbers = cellsOf('staffNumber');
  return texts.every((value, at) => !value || numberKey(value) === numberKey(numbers?.[at] ?? ''))
    ? undefined
    : ['staffNumber'];
}
