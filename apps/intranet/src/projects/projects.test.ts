import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { buttonFor, dataOf, imported, refusalOf, toldOf } from '../../test/support.js';

const GET = 'intranet_get_project';

const company = testCompany({ apps: ['host', 'hr', 'intranet'] });
let employee: HostClient, colleague: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

test('progress and lateness follow the milestones, which only the owner edits', async () => {
  const { steps } = await employee.chat("how's Orion coming along?");
  expect(steps).toMatchObject([{ tool: GET, data: { progress: 60, status: 'late', lateCount: 1 } }]);
  expect((await dataOf(employee, 'intranet_list_projects', { late: true })).projects).toMatchObject([
    { name: 'Orion' },
  ]);

  const { milestones, version } = steps[0].data;
  const { id, title, due } = milestones.find(({ status }) => status === 'late');
  const edit = { id, title, due, version, done: true };
  expect(await refusalOf(employee, 'intranet_edit_milestone', edit)).toBe('milestone_not_found');
  await dataOf(manager, 'intranet_edit_milestone', edit);
  expect(await refusalOf(manager, 'intranet_edit_milestone', edit)).toBe('edited_meanwhile');
  expect(await dataOf(employee, GET, { project: 'projekt Oriona' })).toMatchObject({
    progress: 80,
    status: 'on_track',
  });
});

test('a closed project is hidden from all but its members', async () => {
  await dataOf(manager, 'intranet_add_project', { name: 'Kestrel', members: ['00101'] });
  expect((await employee.chat('what is the status of project Kestrel?')).steps).toMatchObject([
    { data: { name: 'Kestrel' } },
  ]);
  expect(await refusalOf(colleague, GET, { project: 'Kestrel' })).toBe('project_not_found');
  expect(JSON.stringify((await colleague.send('GET', '/api/tools')).body)).not.toContain('Kestrel');

  const form = buttonFor(
    await manager.call('intranet_list_projects', { search: 'kes' }),
    'intranet_edit_project',
  );
  expect(await refusalOf(employee, 'intranet_edit_project', form)).toBe('not_the_owner');
  await dataOf(manager, 'intranet_edit_project', { ...form, members: ['00102'] });
  expect(await refusalOf(employee, GET, { project: 'Kestrel' })).toBe('project_not_found');
  await dataOf(manager, 'intranet_remove_project', { id: form.id });
  expect(await refusalOf(manager, GET, { project: 'Kestrel' })).toBe('project_not_found');
});

test('a member may name a closed project by part of its name, in any case', async () => {
  const name = 'Migracja Danych Feniks';
  await dataOf(manager, 'intranet_add_project', { name, members: ['00101'] });
  for (const project of ['FENIKS', 'migr', 'feniks migracja', 'projektu Feniksa', 'migracji danych']) {
    expect([project, (await dataOf(employee, GET, { project })).name]).toEqual([project, name]);
    expect(await refusalOf(colleague, GET, { project })).toBe('project_not_found');
  }
  expect(await refusalOf(employee, GET, { project: 'migracja serwerów' })).toBe('project_not_found');
});

test('a member posts an update from chat, word for word', async () => {
  const text = 'designs are approved, and I will book a room on Friday';
  const { actions } = await employee.chat(`post an update to Orion: ${text}`);
  expect(actions).toHaveLength(1);
  await employee.confirm(actions[0].id);
  expect((await dataOf(colleague, GET, { project: 'Orion' })).updates[0]).toMatchObject({
    author: 'Emma Employee',
    text,
  });
  expect(await refusalOf(employee, 'intranet_post_project_update', { project: 'Vega', text })).toBe(
    'not_a_member',
  );
});

test('a spreadsheet imports once, with its bad rows named, and an export imports back unchanged', async () => {
  const file = `Projekt;Kierownik;Zespół;Etap;Termin;Status
Żuraw;manager@demo.example;101, Colin Colleague;Analiza;16.02.2026;zakończone
Żuraw;;;Wdrożenie;30.06.2026;w toku
Żuraw;;;Odbiór;31.07.2026;może
Czapla;nobody@demo.example;;Start;01.04.2026;`;
  expect(await imported(hr, 'projects', file)).toMatchObject({
    added: 2,
    rejected: [{ line: 4 }, { line: 5 }],
  });
  expect(await imported(hr, 'projects', file)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
  expect(await dataOf(colleague, GET, { project: 'zuraw' })).toMatchObject({
    progress: 50,
    memberCount: 3,
  });
  const exported = await (await hr.download('/api/exports/projects')).bytes();
  expect(await imported(hr, 'projects', exported)).toMatchObject({ added: 0, updated: 0, rejected: [] });
});

test('every update can be reached, the latest first', async () => {
  await dataOf(manager, 'intranet_add_project', { name: 'Wren' });
  const texts = Array.from({ length: 12 }, (_, index) => `Step ${index}`);
  for (const text of texts) await dataOf(manager, 'intranet_post_project_update', { project: 'Wren', text });
  const { data, card } = (await manager.call(GET, { project: 'Wren' })).body;
  const earlier = card.followUps.find(({ tool }) => tool === GET).arguments;
  const rest = await dataOf(manager, GET, earlier);
  expect([...data.updates, ...rest.updates].map(({ text }) => text)).toEqual(texts.toReversed());
  expect(rest.nextCursor).toBeNull();
  expect(await refusalOf(employee, GET, earlier)).toBe('project_not_found');
});

test('a new member or owner is told once, and whoever added them is not', async () => {
  const told = async (person: HostClient) =>
    (await toldOf(company, person, 'Plover')).map(({ text }) => text);
  const project = { name: 'Plover', members: ['00101'] };
  await manager.propose('intranet_add_project', project);
  expect(await told(employee)).toEqual([]);
  const { id } = await dataOf(manager, 'intranet_add_project', project);
  await dataOf(manager, 'intranet_edit_project', { id, members: ['00101', '00102'], clear: [] });
  expect(await told(employee)).toEqual([expect.stringMatching(/added you to the project Plover/)]);
  await dataOf(manager, 'intranet_edit_project', { id, owner: '00101', clear: [] });
  expect((await told(employee))[0]).toMatch(/made you the owner/);
  expect(await told(manager)).toEqual([]);
  const [{ followUps }, ...others] = await toldOf(company, colleague, 'Plover');
  expect(others).toEqual([]);
  expect((await dataOf(colleague, followUps[0].tool, followUps[0].arguments)).name).toBe('Plover');
});

test('an import tells each person once, of all their new projects', async () => {
  const file =
    'Project,Owner,Members,Milestone\nTern A,00100,00101,One\nTern A,,,Two\nTern B,00100,00101,One';
  await imported(hr, 'projects', file);
  await imported(hr, 'projects', file);
  expect(await toldOf(company, employee, 'Tern')).toMatchObject([
    { text: expect.stringContaining('Tern A and Tern B') },
  ]);
});

test('open projects are listed for everyone, and closed ones only for their members and admins', async () => {
  const listed = async (person: HostClient, tool: string, search: string) =>
    (await dataOf(person, tool, { search })).projects;
  const ALL = 'intranet_list_all_projects';
  expect(await listed(employee, ALL, 'Vega')).toMatchObject([{ name: 'Vega', form: null }]);
  expect(await listed(employee, 'intranet_list_projects', 'Vega')).toEqual([]);
  expect(await listed(employee, ALL, 'Perseus')).toEqual([]);
  expect(await listed(await company.signIn('director'), ALL, 'Perseus')).toHaveLength(1);
  expect(await listed(await company.signIn('admin'), ALL, 'Perseus')).toHaveLength(1);
});
