import type { Locale } from '@atrium/contracts';
import { outcomeLine } from '../blocks/outcome.js';
import { aside, escapeMarkdown } from '../blocks/text.js';
import { messages } from '../messages.js';
import type { Job } from '../queue/job-queue.js';
import type { SlackReply } from '../queue/work.js';
import type { Posted, SlackApi } from '../slack-api.js';

/** Slack allows about 100 appends a minute. An answer that is whole sooner than this is simply posted. */
const FLUSH_EVERY_MS = 800;
const LONGEST_STREAM = 10_000;

/** The status and the streamed text of a thread's reply. Slack may refuse either, and the reply comes all the same. */
export class LiveReply {
  private unsent = '';
  private lastPiece = '';
  private length = 0;
  private isOver: boolean;
  private hasGap: boolean;
  private timer: NodeJS.Timeout | undefined;
  private flushed = Promise.resolve();

  constructor(
    private readonly api: SlackApi,
    private readonly job: Job,
    private readonly channel: string,
  ) {
    // An earlier attempt's stream holds other words, so it only waits for the whole reply.
    this.isOver = this.hasGap = Boolean(job.progress.streamBegun ?? job.progress.streamed);
  }

  get streams(): boolean {
    return this.job.progress.threadTs !== undefined;
  }

  /** If Slack shows the status, the reply belongs in that thread. */
  async begin(threadTs: string, locale: Locale): Promise<void> {
    if (await this.setStatus(threadTs, 'processing', messages.working()(locale)))
      await this.job.save({ threadTs });
  }

  write(text: string): void {
    if (!this.streams || this.isOver) return;
    this.unsent += text;
    this.timer ??= setTimeout(() => {
      this.flushed = this.flush()
        .catch(() => void (this.isOver = true))
        .finally(() => {
          this.timer = undefined;
          if (this.unsent) this.write('');
        });
    }, FLUSH_EVERY_MS);
  }

  /**
   * Sends the rest. The message stays for the whole reply to take its place, which Slack allows only if it ends
   * with a block that is not rich text.
   */
  async endStream(answer: SlackReply | undefined): Promise<void> {
    this.isOver = true;
    clearTimeout(this.timer);
    await this.flushed;
    const { streamBegun, sent } = this.job.progress;
    if (sent) return;
    const streamed = this.job.progress.streamed ?? (streamBegun ? await this.findStream() : undefined);
    if (!streamed) return;
    const markdown_text = (!this.hasGap && this.takeUnsent()) || undefined;
    const blocks = [answer?.outcome ? outcomeLine(answer.outcome, answer.locale) : aside('…')];
    await this.api.ask((client) => client.chat.stopStream({ ...streamed, markdown_text, blocks }));
  }

  async endStatus(): Promise<void> {
    const { threadTs } = this.job.progress;
    if (threadTs) await this.setStatus(threadTs, 'active', '');
  }

  private async flush(): Promise<void> {
    const { channel, job } = this;
    const { streamed, threadTs: thread_ts = '' } = job.progress;
    const markdown_text = this.takeUnsent();
    if (!markdown_text) return;
    if (!streamed) await job.save({ streamBegun: true });
    const sent = await this.api.tryOnce((client) =>
      streamed
        ? client.chat.appendStream({ ...streamed, markdown_text })
        : client.chat.startStream({ channel, thread_ts, markdown_text }),
    );
    if (!sent?.ts) this.isOver = this.hasGap = true;
    else if (!streamed) await job.save({ streamed: { channel, ts: sent.ts } });
  }

  /** One whose start got no answer. Every other message of the app's has blocks of its own. */
  private async findStream(): Promise<Posted | undefined> {
    const { channel, job } = this;
    const { work } = job.row;
    const oldest = (work.type === 'message' && work.ts) || '';
    const { botUserId } = await this.api.workspace();
    const page = await this.api.ask((client) =>
      client.conversations.replies({ channel, ts: job.progress.threadTs ?? '', oldest }),
    );
    const ts = page?.messages?.findLast(
      ({ user, ts: at = '', blocks = [] }) =>
        user === botUserId && at > oldest && blocks.every(({ type }) => String(type) === 'rich_text'),
    )?.ts;
    if (ts) await job.save({ streamed: { channel, ts } });
    return job.progress.streamed;
  }

  private takeUnsent(): string {
    const text = escapeMarkdown(this.unsent, this.lastPiece);
    this.lastPiece = text || this.lastPiece;
    this.unsent = '';
    return (this.length += text.length) > LONGEST_STREAM ? '' : text;
  }

  private async setStatus(thread_ts: string, status: string, words: string): Promise<boolean> {
    const thread = { channel_id: this.channel, thread_ts };
    const answer =
      (await this.api.tryOnce((client) => client.agents.sessions.setStatus({ ...thread, status }))) ??
      (await this.api.tryOnce((client) => client.assistant.threads.setStatus({ ...thread, status: words })));
    return answer !== undefined;
  }
}
