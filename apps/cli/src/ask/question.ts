import { createInterface } from 'node:readline/promises';
import type { Action, Locale } from '@atrium/contracts';
import { messages } from '../messages.js';
import { isYes, oneLine } from '../terminal.js';

/** The steps that an answer keeps, in the plan's order. Undefined if it has numbers but is no list of steps. */
export function keptBy<Step>(answer: string, plan: Step[]): Step[] | undefined {
  if (isYes(answer)) return plan;
  const typed = answer.normalize('NFKC');
  if (plan.length === 1 || !/\d/.test(typed)) return [];
  const numbers = typed.split(/[\s,、]+/).filter(Boolean);
  const areSteps = numbers.every((each) => /^[1-9]\d*$/.test(each) && Number(each) <= plan.length);
  return areSteps ? plan.filter((_, index) => numbers.includes(String(index + 1))) : undefined;
}

/** One question for the whole plan. */
export async function askWhich(plan: Action[], locale: Locale): Promise<Action[]> {
  const question =
    plan.length > 1
      ? messages.confirmPlan({ count: plan.length })
      : messages.confirm({ title: oneLine(plan[0]?.title ?? '') });
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  let kept: Action[] | undefined;
  // Ctrl-C and Ctrl-D end the question without an answer, which is a no.
  while (!kept) kept = keptBy(await terminal.question(question(locale)).catch(() => ''), plan);
  terminal.close();
  return kept;
}
