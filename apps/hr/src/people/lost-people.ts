import { anonymous, employeeChanged, peopleRemembered, type Person, personSchema } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import { Inbox, Outbox } from '@atrium/events';
import { canonicalJson, Notifier } from '@atrium/mcp-kit';
import { defineMessages, format, type Message } from '@atrium/messages';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../common/records.js';
import type { Db } from '../db.js';

/** Time for HR to enter someone again, before their access ends and their rooms are released. */
const GRACE_DAYS = 7;

const messages = defineMessages({
  lost: {
    en: 'HR’s records were restored from a backup that lacks these people: {names}. Add them again under the same email, and they keep their account, bookings and claims. Otherwise their access ends after {date}.',
    zh: '人事档案已从备份恢复，但备份中没有这些人：{names}。用相同邮箱重新添加后，他们的账号、预订和报销单都会保留；否则其访问权限将在 {date} 之后终止。',
    pl: 'Dane kadrowe przywrócono z kopii, w której brakuje tych osób: {names}. Dodaj je ponownie z tym samym adresem e-mail, a zachowają konto, rezerwacje i wnioski. Inaczej stracą dostęp po dniu {date}.',
  },
  undone: {
    en: 'HR’s records were restored from a backup, which undid later changes to these people: {names}. Check their details, and above all their last day: a leaver may have access again.',
    zh: '人事档案已从备份恢复，这些人此后的变更已被撤销：{names}。请核对他们的信息，尤其是离职日期：已离职的人可能重新获得了访问权限。',
    pl: 'Dane kadrowe przywrócono z kopii, co cofnęło późniejsze zmiany u tych osób: {names}. Sprawdź ich dane, a przede wszystkim ostatni dzień pracy: kto odszedł, mógł odzyskać dostęp.',
  },
});

const named = (people: Person[]): Message =>
  format.list(people.map(({ name, email }) => `${name} (${email})`));

/** By email, the ids that people had before a restore lost them. Whoever is added again gets theirs back. */
export async function lostIds(db: Db, email?: string): Promise<Map<string, string>> {
  const rows = await db.$queryRaw<{ email: string; id: string }[]>`
    SELECT email, id::text FROM lost_people lost
    WHERE email = coalesce(${email ?? null}, email) AND NOT EXISTS (SELECT FROM employees WHERE id = lost.id)`;
  return new Map(rows.map((row) => [row.email, row.id]));
}

/** After a restore the others' copies are ahead of HR. This brings them back to its records, and says what was lost. */
@Injectable()
export class LostPeople {
  constructor(
    inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly directory: Directory,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {
    inbox.on(peopleRemembered, async (db: Db, { people, isFirst }) => {
      // Only now, since the host had to speak before its copy was overwritten. Timed work announces them.
      if (isFirst) await db.employee.updateMany({ data: { announceAt: new Date(0) } });
      await this.compare(db, people);
    });
  }

  async erase(db: Db, id: string): Promise<void> {
    const lost = await db.lostPerson.findUnique({ where: { id } });
    if (!lost) return;
    await db.lostPerson.delete({ where: { id } });
    if (await db.employee.count({ where: { id } })) return;
    const data = { ...personSchema.parse(lost.person), ...anonymous(id) };
    await this.outbox.publish(db, employeeChanged, [{ entity: id, data }]);
  }

  private async compare(db: Db, remembered: Person[]): Promise<void> {
    const ids = idsOf(remembered);
    const known = new Map((await this.directory.getMany(db, ids)).map((own) => [own.id, canonicalJson(own)]));
    const undone = remembered.filter(
      (person) => known.has(person.id) && known.get(person.id) !== canonicalJson(person),
    );
    if (undone.length > 0) await this.tellHr(db, messages.undone({ names: named(undone) }));
    const lost = remembered.filter(({ id }) => !known.has(id));
    if (lost.length > 0) await this.letLapse(db, lost);
  }

  private async letLapse(db: Db, lost: Person[]): Promise<void> {
    const deadline = this.clock.today('UTC').add({ days: GRACE_DAYS }).toString();
    const holders = await db.employee.findMany({ where: { email: { in: lost.map(({ email }) => email) } } });
    const people = lost.map((person) => ({
      ...person,
      lastDay: person.lastDay && person.lastDay < deadline ? person.lastDay : deadline,
      // Announcing an address that is someone else's in these records would take it from their account.
      ...(holders.some(({ email }) => email === person.email) && { email: `${person.id}@retired.invalid` }),
    }));
    await db.lostPerson.createMany({
      data: people.map((person) => ({ id: person.id, email: person.email, person })),
      skipDuplicates: true,
    });
    const happenings = people.map((data) => ({ entity: data.id, data }));
    await this.outbox.publish(db, employeeChanged, happenings);
    await this.tellHr(db, messages.lost({ names: named(lost), date: format.date(deadline) }));
  }

  private tellHr(db: Db, text: Message): Promise<void> {
    return this.notifier.send(db, { kind: 'reminder', roles: ['hr'], text });
  }
}
