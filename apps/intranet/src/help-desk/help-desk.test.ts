import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { buttonFor, dataOf, pdfOf, refusalOf, SEARCH, toldOf } from '../../test/support.js';

const [OPEN, GET, INBOX] = ['intranet_open_request', 'intranet_get_request', 'intranet_list_inbox'];
const [ANSWER, SAVE] = ['intranet_answer_request', 'intranet_save_queue'];
const START = '2026-03-10T09:00:00+01:00';

const company = testCompany({ apps: ['host', 'hr', 'intranet'], resetEachTest: true });
let employee: HostClient, colleague: HostClient, hr: HostClient, admin: HostClient, facilities: HostClient;

beforeEach(async () => {
  company.setClock(START);
  [employee, colleague, hr, admin, facilities] = await Promise.all(
    ['employee', 'colleague', 'hr', 'admin', 'facilities'].map((account) => company.signIn(account)),
  );
});

const open = (queue: string, message: string, more = {}) =>
  dataOf(employee, OPEN, { queue, message, ...more });
const upload = async (person: HostClient, name: string) =>
  (await person.upload(name, await pdfOf([[name, 'A photo']]))).body.fileId;
const seenBy = async (person: HostClient, id: string) =>
  JSON.stringify((await person.call(GET, { id })).body);
const agendaOf = async (person: HostClient) => (await dataOf(person, 'intranet_list_desk_agenda')).items;
async function nameHandlers(manager: HostClient, id: string, ...handlers: string[]) {
  await dataOf(manager, SAVE, { id, handlers, clear: [] });
  await company.settle();
}

test('a request is answered, followed up, closed, reopened and rated', async () => {
  const { id, status, number } = await open('it', 'My keyboard types twice');
  expect(status).toBe('open');
  expect(await refusalOf(employee, 'intranet_rate_request', { id, rating: 5 })).toBe('not_answered');
  const [{ followUps }] = await toldOf(company, admin, 'types twice');
  expect(await toldOf(company, hr, 'types twice')).toEqual([]);

  const answer = { ...followUps[0].arguments, answer: 'Which keys?' };
  expect(await dataOf(admin, followUps[0].tool, answer)).toMatchObject({
    status: 'answered',
    assignee: 'Adam Admin',
  });
  expect(await refusalOf(admin, ANSWER, answer)).toBe('already_answered');
  expect(await toldOf(company, employee, 'Which keys?')).toHaveLength(1);
  expect(await agendaOf(employee)).toMatchObject([{ id, needs: 'reading' }]);
  expect((await employee.call(GET, { id })).body.text).toContain('Which keys?');
  expect(await agendaOf(employee)).toEqual([]);

  expect(await dataOf(employee, 'intranet_reply_to_request', { id, message: 'All of them' })).toMatchObject({
    status: 'open',
    dueAt: expect.any(String),
  });
  expect(await toldOf(company, admin, 'All of them')).toHaveLength(1);
  expect(await agendaOf(admin)).toContainEqual(
    expect.objectContaining({ id, title: 'Request assigned to you' }),
  );
  await dataOf(admin, ANSWER, { id, answer: 'A new one is on your desk.', close: true });
  expect(await refusalOf(employee, 'intranet_close_request', { id })).toBe('request_closed');
  await dataOf(employee, 'intranet_reopen_request', { id, message: 'It is not there' });
  await dataOf(employee, 'intranet_close_request', { id });
  expect(await refusalOf(employee, 'intranet_rate_request', { id, rating: 6 })).toBe('invalid_arguments');
  await dataOf(employee, 'intranet_rate_request', { id, rating: 4 });

  const { thread, rating } = await dataOf(admin, GET, { id });
  expect([rating, thread.map(({ kind }) => kind).join(' ')]).toEqual([
    4,
    'reply answer reply answer closed reopened closed rated',
  ]);
  const list = async (filters: object) =>
    (await dataOf(employee, 'intranet_list_requests', filters)).requests;
  expect(await list({ search: `#${number}` })).toMatchObject([{ id, queue: 'it', status: 'closed' }]);
  expect([await list({ status: 'open' }), await list({ queue: 'hr' })]).toEqual([[], []]);
  expect((await dataOf(employee, 'requests_list')).requests).toContainEqual(
    expect.objectContaining({ id, title: 'Request to IT', waiting: false }),
  );
});

