import type { Person } from '@atrium/contracts';
import type { Sql } from '@atrium/database';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { Directory } from './directory.js';
import { delegatesOf, hasLeft } from './employment.js';

/**
 * Who decides whose requests: the nearest manager who has not left, and whoever stands in for them. It is worked
 * out when asked and never stored, so open requests follow a change of manager, a delegation or a leaver.
 */
@Injectable()
export class Approvers {
  constructor(private readonly directory: Directory) {}

  /** Never the requester. Empty for someone with nobody above them, whose requests go to the department's admins. */
  async of(db: Sql, requesterId: string, now: Temporal.Instant): Promise<string[]> {
    const manager = await this.managerOf(db, requesterId, now);
    if (!manager) return [];
    const delegates = await this.directory.getMany(db, delegatesOf(manager, now));
    return [manager, ...delegates]
      .filter((person) => person.id !== requesterId && !hasLeft(person, now))
      .map(({ id }) => id);
  }

  /** The reverse of `of`. */
  async requestersFor(db: Sql, approverId: string, now: Temporal.Instant): Promise<string[]> {
    const delegators = await this.directory.delegatingTo(db, approverId);
    const away = delegators.filter(
      (person) => !hasLeft(person, now) && delegatesOf(person, now).includes(approverId),
    );
    const requesters = new Set<string>();
    for (let above = [approverId, ...away.map(({ id }) => id)]; above.length > 0;) {
      const reports = (await this.directory.reportsOf(db, above)).filter(({ id }) => !requesters.has(id));
      for (const { id } of reports) requesters.add(id);
      above = reports.filter((person) => hasLeft(person, now)).map(({ id }) => id);
    }
    return [...requesters].filter((id) => id !== approverId);
  }

  /** Those for whom `of` is empty. */
  async withoutApprover(db: Sql, now: Temporal.Instant): Promise<string[]> {
    const orphans: string[] = [];
    for (let level = await this.directory.withoutManager(db); level.length > 0;) {
      orphans.push(...level.map(({ id }) => id));
      level = await this.directory.reportsOf(
        db,
        level.filter((person) => hasLeft(person, now)).map(({ id }) => id),
      );
    }
    return orphans;
  }

  private async managerOf(db: Sql, requesterId: string, now: Temporal.Instant): Promise<Person | undefined> {
    // HR refuses loops, but its events may arrive in an order that shows one for a moment.
    const seen = new Set([requesterId]);
    let person = await this.directory.get(db, requesterId);
    while (person?.managerId && !seen.has(person.managerId)) {
      seen.add(person.managerId);
      person = await this.directory.get(db, person.managerId);
      if (person && !hasLeft(person, now)) return person;
    }
    return undefined;
  }
}
