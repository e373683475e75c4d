import { randomUUID } from 'node:crypto';
import { nameWords } from '@atrium/directory';
import { defineTool, differencesIn, field, requireVersion } from '@atrium/mcp-kit';
import { z } from 'zod';
import {
  findLeaveType,
  type LeaveType,
  loadLeaveTypes,
  lockLeaveTypes,
  pickLeaveType,
} from '../leave-types.js';
import { messages as leaveMessages } from '../messages.js';
import { toListed, TYPE_COLUMNS, typeSchema } from './leave-types-table.js';
import { saveLeaveTypeExamples } from './leave-types.examples.js';
import { messages } from './messages.js';
import { factsOf } from './policy-facts.js';
import { refuse } from './refusals.js';

const EDITED: typeof TYPE_COLUMNS = [
  ...(['name', 'nameZh', 'namePl', 'words'] as const).map((part): (typeof TYPE_COLUMNS)[number] => ({
    label: messages[part](),
    cell: (type) => type[part],
  })),
  ...TYPE_COLUMNS.slice(1),
];

export const saveLeaveType = defineTool({
  name: 'hr_save_leave_type',
  title: messages.saveType(),
  description:
    'Adds a type of leave, or with `code` changes one. What is left out of a change stays. A new type has no limit until it gets an allowance.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...saveLeaveTypeExamples,
  input: z.object({
    code: field
      .record(leaveMessages.type(), 'The type to change', { listedBy: 'hr_list_leave_types' })
      .optional(),
    version: field.version(),
    name: field.text(messages.name(), 'In English'),
    nameZh: field.text(messages.nameZh(), 'In Chinese').optional(),
    namePl: field.text(messages.namePl(), 'In Polish').optional(),
    words: field.longText(messages.words(), 'Other words by which people mean it, with commas').optional(),
    paid: field.flag(messages.paid(), 'For a new type, true by default').optional(),
    needsApproval: field.flag(messages.needsApproval(), 'For a new type, true by default').optional(),
    interrupts: field
      .flag(
        messages.interrupts(),
        'True if, like sickness, it may fall inside other leave and gives those days back',
      )
      .optional(),
    backdateDays: field
      .custom('headCount', z.number().int().min(0).max(366))(
        messages.backdate(),
        'For a new type, 30 by default',
      )
      .optional(),
    active: field.flag(messages.active(), 'False retires it: it takes no new requests').optional(),
  }),
  output: typeSchema,
  terms: (type) => ({ ...type, code: undefined }),
  present: (type, { preview }) => ({
    text: leaveMessages.saved({ preview, what: type.label }),
    card: { title: messages.saveType(), blocks: [factsOf(TYPE_COLUMNS, type)] },
  }),
  async run(input, context) {
    const { db, caller } = context;
    const { name, nameZh, namePl, paid, needsApproval, interrupts, backdateDays, active } = input;
    const types = await lockLeaveTypes(db);
    const old = input.code ? pickLeaveType(types, input.code) : undefined;
    if (old) requireVersion(input.version, old.version);
    const names = { en: name, zh: nameZh ?? old?.name('zh') ?? name, pl: namePl ?? old?.name('pl') ?? name };
    const words = input.words
      ?.split(/[,，、;]/)
      .map((word) => word.trim())
      .filter(Boolean);
    requireFreeNames(
      types.filter((type) => type !== old),
      [...Object.values(names), ...(words ?? [])],
    );

    const code = old?.code ?? codeFor(name, types);
    const data = { names, words, paid, needsApproval, interrupts, backdateDays, active };
    await db.leaveType.upsert({
      where: { code },
      update: { ...data, version: { increment: 1 } },
      create: {
        ...data,
        code,
        position: types.length + 1,
        words: words ?? [],
        needsApproval: needsApproval ?? true,
        backdateDays: backdateDays ?? 30,
      },
    });
    const saved = toListed(pickLeaveType(await loadLeaveTypes(db), code), caller.locale);
    if (old) context.changes(differencesIn(EDITED, toListed(old, caller.locale), saved));
    return saved;
  },
});

function requireFreeNames(others: LeaveType[], names: string[]): void {
  for (const name of names) {
    const other = findLeaveType(others, name);
    if (!other) continue;
    throw refuse.nameTaken({ name, type: other.name });
  }
}

function codeFor(name: string, types: LeaveType[]): string {
  const code = nameWords(name).join('-').slice(0, 40);
  return code && types.every((type) => type.code !== code) ? code : randomUUID();
}
