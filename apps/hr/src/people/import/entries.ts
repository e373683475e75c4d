import { randomUUID } from 'node:crypto';
import { Invalid } from '@atrium/tabular';
import { z } from 'zod';
import { idsOf } from '../../common/records.js';
import { messages as peopleMessages } from '../messages.js';
import { nameKey, numberKey, Staff, type StaffMember } from '../staff.js';
import { type EmployeeRow, type EmployeeRun, invalidRow } from './employee-file.js';
import { messages } from './messages.js';
import { isPartOfName, managerIn, nameIn } from './row-values.js';

/** A row, and who its person will be once it is saved. */
export interface Entry extends StaffMember {
  row: EmployeeRow;
  isNew: boolean;
  managerId?: string;
}

/** Whom the rows could mean. */
interface Known {
  staff: Staff;
  lostIds: Map<string, string>;
  wasErased: (identity: Partial<StaffMember>) => boolean;
}

const LONGEST_NUMBER = 40;
const emailSchema = z.email();

function identify(
  row: EmployeeRow,
  { staff, wasErased }: Known,
  nextNumber: (() => string) | undefined,
): Entry {
  const { staffNumber } = row.values;
  const [email, name] = [row.values.email?.toLowerCase().replace(/^mailto:/, ''), nameIn(row.values)];
  if (email !== undefined && !emailSchema.safeParse(email).success)
    throw invalidRow(messages.badEmail({ email }));
  if (staffNumber && staffNumber.length > LONGEST_NUMBER)
    throw invalidRow(messages.longNumber({ limit: LONGEST_NUMBER }));

  if (name !== undefined && /^[\d\s.,-]+$/.test(name)) throw invalidRow(messages.notAName({ name }));

  const [byNumber, byEmail] = [staff.withNumber(staffNumber), staff.withEmail(email)];
  const old = byNumber ?? byEmail;
  if (!old && wasErased({ email, staffNumber, name })) {
    // A rejected row is kept for downloading, and nothing of theirs may be.
    row.cells.fill('');
    throw invalidRow(messages.erased());
  }
  if (old) {
    if (byEmail && byEmail !== old)
      throw invalidRow(peopleMessages.taken({ value: byEmail.email, name: byEmail.name }));
    // With one key new and the name too, it is someone else, who must not take over this person's record and pay.
    const isOneKeyNew = email !== undefined && staffNumber !== undefined && byNumber !== byEmail;
    if (isOneKeyNew && name !== undefined && nameKey(name) !== nameKey(old.name))
      throw invalidRow(
        peopleMessages.taken({ value: byNumber ? old.staffNumber : old.email, name: old.name }),
      );
    const kept = {
      staffNumber: byNumber?.staffNumber ?? staffNumber ?? old.staffNumber,
      email: email ?? old.email,
      name: (isPartOfName(row.values) || row.values.name === old.name ? undefined : name) ?? old.name,
    };
    return { ...kept, row, id: old.id, isNew: false };
  }
  if (!email || !name)
    throw invalidRow(messages.needed({ column: email ? peopleMessages.name() : peopleMessages.email() }));
  const number = staffNumber ?? nextNumber?.();
  if (number === undefined) throw invalidRow(messages.needed({ column: peopleMessages.staffNumber() }));
  return { row, email, name, staffNumber: number, id: randomUUID(), isNew: true };
}

function identifyAll(run: EmployeeRun, rows: EmployeeRow[], known: Known): Entry[] {
  const { staff, lostIds } = known;
  let highest = staff.members.reduce(
    (most, { staffNumber }) => Math.max(most, /^\d{1,9}$/.test(staffNumber) ? Number(staffNumber) : 0),
    0,
  );
  const nextNumber = (): string => {
    run.note(messages.numbered());
    return String(++highest).padStart(5, '0');
  };
  const lines = new Map<string, number>();
  return rows.flatMap((row) => {
    const entry = run.check(row, () => {
      const found = identify(row, known, run.has('staffNumber') ? undefined : nextNumber);
      if (found.isNew) found.id = lostIds.get(found.email) ?? found.id;
      const keys = [`id ${found.id}`, `email ${found.email}`, `number ${numberKey(found.staffNumber)}`];
      const line = keys.map((key) => lines.get(key)).find(Boolean);
      if (line) throw invalidRow(messages.repeated({ line }));
      for (const key of keys) lines.set(key, row.line);
      return found;
    });
    return entry ?? [];
  });
}

/** The rows that name a sound person, each after that of their manager. The others are rejected. */
export function entriesOf(
  run: EmployeeRun,
  rows: EmployeeRow[],
  known: Known,
): { entries: Entry[]; byId: Map<string, Entry> } {
  const all = identifyAll(run, rows, known);
  const byId = new Map(all.map((entry) => [entry.id, entry]));
  const everyone = new Staff<StaffMember>([...known.staff.members.filter(({ id }) => !byId.has(id)), ...all]);
  const placed = all.filter((entry) => {
    const { line, values } = entry.row;
    const given = managerIn(values);
    const manager = given === undefined ? undefined : everyone.find(run, line, given);
    if (manager instanceof Invalid) run.reject(entry.row, messages.inManager({ problem: manager.reason }));
    else entry.managerId = manager?.id;
    return !(manager instanceof Invalid);
  });

  // Many systems list the head of the company as their own manager.
  const reports = Map.groupBy(placed, ({ managerId }) => managerId);
  for (const entry of placed.filter(
    ({ id, managerId }) => id === managerId && (reports.get(id)?.length ?? 0) > 1,
  )) {
    entry.managerId = undefined;
    run.note(messages.ownManager());
  }

  const inFile = new Set(idsOf(placed));
  const ordered = new Set(placed.filter(({ managerId }) => !inFile.has(managerId ?? '')));
  for (const { id } of ordered) for (const report of reports.get(id) ?? []) ordered.add(report);
  for (const entry of placed.filter((each) => !ordered.has(each))) run.reject(entry.row, messages.loop());
  return { entries: [...ordered], byId };
}
