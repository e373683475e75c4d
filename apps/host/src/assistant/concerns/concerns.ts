import type { FollowUp, ToolInfo } from '@atrium/contracts';
import { anonymityFieldOf, type Concern, type Match } from '@atrium/language';
import { Injectable } from '@nestjs/common';
import { formFor, peopleFor } from '../quick-path/offers.js';
import { messages } from '../turn/messages.js';
import type { OpenTurn } from '../turn/open-turn.js';
import { actionById, type TurnRequest } from '../turn/request.js';
import { isFound } from '../turn/call.js';
import { ToolCalls } from '../turn/tool-calls.js';

const MOST_OTHER_READINGS = 2;

/** Answers someone who tells of wrongdoing, distress or danger. No model reads it, and no other tool runs. */
@Injectable()
export class Concerns {
  constructor(private readonly tools: ToolCalls) {}

  async answer(turn: OpenTurn, request: TurnRequest, { kind, report }: Concern): Promise<void> {
    turn.path = 'quick';
    turn.markConfidential();
    if (kind === 'crisis') await this.giveHelp(turn, request);
    else if (kind !== 'report') turn.reply.notice(kind === 'told' ? 'concern' : 'maybeConcern');

    if (!report) {
      turn.reply.notice('noReports');
      turn.suggest(...peopleFor(request.toolset, request.message));
    } else if (kind === 'told' || kind === 'report' || report.amends) {
      await this.draft(turn, request, report, kind === 'told');
    } else {
      // A stray "ok" must not send what may be no concern at all, or a cry for help.
      turn.reply.notice('reportOffered');
      turn.suggest(formFor(report.tool, report.arguments), ...anonymously(turn, report));
    }
    if (kind !== 'crisis') turn.suggest(...otherReadings(request, kind === 'possible' || kind === 'faint'));
  }

  /** Beside a model's answer to a message that only leans towards a concern. */
  offer(turn: OpenTurn, { report }: Concern): void {
    if (report && !turn.isConfidential) turn.suggest(formFor(report.tool, report.arguments));
  }

  /** The advice is said first, since a server that is down would take seconds to fail. */
  private async giveHelp(turn: OpenTurn, { toolset }: TurnRequest): Promise<void> {
    turn.reply.notice('crisis');
    const isForCrisis = ({ offeredFor, writes }: ToolInfo): boolean => offeredFor === 'crisis' && !writes;
    for (const tool of toolset.all.filter(isForCrisis)) {
      const call = await this.tools.attempt(turn.caller, tool, {});
      if (isFound(call)) turn.reply.report(call);
    }
  }

  private async draft(turn: OpenTurn, request: TurnRequest, report: Match, isNew: boolean): Promise<void> {
    const { past, attachments } = request;
    const amended = actionById(report.amends, past);
    const call = await this.tools.attempt(turn.caller, report.tool, report.arguments);
    const isProposed = call.reply.status === 'proposed';
    if (isProposed && isNew && !amended) turn.reply.notice('reportDrafted');
    if (isProposed && attachments.length > 0) turn.reply.notice('reportTakesNoFile');
    await this.tools.tell(turn, call, { ...past, amended });

    if (isProposed) turn.suggest(...anonymously(turn, report));
    else if (amended) turn.showAgain([amended], 'stillOpen');
    else if (call.reply.status === 'failed') {
      turn.reply.notice('noReports');
      turn.suggest(formFor(report.tool, report.arguments));
    }
  }
}

function anonymously({ caller }: OpenTurn, { tool, arguments: given }: Match): FollowUp[] {
  const field = anonymityFieldOf(tool);
  if (!field || given[field]) return [];
  return [{ ...formFor(tool, { ...given, [field]: true }), label: messages.anonymously()(caller.locale) }];
}

/** What else the message may have asked for is left to a press. */
function otherReadings({ reading, toolset, message }: TurnRequest, isUnsure: boolean): FollowUp[] {
  const meant = [...reading.matches, ...(isUnsure ? reading.nearest : [])]
    .filter(({ tool }) => !tool.confidential)
    .slice(0, MOST_OTHER_READINGS)
    .map((match) => formFor(match.tool, match.arguments));
  const people = isUnsure ? peopleFor(toolset, message) : [];
  return [...meant.filter(({ tool }) => people.every((each) => each.tool !== tool)), ...people];
}
