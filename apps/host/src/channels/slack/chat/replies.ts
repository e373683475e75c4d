import type { Caller } from '@atrium/contracts';
import { AppSettings, SlackSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { PastTurns } from '../../../assistant/turn/past-turns.js';
import { Catalog } from '../../../servers/catalog.js';
import { notices } from '../../../assistant/turn/notices.js';
import type { PrivateReference } from '../../../assistant/turn/turn-record.js';
import { button, buttonRow, followUpButtons } from '../blocks/buttons.js';
import { addCard } from '../blocks/card.js';
import { Layout } from '../blocks/layout.js';
import { outcomeLine } from '../blocks/outcome.js';
import { aside, clip, escape, fromMarkdown, link, sections } from '../blocks/text.js';
import { JobPosts } from '../job-posts.js';
import { messages } from '../messages.js';
import type { Person } from '../people.js';
import type { Job } from '../queue/job-queue.js';
import type { SlackReply } from '../queue/work.js';
import type { Content, Destination, Posted } from '../slack-api.js';
import { ActionPosts } from './action-posts.js';
import { PlanPosts } from './plan-posts.js';

const LONGEST_NOTES = 1000;

/** Posts an answer: its words with its first card, then a message for each other card and each action, and one that closes a plan. */
@Injectable()
export class Replies {
  constructor(
    private readonly posts: JobPosts,
    private readonly actionPosts: ActionPosts,
    private readonly planPosts: PlanPosts,
    private readonly catalog: Catalog,
    private readonly pastTurns: PastTurns,
    private readonly app: AppSettings,
    private readonly settings: SlackSettings,
  ) {}

  async deliver(job: Job, person: Person, place: Destination, answer: SlackReply): Promise<void> {
    const caller = { ...person.caller, locale: answer.locale };
    const { askedIds = [], notes = [], choices } = answer;
    const isPlan = askedIds.length > 1;
    const count = Math.max(answer.cards.length, answer.reply || notes.length > 0 ? 1 : 0);
    const steps = [
      ...Array.from({ length: count }, (_, index) => async (streamed?: Posted) => {
        await this.posts.put(
          job,
          place,
          await this.message(caller, answer, index, index === count - 1),
          streamed,
        );
      }),
      ...answer.actionIds
        .filter((id) => !askedIds.includes(id))
        .map((id) => (spare?: Posted) => this.actionPosts.show(job, person, id, place, { spare })),
      ...askedIds.map((id, index) => (spare?: Posted) => {
        const asked = { step: isPlan ? index + 1 : null };
        return this.actionPosts.show(job, person, id, place, { spare, asked });
      }),
      ...(isPlan ? [() => this.planPosts.close(job, place, askedIds)] : []),
      // After the action's own message, which asks the question.
      ...(choices ? [() => this.posts.put(job, place, this.choiceMessage(answer, choices))] : []),
    ];
    // With no words, the stream held only the question, so the first proposal takes its place.
    const first = count > 0 || askedIds.length === 0 ? 0 : answer.actionIds.length - askedIds.length;
    for (const [index, step] of steps.entries()) {
      if (index < (job.progress.sent ?? 0)) continue;
      await step(index === first ? job.progress.streamed : undefined);
      await job.save({ sent: index + 1 });
    }
  }

  private choiceMessage(
    { locale, conversationId }: SlackReply,
    { actionId, options }: NonNullable<SlackReply['choices']>,
  ): Content {
    const words = messages.chooseOne()(locale);
    const layout = new Layout(locale, `${this.app.publicUrl}/c/${conversationId}`);
    layout.addText(words);
    layout.add(
      ...buttonRow(
        options.flatMap(({ label, arguments: given }) =>
          button('call', label, { actionId, arguments: given }),
        ),
      ),
    );
    return { ...layout.toContent(words), conversationId };
  }

  private async message(
    caller: Caller,
    answer: SlackReply,
    index: number,
    isLast: boolean,
  ): Promise<Content> {
    const { locale, conversationId, refusedForm, outcome, suggestions } = answer;
    const toolset = await this.catalog.toolsFor(caller);
    const layout = new Layout(locale, `${this.app.publicUrl}/${conversationId ? `c/${conversationId}` : ''}`);
    const words = index === 0 ? fromMarkdown(this.wordsOf(answer)) : '';
    layout.addText(words);

    const card = answer.cards[index];
    let caption = card && escape('private' in card ? card.private.title : card.title);
    if (card && 'private' in card && this.isKeptOut(card.private)) {
      const notice = escape(messages.keptOutOfSlack({ title: card.private.title })(locale));
      caption = `${notice} ${link(layout.url, messages.openInAtrium()(locale))}`;
      layout.addText(caption);
    } else if (card) {
      addCard(layout, 'private' in card ? await this.pastTurns.fetch(caller, card.private) : card, toolset);
    }

    const back = refusedForm ? button('form', messages.backToForm()(locale), refusedForm) : [];
    if (isLast) {
      // Slack cuts a button's label short, and what an undo undoes is at its end.
      for (const undo of suggestions.filter(({ undoes }) => undoes)) {
        const row = buttonRow(followUpButtons([{ ...undo, label: messages.undo()(locale) }], toolset));
        if (row.length > 0) layout.add(...sections(escape(undo.label)), ...row);
      }
      const offers = suggestions.filter(({ undoes }) => !undoes);
      layout.add(...buttonRow([...followUpButtons(offers, toolset), ...back]));
    }

    const notes = index === 0 ? clip(escape(answer.notes?.join('\n') ?? ''), LONGEST_NOTES) : '';
    const closing = [
      ...(notes ? [aside(`:warning: ${notes}`)] : []),
      ...(index === 0 && outcome ? [outcomeLine(outcome, locale)] : []),
    ];
    return { ...layout.toContent(words || caption || notes, ...closing), conversationId };
  }

  private isKeptOut({ confidential }: PrivateReference): boolean {
    return confidential === true || !this.settings.showsPay;
  }

  /** "Shown here" is not true of a result that is only linked. */
  private wordsOf({ reply, cards, locale }: SlackReply): string {
    const linked = cards.flatMap((card) =>
      'private' in card && this.isKeptOut(card.private) ? card.private : [],
    );
    return linked
      .reduce((rest, { title }) => rest.replace(notices.shownPrivately({ title })(locale), ''), reply)
      .trim();
  }
}
