import type { Caller } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import type { webApi } from '@slack/bolt';
import type { Db } from '../../platform/db.js';
import { Accounts, type Identity } from '../../identity/accounts.js';
import { SlackApi, type Workspace } from './slack-api.js';

type User = Pick<
  NonNullable<webApi.UsersInfoResponse['user']>,
  'id' | 'team_id' | 'deleted' | 'is_bot' | 'is_restricted' | 'is_ultra_restricted' | 'is_email_confirmed'
> & { profile?: { email?: string }; enterprise_user?: { enterprise_id?: string; teams?: string[] } };

export interface Person {
  userId: string;
  caller: Caller;
}

const MINUTE = 60_000;
/** How long Slack's word on a user is trusted. Atrium's own account is read each time. */
const TRUSTED_MS = { asking: MINUTE, notified: 10 * MINUTE, announced: 24 * 60 * MINUTE };

const since = (ms: number): Date => new Date(Date.now() - ms);

/** Someone from another company who shares a channel is not flagged as a stranger, so the team or organisation is compared. */
function isInCompany(user: User, { teamId, enterpriseId }: Workspace): boolean {
  if (enterpriseId && user.enterprise_user?.enterprise_id === enterpriseId) return true;
  return user.team_id === teamId || user.enterprise_user?.teams?.includes(teamId) === true;
}

/** Only of a full, human member of one of the company's own workspaces. */
function memberEmail(user: User | undefined, workspace: Workspace): string | undefined {
  if (!user || !isInCompany(user, workspace) || user.is_email_confirmed === false) return undefined;
  if (user.deleted || user.is_bot || user.is_restricted || user.is_ultra_restricted) return undefined;
  return user.profile?.email?.toLowerCase();
}

/** An address that HR has changed counts only for the user who had the account before. */
export function isTheirs({ emailInDoubt, slackUserId }: Identity, userId: string): boolean {
  return !emailInDoubt || slackUserId === userId;
}

export function toPerson(userId: string, { caller }: Identity): Person {
  return { userId, caller: { ...caller, channel: 'slack' } };
}

/** Matches Slack's users and Atrium's accounts by email. */
@Injectable()
export class SlackPeople {
  private listedAt = new Date(0);

  constructor(
    private readonly api: SlackApi,
    private readonly accounts: Accounts,
    private readonly database: Database<Db>,
  ) {}

  /** `unknown` is a guest, a leaver or someone with no account; `foreign` is a bot or another company's user. */
  async identify(userId: string): Promise<Person | 'unknown' | 'foreign'> {
    const where = { userId, checkedAt: { gt: since(TRUSTED_MS.asking) } };
    const link = await this.database.client.slackLink.findFirst({ where, orderBy: { checkedAt: 'desc' } });
    const known = link && (await this.accounts.byEmail(link.email));
    if (known?.active && !known.emailInDoubt && known.slackUserId === userId) return toPerson(userId, known);

    const workspace = await this.api.workspace();
    const user = await this.user(userId);
    const email = memberEmail(user, workspace);
    const identity = email ? await this.accounts.byEmail(email) : undefined;
    if (identity?.active && isTheirs(identity, userId)) {
      await this.link(identity, userId);
      await this.database.client.account.updateMany({
        where: { id: identity.caller.subject, email: identity.email },
        data: { slackUserId: userId, emailInDoubt: false },
      });
      return toPerson(userId, identity);
    }
    await this.database.client.slackLink.updateMany({ where: { userId }, data: { userId: null } });
    return user && !user.is_bot && isInCompany(user, workspace) ? 'unknown' : 'foreign';
  }

  async emailOf(userId: string): Promise<string | undefined> {
    return memberEmail(await this.user(userId), await this.api.workspace());
  }

  /** Slack allows about 50 look-ups a minute, so for `many` the whole list is read instead. */
  async userIdOf(identity: Identity, many: boolean): Promise<string | undefined> {
    const { email, caller } = identity;
    const link = await this.database.client.slackLink.findFirst({
      where: { accountId: caller.subject, email },
    });
    const trustedMs = many ? TRUSTED_MS.announced : link?.userId ? TRUSTED_MS.notified : 0;
    if (link && link.checkedAt > since(trustedMs)) return link.userId ?? undefined;

    const workspace = await this.api.workspace();
    // The list lacks the staff of sibling workspaces, who are looked up one by one.
    const isListed = workspace.enterpriseId && this.listedAt > since(TRUSTED_MS.announced);
    const everyone = many && !isListed ? await this.linkEveryone() : undefined;
    if (everyone && (everyone.has(email) || !workspace.enterpriseId)) return everyone.get(email);
    const byEmail = (await this.api.ask((client) => client.users.lookupByEmail({ email })))?.user;
    const user = byEmail ?? (link?.userId ? await this.user(link.userId) : undefined);
    const userId = memberEmail(user, workspace) === email ? user?.id : undefined;
    await this.link(identity, userId ?? null);
    return userId;
  }

  async mutedBy({ subject }: Caller): Promise<string[]> {
    return (await this.database.client.slackLink.findUnique({ where: { accountId: subject } }))?.muted ?? [];
  }

  async mute({ subject }: Caller, muted: string[]): Promise<void> {
    await this.database.client.slackLink.updateMany({ where: { accountId: subject }, data: { muted } });
  }

  private async user(userId: string): Promise<User | undefined> {
    return (await this.api.ask((client) => client.users.info({ user: userId })))?.user;
  }

  private async link({ email, caller }: Identity, userId: string | null): Promise<void> {
    const data = { email, userId, checkedAt: new Date() };
    const where = { accountId: caller.subject };
    await this.database.client.slackLink.upsert({ where, create: { ...where, ...data }, update: data });
  }

  /** User ids by email, or undefined if Slack does not give the list. */
  private async linkEveryone(): Promise<Map<string, string> | undefined> {
    const workspace = await this.api.workspace();
    const found = new Map<string, string>();
    let cursor: string | undefined;
    do {
      const page = await this.api.ask((client) => client.users.list({ limit: 500, cursor }));
      if (!page?.members) return undefined;
      for (const member of page.members) {
        const email = memberEmail(member, workspace);
        if (email && member.id) found.set(email, member.id);
      }
      cursor = page.response_metadata?.next_cursor;
    } while (cursor);

    await this.database.client.$executeRaw`
      INSERT INTO slack_links (account_id, email, user_id, checked_at)
      SELECT a.id, a.email, member.user_id, ${new Date()}
      FROM accounts a LEFT JOIN unnest(${[...found.keys()]}::text[], ${[...found.values()]}::text[]) AS member (email, user_id) USING (email)
      WHERE member.user_id IS NOT NULL OR ${!workspace.enterpriseId}
      ON CONFLICT (account_id) DO UPDATE
        SET email = excluded.email, user_id = excluded.user_id, checked_at = excluded.checked_at`;
    this.listedAt = new Date();
    return found;
  }
}
