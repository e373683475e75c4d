import type { DataSubject, Erasure, DataCategorySummary, Locale } from '@atrium/contracts';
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
  /** Others may not even learn that there are any. It is never counted, and only the person's own export has it. */
  confidential?: boolean;
}

/** One kind of record about a person. It is erased, or says why it is kept, or some of each. */
export type DataCategory<Db extends Sql = Sql, Row extends object = object> = Described<Db, Row> &
  ({ erase: unknown } | { kept: Message });

const toJson = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) => (typeof item === 'bigint' ? String(item) : item));

/** All that this app holds about a person, for an export or an erasure. */
@Injectable()
export class PersonalData {
  private readonly categories = new Map<string, Described<Sql, object>>();

  /** Call it from a constructor. */
  declare<Db extends Sql, Row extends object = object>(...categories: DataCategory<Db, Row>[]): void {
    for (const category of categories) {
      if (this.categories.has(category.name))
        throw new Error(`The category ${category.name} is declared twice.`);
      this.categories.set(category.name, category);
    }
  }

  confidentialNames(): string[] {
    return [...this.categories.values()].flatMap(({ name, confidential }) => (confidential ? name : []));
  }

  async summarize(db: Sql, who: DataSubject, locale: Locale): Promise<DataCategorySummary[]> {
    const summaries: DataCategorySummary[] = [];
    for (const category of this.categories.values()) {
      if (category.confidential) continue;
      summaries.push({
        name: category.name,
        title: category.title(locale),
        count: (await category.find(db, who)).length,
        erases: category.erase !== undefined,
        kept: category.kept?.(locale),
        objection: (await category.objection?.(db, who))?.(locale),
      });
    }
    return summaries;
  }

  /** One JSON object with a list for each category, in pieces. */
  async *export(db: Sql, who: DataSubject, without: string[] = []): AsyncGenerator<string> {
    const categories = [...this.categories.values()].filter(({ name }) => !without.includes(name));
    yield '{';
    for (const [place, category] of categories.entries()) {
      yield `${place > 0 ? ',' : ''}\n${toJson(category.name)}: [`;
      for (const [index, row] of (await category.find(db, who)).entries())
        yield `${index > 0 ? ',' : ''}\n  ${toJson((await category.expand?.(db, row)) ?? row)}`;
      yield ']';
    }
    yield '}';
  }

  async erase(db: Sql, who: Erasure): Promise<void> {
    for (const category of this.categories.values()) await category.erase?.(db, who);
  }
}
