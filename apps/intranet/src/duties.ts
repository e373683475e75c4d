import { type Duty, dutyChanged } from '@atrium/contracts';
import { Outbox } from '@atrium/events';
import { RestoreNotice } from '@atrium/mcp-kit';
import { Injectable, Module } from '@nestjs/common';
import type { Db } from './db.js';

type Holders = (db: Db) => Promise<string[]>;

/** Tells the host who has each duty, so that it shows them their tools. A host that starts or is restored asks by itself. */
@Injectable()
export class Duties {
  private readonly holders = new Map<Duty, Holders>();

  constructor(
    private readonly outbox: Outbox,
    restores: RestoreNotice,
  ) {
    // The host has heard of changes that the backup lacks.
    restores.onRestored(async (db: Db) => {
      for (const duty of this.holders.keys()) await this.announce(db, duty);
    });
  }

  /** Call it from a constructor. `holders` finds the employees' ids. */
  declare(duty: Duty, holders: Holders): void {
    this.holders.set(duty, holders);
  }

  /** Call it in each transaction that changes the holders, after the change: in a tool, an erasure and the demo. */
  async announce(db: Db, duty: Duty): Promise<void> {
    const holders = this.holders.get(duty);
    if (!holders) throw new Error(`The duty ${duty} is not declared.`);
    // Of two changes at once, the later announcement must hold both.
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`duties.${duty}`}))`;
    const employeeIds = [...new Set(await holders(db))].toSorted();
    await this.outbox.publish(db, dutyChanged, [{ entity: duty, data: { duty, employeeIds } }]);
  }
}

@Module({ providers: [Duties], exports: [Duties] })
export class DutiesModule {}
