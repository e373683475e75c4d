import { Database } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { Log, repeat, type Repeating } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Db } from '../../db.js';
import type { Account } from '../../generated/prisma/client.js';
import { SecretStore } from '../../secrets/secret-store.js';
import { lockAccount, setRoles } from '../account-changes.js';
import { PURPOSES } from '../credentials.js';
import { IdentityProvider } from './identity-provider.js';
import { OidcSettings } from './oidc-settings.js';
import type { Renewal, Vouched } from './relying-party.js';

/** It is also the lease, so it is longer than the provider may take: a refresh token may work only once. */
const ASK_EVERY_SECONDS = 35;
const LOOK_EVERY_MS = 2000;
const AT_ONCE = 20;
/** Where the provider cannot be asked, its last word holds for as long as a session does. */
const UNCONFIRMED_MS = PURPOSES.oidc.days * 86_400_000;
const SECRET_PREFIX = 'refresh-token/';

/** OIDC tells nobody when a group changes, so the provider is asked again and again about those who have a role by one. */
@Injectable()
export class GroupRoles implements OnApplicationBootstrap, OnModuleDestroy {
  private asking: Repeating | undefined;
  private isFailing = false;

  constructor(
    private readonly provider: IdentityProvider,
    private readonly oidc: OidcSettings,
    private readonly secrets: SecretStore,
    private readonly database: Database<Db>,
    private readonly clock: Clock,
    private readonly log: Log,
    jobs: Jobs,
  ) {
    jobs.whenDue('lapse-group-roles', (db: Db) => this.lapse(db));
  }

  onApplicationBootstrap(): void {
    if (this.oidc.provider)
      this.asking = repeat('check groups', LOOK_EVERY_MS, this.log, () => this.askDue());
  }

  async onModuleDestroy(): Promise<void> {
    await this.asking?.stop();
  }

  async takeAtSignIn(db: Db, id: string, { roles, refreshToken }: Vouched): Promise<void> {
    const account = await lockAccount(db, id);
    if (!account) return;
    const hasAny = (await this.apply(db, account, roles)).groupRoles.length > 0;
    if (hasAny && refreshToken) await this.secrets.put(db, SECRET_PREFIX + id, refreshToken);
    else if (hasAny)
      this.log.warn('the identity provider gave no refresh token, so a lost group goes unnoticed');
    const now = new Date();
    const groupsDueAt = hasAny && refreshToken ? new Date(Date.now() + ASK_EVERY_SECONDS * 1000) : null;
    await db.account.update({ where: { id }, data: { signedInAt: now, groupsSeenAt: now, groupsDueAt } });
  }

  private async askDue(): Promise<boolean> {
    const due = await this.database.client.$queryRaw<{ id: string }[]>`
      UPDATE accounts SET groups_due_at = now() + make_interval(secs => ${ASK_EVERY_SECONDS})
      WHERE id = ANY(ARRAY(SELECT id FROM accounts WHERE groups_due_at <= now()
                           ORDER BY groups_due_at LIMIT ${AT_ONCE} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id`;
    await Promise.all(due.map(({ id }) => this.ask(id)));
    return due.length === AT_ONCE;
  }

  private async ask(id: string): Promise<void> {
    const asked = await this.database.client.account.findUnique({ where: { id } });
    const renewal = asked && (await this.renew(asked));
    if (!renewal) return;
    await this.database.transaction(async (db) => {
      const account = await lockAccount(db, id);
      // A sign-in meanwhile has brought newer word.
      if (!account || Number(account.signedInAt) !== Number(asked.signedInAt)) return;
      if (renewal === 'ended') {
        // The next sign-in brings the roles back, if they are still due.
        await db.credential.deleteMany({ where: { accountId: id, kind: 'session', name: null } });
        await this.apply(db, account, []);
        return;
      }
      const { refreshToken, roles } = renewal;
      await this.secrets.put(db, SECRET_PREFIX + id, refreshToken);
      if (!roles) return;
      // It only takes away, or a role that an admin has withdrawn would be back within a minute.
      await this.apply(
        db,
        account,
        account.groupRoles.filter((role) => roles.includes(role)),
      );
      await db.account.update({ where: { id }, data: { groupsSeenAt: new Date() } });
    });
  }

  /** Undefined if the provider gave no answer. */
  private async renew({ id, oidcSubject }: Account): Promise<Renewal | 'ended' | undefined> {
    const token = await this.secrets.get(this.database.client, SECRET_PREFIX + id);
    if (!token || !oidcSubject) return 'ended';
    const fail = (error: unknown): undefined => {
      if (!this.isFailing) this.provider.noteFailure('the identity provider does not confirm groups', error);
      this.isFailing = true;
    };
    const renewal = await (await this.provider.party()).renew(token, oidcSubject, fail).catch(fail);
    if (renewal === 'ended' || renewal?.roles) this.isFailing = false;
    return renewal;
  }

  /** A role that an admin granted stays, whatever the groups say. */
  private async apply(db: Db, account: Account, roles: string[]): Promise<Account> {
    const granted = account.grantedRoles.filter((role) => !account.groupRoles.includes(role));
    const groupRoles = [...new Set(roles)].filter((role) => !granted.includes(role));
    if (groupRoles.length === 0)
      await db.account.update({ where: { id: account.id }, data: { groupsDueAt: null } });
    const author = { source: 'groups', at: this.clock.date() };
    return setRoles(db, { ...account, groupRoles }, [...granted, ...groupRoles], author);
  }

  private async lapse(db: Db): Promise<void> {
    const unconfirmed = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM accounts
      WHERE group_roles <> '{}' AND coalesce(groups_seen_at, '-infinity') < ${new Date(Date.now() - UNCONFIRMED_MS)}
      FOR NO KEY UPDATE`;
    for (const account of await db.account.findMany({
      where: { id: { in: unconfirmed.map(({ id }) => id) } },
    }))
      await this.apply(db, account, []);
    await db.$executeRaw`
      DELETE FROM secrets WHERE starts_with(name, ${SECRET_PREFIX})
        AND name NOT IN (SELECT ${SECRET_PREFIX}::text || id FROM accounts WHERE groups_due_at IS NOT NULL)`;
  }
}
