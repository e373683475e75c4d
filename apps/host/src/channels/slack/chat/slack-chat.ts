import { type Caller, type Turn, MOST_ATTACHMENTS } from '@atrium/contracts';
import { ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { Assistant } from '../../../assistant/assistant.js';
import { checkedMessage } from '../../../assistant/turn/checked-message.js';
import type { TurnStream } from '../../../assistant/turn/turn-stream.js';
import type { FormTarget } from '../blocks/buttons.js';
import { fromSlack } from '../blocks/text.js';
import { messages } from '../messages.js';
import { RequestPosts } from '../notifications/request-posts.js';
import { type Person, SlackPeople } from '../people.js';
import type { Job } from '../queue/job-queue.js';
import { type SlackReply, type MessageWork, type PersonWork, threadOf } from '../queue/work.js';
import { type Destination, SlackApi } from '../slack-api.js';
import { ActionPosts } from './action-posts.js';
import { TurnRunner, hasFailedStep, inWords } from './turn-runner.js';
import { Downloads } from './downloads.js';
import { Forms } from './forms.js';
import { LiveReply } from './live-reply.js';
import { Replies } from './replies.js';
import { Threads } from './threads.js';
import { TypedAnswers } from './typed-answers.js';

type ChatWork = Exclude<PersonWork, { type: 'home' | 'mute' | 'refresh' }>;

const MOST_MENTIONS = 20;

/** Hands Slack's messages, clicks and forms to the host's chat, and posts what comes back. */
@Injectable()
export class SlackChat {
  constructor(
    private readonly assistant: Assistant,
    private readonly turns: TurnRunner,
    private readonly replies: Replies,
    private readonly actionPosts: ActionPosts,
    private readonly requestPosts: RequestPosts,
    private readonly threads: Threads,
    private readonly typedAnswers: TypedAnswers,
    private readonly forms: Forms,
    private readonly downloads: Downloads,
    private readonly people: SlackPeople,
    private readonly api: SlackApi,
  ) {}

  async take(job: Job, work: ChatWork, person: Person): Promise<void> {
    const live = new LiveReply(this.api, job, work.place.channel);
    try {
      let { answer } = job.progress;
      try {
        answer ??= await this.answer(job, work, person, live);
        await job.save({ answer });
      } finally {
        await live.endStream(answer);
      }
      const place = { ...work.place, threadTs: job.progress.threadTs ?? work.place.threadTs };
      if (answer.conversationId) {
        const threads = [threadOf(place), ...(work.type === 'message' ? [work.thread] : [])];
        await this.threads.bind(person.caller, threads, answer.conversationId);
      }
      await this.replies.deliver(job, person, place, answer);
    } finally {
      await live.endStatus();
    }
  }

  private async answer(job: Job, work: ChatWork, person: Person, live: LiveReply): Promise<SlackReply> {
    const { caller } = person;
    const run = (take: (stream: TurnStream) => Promise<Turn>): Promise<SlackReply> =>
      this.turns.run(job, caller, live, take);
    try {
      switch (work.type) {
        case 'message': {
          // Only a model takes long enough for a status to be worth a thread.
          const threadTs = work.place.threadTs ?? (this.assistant.hasModel ? work.rootTs : undefined);
          if (threadTs) await live.begin(threadTs, caller.locale);
          return await run((stream) => this.send(job, caller, work, stream));
        }
        case 'call':
          return await run((stream) => this.call(caller, work, work.place, stream));
        case 'form': {
          const filled = await this.forms.read(caller, work);
          let refusedForm: FormTarget | undefined;
          const answer = await run(async (stream) => {
            const turn = await this.call(caller, filled, work.place, stream);
            if (hasFailedStep(turn)) refusedForm = filled;
            return turn;
          });
          return { ...answer, refusedForm };
        }
        case 'decide':
          return await this.decide(job, work, person, run);
        case 'confirm':
          return await run((stream) => this.assistant.confirm(caller, [work.actionId], stream));
        case 'confirmAll':
          return await run((stream) => this.assistant.confirm(caller, work.actionIds, stream));
        case 'cancel':
          return await run((stream) => this.assistant.cancel(caller, work.actionId, stream));
      }
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      // A click on someone else's action is not answered in their messages.
      if (error.code === 'unknown_action') work.place = { channel: person.userId };
      return inWords(error.message, caller.locale);
    }
  }

  private async send(
    job: Job,
    caller: Caller,
    work: MessageWork & { place: Destination },
    stream: TurnStream,
  ): Promise<Turn> {
    const { text, files, thread } = work;
    if (files.length > MOST_ATTACHMENTS)
      throw new ProblemError(
        413,
        'too_many_files',
        messages.tooManyFiles({ limit: MOST_ATTACHMENTS })(caller.locale),
      );
    const written = fromSlack(text, await this.mentionedIn(text));
    // A bare mention or slash command asks what the assistant can do.
    const asked = written.trim() || files.length > 0 ? written : messages.help()(caller.locale);
    const message = checkedMessage({ message: asked, attachments: files }, caller);
    const attachments = await Promise.all(files.map((file) => this.downloads.store(caller, file)));
    const conversationId = await this.threads.conversationOf(caller, thread);
    if (conversationId) await this.typedAnswers.check(job, caller, conversationId, message, work);
    return this.assistant.send(caller, { message, attachments, conversationId }, stream);
  }

  private async mentionedIn(text: string): Promise<Map<string, string>> {
    const { botUserId } = await this.api.workspace();
    const ids = new Set(text.match(/(?<=<@)\w+/g)?.filter((id) => id !== botUserId));
    const emails = new Map<string, string>();
    for (const id of [...ids].slice(0, MOST_MENTIONS)) {
      // A mention that vanished would turn "her leave" into the writer's own.
      emails.set(id, (await this.people.emailOf(id)) ?? `@${id}`);
    }
    return emails;
  }

  private async call(
    caller: Caller,
    target: FormTarget,
    place: Destination,
    stream: TurnStream,
  ): Promise<Turn> {
    if ('actionId' in target) return this.assistant.edit(caller, target.actionId, target.arguments, stream);
    const conversationId = await this.threads.conversationOf(caller, threadOf(place));
    return this.assistant.call(caller, target.tool, target.arguments, conversationId, stream);
  }

  /** The click is the yes: the message shows the request, and its revision pins those terms. */
  private async decide(
    job: Job,
    { notificationId, decision }: Extract<PersonWork, { type: 'decide' }>,
    person: Person,
    run: (take: (stream: TurnStream) => Promise<Turn>) => Promise<SlackReply>,
  ): Promise<SlackReply> {
    const { caller } = person;
    let { deciding } = job.progress;
    if (!deciding) {
      const request = await this.requestPosts.find(caller, notificationId, decision);
      if (!request) return inWords('', caller.locale);
      const { tool, arguments: input } = request.followUp;
      const proposal = await run((stream) => this.assistant.call(caller, tool, input, undefined, stream));
      const [actionId] = proposal.actionIds;
      if (!actionId) return { ...proposal, conversationId: undefined };
      deciding = { actionId, post: request.post };
      await job.save({ deciding, turnId: undefined });
    }
    const { actionId, post } = deciding;
    await this.requestPosts.forget(notificationId);
    await run((stream) => this.assistant.confirm(caller, [actionId], stream));
    await this.actionPosts.show(job, person, actionId, { channel: person.userId }, { spare: post });
    return inWords('', caller.locale);
  }
}
