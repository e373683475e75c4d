import type { Arguments, Field } from '@atrium/contracts';
import { isLocalTime, moveEnd, toLocalTime } from '../time/local-time.js';

/** What the form opens with. A start that was given without its end takes the end along. */
export function withCurrent(
  fields: Field[],
  current: Arguments,
  given: Arguments,
  timeZone: string,
): Arguments {
  const local = (value: unknown): string => (typeof value === 'string' ? toLocalTime(value, timeZone) : '');
  const ends = fields.flatMap(({ name, endOf = '' }) => {
    const [end, from, to] = [local(current[name]), local(current[endOf]), local(given[endOf])];
    return [end, from, to].every(isLocalTime) ? [[name, moveEnd(end, { from, to })] as const] : [];
  });
  return { ...current, ...Object.fromEntries(ends), ...given };
}

/** A new start is sent with the end that the form shows, or the server would move that too. */
export function withShownEnds(fields: Field[], shown: Arguments, changes: Arguments): Arguments {
  const ends = fields.filter(({ name, endOf }) => endOf && changes[endOf] && shown[name]);
  return { ...Object.fromEntries(ends.map(({ name }) => [name, shown[name]])), ...changes };
}
