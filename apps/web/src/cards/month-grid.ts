/** A month's dates in weeks from Monday, with null outside it. Empty if `month` is not `YYYY-MM`. */
export function weeksOf(month: string): (string | null)[][] {
  if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(month)) return [];
  const first = new Date(`${month}-01T00:00Z`);
  const blanks = (first.getUTCDay() + 6) % 7;
  const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();

  return Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = week * 7 + weekday - blanks + 1;
      return day >= 1 && day <= length ? `${month}-${String(day).padStart(2, '0')}` : null;
    }),
  );
}

export function weekdayNames(locale: string): string[] {
  const names = new Intl.DateTimeFormat(locale, { weekday: 'short', timeZone: 'UTC' });
  // 2024 began on a Monday.
  return Array.from({ length: 7 }, (_, weekday) => names.format(Date.UTC(2024, 0, 1 + weekday)));
}

export function daysFrom(
  first: string,
  count: number,
  locale: string,
): { date: string; weekday: string; isWeekend: boolean }[] {
  const names = new Intl.DateTimeFormat(locale, { weekday: 'narrow', timeZone: 'UTC' });
  return Array.from({ length: count }, (_, later) => {
    const day = new Date(`${first}T00:00Z`);
    day.setUTCDate(day.getUTCDate() + later);
    return {
      date: day.toISOString().slice(0, 10),
      weekday: names.format(day),
      isWeekend: day.getUTCDay() % 6 === 0,
    };
  });
}
