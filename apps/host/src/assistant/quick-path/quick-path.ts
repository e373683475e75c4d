import {
  type Match,
  readAnswer,
  readPick,
  readPlace,
  readSmallTalk,
  type RecordWish,
} from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { isOpen } from '../actions/action.js';
import type { Past } from '../turn/past.js';
import { Catalog } from '../../tools/catalog.js';
import type { OpenTurn } from '../turn/open-turn.js';
import type { FollowUpCall, Request } from '../turn/request.js';
import { ToolCalls } from '../turn/tool-calls.js';
import { formFor, introduce, lastResorts, MOST_SUGGESTIONS, oneFromEachServer } from './offers.js';
import { buttonPicked, longestPage, offersIn } from './listed-records.js';

const MOST_RECORDS_AT_ONCE = 10;

/** Answers without a model, from what the matcher read. */
@Injectable()
export class QuickPath {
  constructor(
    private readonly tools: ToolCalls,
    private readonly catalog: Catalog,
  ) {}

  /** What is safe to answer although there is a model: one read, understood whole. */
  isSure({ reading, followUp }: Request): boolean {
    return (
      reading.confident &&
      !followUp &&
      reading.matches.every(({ tool, missing }) => !tool.writes && missing.length === 0)
    );
  }

  async answer(turn: OpenTurn, request: Request): Promise<void> {
    const { message, reading, followUp, past, toolset } = request;
    turn.path = 'quick';
    if (readAnswer(message)) {
      const waiting = past.actions.filter(({ status }) => status === 'waiting');
      return waiting.length > 0 ? turn.showAgain(waiting, 'askAgain') : turn.reply.unchanged('nothingWaits');
    }
    const smallTalk = readSmallTalk(message);
    if (smallTalk && !followUp) return introduce(turn, smallTalk, toolset.inChat);
    if ((await this.answersWhich(turn, request)) || (await this.picksRow(turn, request))) return;
    if (followUp) return this.followUp(turn, followUp, past);
    if (reading.matches.length === 0) return this.decline(turn, request);
    for (const match of reading.matches) {
      if (match.record) await this.runOnRecord(turn, match, match.record, request);
      else await this.run(turn, match, past);
    }
    for (const part of reading.unmatched) turn.reply.notice('partNotUnderstood', { part });
  }

  private async followUp(
    turn: OpenTurn,
    { tool, arguments: input, amends }: FollowUpCall,
    past: Past,
  ): Promise<void> {
    const { reply } = await this.tools.use(turn, tool, input, { ...past, amended: amends });
    if (reply.status === 'proposed' || !amends) return;
    // A yes would now mean the old terms, so they are shown again.
    turn.showAgain([amends], 'stillOpen');
  }

  /** Says so, and offers forms instead. */
  private decline(turn: OpenTurn, { message, reading, toolset }: Request): void {
    const offered = reading.nearest.length > 0 ? reading.nearest : oneFromEachServer(toolset.inChat);
    const resorts = lastResorts(toolset.inChat, message);
    const others = offered.filter(({ name }) => resorts.every(({ tool }) => tool !== name));
    turn.suggestions.push(...others.slice(0, MOST_SUGGESTIONS).map((tool) => formFor(tool)), ...resorts);
    turn.reply.decline(reading, this.catalog.outages(), resorts);
  }

  private async run(turn: OpenTurn, { tool, arguments: input }: FollowUpCall, past: Past): Promise<void> {
    const { reply } = await this.tools.use(turn, tool, input, past);
    if (reply.status === 'refused' && reply.refusal.missing) turn.suggestions.push(formFor(tool, input));
  }

  /** Nobody types a record's id, so it is sought in its list. Unless the words settle which, the list is shown. */
  private async runOnRecord(turn: OpenTurn, match: Match, wish: RecordWish, request: Request): Promise<void> {
    const { tool } = match;
    const { toolset, past } = request;
    const meant = await this.callsMeant(turn, match, wish, request);
    if (
      meant &&
      (meant.length === 1 || (wish.all && meant.length > 0 && meant.length <= MOST_RECORDS_AT_ONCE))
    ) {
      for (const call of meant) await this.run(turn, call, past);
      return;
    }
    const isNone = meant?.length === 0;
    if (isNone) turn.reply.unchanged('noneFits', { title: tool.title });
    else await this.run(turn, match, past);
    const list = toolset.get(tool.fields[wish.field]?.listedBy ?? '');
    if (list && !list.writes) await this.tools.use(turn, list, {}, past);
    turn.suggestions.push(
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
    { toolset, now }: Request,
  ): Promise<(FollowUpCall & { label: string })[] | undefined> {
    const { tool } = match;
    const list = toolset.get(tool.fields[wish.field]?.listedBy ?? '');
    if (!list || list.writes || list.private) return undefined;
    const { reply } = await this.tools.attempt(caller, list, longestPage(list));
    if (reply.status !== 'ok') return undefined;
    return toolset.matcher.choose(tool, wish, offersIn(reply, match, wish.field), { now }).map((row) => ({
      tool,
      arguments: { ...row.arguments, ...match.arguments, ...row.changes },
      label: row.text,
    }));
  }

  /** Takes "approve the first one" after a list. With no such row it declines, lest one be taken for all. */
  private async picksRow(turn: OpenTurn, request: Request): Promise<boolean> {
    const pick = readPick(request.message);
    if (!pick) return false;
    const button = buttonPicked(pick, request);
    const tool = button && request.toolset.inChat.find(({ name }) => name === button.tool);
    if (tool) await this.run(turn, { tool, arguments: button.arguments }, request.past);
    else if (request.reading.matches.some((match) => match.tool.writes && match.missing.length === 0))
      this.decline(turn, request);
    else return false;
    return true;
  }

  /** Takes "the 3pm one" or "the second" after the question which record is meant. False for any other message. */
  private async answersWhich(turn: OpenTurn, request: Request): Promise<boolean> {
    const { message, reading, past, toolset, now } = request;
    const before = past.turns.at(-1);
    const asked = past.actions.findLast(
      (action) => isOpen(action) && action.turnId === before?.id && action.missing.length > 0,
    );
    if (!asked || !before?.message || reading.asksForChange || reading.confident) return false;
    const match = toolset.matcher
      .read(before.message, { now })
      .matches.find(({ tool }) => tool.name === asked.tool);
    if (!match?.record || !asked.missing.includes(match.record.field)) return false;

    const place = readPlace(message);
    const which = place === undefined ? `${match.record.which}, ${message}` : match.record.which;
    const meant = (await this.callsMeant(turn, match, { ...match.record, which }, request)) ?? [];
    const call = place === undefined ? meant.length === 1 && meant[0] : meant.at(place);
    if (call) await this.run(turn, call, past);
    return Boolean(call);
  }
}
