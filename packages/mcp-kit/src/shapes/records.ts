import type { Arguments } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { z } from 'zod';
import { type Absent, button, type Fact, facts } from '../authoring/blocks.js';
import type { AppContext } from '../authoring/context.js';
import { field } from '../authoring/fields.js';
import type { Permission } from '../authoring/permission.js';
import type { Refusal } from '../authoring/refusal.js';
import { requireVersion } from '../authoring/tables.js';
import {
  defineTool,
  type Dependencies,
  type Handler,
  type NoDependencies,
  type Presentation,
  type Services,
  type ToolDefinition,
  type ToolProvider,
  type View,
} from '../authoring/tool.js';
import type { Text } from '../authoring/wording.js';
import { defineList, type Fields, type ListOptions, type RowOf, type ValuesOf } from './lists.js';
import { messages, refuse } from './messages.js';

interface Versioned {
  version?: string | number;
}

interface RecordsOptions<Key extends Fields, Form extends Fields, Stored extends Versioned> {
  tools: { list: string; save: string; remove: string };
  permission: Permission;
  /** The arguments that name a record: its `id`, or what makes it unique, such as a currency and a date. */
  key: Key;
  /** The rest of its form. */
  fields: Form;
  /** Locks the record, or its place if there is none yet, and returns it. */
  find(key: Partial<ValuesOf<Key>>, context: AppContext): Promise<Stored | Absent>;
  /** A stored or listed record as arguments, for those that are not its own properties. */
  toArguments?: (record: NoInfer<Stored>) => Arguments;
  notFound?(): Refusal;
}

interface WriteOptions<Output extends z.ZodObject, Of extends Dependencies>
  extends
    Omit<ToolDefinition<z.ZodObject, Output>, 'name' | 'permission' | 'effect' | 'input' | 'present'>,
    Partial<Pick<ToolDefinition<z.ZodObject, Output>, 'present'>> {
  inject?: Of;
}

export function presentSaved(title: Message, subject: Text, { preview }: View, items: Fact[]): Presentation {
  return { text: messages.saved({ subject, preview }), card: { title, blocks: [facts(items)] } };
}

export function presentRemoved(title: Message, subject: Text, { preview }: View): Presentation {
  return {
    text: messages.removed({ subject, preview }),
    card: { title, blocks: [facts([[messages.name(), subject]])] },
  };
}

const pick = (from: object, names: string[]): Arguments =>
  Object.fromEntries(names.map((name) => [name, (Reflect.get(from, name) as unknown) ?? null]));

const nameOf = (output: object): string => String(Reflect.get(output, 'name'));

/** A table that admins keep. Its tools share the lock, the check of versions, the undo and the buttons. */
export class Records<Key extends Fields, Form extends Fields, Stored extends Versioned> {
  /** A record that is saved with no id is a new one. */
  private readonly hasId: boolean;

  constructor(private readonly options: RecordsOptions<Key, Form, Stored>) {
    this.hasId = 'id' in options.key;
  }

  /** Each row has Edit, then its own `rowButtons`, then Remove. */
  list<
    Output extends Fields,
    Rows extends keyof Output & string,
    Filters extends Fields = Record<never, never>,
    const Sort extends string = never,
    Of extends Dependencies = NoDependencies,
  >({
    add,
    removable,
    ...list
  }: Omit<ListOptions<Filters, Output, Rows, Sort, Of>, 'name' | 'permission'> & {
    /** The label of the button that opens an empty form. */
    add?: Message;
    removable?: (row: RowOf<Output, Rows>) => boolean;
  }): ToolProvider {
    const { tools, permission } = this.options;
    return defineList<Output, Rows, Filters, Sort, Of>({
      atriumOnly: true,
      ...list,
      name: tools.list,
      permission,
      buttons: (result, filters) => [
        add && button(add, tools.save),
        ...(list.buttons?.(result, filters) ?? []),
      ],
      rowButtons: (row, result) => {
        const given = this.argumentsOf(row as Stored);
        return [
          button(messages.edit(), tools.save, given),
          ...(list.rowButtons?.(row, result) ?? []),
          (removable?.(row) ?? true) &&
            button(messages.remove(), tools.remove, pick(given, Object.keys(this.removalFields))),
        ];
      },
    });
  }

