import type { Action, FollowUp, Step } from '@atrium/contracts';

interface Offers {
  actions: Pick<Action, 'tool'>[];
  steps: Pick<Step, 'status'>[];
  suggestions: FollowUp[];
}

/** The suggestions that answer a question about the turn's action, such as which half of the day. */
export function choicesIn({ actions, steps, suggestions }: Offers): FollowUp[] {
  // A refusal's alternatives are for another call, even if of the same tool.
  if (steps.some(({ status }) => status !== 'ok')) return [];
  const choices = suggestions.filter(
    ({ tool }) => actions.filter((action) => action.tool === tool).length === 1,
  );
  const names = new Set(choices.flatMap((choice) => Object.keys(choice.arguments)));
  const differing = [...names].filter(
    (name) => new Set(choices.map((choice) => JSON.stringify(choice.arguments[name]))).size > 1,
  );
  return differing.length === 1 ? choices : [];
}
