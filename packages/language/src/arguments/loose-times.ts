import type { ToolInfo } from '@atrium/contracts';
import { findTimes } from '../dates/find-times.js';
import { type Clock, namesDay, type Parts, type TimePhrase } from '../dates/parts.js';
import { spanOf } from '../text/fold.js';
import { fieldsOfKind } from './fields.js';
import { timeSlotsOf } from './time-arguments.js';
import type { Utterance } from './utterance.js';

const BARE_HOURS = /(?<![\d.:/-])(\d{1,2}) ?(?:-|to|do|到) ?(\d{1,2})(?![\d.:/-])/;

const DOTTED = /^\d{1,2}\.[0-5]\d$/;

const WEEKDAY_AND_NUMBER = /^[a-z]+ \d\d?$/;

/** To a tool that takes no hours, "Friday 17" is the 17th. */
function withHourAsDay({ clock, ...parts }: Parts): Parts {
  return clock && parts.weekday ? { ...parts, day: clock.hour } : { ...parts, ...(clock && { clock }) };
}

function clockOf(hour: string = ''): Clock {
  return { hour: Number(hour), minute: 0, exact: Number(hour) > 12 };
}

/** What is no time by itself, but is one to a tool that needs it: "9 to 17", "my Jan payslip", or an hour with no day. */
export function withLooseTimes(
  times: TimePhrase[],
  { folded, values, words }: Utterance,
  tool: ToolInfo,
  isNew: boolean,
): TimePhrase[] {
  const [slot] = timeSlotsOf(tool);
  const takesClocks = fieldsOfKind(tool, 'time').length > 0;
  if (slot?.kind === 'month' && times.length === 0) {
    return words
      .filter(({ end }) => !/^ (?:i|we)\b/.test(folded.slice(end)))
      .flatMap((word) =>
        findTimes(`in ${word.text}`).flatMap((time) => (time.from.month ? { ...time, spans: [word] } : [])),
      );
  }
  if (slot?.kind === 'date' && !takesClocks)
    return times.map((time) => {
      const isNumbered = time.spans.some(({ start, end }) =>
        WEEKDAY_AND_NUMBER.test(folded.slice(start, end)),
      );
      return isNumbered
        ? { ...time, from: withHourAsDay(time.from), to: time.to && withHourAsDay(time.to) }
        : time;
    });
  const [day, ...others] = times;
  const dotted = values.numbers.find(({ text }) => DOTTED.test(text));
  if (takesClocks && dotted && !times.some(({ from }) => from.clock)) {
    const [clock] = findTimes(`at ${dotted.text}`);
    if (clock)
      return [
        { ...day, from: { ...day?.from, ...clock.from }, spans: [...(day?.spans ?? []), dotted] },
        ...others,
      ];
  }
  const hours = BARE_HOURS.exec(folded);
  const isFree =
    hours &&
    values.numbers.some(({ start }) => start === hours.index) &&
    hours.slice(1).every((hour) => Number(hour) <= 24);
  const takesHours = takesClocks || slot?.kind === 'dateTime';
  const first =
    isFree && takesHours && !day?.to && !times.some(({ from }) => from.clock)
      ? {
          from: { ...day?.from, clock: clockOf(hours[1]) },
          to: { clock: clockOf(hours[2]) },
          spans: [...(day?.spans ?? []), spanOf(hours)],
        }
      : day;
  if (!first) return times;
  const isToday =
    isNew && takesClocks && ![first, ...others].some(({ from, to }) => namesDay(from) || namesDay(to));
  return [
    isToday && first.from.dayPart ? { ...first, from: { ...first.from, dayShift: 0 } } : first,
    ...others,
  ];
}
