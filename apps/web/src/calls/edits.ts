import { type Arguments, fieldsOf, type FollowUp, missingArguments, type ToolInfo } from '@atrium/contracts';

const VERSION = 'version';
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** A button that has said all there is to say, such as Approve, goes straight to its preview. */
export function needsForm(tool: ToolInfo, given: Arguments): boolean {
  const fields = fieldsOf(tool);
  if (missingArguments(tool, given).length > 0) return true;
  if (fields.length === 0) return false;
  const filled = fields.filter(({ name }) => given[name] != null);
  return filled.length !== 1 || !['choice', 'flag'].includes(filled[0]?.control ?? '');
}

/** What turns `before` into `after`, with null for an argument that went. */
export function changesBetween(before: Arguments, after: Arguments): Arguments {
  return Object.fromEntries(
    Object.keys({ ...before, ...after })
      .filter((name) => !same(before[name], after[name]))
      .map((name) => [name, after[name] ?? null]),
  );
}

/** The arguments that the same button on the same record has now, if they can be told for certain. */
export function newerVersion(tool: ToolInfo, opened: FollowUp, shown: FollowUp[]): Arguments | undefined {
  const names = Object.keys(tool.inputSchema.properties ?? {}).filter(
    (name) => name !== VERSION && name in opened.arguments,
  );
  const ids = names.filter((name) => tool.fields[name]?.kind === 'record');
  // A record with no id, such as a category, is named by the tool's first argument.
  const identity = ids.length > 0 ? ids : names.slice(0, 1);
  const [found, ...others] = shown
    .filter(({ tool: name, label }) => name === opened.tool && label === opened.label)
    .map((followUp) => followUp.arguments)
    .filter((now) => identity.every((name) => same(now[name], opened.arguments[name])));
  const isCertain = found && others.every((other) => same(other, found));
  return isCertain && !same(found[VERSION], opened.arguments[VERSION]) ? found : undefined;
}
