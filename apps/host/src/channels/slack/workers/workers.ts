import { isDatabaseUnavailable } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { Background, Log, type Repeating } from '@atrium/service';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { Db } from '../../../platform/db.js';
import { ActionPosts } from '../chat/action-posts.js';
import { NotificationPosts } from '../notifications/notification-posts.js';
import { RequestPosts } from '../notifications/request-posts.js';
import { SlackOutage, SlackRefusal } from '../slack-api.js';
import { Dispatcher } from './dispatcher.js';
import { type Job, JobQueue, LeaseLost, type QueueName, QUEUES } from '../queue/job-queue.js';

const AT_ONCE: Record<QueueName, number> = { chat: 32, notices: 4, announcements: 1 };
const LOOK_EVERY_MS = 500;
const RENEW_EVERY_MS = 1000;
const LONGEST_RETRY_SECONDS = 15;
const MOST_FAULTS = 3;

/** Slack may deliver an event again for a day, so its key must be known for longer. */
async function prune(db: Db): Promise<void> {
  await db.$executeRaw`DELETE FROM slack_jobs WHERE done_at < now() - interval '3 days'`;
  await db.$executeRaw`DELETE FROM slack_action_posts WHERE shown <> 'confirmed' AND shown_at < now() - interval '3 days'`;
  await db.$executeRaw`DELETE FROM slack_threads t WHERE NOT EXISTS (SELECT FROM conversations c WHERE c.id = t.conversation_id)`;
}

/** Everything that the Slack channel does in the background. Any replica may take any job. */
@Injectable()
export class Workers implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly running = new Map<Promise<void>, QueueName>();
  private loops: Repeating[] = [];
  private isStopping = false;
  private isSlackDown = false;

  constructor(
    private readonly queue: JobQueue,
    private readonly dispatcher: Dispatcher,
    private readonly notifications: NotificationPosts,
    private readonly actionPosts: ActionPosts,
    private readonly requestPosts: RequestPosts,
    private readonly log: Log,
    private readonly background: Background,
    jobs: Jobs,
  ) {
    jobs.whenDue('prune-slack', prune);
  }

  onApplicationBootstrap(): void {
    this.queue.onAdded = () => this.wake('chat');
    this.loops = [
      this.background.repeat('run Slack jobs', LOOK_EVERY_MS, async () => {
        const hasMore = await this.notifications.takeNew();
        await this.actionPosts.queueOutdated();
        for (const name of QUEUES) await this.fill(name);
        return hasMore;
      }),
      this.background.repeat('check requests in Slack', 2 * LOOK_EVERY_MS, () =>
        this.requestPosts.checkSome(),
      ),
    ];
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.loops.map((loop) => loop.stop()));
    await Promise.all(this.running.keys());
  }

  /** A failure here is left to the loop, which tries again and logs it once. */
  private wake(name: QueueName): void {
    this.fill(name).catch(() => undefined);
  }

  private async fill(name: QueueName): Promise<void> {
    const free = AT_ONCE[name] - [...this.running.values()].filter((each) => each === name).length;
    if (this.isStopping || free <= 0) return;
    for (const job of await this.queue.lease(name, free)) {
      const run: Promise<void> = this.run(job)
        // The lease runs out, and the job is taken again.
        .catch((error: unknown) => void this.log.privateFault(error, { job: 'Slack' }))
        .finally(() => {
          this.running.delete(run);
          this.wake(name);
        });
      this.running.set(run, name);
    }
  }

  private async run(job: Job): Promise<void> {
    let renewed = Promise.resolve();
    const renewal = setInterval(() => {
      renewed = job.renew().catch(() => undefined);
    }, RENEW_EVERY_MS);
    const endRenewal = (): Promise<void> => {
      clearInterval(renewal);
      return renewed;
    };
    try {
      await this.dispatcher.run(job).finally(endRenewal);
    } catch (error) {
      return this.handleFailure(job, error);
    }
    this.isSlackDown = false;
    await job.finish();
  }

  private async handleFailure(job: Job, error: unknown): Promise<void> {
    const { attempts, faults, work } = job.row;
    const seconds = Math.min(2 ** (attempts - 1), LONGEST_RETRY_SECONDS);
    if (error instanceof LeaseLost) return;
    if (isDatabaseUnavailable(error)) return job.retryIn(seconds, false);
    if (error instanceof SlackOutage) {
      if (!this.isSlackDown) this.log.warn('Slack takes no calls; they wait', { cause: error.message });
      this.isSlackDown = true;
      return job.retryIn(seconds, false);
    }
    if (error instanceof SlackRefusal) {
      this.log.warn('Slack refused a call', { work: work.type, cause: error.message });
      return job.finish();
    }
    const faultId = this.log.privateFault(error, { job: 'Slack', work: work.type });
    if (faults + 1 < MOST_FAULTS) return job.retryIn(seconds, true);
    await job.finish();
    await this.dispatcher.apologise(work, faultId);
  }
}
