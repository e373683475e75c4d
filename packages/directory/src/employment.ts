import type { Person } from '@atrium/contracts';
import type { Temporal } from '@atrium/time';

function dayOf({ office }: Person, now: Temporal.Instant): string {
  return now.toZonedDateTimeISO(office.timeZone).toPlainDate().toString();
}

/** True from the end of their last day, in their own office. */
export function hasLeft(person: Person, now: Temporal.Instant): boolean {
  return person.lastDay !== null && person.lastDay < dayOf(person, now);
}

export function isEmployed(person: Person, now: Temporal.Instant): boolean {
  return person.firstDay <= dayOf(person, now) && !hasLeft(person, now);
}

export function delegatesOf(person: Person, now: Temporal.Instant): string[] {
  const today = dayOf(person, now);
  return (person.delegations ?? [])
    .filter(({ from, to }) => from <= today && today <= to)
    .map(({ delegateId }) => delegateId);
}
