import { detectLocale } from '@atrium/language';
import { Log } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { App } from '@slack/bolt';
import { notificationIdSchema } from '../../../notifications/notification-store.js';
import { type FormTarget, formTargetSchema } from '../blocks/buttons.js';
import { FORM } from '../blocks/form.js';
import { Forms } from '../chat/forms.js';
import { MUTE } from '../home-tab.js';
import { messages } from '../messages.js';
import { JobQueue } from '../queue/job-queue.js';
import { threadOf, UNTHREADED } from '../queue/work.js';
import { isDirect, type Destination, SlackOutage, SlackRefusal } from '../slack-api.js';
import { clickSchema, messageSchema, parseJson, readSubmission } from './payloads.js';

/** Each listener only stores its work, so that Slack has its answer well within three seconds. */
@Injectable()
export class Listeners {
  constructor(
    private readonly queue: JobQueue,
    private readonly forms: Forms,
    private readonly log: Log,
  ) {}

  attachTo(app: App): void {
    app.event('message', ({ event }) => this.message(event, false));
    app.event('app_mention', ({ event }) => this.message(event, true));
    app.event('agent_session_stopped', ({ event }) => this.queue.stop(event.user, event.thread_ts));
    app.event('app_home_opened', async ({ event: { user, tab } }) => {
      if (tab === 'home') await this.queue.add({ type: 'home', userId: user, place: { channel: user } });
    });
    app.action(/./, ({ body }) => this.click(body));
    app.view(FORM, async ({ body, view }) => {
      const work = readSubmission(view);
      if (work) await this.queue.add({ ...work, userId: body.user.id });
    });
    app.command(/./, async ({ command: { user_id: userId, channel_id: channel, text }, ack }) => {
      // The command may have been typed in a direct message with someone else.
      await this.queue.add({
        type: 'message',
        userId,
        place: { channel: userId },
        thread: UNTHREADED,
        text,
        files: [],
        receivedAt: Date.now(),
      });
      await ack(isDirect(channel) ? undefined : messages.answersDirectly()(detectLocale(text, 'en')));
    });
  }

  private async message(event: unknown, isMention: boolean): Promise<void> {
    const message = messageSchema.safeParse(event).data;
    if (!message) return;
    const { user: userId, channel, channel_type: kind, ts, thread_ts: threadTs, text, files } = message;
    const written = { type: 'message' as const, userId, text, files, ts, receivedAt: Date.now() };
    // One message can come as two kinds of event, and each several times.
    const key = `message/${channel}/${ts}`;
    if (!isMention && (kind ? kind === 'im' : isDirect(channel))) {
      const place = { channel, threadTs };
      await this.queue.add(
        { ...written, place, thread: threadOf(place), rootTs: threadTs ? undefined : ts },
        key,
      );
    } else if (isMention) {
      const thread = threadOf({ channel, threadTs: threadTs ?? ts });
      await this.queue.add({ ...written, place: { channel: userId }, thread }, key);
    }
  }

  private async click(body: unknown): Promise<void> {
    const click = clickSchema.safeParse(body).data;
    if (!click) return;
    const [{ action_id: id, value, selected_options: ticked }] = click.actions;
    const userId = click.user.id;
    const channel = click.channel?.id ?? '';
    const threadTs = click.container?.thread_ts ?? click.message?.thread_ts;
    const from = { userId, place: isDirect(channel) ? { channel, threadTs } : { channel: userId } };

    const [kind] = id.split(':');
    switch (kind) {
      case 'confirm':
      case 'cancel':
        return this.queue.add({ ...from, type: kind, actionId: value });
      case 'confirmAll':
        return this.queue.add({ ...from, type: kind, actionIds: value.split(',') });
      case 'approve':
      case 'reject':
        if (!notificationIdSchema.safeParse(value).success) return;
        return this.queue.add({ ...from, type: 'decide', decision: kind, notificationId: value });
      case 'call': {
        const call = formTargetSchema.safeParse(parseJson(value)).data;
        return call && this.queue.add({ ...from, type: 'call', ...call });
      }
      case 'edit':
        return this.openForm(from, click.trigger_id, { actionId: value, arguments: {} });
      case 'form': {
        const target = formTargetSchema.safeParse(parseJson(value)).data;
        return target && this.openForm(from, click.trigger_id, target);
      }
      case MUTE:
        return this.queue.add({ ...from, type: 'mute', kinds: ticked.map((option) => option.value) });
    }
  }

  private openForm(
    { userId, place }: { userId: string; place: Destination },
    triggerId: string,
    target: FormTarget,
  ): void {
    this.forms.open(userId, triggerId, target, place).catch((error: unknown) => {
      if (error instanceof SlackRefusal || error instanceof SlackOutage)
        this.log.warn('a form did not open in Slack', { cause: error.message });
      else this.log.privateFault(error, { job: 'open a form in Slack' });
    });
  }
}
