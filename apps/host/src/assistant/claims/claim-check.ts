import { Injectable } from '@nestjs/common';
import { assertsOwnChange, claimsChange } from '../../language/index.js';
import type { TurnFacts } from './turn-facts.js';

@Injectable()
export class ClaimCheck {
  /** Whether the sentence tells of a change that has no receipt. `before` is the same answer up to it. */
  isFalse(sentence: string, _before: string, facts: TurnFacts): Promise<boolean> {
    const reports = facts.results.length + facts.receipts.length > 0 && !facts.asksForChange;
    return Promise.resolve(reports ? assertsOwnChange(sentence) : claimsChange(sentence));
  }
}