test('the yes goes to the queue that the preview named, which the person can change', async () => {
  const [routed] = (await employee.propose(OPEN, { message: 'The zebra printer jams' })).actions;
  expect(routed.arguments.queue).toBe('it');
  await dataOf(admin, SAVE, { name: 'Zoo', description: 'zebra, jams', role: 'facilities' });
  expect((await employee.confirm(routed.id)).receipts[0].data).toMatchObject({ queue: 'it', status: 'open' });
  expect(await dataOf(colleague, OPEN, { message: 'The zebra printer jams' })).toMatchObject({
    queue: 'zoo',
  });

  const [stray] = (await employee.propose(OPEN, { message: 'Whose is the yellow umbrella?' })).actions;
  expect([stray.arguments.queue, JSON.stringify(stray.preview)]).toEqual([
    'hr',
    expect.stringContaining('could not tell'),
  ]);
  const [edited] = (await employee.edit(stray.id, { queue: 'Facilities' })).actions;
  expect((await employee.confirm(edited.id)).receipts[0].data.queue).toBe('facilities');

  const { body } = await employee.call(OPEN, { queue: 'legal', message: 'Hello' });
  expect([body.code, JSON.stringify(body)]).toEqual(['unknown_queue', expect.stringContaining('Facilities')]);
  expect((await dataOf(employee, OPEN, { message: 'word '.repeat(800) })).message).toHaveLength(3999);
});

test('a yes is not to a reader whom the preview did not name', async () => {
  const [shown] = (await employee.propose(OPEN, { queue: 'it', message: 'My mouse is dead' })).actions;
  await nameHandlers(admin, 'it', '00102');
  expect((await employee.confirm(shown.id)).receipts).toEqual([]);
});

test('a request and its files go with a move, and its notes stay', async () => {
  const files = {
    attachment: await upload(employee, 'one.pdf'),
    moreAttachments: [await upload(employee, 'two.pdf')],
  };
  expect(await refusalOf(colleague, OPEN, { message: 'Not mine', ...files })).toBe('unknown_file');
  const { id } = await open('hr', 'My desk is too low', files);
  await dataOf(hr, 'intranet_note_request', { id, text: 'marzipan' });
  const paths = (await hr.call(GET, { id })).body.card.blocks.flatMap(({ path }) => path ?? []);
  expect(paths).toHaveLength(2);
  const everyone = { employee, colleague, hr, admin, facilities, manager: await company.signIn('manager') };
  async function readers() {
    const found = [];
    for (const [name, person] of Object.entries(everyone)) {
      const { status } = await person.call(GET, { id });
      expect((await person.download(paths[1])).status).toBe(status);
      if (status === 200) found.push(name);
    }
    return found;
  }
  expect(await readers()).toEqual(['employee', 'hr']);
  expect(await refusalOf(admin, ANSWER, { id, answer: 'Hello' })).toBe('request_not_found');

  await dataOf(hr, 'intranet_move_request', { id, queue: 'facilities', note: 'nougat' });
  expect(await readers()).toEqual(['employee', 'facilities']);
  expect(await toldOf(company, facilities, 'too low')).toHaveLength(1);
  expect(await toldOf(company, employee, 'now with Facilities')).toHaveLength(1);
  expect((await seenBy(facilities, id)).match(/marzipan|nougat/)?.[0]).toBe('nougat');
  expect((await dataOf(facilities, INBOX, { search: 'marzipan' })).requests).toEqual([]);
  const exported = await employee.download(
    `/api/downloads/host/personal-data/${company.caller('employee').subject}`,
  );
  const own = `${await seenBy(employee, id)} ${await exported.text()}`;
  expect(own).toContain('My desk is too low');
  expect(own).not.toMatch(/marzipan|nougat/);

  await dataOf(facilities, 'intranet_move_request', { id, queue: 'hr' });
  expect(new Set((await seenBy(hr, id)).match(/marzipan|nougat/g))).toEqual(new Set(['marzipan']));
});

test('a handler who asks is only the asker', async () => {
  await nameHandlers(admin, 'it', '00102');
  const { id } = await dataOf(admin, OPEN, { queue: 'it', message: 'My own screen' });
  await dataOf(colleague, 'intranet_note_request', { id, text: 'marzipan' });
  expect(await seenBy(admin, id)).not.toContain('marzipan');
  expect(await refusalOf(admin, ANSWER, { id, answer: 'Fixed' })).toBe('own_request');
  expect((await dataOf(admin, INBOX, { search: 'own screen' })).requests).toEqual([]);
});

