import type { SignInError } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Account } from '../../generated/prisma/client.js';
import type { Db } from '../../platform/db.js';
import { recordChange } from '../account-changes.js';
import { Accounts } from '../accounts.js';
import { providerSignIn } from '../sign-ins/sign-ins.js';
import { GroupRoles } from './group-roles.js';
import type { ProviderIdentity } from './relying-party.js';

interface Entry {
  accountId: string;
  signInId: string;
  address: string;
}

/** Finds the account of a person whom the identity provider vouches for. */
@Injectable()
export class LinkedAccounts {
  constructor(
    private readonly accounts: Accounts,
    private readonly groupRoles: GroupRoles,
    private readonly database: Database<Db>,
    private readonly clock: Clock,
  ) {}

  async signIn(person: ProviderIdentity): Promise<Entry | SignInError> {
    const { issuer: oidcIssuer, subject: oidcSubject, verifiedEmail = '' } = person;
    const linked = await this.database.client.account.findUnique({
      where: { oidcIssuer_oidcSubject: { oidcIssuer, oidcSubject } },
    });
    // Before any link is made, or a newcomer with a leaver's address would be tied to the leaver's account.
    const holder = await (linked ? this.accounts.byId(linked.id) : this.accounts.byEmail(verifiedEmail));
    if (holder && !holder.active) return 'no_account';
    return this.database.transaction(async (db) => {
      const found = linked ?? (await this.link(db, person));
      if (typeof found === 'string') return found;
      await this.groupRoles.takeAtSignIn(db, found.id, person);
      if (found.emailInDoubt && found.email === verifiedEmail)
        await db.account.updateMany({
          where: { id: found.id, email: verifiedEmail },
          data: { emailInDoubt: false },
        });
      return { accountId: found.id, ...(await providerSignIn(db, found, person.verifiedEmail, !linked)) };
    });
  }

  private async link(
    db: Db,
    { issuer, subject, verifiedEmail: email, roles }: ProviderIdentity,
  ): Promise<Account | SignInError> {
    if (!email) return 'unverified_email';
    // A group's role lets someone in before HR has a record of them, so that an empty company can start.
    if (roles.length > 0) await db.account.createMany({ data: { email }, skipDuplicates: true });
    const [account] = await db.account.updateManyAndReturn({
      where: { email, oidcSubject: null, emailInDoubt: false },
      data: { oidcIssuer: issuer, oidcSubject: subject },
    });
    if (!account) {
      const holder = await db.account.findUnique({ where: { email } });
      return holder ? (holder.oidcSubject ? 'other_identity' : 'changed_email') : 'no_account';
    }
    const author = { source: 'oidc', at: this.clock.date() };
    await recordChange(db, account.id, author, { change: 'sign_in_linked', detail: issuer });
    return account;
  }
}
