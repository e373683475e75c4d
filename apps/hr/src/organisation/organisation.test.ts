import { rowsOf } from '../../test/cards.js';
import { DENVER, emptyCompany, person } from '../../test/empty-company.js';

const { refusal, succeeds, editOf, setUpDenver } = emptyCompany({ resetEachTest: true });

test('an office needs a real zone, currency and region, and two edits do not overwrite each other', async () => {
  expect(await refusal('hr_add_employee', person('Ann', '1'))).toBe('choice_needed');
  for (const wrong of [
    { timeZone: 'Mars/Base' },
    { timeZone: '+01:00' },
    { currency: 'XYZ' },
    { holidayRegion: 'US-ZZ' },
    { holidayRegion: 'PL-1-2' },
  ]) {
    expect(await refusal('hr_save_office', { ...DENVER, ...wrong })).toBe('unknown_choice');
  }
  expect((await succeeds('hr_save_office', DENVER)).data).toMatchObject({
    code: 'denver',
    holidayRegion: 'US-CO',
  });
  expect(await refusal('hr_save_office', { ...DENVER, name: 'DENVER' })).toBe('name_taken');
  const edit = await editOf('hr_list_offices', 'den');
  expect((await succeeds('hr_save_office', { ...edit, name: 'Denver HQ' })).data).toMatchObject({
    code: 'denver',
  });
  expect(await refusal('hr_save_office', { ...edit, name: 'Denver West' })).toBe('edited_meanwhile');
});

test('what has history is renamed and not removed', async () => {
  await setUpDenver();
  const sales = await editOf('hr_list_departments', 'sales');
  expect(await refusal('hr_remove_department', { id: sales?.id })).toBe('in_use');
  await succeeds('hr_save_department', { ...sales, name: 'Trade' });
  expect((await succeeds('hr_find_people', { search: 'ann' })).data?.people).toMatchObject([
    { department: 'Trade' },
  ]);
  for (const [kind, input] of Object.entries({
    office: { ...DENVER, name: 'Spare' },
    department: { name: 'Spare' },
    schedule: { name: 'Spare', friday: '9-12' },
  })) {
    await succeeds(`hr_remove_${kind}`, { id: (await succeeds(`hr_save_${kind}`, input)).data?.id });
    expect(rowsOf(await succeeds(`hr_list_${kind}s`, { search: 'Spare' }))).toEqual([]);
    expect(await refusal(`hr_remove_${kind}`, { id: 'nonsense' })).toBe('not_found');
  }
});
