import type { Caller, Decision, FollowUp } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { ApprovalInbox } from '../../../admin/approvals/approval-inbox.js';
import type { Db } from '../../../platform/db.js';
import type { Notification } from '../../../generated/prisma/client.js';
import { Accounts } from '../../../identity/accounts.js';
import { Catalog } from '../../../servers/catalog.js';
import { Layout } from '../blocks/layout.js';
import { aside, escape } from '../blocks/text.js';
import { messages } from '../messages.js';
import { type Posted, SlackApi, SlackOutage } from '../slack-api.js';
import { contentOf, decisionOf } from './content.js';

const APPROVERS_AT_ONCE = 5;
const LEASE_MS = 20_000;
/** A request can also pass to someone else with no notification, as when a delegation ends. */
const CHECK_EVERY_MS = 10 * 60_000;

/** The messages with Approve and Reject. Each is held against its approver's inbox until its request has left that. */
@Injectable()
export class RequestPosts {
  constructor(
    private readonly api: SlackApi,
    private readonly inbox: ApprovalInbox,
    private readonly accounts: Accounts,
    private readonly catalog: Catalog,
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
  ) {}

  /** It is checked at once, since it may have been decided while the message waited. */
  async watch({ id, accountId }: Notification, posted: Posted): Promise<void> {
    const data = [{ notificationId: id, accountId, ...posted, checkAt: new Date() }];
    await this.database.client.slackRequestPost.createMany({ data, skipDuplicates: true });
  }

  /** Undefined for someone else's message, and for one that has been dealt with. */
  async find(
    { subject, locale }: Caller,
    notificationId: string,
    decision: Decision,
  ): Promise<{ post: Posted; followUp: FollowUp } | undefined> {
    const db = this.database.client;
    const id = BigInt(notificationId);
    const post = await db.slackRequestPost.findFirst({ where: { notificationId: id, accountId: subject } });
    const notification = post && (await db.notification.findUnique({ where: { id } }));
    const followUp =
      notification && contentOf(notification, locale).followUps.find((each) => decisionOf(each) === decision);
    return post && followUp ? { post: { channel: post.channel, ts: post.ts }, followUp } : undefined;
  }

  async forget(notificationId: string | bigint): Promise<void> {
    await this.database.client.slackRequestPost.deleteMany({
      where: { notificationId: BigInt(notificationId) },
    });
  }

  /** News of a request does not say which one, so all are checked: first those of the people told, and of their managers. */
  async checkSoon(toldIds: string[]): Promise<void> {
    await this.database.client.$executeRaw`
      UPDATE slack_request_posts p SET check_at = least(check_at, CASE
        WHEN p.account_id = ANY(${toldIds}::uuid[]) OR p.account_id IN (
          SELECT manager.id FROM accounts told JOIN employees e ON e.id = told.employee_id
                 JOIN accounts manager ON manager.employee_id = e.manager_id
          WHERE told.id = ANY(${toldIds}::uuid[])) THEN 'epoch'::timestamptz ELSE now() END)`;
  }

  /** Never asks to go on at once, so that the departments are not flooded. */
  async checkSome(): Promise<boolean> {
    const leasedUntil = new Date(Date.now() + LEASE_MS);
    const leased = await this.database.client.$queryRaw<{ accountId: string }[]>`
      UPDATE slack_request_posts SET check_at = ${leasedUntil}
      WHERE account_id = ANY(ARRAY(SELECT account_id FROM slack_request_posts WHERE check_at <= now()
                                   GROUP BY account_id ORDER BY min(check_at) LIMIT ${APPROVERS_AT_ONCE}))
      RETURNING account_id AS "accountId"`;
    const checks = [...new Set(leased.map(({ accountId }) => accountId))].map((accountId) =>
      this.check(accountId, leasedUntil).catch((error: unknown) => {
        if (!(error instanceof SlackOutage)) throw error;
      }),
    );
    await Promise.all(checks);
    return false;
  }

  /** Whatever it cannot settle keeps its lease, and so is checked again soon. */
  private async check(accountId: string, leasedUntil: Date): Promise<void> {
    const db = this.database.client;
    const identity = await this.accounts.byId(accountId);
    if (!identity?.active) {
      await db.slackRequestPost.deleteMany({ where: { accountId } });
      return;
    }
    const caller = { ...identity.caller, channel: 'slack' };
    const posts = await db.slackRequestPost.findMany({ where: { accountId } });
    const { waiting, unavailable } = await this.inbox.of(caller);
    const toolset = await this.catalog.toolsFor(caller);

    const ids = posts.map(({ notificationId }) => notificationId);
    const notifications = await db.notification.findMany({ where: { id: { in: ids } } });
    for (const notificationId of ids) {
      const notification = notifications.find(({ id }) => id === notificationId);
      const content = notification && contentOf(notification, caller.locale);
      const request = content?.followUps.find(decisionOf);
      const server = request && toolset.get(request.tool)?.server;
      if (server ? unavailable.includes(server) : unavailable.length > 0) continue;
      const waits = waiting.some(
        ({ decideWith, id, revision }) =>
          decideWith === request?.tool &&
          id === request.arguments.id &&
          revision === request.arguments.revision,
      );
      if (waits) {
        const data = { checkAt: new Date(Date.now() + CHECK_EVERY_MS) };
        await db.slackRequestPost.updateMany({ where: { notificationId, checkAt: leasedUntil }, data });
      } else {
        await this.close(notificationId, content?.text, caller);
      }
    }
  }

  private async close(notificationId: bigint, text: string | undefined, { locale }: Caller): Promise<void> {
    // Read again: a click forgets its message before it decides, and that message is to show the receipt.
    const post = await this.database.client.slackRequestPost.findUnique({ where: { notificationId } });
    const notice = escape(messages.noLongerWaits()(locale));
    const layout = new Layout(locale, this.settings.publicUrl);
    layout.addText(escape(text ?? ''));
    if (post)
      await this.api.update(post, layout.toContent(`${notice}\n${escape(text ?? '')}`, aside(notice)));
    await this.forget(notificationId);
  }
}
