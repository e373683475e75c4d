import type { Caller } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { readAnswer, readAnswerToAll } from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { ConversationStore } from '../../../assistant/turn/conversation-store.js';
import type { Db } from '../../../platform/db.js';
import { JobPosts } from '../job-posts.js';
import type { Job } from '../queue/job-queue.js';
import type { MessageWork } from '../queue/work.js';
import type { Destination } from '../slack-api.js';

type Written = MessageWork & { place: Destination };

/**
 * The assistant knows what it asked last, but not what the person saw: one conversation can span threads, news
 * comes between its messages, and a message waits its turn. A yes or no that may mean something else answers nothing,
 * so the proposals are shown again.
 */
@Injectable()
export class TypedAnswers {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly posts: JobPosts,
    private readonly database: Database<Db>,
  ) {}

  async check(job: Job, caller: Caller, id: string, message: string, written: Written): Promise<void> {
    if (!readAnswer(message) && !readAnswerToAll(message)) return;
    // After a crash it answers the same actions as before, which act once, and none that it led to itself.
    if (job.progress.answers) return this.conversations.ask(id, job.progress.answers);

    const { asked } = await this.conversations.loadOwned(caller, id);
    const isDirect = asked.length === 0 || (await this.wasInView(id, asked, written));
    await job.save({ answers: isDirect ? asked : [] });
    if (!isDirect) await this.conversations.ask(id, []);
  }

  private async wasInView(conversationId: string, asked: string[], written: Written): Promise<boolean> {
    const { ts, receivedAt = Infinity, place } = written;
    const posts = await this.database.client.slackActionPost.findMany({
      where: { actionId: { in: asked } },
      orderBy: { ts: 'asc' },
    });
    const [first] = posts;
    if (!first || posts.length < asked.length) return false;
    // A message that was changed in place keeps its `ts`.
    if (posts.some((post) => (ts && post.ts > ts) || post.shownAt.getTime() > receivedAt)) return false;
    if (place.threadTs) return posts.every(({ threadTs }) => threadTs === place.threadTs);
    // Outside threads, a reply in the thread of the latest message is in view too.
    const since = { channel: first.channel, ts: first.threadTs ?? first.ts };
    return this.posts.areAllOf(conversationId, since, ts);
  }
}
