import { employeeChanged, type Person } from '@atrium/contracts';
import { Inbox } from '@atrium/events';
import { Clock, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import type { Account } from '../generated/prisma/client.js';
import { type Author, record } from './account-changes.js';
import { messages } from './messages.js';

/** Gives every person whom HR announces an account. */
@Injectable()
export class EmployeeSync {
  constructor(inbox: Inbox, clock: Clock) {
    inbox.on(employeeChanged, async (db: Db, person) => {
      await copyEmployee(db, person);
      await copyDelegations(db, person);
      await linkAccount(db, person.id, person.email.toLowerCase(), { source: 'hr', at: clock.date() });
    });
  }
}

async function copyEmployee(db: Db, { id, name, locale, office, managerId, lastDay }: Person): Promise<void> {
  const copy = {
    name,
    locale,
    managerId,
    office: office.name,
    timeZone: office.timeZone,
    lastDay: lastDay ? toDateColumn(lastDay) : null,
  };
  await db.employee.upsert({ where: { id }, create: { id, ...copy }, update: copy, select: { id: true } });
}

async function copyDelegations(db: Db, { id: employeeId, delegations = [] }: Person): Promise<void> {
  await db.delegation.deleteMany({ where: { employeeId } });
  const data = delegations.map(({ delegateId, from, to }) => ({
    employeeId,
    delegateId,
    firstDay: toDateColumn(from),
    lastDay: toDateColumn(to),
  }));
  if (data.length > 0) await db.delegation.createMany({ data });
}

async function linkAccount(db: Db, employeeId: string, email: string, author: Author): Promise<void> {
  const accounts = await db.account.findMany({ where: { OR: [{ employeeId }, { email }] } });
  const own = accounts.find((account) => account.employeeId === employeeId);
  const holder = accounts.find((account) => account.email === email);
  if (own && own === holder) return;

  if (holder && !holder.employeeId) {
    // An invited account is linked once. It never passes to an employee who has one and changes address.
    if (own)
      return record(db, own.id, author, {
        change: 'email_kept',
        detail: `${email} belongs to another account`,
      });
    await db.account.update({ where: { id: holder.id }, data: { employeeId } });
    return record(db, holder.id, author, { change: 'linked', detail: employeeId });
  }

  // HR has given the address to someone else, who must inherit nothing from its last holder.
  if (holder) await changeEmail(db, holder, `${holder.id}@retired.invalid`, author);
  if (own) await changeEmail(db, own, email, author);
  else await db.account.create({ data: { id: employeeId, employeeId, email }, select: { id: true } });
}

async function changeEmail(
  db: Db,
  { id, email: before }: Account,
  email: string,
  author: Author,
): Promise<void> {
  await db.account.update({ where: { id }, data: { email } });
  const news = messages.emailChanged({ before, email });
  await record(db, id, author, { change: 'email_changed', detail: email, news });
}
