import type { Block } from '@atrium/contracts';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useLocale } from '../language/locale.js';
import { useProfile } from '../session/profile.js';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import classes from './day-calendar.module.css';
import { daysFrom } from './month-grid.js';
import { PersonLink } from './person-link.js';
import { placeSpans } from './timeline-layout.js';

interface Props {
  chart: Extract<Block, { type: 'timeline' }>;
  firstDay: string;
  captionId: string;
}

/** A timeline whose steps are days, with their weekdays, the weekends and today. */
export function DayCalendar({ chart: { steps, rows, legend = [] }, firstDay, captionId }: Props): ReactNode {
  const locale = useLocale();
  const { today } = useProfile();
  const days = daysFrom(firstDay, steps.length, locale);
  const grid = useRef<HTMLDivElement>(null);
  // Where the month does not fit, today matters more than its start.
  useLayoutEffect(() => {
    const frame = grid.current?.parentElement;
    const current = grid.current?.querySelector<HTMLElement>('[data-today]');
    if (frame) frame.scrollLeft = current ? current.offsetLeft - frame.clientWidth * 0.55 : 0;
  }, [firstDay]);

  return (
    <>
      <SidewaysScroll>
        <div
          ref={grid}
          className={classes.calendar}
          style={{ '--days': steps.length, '--rows': rows.length } as CSSProperties}
        >
          <div className={classes.corner} />
          {days.map(({ date, weekday, isWeekend }, at) => (
            <div
              key={date}
              className={classes.day}
              style={{ gridColumn: at + 2 }}
              data-weekend={isWeekend || undefined}
              data-today={date === today || undefined}
              aria-hidden
            >
              <span>{weekday}</span>
              <b>{steps[at]}</b>
            </div>
          ))}
          <dl aria-labelledby={captionId}>
            {rows.map(({ label, person, spans }, row) => (
              <div key={row}>
                <dt>
                  <PersonLink person={person}>{label}</PersonLink>
                </dt>
                <dd>
                  {placeSpans(spans, steps.length).map(({ span, lane, from, length }, index) => (
                    <p
                      key={index}
                      data-tone={span.tone ?? 'info'}
                      title={span.text}
                      style={{ gridRow: lane + 1, marginLeft: `${from * 100}%`, width: `${length * 100}%` }}
                    >
                      <span>{span.text}</span>
                    </p>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </div>
      </SidewaysScroll>
      {legend.length > 0 && (
        <ul className={classes.legend}>
          {legend.map(({ label, tone = 'info' }) => (
            <li key={label}>
              <span data-tone={tone} />
              {label}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