  /** Adds a record or replaces one. `run` gets the one that is replaced as `before`. */
  save<Output extends z.ZodObject, Of extends Dependencies = NoDependencies>({
    editOnly,
    shows,
    run,
    ...tool
  }: WriteOptions<Output, Of> & {
    /** Records are added in some other way. */
    editOnly?: boolean;
    /** The facts on its card, under the record's `name`. For any other card, give `present`. */
    shows?: (saved: z.output<Output>) => Fact[];
    run: Handler<
      Partial<ValuesOf<Key>> & ValuesOf<Form> & { version?: string },
      z.output<NoInfer<Output>>,
      Services<Of> & { before: Stored | undefined }
    >;
  }): ToolProvider {
    const { tools, permission, key, fields } = this.options;
    const keys = this.hasId && !editOnly ? z.object(key).partial().shape : key;
    const mayBeEmptied = Object.values(fields).some((schema) => schema.safeParse(undefined).success);
    const input: z.ZodObject = z.object({
      ...keys,
      version: field.version(),
      ...fields,
      ...(mayBeEmptied && { clear: field.clear() }),
    });
    return defineTool<z.ZodObject, Output, Of>({
      atriumOnly: true,
      present: (saved, view) => presentSaved(tool.title, nameOf(saved), view, shows?.(saved) ?? []),
      ...tool,
      name: tools.save,
      permission,
      effect: 'change',
      input,
      stored: async (given, context) => {
        // A conversation may not have named the whole key yet.
        const before = z.object(keys).safeParse(given).success && (await this.replacedBy(given, context));
        return before ? this.argumentsOf(before) : undefined;
      },
      run: async (given, context, services) => {
        const before = await this.replacedBy(given, context);
        if (before || !this.hasId) requireVersion(given.version as string | undefined, before?.version ?? 0);
        const saved = await run(given as Parameters<typeof run>[0], context, { ...services, before });
        if (!before) context.undoWith(tools.remove, pick(this.hasId ? saved : given, Object.keys(key)));
        return saved;
      },
    });
  }

  /** `run` gets the record, locked. */
  remove<Output extends z.ZodObject, Of extends Dependencies = NoDependencies>({
    run,
    ...tool
  }: WriteOptions<Output, Of> & {
    run: Handler<Stored, z.output<NoInfer<Output>>, Services<Of>>;
  }): ToolProvider {
    const { tools, permission } = this.options;
    return defineTool<z.ZodObject, Output, Of>({
      atriumOnly: true,
      present: (removed, view) => presentRemoved(tool.title, nameOf(removed), view),
      ...tool,
      name: tools.remove,
      permission,
      effect: 'change',
      input: z.object(this.removalFields),
      run: async (given, context, services) => {
        const record = await this.options.find(given as Partial<ValuesOf<Key>>, context);
        if (!record) throw this.notFound();
        requireVersion(given.version as string | undefined, record.version ?? 0);
        return run(record, context, services);
      },
    });
  }

  /** The arguments with which `save` would store this record as it is. */
  argumentsOf(record: Stored): Arguments {
    const { key, fields, toArguments } = this.options;
    const all = { ...record, version: record.version?.toString(), ...toArguments?.(record) };
    const names = [...Object.keys(key), 'version', ...Object.keys(fields)];
    return pick(
      all,
      names.filter((name) => name in all),
    );
  }

  /** An id is never used again, but any other key may by now name a newer record than the one that was shown. */
  private get removalFields(): Fields {
    return this.hasId ? this.options.key : { ...this.options.key, version: field.version() };
  }

  private async replacedBy(given: Arguments, context: AppContext): Promise<Stored | undefined> {
    const found = await this.options.find(given as Partial<ValuesOf<Key>>, context);
    if (!found && given.id !== undefined) throw this.notFound();
    return found || undefined;
  }

  private notFound(): Refusal {
    return this.options.notFound?.() ?? refuse.notFound();
  }
}

export function defineRecords<Key extends Fields, Form extends Fields, Stored extends Versioned>(
  options: RecordsOptions<Key, Form, Stored>,
): Records<Key, Form, Stored> {
  return new Records(options);
}

/** The record, or the refusal that there is none. */
export function required<Found>(record: Found | Absent): Found {
  if (record) return record;
  throw refuse.notFound();
}
