import { type Match, readAnswer, type RecordWish } from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { Decisions } from '../decisions/decisions.js';
import type { OpenTurn } from '../turn/open-turn.js';
import { actionsAsked } from '../turn/past.js';
import { actionById, type TurnRequest } from '../turn/request.js';
import { ToolCalls } from '../turn/tool-calls.js';
import { callsOn, longestPage } from './listed-records.js';
import { formFor, MOST_SUGGESTIONS } from './offers.js';
import { Unmatched } from './unmatched.js';

const MOST_RECORDS_AT_ONCE = 10;

type Call = Pick<Match, 'tool' | 'arguments' | 'unclear' | 'amends'>;

/** Answers without a model, from what the reader made of the message. */
@Injectable()
export class QuickPath {
  constructor(
    private readonly tools: ToolCalls,
    private readonly decisions: Decisions,
    private readonly unmatched: Unmatched,
  ) {}

  /** What is safe to answer although there is a model: one read, understood whole. */
  isSure({ reading }: TurnRequest): boolean {
    return (
      reading.confident && reading.matches.every(({ tool, missing }) => !tool.writes && missing.length === 0)
    );
  }

  /** What no model may read, or could follow without having read what came before. */
  isConfidential({ reading: { matches, drops = [] }, past }: TurnRequest): boolean {
    return (
      matches.some(({ tool }) => tool.confidential) || drops.some((id) => actionById(id, past)?.confidential)
    );
  }

  async answer(turn: OpenTurn, request: TurnRequest): Promise<void> {
    const { message, reading, past } = request;
    turn.path = 'quick';
    // "Cancel that" and "book it" answer no proposal here, but may be about a receipt or a list.
    if (readAnswer(message) && !reading.follows) return this.unmatched.answerNothing(turn, past);
    const dropped = (reading.drops ?? []).flatMap((id) => actionById(id, past) ?? []);
    if (dropped.length > 0) await this.decisions.drop(turn, dropped);
    if (reading.matches.length === 0)
      return dropped.length > 0 ? undefined : this.unmatched.answer(turn, request);

    // One more of the same joins the plan that waits, so that one yes is to both.
    if (reading.follows === 'adds')
      turn.addActions(actionsAsked(past).filter(({ status }) => status === 'waiting'));
    for (const match of reading.matches) {
      if (match.record) await this.runOnRecord(turn, match, match.record, request);
      else if (!(await this.run(turn, match, request)) && reading.isSwap) break;
    }
    for (const part of reading.unmatched) turn.reply.notice('partNotUsed', { part });
  }

  /** Whether it is now proposed. */
  private async run(turn: OpenTurn, call: Call, { past }: TurnRequest): Promise<boolean> {
    const { tool, arguments: input, unclear = [] } = call;
    const amended = actionById(call.amends, past);
    const earlier = { ...past, amended };
    const [field] = unclear;
    if (field) {
      await this.tools.askFor(turn, tool, input, unclear, earlier);
      for (const { label, value } of tool.fields[field]?.choices ?? [])
        turn.suggest({ ...formFor(tool, { ...input, [field]: value }), label });
      return false;
    }
    const { reply } = await this.tools.use(turn, tool, input, earlier);
    if (reply.status === 'refused' && reply.refusal.missing) turn.suggest(formFor(tool, input));
    // A yes would now mean the old terms, so they are shown again.
    if (amended && reply.status !== 'proposed') turn.showAgain([amended], 'stillOpen');
    return reply.status === 'proposed';
  }

  /** Nobody types a record's id, so it is sought in its list. Unless the words settle which, the list is shown. */
  private async runOnRecord(
    turn: OpenTurn,
    match: Match,
    wish: RecordWish,
    request: TurnRequest,
  ): Promise<void> {
    const { tool } = match;
    const { toolset, past } = request;
    const meant = await this.callsMeant(turn, match, wish, request);
    if (
      meant &&
      (meant.length === 1 || (wish.all && meant.length > 0 && meant.length <= MOST_RECORDS_AT_ONCE))
    ) {
      for (const call of meant) await this.run(turn, call, request);
      return;
    }
    if (meant?.length === 0) turn.reply.unchanged('noneFits', { title: tool.title });
    else await this.run(turn, match, request);
    const list = toolset.get(tool.fields[wish.field]?.listedBy ?? '');
    if (list && !list.writes) await this.tools.use(turn, list, {}, past);
    turn.suggest(
      ...(meant ?? [])
        .slice(0, MOST_SUGGESTIONS)
        .map((call) => ({ ...formFor(tool, call.arguments), label: call.label })),
    );
  }

  /** Undefined if the list cannot be read. */
  private async callsMeant(
    { caller }: OpenTurn,
    match: Match,
    wish: RecordWish,
    request: TurnRequest,
  ): Promise<(Call & { label: string })[] | undefined> {
    const list = request.toolset.get(match.tool.fields[wish.field]?.listedBy ?? '');
    if (!list || list.writes || list.private) return undefined;
    const { reply } = await this.tools.attempt(caller, list, longestPage(list));
    return reply.status === 'ok' ? callsOn(reply, match, wish, request) : undefined;
  }
}
