import { localeSchema } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { fromRow, type StoredAction } from '../../../assistant/actions/action.js';
import { notices } from '../../../assistant/turn/notices.js';
import type { Db } from '../../../platform/db.js';
import type { SlackActionPost } from '../../../generated/prisma/client.js';
import { button, buttonRow } from '../blocks/buttons.js';
import { aside, escape, sections } from '../blocks/text.js';
import { JobPosts } from '../job-posts.js';
import { messages } from '../messages.js';
import type { Job } from '../queue/job-queue.js';
import type { Content, Destination } from '../slack-api.js';

interface Step {
  post: SlackActionPost;
  action: StoredAction;
}

/** The button holds what the steps' messages show, so it never confirms terms that are not on the screen. */
function closing(steps: Step[], { locale: tag, conversationId }: StoredAction): Content {
  const locale = localeSchema.parse(tag);
  const ids = steps.filter(({ post }) => post.shown === 'waiting').map(({ post }) => post.actionId);
  const list = steps.map(({ post: { step, shown }, action: { title } }) =>
    messages.stepState({ step: step ?? 0, title, state: shown })(locale),
  );
  const heading = steps.length === 0 ? messages.shownBelow() : messages.planState({ waiting: ids.length });
  const text = escape((ids.length > 1 ? notices.plan() : heading)(locale));
  const label = ids.length > 1 ? messages.confirmAll() : messages.confirm();
  return {
    conversationId,
    text,
    blocks: [
      ...sections(text),
      ...(list.length > 0 ? [aside(escape(list.join('\n')))] : []),
      ...buttonRow(ids.length > 0 ? button('confirmAll', label(locale), ids.join(',')) : []),
    ],
  };
}

/** The message under a plan's steps, which says where each stands and confirms those that wait. */
@Injectable()
export class PlanPosts {
  constructor(
    private readonly posts: JobPosts,
    private readonly database: Database<Db>,
    private readonly clock: Clock,
  ) {}

  /** Posts it under the steps that were just posted. */
  async close(job: Job, place: Destination, actionIds: string[]): Promise<void> {
    const db = this.database.client;
    const named = await db.action.findMany({ where: { id: { in: actionIds } } });
    // An edit on the web may have taken a step's place meanwhile.
    const chains = await db.action.findMany({
      where: {
        conversationId: named[0]?.conversationId,
        chainId: { in: named.map(({ chainId }) => chainId) },
      },
    });
    const where = { actionId: { in: chains.map(({ id }) => id) }, step: { not: null } };
    const steps = await this.stepsOf(await db.slackActionPost.findMany({ where }));
    if (!steps[0]) return;
    const { ts } = await this.posts.put(job, place, closing(steps, steps[0].action));
    await db.slackActionPost.updateMany({ where, data: { planTs: ts } });
  }

  /** Keeps it in step with a step's message, which was `old` and is `now`. */
  async follow(old: SlackActionPost, now: SlackActionPost, action: StoredAction): Promise<void> {
    const { accountId, channel, planTs } = old;
    if (!planTs) return;
    const others = await this.database.client.slackActionPost.findMany({
      where: { accountId, planTs, actionId: { not: old.actionId } },
    });
    const steps = await this.stepsOf(now.planTs === planTs ? [...others, now] : others);
    // Another step's message is about to change, and this one changes with the last.
    if (steps.some((each) => each.post !== now && each.post.shown !== each.action.status)) return;
    await this.posts.update({ channel, ts: planTs }, closing(steps, action));
  }

  private async stepsOf(posts: SlackActionPost[]): Promise<Step[]> {
    const rows = await this.database.client.action.findMany({
      where: { id: { in: posts.map(({ actionId }) => actionId) } },
    });
    return posts
      .toSorted((a, b) => (a.step ?? 0) - (b.step ?? 0))
      .flatMap((post) => {
        const row = rows.find(({ id }) => id === post.actionId);
        return row ? { post, action: fromRow(row, this.clock.date()) } : [];
      });
  }
}
