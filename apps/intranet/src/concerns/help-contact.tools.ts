import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import { defineRecords, defineTool, facts, field, pageByName } from '@atrium/mcp-kit';
import { z } from 'zod';
import { isCalled, officeChoices } from '../offices.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const LIST = 'intranet_list_help_contacts';
const contact = z.object({
  id: z.string(),
  name: z.string(),
  contact: z.string(),
  office: z.string().nullable(),
});

const helpContacts = defineRecords({
  tools: { list: LIST, save: 'intranet_save_help_contact', remove: 'intranet_remove_help_contact' },
  permission: ['hr'],
  key: { id: field.record(messages.helpContact(), 'Its id', { listedBy: LIST }) },
  fields: {
    name: field.text(messages.name(), 'Such as a crisis line'),
    contact: field.text(messages.howToReach(), 'A phone number or an address, and its hours'),
    office: field.choice(messages.office(), 'Only for this office', { choices: officeChoices }).optional(),
  },
  async find({ id }, { db }) {
    if (!id || !isUuid(id)) return undefined;
    await db.$executeRaw`SELECT FROM help_contacts WHERE id = ${id}::uuid FOR UPDATE`;
    return db.helpContact.findUnique({ where: { id } });
  },
});

export const listHelpContacts = helpContacts.list({
  title: messages.helpContacts(),
  description: 'The contacts that someone is given when a life may be at risk.',
  page: { group: 'admin', order: 16 },
  sort: { by: ['name'], default: 'name' },
  output: { contacts: z.array(contact.extend({ version: z.number() })) },
  rows: 'contacts',
  subtitle: () => messages.aboutHelpContacts(),
  columns: [
    { label: messages.name(), cell: (row) => row.name, sort: 'name' },
    { label: messages.howToReach(), cell: (row) => row.contact },
    { label: messages.office(), cell: (row) => row.office ?? messages.everyOffice() },
  ],
  add: messages.addHelpContact(),
  load: async (query, { db }) => ({ contacts: pageByName(await db.helpContact.findMany(), query) }),
});

export const saveHelpContact = helpContacts.save({
  title: messages.saveHelpContact(),
  description: 'Adds a help contact, or with an id changes one.',
  output: contact,
  shows: (saved) => [
    [messages.name(), saved.name],
    [messages.howToReach(), saved.contact],
    [messages.office(), saved.office ?? messages.everyOffice()],
  ],
  async run({ id, name, contact: reach, office: query }, { db }) {
    const office = query ? (await officeChoices(db)).find((each) => isCalled(each, query))?.value : null;
    if (office === undefined) throw refuse.unknownOffice({ query: query ?? '' });
    const data = { name, contact: reach, office };
    return id
      ? db.helpContact.update({ where: { id }, data: { ...data, version: { increment: 1 } } })
      : db.helpContact.create({ data });
  },
});

export const removeHelpContact = helpContacts.remove({
  title: messages.removeHelpContact(),
  description: 'Removes a help contact.',
  output: contact,
  run: ({ id }, { db }) => db.helpContact.delete({ where: { id } }),
});

export const getHelpContacts = defineTool({
  name: 'intranet_get_help_contacts',
  title: messages.helpContacts(),
  description: "The help contacts for the caller's office.",
  permission: 'signed-in',
  effect: 'read',
  consoleOnly: true,
  offeredFor: 'crisis',
  input: z.object({}),
  output: z.object({ contacts: z.array(contact) }),
  inject: { directory: Directory },
  async run(_input, { db, caller }, { directory }) {
    const person = caller.employeeId ? await directory.get(db, caller.employeeId) : undefined;
    const contacts = await db.helpContact.findMany({
      where: person && { OR: [{ office: null }, { office: person.office.code }] },
      orderBy: [{ office: { sort: 'asc', nulls: 'last' } }, { name: 'asc' }],
    });
    return { contacts };
  },
  present: ({ contacts }) => ({
    text: messages.canHelp({ contacts: contacts.map((each) => `${each.name}: ${each.contact}`).join('\n') }),
    card: {
      title: messages.helpContacts(),
      blocks: [facts(contacts.map((each) => [each.name, each.contact]))],
    },
  }),
});