test('a named handler has the tools and the queue for as long as they are named', async () => {
  const { id } = await open('facilities', 'The lift squeaks');
  const assign = () => facilities.call('intranet_assign_request', { id, assignee: '00102' });
  expect([(await colleague.call(INBOX)).status, (await assign()).body.code]).toEqual([404, 'not_a_handler']);
  await nameHandlers(admin, 'facilities', 'Colin Colleague');
  expect((await assign()).body.data.assignee).toBe('Colin Colleague');
  expect(await toldOf(company, colleague, 'assigned to you')).toHaveLength(1);
  expect((await dataOf(colleague, INBOX, { mine: true })).requests).toMatchObject([{ id }]);
  expect((await dataOf(colleague, INBOX, { queue: 'it' })).requests).toEqual([]);

  // Neither the name without the duty, nor the duty without the name, opens a request.
  for (const [account, roles] of [
    ['colleague', ['employee']],
    ['newyork', ['employee', 'request_handler']],
  ] as const) {
    const caller = await company.mcp('intranet', account, { roles: [...roles] });
    expect((await caller.call(GET, { id })).refusal.code).toBe('request_not_found');
  }
  await nameHandlers(admin, 'facilities');
  expect((await colleague.call(INBOX)).status).toBe(404);
  expect((await dataOf(facilities, GET, { id })).assignee).toBeNull();
});

test('only HR manages its queues, and only an admin the others', async () => {
  const added = { name: 'Payroll', description: 'Salary' };
  const refused = [
    [admin, { id: 'hr', handlers: ['00204'], clear: [] }, 'forbidden'],
    [admin, { id: 'hr', role: 'admin' }, 'forbidden'],
    [admin, { ...added, role: 'hr', handlers: ['00204'] }, 'forbidden'],
    [admin, { id: 'it', role: 'hr' }, 'forbidden'],
    [hr, { id: 'it', role: 'hr' }, 'forbidden'],
    [hr, { id: 'hr', handlers: ['00201'] }, 'built_in_queue'],
    [admin, { id: 'it', retired: true, clear: [] }, 'built_in_queue'],
    [admin, added, 'no_handlers'],
    [admin, { name: 'Payroll', role: 'admin' }, 'queue_undescribed'],
    [admin, { ...added, name: 'Kadry', role: 'admin' }, 'name_taken'],
    [admin, { ...added, role: 'admin', opens: '17:00' }, 'invalid_hours'],
  ] as const;
  for (const [person, input, code] of refused)
    expect([input, await refusalOf(person, SAVE, input)]).toEqual([input, code]);
  expect(buttonFor(await admin.call('intranet_list_queues'), SAVE)).toMatchObject({
    id: 'it',
    handlers: ['admin@demo.example'],
  });

  const { id } = await dataOf(hr, SAVE, { ...added, role: 'hr' });
  expect(await refusalOf(admin, 'intranet_remove_queue', { id })).toBe('forbidden');
  await open('Payroll', 'It is short');
  expect(await refusalOf(hr, 'intranet_remove_queue', { id })).toBe('queue_in_use');
  await dataOf(hr, SAVE, { id, retired: true, clear: [] });
  expect(await refusalOf(employee, OPEN, { queue: id, message: 'Again' })).toBe('unknown_queue');
  expect((await dataOf(hr, INBOX, { queue: id })).requests).toHaveLength(1);
});

test('handlers are reminded in working hours, and the figures count what happened', async () => {
  await company.sql('intranet', 'DELETE FROM help_requests');
  company.setClock('2026-03-13T15:00:00+01:00');
  const [slow, quick] = [await open('facilities', 'A window is stuck'), await open('facilities', 'No soap')];
  expect(slow.dueAt).toMatch(/^2026-03-16T15:00/);
  async function remindersAt(instant: string, account = 'facilities') {
    await company.travelTo(instant);
    const all = await (await company.signIn(account)).notifications();
    return all.filter(({ kind }) => kind === 'reminder').map(({ text }) => text);
  }
  expect(await remindersAt('2026-03-16T09:30:00+01:00')).toEqual([]);
  await dataOf(facilities, ANSWER, { id: quick.id, answer: 'Refilled' });
  await dataOf(employee, 'intranet_rate_request', { id: quick.id, rating: 5 });

  const [soon, late] = ['due within a working hour', 'overdue'].map(
    (end) => `Request #${slow.number} in Facilities is ${end}.`,
  );
  expect(await remindersAt('2026-03-16T14:10:00+01:00')).toEqual([soon]);
  expect(await remindersAt('2026-03-16T15:10:00+01:00')).toEqual([late, soon]);
  expect(await remindersAt('2026-03-17T15:00:00+01:00')).toEqual([late, soon]);
  expect(await remindersAt('2026-03-17T15:20:00+01:00', 'admin')).toEqual([
    expect.stringContaining('nobody has taken'),
  ]);
  expect(await agendaOf(facilities)).toMatchObject([{ id: slow.id, title: 'Overdue request' }]);
  expect((await dataOf(facilities, INBOX, { overdue: true })).requests).toMatchObject([{ id: slow.id }]);
  const figures = { open: 1, overdue: 1, received: 2, firstAnswerMinutes: 150, rating: 5, ratings: 1 };
  expect(await dataOf(facilities, 'intranet_get_desk_figures')).toMatchObject({
    ...figures,
    queues: [{ queue: 'facilities', ...figures }],
  });
  expect(await dataOf(hr, 'intranet_get_desk_figures')).toMatchObject({ received: 0, rating: null });
});

