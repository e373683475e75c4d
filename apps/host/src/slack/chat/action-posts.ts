import {
  type Caller,
  fieldsOf,
  type Locale,
  localeSchema,
  missingRecord,
  type ToolInfo,
} from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { types } from '@slack/bolt';
import { ActionStore } from '../../assistant/actions/action-store.js';
import { isOpen, type StoredAction } from '../../assistant/actions/action.js';
import { messages as actionMessages } from '../../assistant/actions/messages.js';
import { wordAction } from '../../assistant/actions/wording.js';
import type { Db } from '../../db.js';
import { Catalog } from '../../tools/catalog.js';
import { button, buttonRow } from '../blocks/buttons.js';
import { addCard } from '../blocks/card.js';
import { Layout } from '../blocks/layout.js';
import { escape, inPlainWords } from '../blocks/text.js';
import { JobPosts } from '../job-posts.js';
import { messages } from '../messages.js';
import type { Person } from '../people.js';
import { type Job, JobQueue } from '../queue/job-queue.js';
import { type Content, type Place, type Posted, SlackApi } from '../slack-api.js';

function buttonsFor(action: StoredAction, tool: ToolInfo | undefined, locale: Locale): types.Button[] {
  const { id, status } = action;
  const hasForm = tool && fieldsOf(tool).length > 0 && !missingRecord(tool, action.arguments);
  const editLabel = status === 'incomplete' ? messages.fillIn() : messages.edit();
  return [
    ...(status === 'waiting' ? button('confirm', messages.confirm()(locale), id) : []),
    ...(hasForm && (isOpen(action) || status === 'expired') ? button('edit', editLabel(locale), id) : []),
    ...(isOpen(action) ? button('cancel', messages.cancel()(locale), id) : []),
  ];
}

/** One message follows a proposal through its edits and fresh previews to its receipt, wherever it is decided. */
@Injectable()
export class ActionPosts {
  constructor(
    private readonly api: SlackApi,
    private readonly posts: JobPosts,
    private readonly actions: ActionStore,
    private readonly catalog: Catalog,
    private readonly queue: JobQueue,
    private readonly database: Database<Db>,
    private readonly settings: AppSettings,
    private readonly clock: Clock,
  ) {}

  /** An action that has no message yet gets one at `place`, or in place of `spare`. */
  async show(
    job: Job,
    { userId, caller }: Person,
    actionId: string,
    place: Place,
    spare?: Posted,
  ): Promise<void> {
    const db = this.database.client;
    const accountId = caller.subject;
    const named = await db.action.findFirst({ where: { id: actionId, accountId } });
    if (!named) return this.showDeleted(caller, actionId);
    const ofTurn = await this.actions.ofTurns(named.conversationId, [named.turnId]);
    const line = ofTurn.filter(({ lineId }) => lineId === named.lineId);
    const action = line.at(-1);
    if (!action) return;

    const where = { actionId: { in: line.map(({ id }) => id) } };
    const post = await db.slackActionPost.findFirst({ where });
    if (post?.actionId === action.id && post.shown === action.status) return;
    const posted = await this.posts.put(
      job,
      place,
      await this.content(caller, action, line.at(-2)),
      post ?? spare,
    );
    const data = { actionId: action.id, accountId, userId, ...posted, shown: action.status };
    await this.database.transaction(async (transaction) => {
      await transaction.slackActionPost.deleteMany({ where });
      await transaction.slackActionPost.create({ data });
    });
  }

  /** Finds the messages whose action has expired, been settled late, or been decided on the web. */
  async queueOutdated(): Promise<void> {
    const outdated = await this.database.client.$queryRaw<
      { actionId: string; userId: string; key: string }[]
    >`
      SELECT p.action_id AS "actionId", p.user_id AS "userId", named.key
      FROM slack_action_posts p LEFT JOIN actions a ON a.id = p.action_id,
           LATERAL (SELECT CASE WHEN a.status IN ('incomplete', 'waiting') AND a.expires_at <= ${this.clock.date()} THEN 'expired'
                                ELSE coalesce(a.status::text, 'cancelled') END AS status) AS state,
           LATERAL (SELECT 'action/' || p.action_id || '/' || state.status AS key) AS named
      WHERE p.shown NOT IN ('done', 'refused', 'cancelled') AND p.shown <> state.status
        AND NOT EXISTS (SELECT FROM slack_jobs j WHERE j.key = named.key)
      LIMIT 100`;
    for (const { actionId, userId, key } of outdated)
      await this.queue.add({ type: 'refresh', actionId, userId, place: { channel: userId } }, key);
  }

  /** Deleting a conversation deletes its open proposals. */
  private async showDeleted({ subject, locale }: Caller, actionId: string): Promise<void> {
    const where = { actionId, accountId: subject };
    const post = await this.database.client.slackActionPost.findFirst({ where });
    if (post) await this.api.update(post, inPlainWords(actionMessages.cancelled()(locale)));
    await this.database.client.slackActionPost.deleteMany({ where });
  }

  private async content(
    caller: Caller,
    action: StoredAction,
    before: StoredAction | undefined,
  ): Promise<Content> {
    const locale = localeSchema.parse(action.locale);
    const toolset = await this.catalog.toolsFor({ ...caller, locale });
    const tool = toolset.get(action.tool);
    const isReplaced =
      action.status === 'cancelled' && (await this.actions.successorOf(action)) !== undefined;
    const words = [
      before?.status === 'refused' && isOpen(action) ? wordAction(before, locale) : '',
      isReplaced ? actionMessages.replaced()(locale) : wordAction(action, locale, tool),
    ];
    const text = escape(words.join('\n\n').trim() || action.title);

    const layout = new Layout(locale, `${this.settings.publicUrl}/c/${action.conversationId}`);
    layout.addText(text);
    const preview = action.preview && { ...action.preview, followUps: [] };
    const card = action.receipt?.card ?? (action.status === 'cancelled' ? undefined : preview);
    if (card) addCard(layout, card, toolset);
    return layout.toContent(text, ...buttonRow(buttonsFor(action, tool, locale)));
  }
}
