import type { Arguments, FollowUp, ToolInfo } from '@atrium/contracts';
import { Injectable } from '@nestjs/common';
import { messages as actionMessages } from '../actions/messages.js';
import type { Past } from '../conversations/past.js';
import { type Match, readAnswer } from '../language/index.js';
import { Catalog } from '../tools/catalog.js';
import type { OpenTurn } from '../turns/open-turn.js';
import { TurnTools } from '../turns/turn-tools.js';
import { messages } from './messages.js';
import type { FollowUpCall, Request } from '../turns/request.js';

const MOST_SUGGESTIONS = 4;

/** Answers without a model, from what the matcher read. */
@Injectable()
export class QuickPath {
  constructor(
    private readonly tools: TurnTools,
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
    const { message, reading, followUp, past } = request;
    turn.via = 'quick';
    if (readAnswer(message)) return turn.say(messages.nothingWaits(), actionMessages.nothingChanged());
    if (followUp) return this.followUp(turn, followUp, past);
    if (reading.matches.length === 0) return this.decline(turn, request);
    for (const match of reading.matches) await this.run(turn, match, request);
    for (const part of reading.unmatched) turn.say(messages.partNotUnderstood({ part }));
  }

  private async followUp(
    turn: OpenTurn,
    { tool, arguments: input, amends }: FollowUpCall,
    past: Past,
  ): Promise<void> {
    const { reply } = await this.tools.use(turn, tool, input, { ...past, amended: amends });
    if (reply.status === 'proposed' || !amends) return;
    // A yes would now mean the old terms, so they are shown again.
    turn.say(actionMessages.stillOpen());
    turn.actions.push(amends);
  }

  /** Says so, and offers forms instead. */
  private decline(turn: OpenTurn, { reading, toolset }: Request): void {
    turn.say(
      reading.asksForChange ? actionMessages.nothingChanged() : '',
      reading.nearest.length > 0 ? messages.unsure() : messages.notCovered(),
    );
    turn.say(...this.catalog.outages());
    const offered = reading.nearest.length > 0 ? reading.nearest : oneFromEachServer(toolset.inChat);
    turn.suggestions.push(...offered.slice(0, MOST_SUGGESTIONS).map((tool) => formFor(tool, {})));
  }

  private async run(turn: OpenTurn, match: Match, request: Request): Promise<void> {
    const { tool } = match;
    const input = { ...(await this.onlyRecordFor(turn, match, request)), ...match.arguments };
    const { reply } = await this.tools.use(turn, tool, input, request.past);
    if (reply.status === 'refused' && reply.refusal.missing) turn.suggestions.push(formFor(tool, input));
  }

  /** Nobody types a record's id. Its list is shown instead, and a list of one needs no choosing. */
  private async onlyRecordFor(
    turn: OpenTurn,
    { tool, missing, arguments: given }: Match,
    { toolset, past }: Request,
  ): Promise<Arguments | undefined> {
    const [list] = missing.flatMap((name) => toolset.get(tool.fields[name]?.listedBy ?? '') ?? []);
    if (!list || list.writes) return undefined;
    const { reply } = await this.tools.use(turn, list, {}, past);
    if (reply.status !== 'ok') return undefined;
    const offers = reply.card.blocks
      .flatMap((block) => (block.type === 'table' ? block.rows : []))
      .flatMap(({ followUps = [] }) => followUps)
      .filter((offer) => offer.tool === tool.name && agrees(offer.arguments, given, tool));
    return offers.length === 1 ? offers[0]?.arguments : undefined;
  }
}

/** A row may offer one tool twice, as it does to approve and to reject. */
function agrees(offered: Arguments, given: Arguments, { fields }: ToolInfo): boolean {
  return Object.entries(given).every(
    ([name, value]) => fields[name]?.kind !== 'choice' || (offered[name] ?? value) === value,
  );
}

function formFor(tool: ToolInfo, given: Arguments): FollowUp {
  return { label: tool.title, tool: tool.name, arguments: given };
}

function oneFromEachServer(tools: ToolInfo[]): ToolInfo[] {
  const withExamples = tools.filter(({ examples }) => Object.keys(examples).length > 0);
  return [...Map.groupBy(withExamples, ({ server }) => server).values()].flatMap(([first]) => first ?? []);
}
