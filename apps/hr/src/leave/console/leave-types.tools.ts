import { randomUUID } from 'node:crypto';
import type { Locale } from '@atrium/contracts';
import { nameWords } from '@atrium/directory';
import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingInput,
  pagingOutput,
  Refusal,
  requireVersion,
  showMore,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import {
  findLeaveType,
  hasBalance,
  type LeaveType,
  loadLeaveTypes,
  lockLeaveTypes,
  pickLeaveType,
} from '../leave-types.js';
import { messages as leaveMessages } from '../messages.js';
import { consoleMessages as messages } from './messages.js';
import { ACTIVE_FACET, type Facets, factsOf, TYPE_FACETS, typeSchema } from './policy-facts.js';
import { listLeaveTypesExamples, saveLeaveTypeExamples } from './leave-types.examples.js';

type Listed = z.infer<typeof typeSchema>;

const FACETS: Facets<Listed> = [
  { label: leaveMessages.type(), value: ({ label }) => label },
  ...TYPE_FACETS,
  ...ACTIVE_FACET,
];

const saveType = defineTool({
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
    text: messages.saved({ preview: String(preview), what: type.label }),
    card: { title: messages.saveType(), blocks: [factsOf(FACETS, type)] },
  }),
});

const listTypes = defineTool({
  name: 'hr_list_leave_types',
  title: messages.types(),
  description: 'The types of leave, with their rules.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 50, setupStep: 40 },
  ...listLeaveTypesExamples,
  input: z.object(pagingInput),
  output: z.object({ types: z.array(typeSchema), ...pagingOutput }),
  present: ({ types, nextCursor }, { input }) => ({
    text: messages.types(),
    card: {
      title: messages.types(),
      blocks: [
        {
          type: 'table',
          columns: FACETS.map(({ label }) => ({ label })),
          rows: types.map((type) => {
            const { label: _label, hasBalance: _hasBalance, ...values } = type;
            return {
              cells: FACETS.map(({ value }) => value(type)),
              followUps: [
                { label: messages.edit(), tool: saveType.name, arguments: values },
                {
                  label: messages.saveAllowance(),
                  tool: 'hr_save_leave_allowance',
                  arguments: { type: type.code },
                },
              ],
            };
          }),
        },
      ],
      followUps: [
        {
          label: messages.addType(),
          tool: saveType.name,
          arguments: { paid: true, needsApproval: true, active: true },
        },
        ...showMore('hr_list_leave_types', input, nextCursor),
      ],
    },
  }),
});

function toListed(type: LeaveType, locale: Locale): Listed {
  return {
    ...type,
    version: String(type.version),
    label: type.name(locale),
    name: type.name('en'),
    nameZh: type.name('zh'),
    namePl: type.name('pl'),
    words: type.words.join(', '),
    hasBalance: hasBalance(type),
  };
}

function requireFreeNames(others: LeaveType[], names: string[]): void {
  for (const name of names) {
    const other = findLeaveType(others, name);
    if (!other) continue;
    throw new Refusal({
      code: 'leave_type_exists',
      status: 409,
      reason: messages.nameTaken({ name, type: other.name }),
      nextStep: messages.editThatOne(),
    });
  }
}

function codeFor(name: string, types: LeaveType[]): string {
  const code = nameWords(name).join('-').slice(0, 40);
  return code && types.every((type) => type.code !== code) ? code : randomUUID();
}

@Injectable()
export class LeaveTypeTools {
  @Tool(listTypes)
  async list(input: InputOf<typeof listTypes>, { db, caller }: Context): Promise<OutputOf<typeof listTypes>> {
    const window = tableWindow({ ...input, sort: 'position' });
    const { rows, nextCursor } = toTablePage((await loadLeaveTypes(db)).slice(window.skip), window);
    return { types: rows.map((type) => toListed(type, caller.locale)), nextCursor };
  }

  @Tool(saveType)
  async save(input: InputOf<typeof saveType>, { db, caller }: Context): Promise<Listed> {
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
    return toListed(pickLeaveType(await loadLeaveTypes(db), code), caller.locale);
  }
}
