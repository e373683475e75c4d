import { searchWords } from '@atrium/directory';
import { defineTool, facts, field, note, Notifier } from '@atrium/mcp-kit';
import { z } from 'zod';
import { idsOf } from '../common/records.js';
import type { Context } from '../db.js';
import { lockOrganisation } from '../organisation/checks.js';
import { Announcer } from '../people/announcer.js';
import type { Employee } from '../people/employees.js';
import { findEmployee, matching } from '../people/find-employee.js';
import { messages as people } from '../people/messages.js';
import { countPeople } from '../people/search.js';
import { nameKey } from '../people/staff.js';
import { changeProfileExamples, NAME_WORDS, PHONE_WORDS } from './change-profile.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { readPhone, readPreferredName } from './values.js';

const NAME = 'hr_change_profile';

/** The lock keeps a change of the name on record from losing the words of the preferred one. */
async function lockOwner(context: Context, input: { employee?: string }): Promise<Employee> {
  await lockOrganisation(context.db);
  return findEmployee(context, { records: 'details', tool: NAME, input });
}

/** Nobody passes for a colleague in the directory. */
async function requireNobodys(context: Context, name: string, ownId: string): Promise<void> {
  const namesakes = (await matching(context.db, name)).filter(
    (other) => other.id !== ownId && nameKey(other.name) === nameKey(name),
  );
  if (namesakes.length > 0 && (await countPeople(context, { ids: idsOf(namesakes) })) > 0)
    throw refuse.nameOfAnother({ name });
}

export const changeProfile = defineTool({
  name: NAME,
  title: messages.changeProfile(),
  description:
    "Changes the user's preferred name or phone number, which the directory shows. Only HR may name someone else.",
  permission: ['employee', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...changeProfileExamples,
  input: z.object({
    preferredName: field
      .custom('text', z.string().trim().min(1).max(60))(
        messages.preferredName(),
        'What they like to be called',
        {
          stated: { after: NAME_WORDS, holds: 'name' },
        },
      )
      .optional(),
    phone: field
      .custom('text', z.string().trim().min(1).max(40))(people.phone(), 'As they wrote it', {
        stated: { after: PHONE_WORDS, holds: 'phone' },
      })
      .optional(),
    // It comes from a profile's button, so that nobody's own form asks whose it is.
    employee: field.record(people.employee(), 'Email or staff number; only if not the user').optional(),
    clear: field.clear(),
  }),
  output: z.object({ name: z.string(), preferredName: z.string().nullable(), phone: z.string().nullable() }),
  async stored(input, context) {
    const { preferredName, phone } = await lockOwner(context, input);
    // With it, an undo in a conversation empties what was empty.
    const clear = Object.entries({ preferredName, phone }).flatMap(([name, value]) => (value ? [] : name));
    return { preferredName, phone, clear };
  },
  present: ({ name, preferredName, phone }, { preview }) => ({
    text: messages.profileSaved({ name, preview }),
    card: {
      title: messages.changeProfile(),
      subtitle: name,
      blocks: [
        facts([
          [messages.preferredName(), preferredName ?? messages.notSet()],
          [people.phone(), phone ?? messages.notSet()],
        ]),
        note(messages.seenByAll()),
      ],
    },
  }),
  inject: { announcer: Announcer, notifier: Notifier },
  async run(input, context, { announcer, notifier }) {
    const { db, caller, now } = context;
    const { id, name, ...before } = await lockOwner(context, input);
    const phone = input.phone ? readPhone(input.phone) : null;
    const wanted = input.preferredName ? readPreferredName(input.preferredName) : null;
    const preferredName = wanted === name ? null : wanted;
    const isRenamed = preferredName !== before.preferredName;
    // No refusal, since in a conversation the proposal is the way to the form.
    if (!isRenamed && phone === before.phone) {
      context.warn(messages.sameProfile());
      return { name, preferredName, phone };
    }
    if (isRenamed && preferredName) await requireNobodys(context, preferredName, id);

    await db.employee.update({
      where: { id },
      data: { preferredName, phone, searchWords: searchWords(name, preferredName) },
    });
    if (isRenamed) await announcer.announce(db, [id], now);
    if (id !== caller.employeeId) {
      const shown = { preferredName: preferredName ?? messages.notSet(), phone: phone ?? messages.notSet() };
      await notifier.send(db, { kind: 'profile', employeeIds: [id], text: messages.changedByHr(shown) });
    }
    return { name, preferredName, phone };
  },
});
