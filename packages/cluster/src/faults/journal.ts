import type { Arguments } from '@atrium/contracts';

/** A write that was proposed to someone, as they saw it. */
export interface Write {
  actionId: string;
  tool: string;
  personId: string;
  /** Text in its arguments that no other write has, by which its record is found. */
  mark: string;
  saidYes: boolean;
  /** The yes got an error or "not confirmed yet". */
  wasInterrupted: boolean;
  /** Each status that the person was told, in order. */
  told: string[];
  /** The `data` of each receipt that they were shown. */
  receipts: Arguments[];
}

/** All that the people of a run did and were told. The checks hold the databases against it. */
export class Journal {
  readonly writes: Write[] = [];
  /** Approved leave on a day for which the person had booked a room. */
  readonly offersDue: { employeeId: string; day: string }[] = [];
  /** Answers that no outage excuses. */
  readonly wrongAnswers: string[] = [];
  /** Requests that failed, by status. */
  readonly failures = new Map<string, number>();
  refusedPreviews = 0;

  get done(): Write[] {
    return this.writes.filter(({ receipts }) => receipts.length > 0);
  }

  countFailure(status: string): void {
    this.failures.set(status, (this.failures.get(status) ?? 0) + 1);
  }
}

export const MARK = 'Mark\\d+x';

export const markOf = (number: number): string => `Mark${number}x`;
