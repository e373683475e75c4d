import { Database } from '@atrium/database';
import { Log } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import { readAnswer, readSmallTalk } from '../../language/index.js';
import type { OpenTurn } from '../../turns/open-turn.js';

type Outcome = 'answered' | 'unanswered' | 'failed' | 'stopped' | 'small_talk';

/** Facts come only from tools, so a request that reached none was not answered. A refusal is an answer. */
export function outcomeOf(turn: OpenTurn, message: string, isComplete: boolean): Outcome {
  if (!isComplete) return turn.audience.signal.aborted ? 'stopped' : 'failed';
  const { steps } = turn.toRecord();
  if (turn.actions.length > 0 || steps.some(({ status }) => status !== 'failed')) return 'answered';
  if (steps.length > 0) return 'failed';
  return readSmallTalk(message) || readAnswer(message) ? 'small_talk' : 'unanswered';
}

@Injectable()
export class TurnStats {
  constructor(
    private readonly database: Database<Db>,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Gives the function to call when the turn ends. A figure that is lost never fails the turn. */
  begin(turn: OpenTurn, message: string): (isComplete: boolean) => Promise<void> {
    const began = performance.now();
    return async (isComplete) => {
      try {
        await this.database.prepared.$executeRaw`
          INSERT INTO turn_stats (at, channel, via, outcome, milliseconds)
          VALUES (${this.clock.date()}, ${turn.caller.channel}, ${turn.via}, ${outcomeOf(turn, message, isComplete)},
                  ${Math.round(performance.now() - began)})`;
      } catch (error) {
        this.log.fault(error);
      }
    };
  }
}
