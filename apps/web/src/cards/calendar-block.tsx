import type { Block } from '@atrium/contracts';
import { defineMessages, format } from '@atrium/messages';
import type { ReactNode } from 'react';
import { useLocale, useSay } from '../language/locale.js';
import { ToneIcon } from '../ui/tone-icon.js';
import classes from './calendar-block.module.css';
import { weekdayNames, weeksOf } from './month-grid.js';

type Calendar = Extract<Block, { type: 'calendar' }>;
type Day = Calendar['days'][number];

const text = defineMessages({ dayByDay: { en: 'Day by day', zh: '每日明细', pl: 'Dzień po dniu' } });
const dayOfMonth = (date: string): number => Number(date.slice(8));

export function CalendarBlock({ block }: { block: Calendar }): ReactNode {
  const locale = useLocale();
  const weeks = weeksOf(block.month);
  if (weeks.length === 0) return null;
  const byDate = new Map(block.days.map((day) => [day.date, day]));

  return (
    <div>
      <table className={classes.calendar} aria-label={format.month(block.month)(locale)}>
        <thead>
          <tr>
            {weekdayNames(locale).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((dates, week) => (
            <tr key={week}>
              {dates.map((date, weekday) => (
                <DayCell key={weekday} date={date} day={date ? byDate.get(date) : undefined} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Key days={weeks.flat().flatMap((date) => byDate.get(date ?? '') ?? [])} />
    </div>
  );
}

function DayCell({ date, day }: { date: string | null; day: Day | undefined }): ReactNode {
  const tone = day && (day.tone ?? 'neutral');
  return (
    <td data-tone={tone}>
      {date && (
        <div className={classes.number}>
          <time dateTime={date}>{dayOfMonth(date)}</time>
          {tone && tone !== 'neutral' && <ToneIcon tone={tone} size={13} />}
        </div>
      )}
      {day && (
        <div className={classes.words}>
          <div className={classes.label}>{day.label}</div>
          {day.detail && <div className={classes.detail}>{day.detail}</div>}
        </div>
      )}
    </td>
  );
}

/** Holds the words for which a phone's cells have no room. */
function Key({ days }: { days: Day[] }): ReactNode {
  const say = useSay();
  if (days.length === 0) return null;
  const kinds = Map.groupBy(days, ({ label }) => label);
  return (
    <div className={classes.key}>
      <ul className={classes.kinds}>
        {[...kinds].map(([label, ofKind]) => {
          const tone = ofKind[0]?.tone ?? 'neutral';
          if (tone === 'neutral') return null;
          return (
            <li key={label}>
              <ToneIcon tone={tone} size={13} />
              {label}
              {/* Two kinds may share an icon, so the days that stand out are named. */}
              {tone !== 'success' && (
                <span className={classes.detail}>
                  {ofKind.map(({ date }) => dayOfMonth(date)).join(', ')}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <details>
        <summary>{say(text.dayByDay())}</summary>
        <ul className={classes.days}>
          {days.map(({ date, label, detail }) => (
            <li key={date}>
              <time dateTime={date}>{dayOfMonth(date)}</time>
              <span>{label}</span>
              <span className={classes.detail}>{detail}</span>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
