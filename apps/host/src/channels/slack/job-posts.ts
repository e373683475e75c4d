import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Job } from './queue/job-queue.js';
import { type Content, isDirect, type Destination, type Posted, SlackApi, SlackOutage } from './slack-api.js';

/** A direct message's history comes newest first, and a thread's oldest first. */
const SEARCHED = { history: 100, thread: 999 };

interface Page {
  messages?: { ts?: string; blocks?: { block_id?: string }[] }[];
  has_more?: boolean;
}

/** Slack's history gives the first block's id back, so that tells which message it is, and of which conversation. */
function marked(content: Content, mark: string): Content {
  const block_id = `${content.conversationId ?? ''}/${mark}`;
  const blocks = content.blocks.map((block, index) => (index === 0 ? { ...block, block_id } : block));
  return { ...content, blocks };
}

/**
 * Posts a job's messages once each, though Slack has no idempotency key. A message carries a mark that is stored
 * before it is sent, and an attempt that finds a stored mark looks for it in Slack before it posts.
 */
@Injectable()
export class JobPosts {
  constructor(private readonly api: SlackApi) {}

  /** One message for each of the job's steps. It takes the place of `old` if it can. */
  async put(job: Job, place: Destination, content: Content, old?: Posted): Promise<Posted> {
    if (old && (await this.update(old, content))) return { channel: old.channel, ts: old.ts };
    const { posting, streamed, sent: step = 0 } = job.progress;
    // A stream that Slack will not let the reply replace goes, or the reply would stand there twice.
    if (streamed && old?.ts === streamed.ts) await this.api.ask((client) => client.chat.delete(streamed));

    const isRepeat = posting?.step === step;
    const mark = isRepeat ? posting.mark : randomUUID();
    const found = isRepeat ? await this.find(place, mark) : undefined;
    if (found) {
      // What it shows, such as a proposal, may have changed since.
      await this.api.update(found, marked(content, mark));
      return found;
    }
    await job.save({ posting: { step, mark } });
    return this.api.post(place, marked(content, mark));
  }

  /** False if that message is gone or can no longer be changed. */
  update(old: Posted, content: Content): Promise<boolean> {
    return this.api.update(old, marked(content, randomUUID()));
  }

  /** Whether all that stands outside threads between two messages is of this conversation. False if Slack will not say. */
  async areAllOf(conversationId: string, after: Posted, beforeTs: string | undefined): Promise<boolean> {
    const between = { channel: after.channel, oldest: after.ts, latest: beforeTs, limit: SEARCHED.history };
    const page = await this.api.ask<Page>((client) => client.conversations.history(between));
    if (!page?.messages || page.has_more) return false;
    return page.messages
      .filter(({ ts = '' }) => ts > after.ts && (!beforeTs || ts < beforeTs))
      .every(({ blocks }) => blocks?.[0]?.block_id?.startsWith(`${conversationId}/`));
  }

  /** Where Slack will not say, a second message is better than none. */
  private async find(place: Destination, mark: string): Promise<Posted | undefined> {
    try {
      return await this.search(place, mark);
    } catch (error) {
      if (error instanceof SlackOutage && error.message === 'missing_scope') return undefined;
      throw error;
    }
  }

  private async search({ channel: to, threadTs }: Destination, mark: string): Promise<Posted | undefined> {
    const channel = isDirect(to)
      ? to
      : (await this.api.ask((client) => client.conversations.open({ users: to })))?.channel?.id;
    if (!channel) return undefined;
    const page = await this.api.ask<Page>((client) =>
      threadTs
        ? client.conversations.replies({ channel, ts: threadTs, limit: SEARCHED.thread })
        : client.conversations.history({ channel, limit: SEARCHED.history }),
    );
    const ts = page?.messages?.find(({ blocks }) => blocks?.[0]?.block_id?.endsWith(mark))?.ts;
    return ts ? { channel, ts } : undefined;
  }
}
