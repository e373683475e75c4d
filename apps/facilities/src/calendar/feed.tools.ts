import { randomBytes } from 'node:crypto';
import { feedPath } from '@atrium/contracts';
import { type BlockDraft, defineTool, type FollowUpDraft, note, type Text } from '@atrium/mcp-kit';
import { AppSettings } from '@atrium/service';
import { z } from 'zod';
import { FEED } from './calendar-files.js';
import { getCalendarFeedExamples } from './feed.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const SECRET_BYTES = 32;

const button = (label: Text, verb: string): FollowUpDraft => ({
  label,
  tool: `facilities_${verb}_calendar_feed`,
  arguments: {},
});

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
  present: ({ url }) => ({
    text: url ? messages.subscribe() : messages.noFeed(),
    card: url
      ? {
          title: messages.feed(),
          subtitle: messages.subscribe(),
          blocks: [
            { type: 'facts', items: [{ label: messages.address(), value: url }] },
            ...WHERE_IT_LOADS,
            note(messages.keepSecret(), 'warning'),
          ],
          followUps: [button(messages.replace(), 'create'), button(messages.revoke(), 'revoke')],
        }
      : {
          title: messages.feed(),
          subtitle: messages.noFeed(),
          blocks: [note(messages.createFirst()), ...WHERE_IT_LOADS],
          followUps: [button(messages.create(), 'create')],
        },
  }),
});

export const createFeed = defineTool({
  name: 'facilities_create_calendar_feed',
  title: messages.create(),
  description: "Gives the caller's calendar feed a new secret address. An earlier one stops working.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({}),
  output: z.object({ replaced: z.boolean() }),
  async run(_input, { db, employeeId }) {
    const secret = randomBytes(SECRET_BYTES).toString('base64url');
    const replaced = (await db.calendarFeed.count({ where: { employeeId } })) > 0;
    await db.calendarFeed.upsert({
      where: { employeeId },
      create: { employeeId, secret },
      update: { secret },
    });
    return { replaced };
  },
  present({ replaced }, { preview }) {
    const proposal = replaced ? messages.proposeReplacing() : messages.proposeCreating();
    return {
      text: preview ? proposal : messages.created(),
      card: {
        title: messages.feed(),
        blocks: [note(preview ? proposal : messages.created())],
        followUps: [button(messages.showAddress(), 'get')],
      },
    };
  },
});

export const revokeFeed = defineTool({
  name: 'facilities_revoke_calendar_feed',
  title: messages.revoke(),
  description: "Makes the address of the caller's calendar feed stop working.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({}),
  output: z.object({ status: z.string() }),
  async run(_input, { db, employeeId }) {
    const { count } = await db.calendarFeed.deleteMany({ where: { employeeId } });
    if (count > 0) return { status: 'revoked' };
    throw refuse.noFeed();
  },
  present(_result, { preview }) {
    const text = preview ? messages.proposeRevoking() : messages.revoked();
    return { text, card: { title: messages.feed(), blocks: [note(text)] } };
  },
});
