import { button, defineTool, facts, field, note } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as common } from '../common/messages.js';
import { employeeField } from '../people/employee-field.js';
import { ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { messages as people } from '../people/messages.js';
import { messages } from './messages.js';
import {
  ADDRESS_WORDS,
  changePrivateDetailsExamples,
  CONTACT_WORDS,
  getPrivateDetailsExamples,
} from './private-details.examples.js';
import { detailText, loadPrivateDetails, type Part, PARTS, storePrivateDetails } from './private-details.js';
import { refuse } from './refusals.js';

const GET = 'hr_get_private_details';
const SAVE = 'hr_save_private_details';

export const getPrivateDetails = defineTool({
  name: GET,
  title: people.privateDetails(),
  description:
    "Shows the user's home address and emergency contact, with a form to change them. Only HR may name someone else.",
  permission: ['employee', 'hr'],
  effect: 'read',
  private: true,
  atriumOnly: true,
  ...getPrivateDetailsExamples,
  input: z.object({ employee: employeeField }),
  output: z.object({
    /** The employee's, so that the audit log says whose were read. */
    id: z.string(),
    employee: ownerSchema,
    isOwn: z.boolean(),
    address: z.string().nullable(),
    emergencyContact: z.string().nullable(),
    version: z.string(),
  }),
  resolved: ({ id }, input) => (input.employee ? { employee: id } : {}),
  present: ({ employee: { name }, isOwn, address, emergencyContact, version }) => ({
    text: messages.seenByHr({ own: isOwn, name }),
    card: {
      title: people.privateDetails(),
      subtitle: name,
      blocks: [
        facts([
          [messages.address(), address ?? messages.notSet()],
          [messages.emergencyContact(), emergencyContact ?? messages.notSet()],
        ]),
        note(messages.seenByHr({ own: isOwn, name })),
      ],
      followUps: isOwn ? [button(common.edit(), SAVE, { address, emergencyContact, version })] : [],
    },
  }),
  async run(input, context) {
    const employee = await findEmployee(context, { records: 'details', tool: GET, input });
    const { version, ...details } = await loadPrivateDetails(context.db, employee.id);
    const isOwn = employee.id === context.caller.employeeId;
    return { id: employee.id, employee, isOwn, ...details, version: String(version) };
  },
});

/** The form. Its arguments are private, so it runs outside any conversation and may begin with what is stored. */
export const savePrivateDetails = defineTool({
  name: SAVE,
  title: messages.editPrivate(),
  description: "Replaces the caller's home address and emergency contact. One that is left out is emptied.",
  permission: ['employee'],
  effect: 'change',
  consoleOnly: true,
  input: z.object({
    address: field
      .custom('text', detailText)(messages.address(), 'Where they live', { private: true })
      .optional(),
    emergencyContact: field
      .custom('text', detailText)(messages.emergencyContact(), 'A name and a phone number', { private: true })
      .optional(),
    version: field.version(),
  }),
  output: z.object({ changed: z.array(z.enum(PARTS)) }),
  present: ({ changed }, { preview, input }) => {
    const fateOf = (part: Part): 'unchanged' | 'changed' | 'removed' =>
      changed.includes(part) ? (input[part] ? 'changed' : 'removed') : 'unchanged';
    return {
      text: messages.privateSaved({ preview }),
      card: {
        title: people.privateDetails(),
        blocks: [facts(PARTS.map((part) => [messages[part](), messages[fateOf(part)]()]))],
      },
    };
  },
  run: async ({ address = null, emergencyContact = null, version }, context) => ({
    changed: await storePrivateDetails(context, { address, emergencyContact }, version),
  }),
});

/**
 * For what someone has typed in a conversation. It shows only that, and offers no undo, since either would bring
 * what was stored into the conversation and to a model.
 */
export const changePrivateDetails = defineTool({
  name: 'hr_change_private_details',
  title: messages.changePrivate(),
  description:
    'Saves a home address or emergency contact that the user has already typed. Never ask for one: ' +
    `call ${GET}, whose form keeps it private.`,
  permission: ['employee'],
  effect: 'change',
  atriumOnly: true,
  confidential: true,
  ...changePrivateDetailsExamples,
  input: z.object({
    address: field
      .custom('text', detailText)(messages.address(), 'Word for word', {
        stated: { after: ADDRESS_WORDS, holds: 'address' },
      })
      .optional(),
    emergencyContact: field
      .custom('text', detailText)(messages.emergencyContact(), 'A name and a phone number, word for word', {
        stated: { after: CONTACT_WORDS, holds: 'contact' },
      })
      .optional(),
    clear: field
      .custom('record', z.array(z.enum(PARTS)))(
        common.remove(),
        'Arguments to empty. All others that are left out stay.',
        {
          clears: true,
        },
      )
      .optional(),
  }),
  output: z.object({ saved: z.array(z.enum(PARTS)) }),
  present: ({ saved }, { preview, input }) => ({
    text: messages.privateSaved({ preview }),
    card: {
      title: people.privateDetails(),
      blocks: [
        facts(saved.map((part) => [messages[part](), input[part] ?? messages.removed()])),
        note(messages.seenByHr({ own: true, name: '' })),
      ],
      followUps: [button(people.open(), GET)],
    },
  }),
  async run({ clear = [], ...given }, context) {
    const saved = PARTS.filter((part) => given[part] !== undefined || clear.includes(part));
    if (saved.length === 0)
      throw refuse.nothingGiven({}, { alternatives: [button(messages.openForm(), GET)] });
    await storePrivateDetails(context, Object.fromEntries(saved.map((part) => [part, given[part] ?? null])));
    return { saved };
  },
});
