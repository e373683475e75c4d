import { randomBytes } from 'node:crypto';
import { feedPath } from '@atrium/contracts';
import {
  type BlockDraft,
  defineTool,
  type FollowUpDraft,
  type OutputOf,
  type Text,
  Tool,
} from '@atrium/mcp-kit';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { FEED } from './calendar-files.js';
import { messages } from './messages.js';
import { getCalendarFeedExamples } from './feed.examples.js';
import { refuse } from './refusals.js';

const SECRET_BYTES = 32;

const button = (label: Text, verb: string): FollowUpDraft => ({
  label,
  tool: `facilities_${verb}_calendar_feed`,
  arguments: {},
});

/** Nothing here can tell whether the internet reaches this host, so the card says what depends on that. */
const WHERE_IT_LOADS: BlockDraft[] = [
  { type: 'note', text: messages.worksIn() },
  { type: 'note', text: messages.notInClouds() },
];

/** The address is a secret, so only this private read returns it: a write's result is stored. */
const getFeed = defineTool({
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
  present: ({ url }) => ({
    text: url ? messages.subscribe() : messages.noFeed(),
    card: url
      ? {
          title: messages.feed(),
          subtitle: messages.subscribe(),
          blocks: [
            { type: 'facts', items: [{ label: messages.address(), value: url }] },
            ...WHERE_IT_LOADS,
            { type: 'note', text: messages.keepSecret(), tone: 'warning' },
          ],
          followUps: [button(messages.replace(), 'create'), button(messages.revoke(), 'revoke')],
        }
      : {
          title: messages.feed(),
          subtitle: messages.noFeed(),
          blocks: [{ type: 'note', text: messages.createFirst() }, ...WHERE_IT_LOADS],
          followUps: [button(messages.create(), 'create')],
        },
  }),
});

const createFeed = defineTool({
  name: 'facilities_create_calendar_feed',
  title: messages.create(),
  description: "Gives the caller's calendar feed a new secret address. An earlier one stops working.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({}),
  output: z.object({ replaced: z.boolean() }),
  present({ replaced }, { preview }) {
    const proposal = replaced ? messages.proposeReplacing() : messages.proposeCreating();
    return {
      text: preview ? proposal : messages.created(),
      card: {
        title: messages.feed(),
        blocks: [{ type: 'note', text: preview ? proposal : messages.created() }],
        followUps: [button(messages.showAddress(), 'get')],
      },
    };
  },
});

const revokeFeed = defineTool({
  name: 'facilities_revoke_calendar_feed',
  title: messages.revoke(),
  description: "Makes the address of the caller's calendar feed stop working.",
  permission: 'signed-in',
  effect: 'change',
  consoleOnly: true,
  input: z.object({}),
  output: z.object({ status: z.string() }),
  present(_result, { preview }) {
    const text = preview ? messages.proposeRevoking() : messages.revoked();
    return { text, card: { title: messages.feed(), blocks: [{ type: 'note', text }] } };
  },
});

@Injectable()
export class FeedTools {
  constructor(private readonly settings: AppSettings) {}

  @Tool(getFeed)
  async get(_input: object, { db, employeeId }: Context): Promise<OutputOf<typeof getFeed>> {
    const feed = await db.calendarFeed.findUnique({ where: { employeeId } });
    return { url: feed && this.settings.publicUrl + feedPath(this.settings.name, FEED, feed.secret) };
  }

  @Tool(createFeed)
  async create(_input: object, { db, employeeId }: Context): Promise<OutputOf<typeof createFeed>> {
    const secret = randomBytes(SECRET_BYTES).toString('base64url');
    const replaced = (await db.calendarFeed.count({ where: { employeeId } })) > 0;
    await db.calendarFeed.upsert({
      where: { employeeId },
      create: { employeeId, secret },
      update: { secret },
    });
    return { replaced };
  }

  @Tool(revokeFeed)
  async revoke(_input: object, { db, employeeId }: Context): Promise<OutputOf<typeof revokeFeed>> {
    const { count } = await db.calendarFeed.deleteMany({ where: { employeeId } });
    if (count > 0) return { status: 'revoked' };
    throw refuse.noFeed();
  }
}
