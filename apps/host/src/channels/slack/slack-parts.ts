import { SlackSettings } from '@atrium/service';
import type { Provider, Type } from '@nestjs/common';
import { ActionPosts } from './chat/action-posts.js';
import { Answers } from './chat/answers.js';
import { Downloads } from './chat/downloads.js';
import { Forms } from './chat/forms.js';
import { PlanPosts } from './chat/plan-posts.js';
import { Replies } from './chat/replies.js';
import { SlackChat } from './chat/slack-chat.js';
import { Threads } from './chat/threads.js';
import { TypedAnswers } from './chat/typed-answers.js';
import { HomeTab } from './home-tab.js';
import { BoltApp } from './inbound/bolt-app.js';
import { Listeners } from './inbound/listeners.js';
import { SlackEventsController } from './inbound/slack-events.controller.js';
import { JobPosts } from './job-posts.js';
import { Notices } from './notices/notices.js';
import { RequestPosts } from './notices/request-posts.js';
import { SlackPeople } from './people.js';
import { Dispatcher } from './queue/dispatcher.js';
import { JobQueue } from './queue/job-queue.js';
import { Workers } from './queue/workers.js';
import { SlackApi } from './slack-api.js';

export function slackParts(): { controllers: Type[]; providers: Provider[] } {
  const settings = new SlackSettings();
  return {
    controllers: settings.appToken ? [] : [SlackEventsController],
    providers: [
      { provide: SlackSettings, useValue: settings },
      ActionPosts,
      Answers,
      BoltApp,
      Dispatcher,
      Downloads,
      Forms,
      HomeTab,
      JobPosts,
      JobQueue,
      Listeners,
      Notices,
      PlanPosts,
      Replies,
      RequestPosts,
      SlackApi,
      SlackChat,
      SlackPeople,
      Threads,
      TypedAnswers,
      Workers,
    ],
  };
}
