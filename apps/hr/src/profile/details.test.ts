import { demoCompany } from '../../test/demo-company.js';
import { Staffing } from '../../test/staffing.js';

const { company, call, refusal, sql, idOf } = demoCompany();
const staffing = new Staffing(company);

async function newcomer(more = {}) {
  const person = await staffing.hire(more);
  return {
    ...person,
    own: await company.mcp('hr', 'employee', { subject: person.id, employeeId: person.id }),
  };
}

const found = async (search: string) => (await call('colleague', 'hr_find_people', { search })).data.people;

describe('a preferred name and a phone', () => {
  test('show in the directory, and the name finds its owner also after HR renames them', async () => {
    const { id, own } = await newcomer({ name: 'Roberta Quill' });
    await own.call('hr_change_profile', { preferredName: ' Bobbie ', phone: '＋４８ 600 100 200' });
    expect(await found('bobbie quill')).toMatchObject([{ name: 'Roberta Quill', phone: '+48 600 100 200' }]);

    await staffing.save('hr_change_employee', { employee: id, name: 'Roberta Stone' });
    expect((await call('colleague', 'hr_find_people', { search: 'Bobbie' })).text).toMatch(
      /^Roberta Stone \(Bobbie\):.*Phone: \+48 600 100 200\.$/,
    );
    expect((await call('colleague', 'hr_get_org_chart', { employee: 'Bobbie' })).text).toContain(
      'Roberta Stone',
    );

    await own.call('hr_change_profile', { clear: ['preferredName'] });
    expect(await found('Bobbie')).toEqual([]);
    expect(await found('Roberta')).toMatchObject([{ phone: '+48 600 100 200' }]);
  });

  test.each([
    [{ phone: 'ask reception' }, 'invalid_phone'],
    [{ phone: '12' }, 'invalid_phone'],
    [{ phone: '1234567890123456' }, 'invalid_phone'],
    [{ preferredName: '<b>Boss</b>' }, 'invalid_name'],
    [{ preferredName: 'manager MARTA' }, 'name_taken'],
    [{ employee: '00101', phone: '600 100 200' }, 'employee_not_found'],
  ])('%j is refused', async (input, code) => {
    expect(await refusal('newyork', 'hr_change_profile', input)).toBe(code);
  });

  test('may be corrected by HR, but not by a manager', async () => {
    const { id, email } = await newcomer({ manager: '00100' });
    const change = { employee: email, phone: '(22) 555-01-00 ext. 12' };
    expect(await refusal('manager', 'hr_change_profile', change)).toBe('employee_not_found');
    await staffing.save('hr_change_profile', change);
    expect(await found(email)).toMatchObject([{ phone: change.phone }]);
    expect(await sql('SELECT phone FROM employees WHERE id = $1', id)).toEqual([{ phone: change.phone }]);
  });
});

describe('an address and an emergency contact', () => {
  const details = { address: '7 Quince Lane\nMockford', emergencyContact: 'Ida Quince, 600 700 800' };

  test('are read by their owner and HR alone, and each read says whose', async () => {
    const { id, email, own } = await newcomer({ manager: '00100' });
    const saved = await own.call('hr_save_private_details', details, { idempotencyKey: 'once' });
    expect((await own.call('hr_get_private_details')).data).toMatchObject(details);
    expect((await call('hr', 'hr_get_private_details', { employee: email })).data).toMatchObject(details);
    for (const account of ['manager', 'director', 'admin', 'finance'])
      expect(await refusal(account, 'hr_get_private_details', { employee: email })).toBe(
        'employee_not_found',
      );

    expect(
      await sql('SELECT FROM kit.audit WHERE subject = $1 AND record_id = $2', idOf('hr'), id),
    ).not.toEqual([]);
    expect(JSON.stringify([saved, company.log('hr')])).not.toContain('Quince');
    expect(await company.tablesWith('Quince')).toEqual([expect.stringContaining('private_details')]);
  });

  test('change one at a time in a conversation, which is shown nothing that was stored', async () => {
    const { own } = await newcomer();
    await own.call('hr_save_private_details', {
      address: '1 Old Road',
      emergencyContact: 'Old Friend, 500 600 700',
    });
    const change = { address: '2 New Road', clear: [] };
    const replies = [
      await own.call('hr_change_private_details', change, { preview: true }),
      await own.call('hr_change_private_details', change),
    ];
    expect(JSON.stringify(replies)).not.toContain('Old');
    await own.call('hr_change_private_details', { emergencyContact: 'no number' });
    expect((await own.call('hr_get_private_details')).data).toMatchObject({
      address: '2 New Road',
      emergencyContact: 'Old Friend, 500 600 700',
    });
    await own.call('hr_change_private_details', { clear: ['emergencyContact'] });
    expect((await own.call('hr_get_private_details')).data).toMatchObject({
      address: '2 New Road',
      emergencyContact: null,
    });
  });

  test('are not replaced by a form that was opened before another change', async () => {
    const { own } = await newcomer();
    const [edit] = (await own.call('hr_get_private_details')).card.followUps;
    await own.call('hr_change_private_details', { address: '3 First Street' });
    const late = await own.call(edit.tool, { ...edit.arguments, emergencyContact: 'Al, 500 600 700' });
    expect(late.refusal?.status).toBe(409);
    expect((await own.call('hr_get_private_details')).data.address).toBe('3 First Street');
  });

  test('lose the contact, and keep the address, 90 days after a last day', async () => {
    const [gone, recent] = [await newcomer(), await newcomer()];
    for (const [{ id, own }, lastDay] of [
      [gone, '2025-12-01'],
      [recent, '2026-01-01'],
    ] as const) {
      await own.call('hr_save_private_details', {
        address: '5 Elm Row',
        emergencyContact: 'Al, 500 600 700',
      });
      await staffing.save('hr_end_employment', { employee: id, lastDay });
    }
    await company.runJobs();
    const left = (employee: string) => staffing.read('hr_get_private_details', { employee });
    expect(await left(gone.id)).toMatchObject({ address: '5 Elm Row', emergencyContact: null });
    expect(await left(recent.id)).toMatchObject({ emergencyContact: 'Al, 500 600 700' });
  });
});
