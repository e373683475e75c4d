import type { Step } from '@atrium/contracts';

/** Why steps were refused or failed, where the reply does not say so and the model did not put them right. */
export function unreportedFailures(steps: Step[], reply: string, proposed: { tool: string }[]): Step[] {
  return steps.filter(({ tool, title, note }, index) => {
    // A tool that the model made up has no title, and means nothing to the person.
    if (!note || reply.includes(note) || title === tool) return false;
    const isSame = (other: Step): boolean => other.tool === tool && other.note === note;
    const later = steps.slice(index + 1);
    if (later.some((other) => isSame(other) || (other.tool === tool && other.status === 'ok'))) return false;
    // A step that was refused twice was left out of the plan, not mended.
    return steps.slice(0, index).some(isSame) || !proposed.some((action) => action.tool === tool);
  });
}
