import type { SignInError } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import type { Account } from '../../generated/prisma/client.js';
import { type Author, lockAccount, record, setRoles } from '../account-changes.js';
import type { Vouched } from './relying-party.js';

/** Groups are seen only at a sign-in. Without an end, a token would keep their roles for as long as it lasts. */
const GROUP_ROLES_LAST_MS = 7 * 86_400_000;
const BATCH = 100;

/** Finds the account of a person whom the identity provider vouches for, and keeps its group roles current. */
@Injectable()
export class LinkedAccounts {
  constructor(
    private readonly database: Database<Db>,
    private readonly clock: Clock,
    jobs: Jobs,
  ) {
    jobs.whenDue('lapse-group-roles', (db: Db) => this.lapseSome(db));
  }

  signIn(person: Vouched): Promise<Account | SignInError> {
    const { issuer: oidcIssuer, subject: oidcSubject } = person;
    return this.database.transaction(async (db) => {
      const linked = await db.account.findUnique({
        where: { oidcIssuer_oidcSubject: { oidcIssuer, oidcSubject } },
      });
      const found = linked ?? (await this.link(db, person));
      if (typeof found === 'string') return found;
      await this.applyGroups(db, found.id, person.roles);
      return db.account.update({ where: { id: found.id }, data: { signedInAt: new Date() } });
    });
  }

  private async link(
    db: Db,
    { issuer, subject, verifiedEmail: email, roles }: Vouched,
  ): Promise<Account | SignInError> {
    if (!email) return 'unverified_email';
    // A group's role lets someone in before HR has a record of them, so that an empty company can start.
    if (roles.length > 0) await db.account.createMany({ data: { email }, skipDuplicates: true });
    const [account] = await db.account.updateManyAndReturn({
      where: { email, oidcSubject: null },
      data: { oidcIssuer: issuer, oidcSubject: subject },
    });
    if (!account) return (await db.account.count({ where: { email } })) > 0 ? 'other_identity' : 'no_account';
    await record(db, account.id, this.author('oidc'), { change: 'sign_in_linked', detail: issuer });
    return account;
  }

  /** A role that an admin granted stays, whatever the groups say. */
  private async applyGroups(db: Db, id: string, roles: string[]): Promise<void> {
    const account = await lockAccount(db, id);
    if (!account) return;
    const granted = account.grantedRoles.filter((role) => !account.groupRoles.includes(role));
    const groupRoles = [...new Set(roles)].filter((role) => !granted.includes(role));
    await setRoles(db, { ...account, groupRoles }, [...granted, ...groupRoles], this.author('groups'));
  }

  private async lapseSome(db: Db): Promise<boolean> {
    const signedInAt = { lt: new Date(Date.now() - GROUP_ROLES_LAST_MS) };
    const due = await db.account.findMany({
      where: { groupRoles: { isEmpty: false }, signedInAt },
      take: BATCH,
    });
    for (const { id } of due) await this.applyGroups(db, id, []);
    return due.length === BATCH;
  }

  private author(source: string): Author {
    return { source, at: this.clock.date() };
  }
}
