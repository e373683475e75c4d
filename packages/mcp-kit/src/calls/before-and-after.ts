import {
  type Arguments,
  type Card,
  choicesOf,
  type FieldKind,
  type FieldMeta,
  type Locale,
} from '@atrium/contracts';
import { format } from '@atrium/messages';
import { table } from '../authoring/blocks.js';
import type { CallContext } from '../authoring/context.js';
import { type Difference, wordDifferences } from '../authoring/differences.js';
import { Refusal } from '../authoring/refusal.js';
import type { ToolDefinition } from '../authoring/tool.js';
import { type Text, word } from '../authoring/wording.js';
import { messages } from '../messages.js';
import { describeFields } from '../registry/describe-tool.js';
import type { Success } from './call.js';
import type { PersonLookup } from './person-links.js';

const NEVER_SHOWN: FieldKind[] = ['record', 'paging', 'secret', 'file'];

const itemsOf = (value: unknown): string[] =>
  [value ?? []]
    .flat()
    .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
    .filter(Boolean);

function describe(meta: FieldMeta, value: unknown, names: Map<string, string>): Text {
  if (meta.kind === 'flag') return messages.flag({ value: value === true });
  const items = itemsOf(value).map((item): Text => {
    if (meta.kind === 'date') return format.date(item);
    if (meta.kind === 'month') return format.month(item);
    if (meta.kind === 'employee' || meta.kind === 'people') return names.get(item) ?? item;
    return choicesOf(meta)?.find((choice) => choice.value === item)?.label ?? item;
  });
  return format.list(items);
}

/** Read again, since a handler tidies what it is given. The input stands in where the write has put the record out of reach. */
async function storedAfter(tool: ToolDefinition, input: Arguments, context: CallContext): Promise<Arguments> {
  try {
    return (await tool.stored?.(input, context)) ?? input;
  } catch (error) {
    if (error instanceof Refusal) return input;
    throw error;
  }
}

/** Each field of a record that a tool with `stored` has just replaced. `input` names the record as it now is. */
export async function storedDifferences(
  tool: ToolDefinition,
  { before, input }: Record<'before' | 'input', Arguments>,
  context: CallContext,
  people: PersonLookup | undefined,
): Promise<Difference[]> {
  const after = await storedAfter(tool, input, context);
  const fields = Object.entries(await describeFields(tool.input, context.caller.locale, context.db)).filter(
    ([name, meta]) => name in before && !meta.private && !NEVER_SHOWN.includes(meta.kind),
  );
  const references = fields
    .filter(([, { kind }]) => kind === 'employee' || kind === 'people')
    .flatMap(([name]) => [...itemsOf(before[name]), ...itemsOf(after[name])]);
  const found = references.length > 0 ? await people?.matches(context, references) : [];
  const names = new Map(found?.map(({ reference, name }) => [reference, name]));
  return fields.map(([name, meta]) => ({
    what: meta.label,
    before: describe(meta, before[name], names),
    after: describe(meta, after[name], names),
  }));
}

export function withDifferences(answer: Success, parts: Difference[], locale: Locale): Success {
  const differences = wordDifferences(parts, locale);
  if (differences.length === 0) return answer;
  const block = word<Card['blocks'][number]>(
    {
      ...table(differences, [
        { label: messages.whatChanges(), cell: ({ what }) => what },
        { label: messages.before(), cell: ({ before }) => before },
        { label: messages.after(), cell: ({ after }) => after },
      ]),
      layout: 'changes',
    },
    locale,
  );
  const { card, data } = answer;
  return { ...answer, card: { ...card, blocks: [...card.blocks, block] }, data: { ...data, differences } };
}
