import { feedPath } from '@atrium/contracts';
import { type BlockDraft, button, compact, defineTool, facts, note } from '@atrium/mcp-kit';
import { AppSettings } from '@atrium/service';
import { z } from 'zod';
import { FEED } from './calendar-files.js';
import { getCalendarFeedExamples } from './feed.examples.js';
import { messages } from './messages.js';

/** Nothing here can tell whether the internet reaches this host, so the card says what depends on that. */
const WHERE_IT_LOADS: BlockDraft[] = [note(messages.worksIn()), note(messages.notInClouds())];

/** The address is a secret, so only this private read returns it: a write's result is stored. */
export const getFeed = defineTool({
  name: 'facilities_get_calendar_feed',
  title: messages.feed(),
  description:
    "Shows the caller the address at which a calendar program can subscribe to their room bookings, and which calendars can load it, with buttons to create, replace or revoke it. Google Calendar and Outlook on the web cannot load it from a company's own network.",
  permission: 'signed-in',
  effect: 'read',
  private: true,
  page: { group: 'own', order: 35 },
  ...getCalendarFeedExamples,
  input: z.object({}),
  output: z.object({ url: z.string().nullable() }),
  inject: { settings: AppSettings },
  async run(_input, { db, employeeId }, { settings }) {
    const feed = await db.calendarFeed.findUnique({ where: { employeeId } });
    return { url: feed && settings.publicUrl + feedPath(settings.name, FEED, feed.secret) };
  },
  present({ url }) {
    const text = url ? messages.subscribe() : messages.noFeed();
    const blocks = url
      ? [facts([[messages.address(), url]]), ...WHERE_IT_LOADS, note(messages.keepSecret(), 'warning')]
      : [note(messages.createFirst()), ...WHERE_IT_LOADS];
    const followUps = compact([
      button(url ? messages.replace() : messages.create(), 'facilities_create_calendar_feed'),
      url && button(messages.revoke(), 'facilities_revoke_calendar_feed'),
    ]);
    return { text, card: { title: messages.feed(), subtitle: text, blocks, followUps } };
  },
});
