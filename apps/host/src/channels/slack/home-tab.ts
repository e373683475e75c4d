import type { Caller, ToolInfo } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { types } from '@slack/bolt';
import type { Db } from '../../platform/db.js';
import { Catalog } from '../../servers/catalog.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import type { Toolset } from '../../servers/toolset.js';
import { addCard } from './blocks/card.js';
import { Layout } from './blocks/layout.js';
import { aside, escape, link, plain, sections } from './blocks/text.js';
import { messages } from './messages.js';
import { type Person, SlackPeople } from './people.js';
import { SlackApi } from './slack-api.js';

export const MUTE = 'mute';

const KINDS = ['request', 'decision', 'booking', 'payslip', 'reminder', 'announcement'];
/** Changes to someone's own access always reach them. */
const NEVER_MUTED = 'account';
const MOST_CHECKBOXES = 10;
/** A view takes 100 blocks and 250 kB, and a Chinese character has three bytes. */
const ROOM_FOR_PARTS = { blocks: 95, characters: 75_000 };
const MOST_PARTS = 8;

/** The pages that declare a place on a home screen, and the person's choice of notifications. */
@Injectable()
export class HomeTab {
  constructor(
    private readonly api: SlackApi,
    private readonly people: SlackPeople,
    private readonly catalog: Catalog,
    private readonly toolCaller: ToolCaller,
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
  ) {}

  async publish({ userId, caller }: Person): Promise<void> {
    const { locale } = caller;
    const toolset = await this.catalog.toolsFor(caller);
    const tools = toolset.all
      .filter((tool) => tool.page?.home && !tool.writes && !tool.private)
      .toSorted((a, b) => (a.page?.home?.order ?? 0) - (b.page?.home?.order ?? 0))
      .slice(0, MOST_PARTS);
    const parts = await Promise.all(tools.map((tool) => this.part(caller, tool, toolset, tools.length)));
    await this.publishBlocks(userId, [
      aside(
        `${escape(messages.homeHint()(locale))} ${link(this.settings.publicUrl, messages.openInAtrium()(locale))}`,
      ),
      ...parts.flat(),
      ...sections(escape(messages.mute()(locale))),
      await this.muteChoices(caller),
    ]);
  }

  async publishBlocks(userId: string, blocks: types.KnownBlock[]): Promise<void> {
    await this.api.call((client) =>
      client.views.publish({ user_id: userId, view: { type: 'home', blocks } }),
    );
  }

  private async part(
    caller: Caller,
    tool: ToolInfo,
    toolset: Toolset,
    parts: number,
  ): Promise<types.KnownBlock[]> {
    const { locale, timeZone } = caller;
    const dated = tool.page?.home?.today ?? [];
    const today = this.clock.today(timeZone).toString();
    const reply = await this.toolCaller.call(
      caller,
      tool,
      Object.fromEntries(dated.map((name) => [name, today])),
    );
    // Such as leave, for an admin who has no employee record.
    if (reply.status === 'refused') return [];

    const url = `${this.settings.publicUrl}/console/${encodeURIComponent(tool.name)}`;
    const layout = new Layout(locale, url, {
      blocks: Math.floor(ROOM_FOR_PARTS.blocks / parts) - 2,
      characters: ROOM_FOR_PARTS.characters / parts,
    });
    const title = dated.length > 0 ? messages.today({ title: tool.title })(locale) : tool.title;
    const card =
      reply.status === 'ok'
        ? { ...reply.card, subtitle: reply.card.blocks.length > 0 ? undefined : reply.text }
        : { blocks: [], subtitle: reply.note };
    addCard(layout, { ...card, title }, toolset);
    return [...layout.blocks(), { type: 'divider' }];
  }

  private async muteChoices(caller: Caller): Promise<types.ActionsBlock> {
    const where = { accountId: caller.subject, kind: { not: NEVER_MUTED } };
    const received = await this.database.client.notification.groupBy({
      by: ['kind'],
      where,
      orderBy: { kind: 'asc' },
    });
    const muted = await this.people.mutedBy(caller);
    const kinds = [...new Set([...KINDS, ...muted, ...received.map(({ kind }) => kind)])].slice(
      0,
      MOST_CHECKBOXES,
    );
    const options = kinds.map((kind) => ({
      value: kind,
      text: plain(messages.kind({ kind })(caller.locale), 75),
    }));
    const ticked = options.filter(({ value }) => muted.includes(value));
    return {
      type: 'actions',
      elements: [
        {
          type: 'checkboxes',
          action_id: MUTE,
          options,
          initial_options: ticked.length > 0 ? ticked : undefined,
        },
      ],
    };
  }
}
