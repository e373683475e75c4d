import type { Caller } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings } from '@atrium/service';
import { Clock, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../../platform/db.js';
import type { Notification } from '../../../generated/prisma/client.js';
import { Accounts } from '../../../identity/accounts.js';
import { Catalog } from '../../../servers/catalog.js';
import { button, buttonRow, followUpButtons } from '../blocks/buttons.js';
import { Layout } from '../blocks/layout.js';
import { escape } from '../blocks/text.js';
import { JobPosts } from '../job-posts.js';
import { messages } from '../messages.js';
import { isTheirs, SlackPeople } from '../people.js';
import type { Job } from '../queue/job-queue.js';
import type { NotifyWork } from '../queue/work.js';
import { type Content, SlackApi } from '../slack-api.js';
import { contentOf, decisionOf } from './content.js';
import { RequestPosts } from './request-posts.js';

const BATCH = 5000;
/** More of one kind at once, as when payslips are published, would use up a minute's look-ups of people. */
const MOST_SINGLE = 50;
/** When Slack is first set up, nobody wants their whole history. */
const OLDEST_HOURS = 72;
/** Slack takes "several hundred" posts a minute from a workspace, and replies need their share. */
const BULK_PAUSE_MS = 250;

/** Sends each notification as a direct message. */
@Injectable()
export class NotificationPosts {
  constructor(
    private readonly api: SlackApi,
    private readonly posts: JobPosts,
    private readonly people: SlackPeople,
    private readonly requestPosts: RequestPosts,
    private readonly accounts: Accounts,
    private readonly catalog: Catalog,
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
  ) {}

  /** Makes jobs of new notifications, in the statement that marks them. True if more may wait. */
  async takeNew(): Promise<boolean> {
    const oldest = toTimeColumn(this.clock.now().subtract({ hours: OLDEST_HOURS }));
    const taken = await this.database.client.$queryRaw<{ accountId: string; kind: string }[]>`
      WITH taken AS (
        UPDATE notifications SET relayed = true
        WHERE id = ANY(ARRAY(SELECT id FROM notifications WHERE NOT relayed ORDER BY id LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))
        RETURNING id, account_id, kind, at, read),
      due AS (
        SELECT id, account_id,
               kind = 'announcement' OR (kind <> 'request' AND count(*) OVER (PARTITION BY kind) > ${MOST_SINGLE}) AS bulk
        FROM taken WHERE at > ${oldest} AND NOT read),
      queued AS (
        INSERT INTO slack_jobs (key, queue, lane, work)
        SELECT 'notification/' || id,
               CASE WHEN bulk THEN 'announcements' ELSE 'notices' END,
               CASE WHEN bulk THEN 'everyone' ELSE account_id::text END,
               jsonb_build_object('type', 'notify', 'notificationId', id::text, 'isBulk', bulk)
        FROM due ORDER BY id
        ON CONFLICT (key) DO NOTHING)
      SELECT account_id AS "accountId", kind FROM taken`;
    const concerned = taken.filter(({ kind }) => kind === 'request' || kind === 'decision');
    if (concerned.length > 0) await this.requestPosts.checkSoon(concerned.map(({ accountId }) => accountId));
    return taken.length === BATCH;
  }

  async deliver(job: Job, { notificationId, isBulk }: NotifyWork): Promise<void> {
    const where = { id: BigInt(notificationId) };
    const notification = await this.database.client.notification.findUnique({ where });
    const identity = notification && (await this.accounts.byId(notification.accountId));
    if (!notification || !identity?.active) return;
    const { caller } = identity;
    if ((await this.people.mutedBy(caller)).includes(notification.kind)) return;

    const userId = await this.people.userIdOf(identity, isBulk);
    if (!userId || !isTheirs(identity, userId)) return;
    if (isBulk) await this.api.giveWay(BULK_PAUSE_MS);
    const posted = await this.posts.put(job, { channel: userId }, await this.content(caller, notification));
    if (contentOf(notification, caller.locale).followUps.some(decisionOf))
      await this.requestPosts.watch(notification, posted);
  }

  private async content(caller: Caller, notification: Notification): Promise<Content> {
    const { locale } = caller;
    const { text, followUps } = contentOf(notification, locale);
    const layout = new Layout(locale, this.settings.publicUrl);
    layout.addText(escape(text));

    const deciding = followUps.flatMap((followUp) => {
      const decision = decisionOf(followUp);
      return decision ? button(decision, followUp.label, String(notification.id)) : [];
    });
    const request = followUps.find(decisionOf);
    const { decision: _chosenInTheForm, ...about } = request?.arguments ?? {};
    const comment = request
      ? button('form', messages.withComment()(locale), { tool: request.tool, arguments: about })
      : [];
    const others = followUps.filter((followUp) => !decisionOf(followUp));
    const more = others.length > 0 ? followUpButtons(others, await this.catalog.toolsFor(caller)) : [];
    layout.add(...buttonRow([...deciding, ...comment, ...more]));
    return layout.toContent(escape(text));
  }
}
