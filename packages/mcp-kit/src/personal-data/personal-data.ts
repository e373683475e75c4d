import type { DataSubject, Erasure, HoldingSummary, Locale } from '@atrium/contracts';
import type { Sql } from '@atrium/database';
import type { Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';

interface Described<Db, Row> {
  /** Its key in an export. */
  name: string;
  title: Message;
  /** The person's own records, with nothing that they may not see. Others than the person get only their number. */
  find(db: Db, who: DataSubject): Promise<Row[]>;
  /** Adds what is too large to load for all records at once, such as a file's bytes. */
  expand?(db: Db, row: Row): Promise<object>;
  /** What must be settled first, such as money that is still owed. */
  objection?(db: Db, who: DataSubject): Promise<Message | undefined>;
  /** Runs in a transaction, and again after a restore. */
  erase?(db: Db, who: Erasure): Promise<unknown>;
  /** What an erasure leaves, and why. The admin reads it before the yes. */
  kept?: Message;
}

/** One kind of record about a person. It is erased, or says why it is kept, or some of each. */
export type Holding<Db extends Sql = Sql, Row extends object = object> = Described<Db, Row> &
  ({ erase: unknown } | { kept: Message });

const toJson = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) => (typeof item === 'bigint' ? String(item) : item));

/** All that this app holds about a person, for an export or an erasure. */
@Injectable()
export class PersonalData {
  private readonly holdings = new Map<string, Described<Sql, object>>();

  /** Call it from a constructor. */
  declare<Db extends Sql, Row extends object = object>(...holdings: Holding<Db, Row>[]): void {
    for (const holding of holdings) {
      if (this.holdings.has(holding.name)) throw new Error(`The holding ${holding.name} is declared twice.`);
      this.holdings.set(holding.name, holding);
    }
  }

  async summarize(db: Sql, who: DataSubject, locale: Locale): Promise<HoldingSummary[]> {
    const summaries: HoldingSummary[] = [];
    for (const holding of this.holdings.values()) {
      summaries.push({
        name: holding.name,
        title: holding.title(locale),
        count: (await holding.find(db, who)).length,
        erases: holding.erase !== undefined,
        kept: holding.kept?.(locale),
        objection: (await holding.objection?.(db, who))?.(locale),
      });
    }
    return summaries;
  }

  /** One JSON object with a list for each holding, in pieces. */
  async *export(db: Sql, who: DataSubject, without: string[] = []): AsyncGenerator<string> {
    const holdings = [...this.holdings.values()].filter(({ name }) => !without.includes(name));
    yield '{';
    for (const [place, holding] of holdings.entries()) {
      yield `${place > 0 ? ',' : ''}\n${toJson(holding.name)}: [`;
      for (const [index, row] of (await holding.find(db, who)).entries())
        yield `${index > 0 ? ',' : ''}\n  ${toJson((await holding.expand?.(db, row)) ?? row)}`;
      yield ']';
    }
    yield '}';
  }

  async erase(db: Sql, who: Erasure): Promise<void> {
    for (const holding of this.holdings.values()) await holding.erase?.(db, who);
  }
}
