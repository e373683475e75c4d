import { detectLocale } from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { inPlainWords } from '../blocks/text.js';
import { ActionPosts } from '../chat/action-posts.js';
import { SlackChat } from '../chat/slack-chat.js';
import { HomeTab } from '../home-tab.js';
import { JobPosts } from '../job-posts.js';
import { messages } from '../messages.js';
import { NotificationPosts } from '../notifications/notification-posts.js';
import { SlackPeople } from '../people.js';
import { SlackApi } from '../slack-api.js';
import type { Job } from '../queue/job-queue.js';
import type { PersonWork, Work } from '../queue/work.js';

/** Finds out who a job is for, and hands it on. Nothing past this point runs for someone who is not staff. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly people: SlackPeople,
    private readonly chat: SlackChat,
    private readonly actionPosts: ActionPosts,
    private readonly notifications: NotificationPosts,
    private readonly home: HomeTab,
    private readonly posts: JobPosts,
    private readonly api: SlackApi,
  ) {}

  async run(job: Job): Promise<void> {
    const { work } = job.row;
    if (work.type === 'notify') return this.notifications.deliver(job, work);
    const person = await this.people.identify(work.userId);
    if (person === 'foreign') return;
    if (person === 'unknown') return this.turnAway(job, work);

    if (work.type === 'home') return this.home.publish(person);
    if (work.type === 'mute') return this.people.mute(person.caller, work.kinds);
    if (work.type === 'refresh') return this.actionPosts.show(job, person, work.actionId, work.place);
    return this.chat.take(job, work, person);
  }

  async apologise(work: Work, faultId: string): Promise<void> {
    if (!('userId' in work) || work.type === 'home' || work.type === 'refresh') return;
    const person = await this.people.identify(work.userId);
    if (typeof person !== 'string')
      await this.api.post(work.place, inPlainWords(messages.fault({ faultId })(person.caller.locale)));
  }

  private async turnAway(job: Job, work: PersonWork): Promise<void> {
    const locale = work.type === 'message' ? detectLocale(work.text, 'en') : 'en';
    const content = inPlainWords(messages.notStaff()(locale));
    if (work.type === 'home') await this.home.publishBlocks(work.userId, content.blocks);
    else if (work.type === 'message') await this.posts.put(job, work.place, content);
  }
}
