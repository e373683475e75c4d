import type { Reading } from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { Catalog } from '../../servers/catalog.js';
import { isFound } from '../turn/call.js';
import type { OpenTurn } from '../turn/open-turn.js';
import { actionsAsked, type Past } from '../turn/past.js';
import type { TurnRequest } from '../turn/request.js';
import { ToolCalls } from '../turn/tool-calls.js';
import { formFor, introduce, lastResorts, oneFromEachServer, peopleFor } from './offers.js';

/** These ask the handbook nothing, so a passage that shares their words would only mislead. */
const NO_QUESTIONS: Reading['act'][] = ['forbids', 'remarks', 'amend', 'add', 'pick'];

/** Answers a message that means no tool for sure: with the handbook, a question, or the way to a person. */
@Injectable()
export class Unmatched {
  constructor(
    private readonly tools: ToolCalls,
    private readonly catalog: Catalog,
  ) {}

  /** A yes or a no, with no proposal that it could answer. */
  answerNothing(turn: OpenTurn, { actions }: Past): void {
    const waiting = actions.filter(({ status }) => status === 'waiting');
    turn.isSmallTalk = true;
    if (waiting.length > 0) turn.showAgain(waiting, 'askAgain');
    else turn.reply.unchanged('nothingWaits');
  }

  async answer(turn: OpenTurn, request: TurnRequest): Promise<void> {
    const { reading, toolset, past } = request;
    const { act } = reading;
    switch (act) {
      case 'greeting':
      case 'thanks':
      case 'help':
        return introduce(turn, act, toolset.inChat);
      case 'dismiss':
      case 'forbids':
        turn.isSmallTalk = true;
        return turn.reply.unchanged('leftAlone');
      case 'undo':
        if (reading.nearest.some(({ label }) => label)) break;
        turn.reply.unchanged('nothingToUndo');
        return turn.suggest(...reading.nearest.map((match) => formFor(match.tool, match.arguments)));
      case 'whichStep':
        return turn.showAgain(actionsAsked(past), 'whichStep');
      default:
    }
    if (!(await this.search(turn, request))) this.decline(turn, request);
  }

  /** Asks the tools that offered to be tried last. One that finds nothing says so only if it was the likeliest, and is no step. */
  private async search(turn: OpenTurn, { message, reading, toolset, past }: TurnRequest): Promise<boolean> {
    if (NO_QUESTIONS.includes(reading.act) || !reading.mayAskRule) return false;
    for (const { tool: name, arguments: input } of lastResorts(
      toolset.inChat.filter(({ writes }) => !writes),
      message,
    )) {
      const tool = toolset.get(name);
      const call = tool && (await this.tools.attempt(turn.caller, tool, input));
      if (call?.reply.status !== 'ok') continue;
      const hasAnswer = isFound(call);
      if (!hasAnswer && reading.nearest[0]?.tool !== tool) continue;
      if (hasAnswer) await this.tools.tell(turn, call, past);
      else turn.reply.report(call);
      const others = reading.nearest.filter(
        (match) =>
          match.tool !== tool &&
          (hasAnswer || peopleFor(toolset, message).every((each) => each.tool !== match.tool.name)),
      );
      turn.suggest(
        ...others.map((match) => formFor(match.tool, match.arguments)),
        ...(hasAnswer ? [] : peopleFor(toolset, message)),
      );
      return true;
    }
    return false;
  }

  private decline(turn: OpenTurn, { message, reading, toolset }: TurnRequest): void {
    const resorts = lastResorts(toolset.inChat, message);
    const nearest = reading.nearest.map(({ tool, arguments: given, label }) => ({
      ...(resorts.find((resort) => resort.tool === tool.name) ?? formFor(tool, given)),
      ...(label && { label }),
    }));
    const offered =
      nearest.length > 0 ? nearest : oneFromEachServer(toolset.inChat).map((tool) => formFor(tool));
    // The handbook has been asked already, so what is left is a person.
    const people = resorts.filter(
      ({ tool }) => toolset.get(tool)?.writes && offered.every((each) => each.tool !== tool),
    );
    turn.asksWhich = nearest.length > 0;
    turn.suggest(...offered, ...people);
    turn.reply.decline(reading, this.catalog.outages(), people);
  }
}