test('an answered request closes by itself, and goes with its files a year later', async () => {
  const { id } = await open('it', 'Marzipan in my keyboard', {
    attachment: await upload(employee, 'keys.pdf'),
  });
  const kept = await open('it', 'Still waiting');
  await dataOf(admin, ANSWER, { id, answer: 'Shake it.' });
  const statusOf = async (request: string) =>
    (await company.sql('intranet', 'SELECT status FROM help_requests WHERE id = $1', [request]))[0]?.status;
  await company.travelTo('2026-03-23T09:00:00+01:00');
  expect(await statusOf(id)).toBe('answered');
  await company.travelTo('2026-03-25T09:00:00+01:00');
  expect(await statusOf(id)).toBe('closed');
  await company.travelTo('2027-03-26T09:00:00+01:00');
  expect([await statusOf(id), await statusOf(kept.id)]).toEqual([undefined, 'open']);
  expect(await company.sql('intranet', 'SELECT FROM kit.files')).toEqual([]);
});

test('an erasure takes a person’s requests and files, and their place on a queue', async () => {
  await nameHandlers(admin, 'facilities', '00102');
  const { id } = await dataOf(colleague, OPEN, {
    queue: 'it',
    message: 'marzipan',
    attachment: await upload(colleague, 'marzipan.pdf'),
  });
  await dataOf(admin, ANSWER, {
    id,
    answer: 'More marzipan',
    attachment: await upload(admin, 'marzipan-too.pdf'),
  });
  const other = await open('facilities', 'A wobbly table');
  await dataOf(colleague, ANSWER, { id: other.id, answer: 'It is level now.' });
  await dataOf(hr, 'hr_end_employment', { employee: '00102', lastDay: '2026-03-09' });
  await company.settle();
  const { actions } = await admin.propose('system_erase_person', { id: company.caller('colleague').subject });
  await admin.confirm(actions[0].id);
  await company.settle();

  expect((await company.tablesWith('marzipan')).filter((table) => table.startsWith('intranet'))).toEqual([]);
  expect(await company.sql('host', `SELECT employee_id FROM duties WHERE duty = 'request_handler'`)).toEqual([
    { employee_id: company.caller('admin').employeeId },
  ]);
  expect(await dataOf(employee, GET, { id: other.id })).toMatchObject({
    answer: 'It is level now.',
    assignee: null,
  });
  expect(await seenBy(employee, other.id)).not.toContain('Colin');
});

test('one press makes an answer a handbook entry, without its asker', async () => {
  const { id } = await open('facilities', 'Where can Emma Employee charge a unicycle?');
  expect(await refusalOf(facilities, 'intranet_publish_answer', { id })).toBe('not_answered');
  const { body } = await facilities.call(ANSWER, {
    id,
    answer: 'Hi Emma, unicycle chargers are in the garage.',
  });
  const [{ tool, arguments: given }] = body.card.followUps.slice(-1);
  const [shown] = (await facilities.propose(tool, given)).actions;
  expect(JSON.stringify(shown.preview)).not.toContain('Emma');
  const [edited] = (await facilities.edit(shown.id, { question: 'Charging a unicycle' })).actions;
  await facilities.confirm(edited.id);
  const search = async () => (await dataOf(colleague, SEARCH, { query: 'unicycle' })).passages;
  expect(await search()).toMatchObject([
    { title: 'Charging a unicycle', text: 'Unicycle chargers are in the garage.' },
  ]);

  await dataOf(facilities, tool, { id, question: 'Unicycles', answer: 'Emma found them by the gate.' });
  expect(await search()).toMatchObject([{ title: 'Unicycles', text: '[…] found them by the gate.' }]);
});
