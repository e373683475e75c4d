import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { cleanSlate, DAY } from '../../test/clean-slate.js';
import { ADMIN, daysAgo, newCompany } from '../../test/new-company.js';
import { callers, doAndUndo, ok, refusal } from '../../test/support.js';

describe('in a new company', () => {
  const company = newCompany();
  let employee: McpCaller, finance: McpCaller;

  beforeAll(async () => {
    employee = await company.mcp('expenses', 'employee');
    finance = await company.mcp('expenses', 'finance', ADMIN);
  });

  test('mileage and per diems are worked out from the rates in force, and no day is paid twice', async () => {
    const day = (ago: number) => daysAgo(ago + 2);
    const drive = { distance: '300', date: day(0) };
    expect(await refusal(employee, 'claim_mileage', drive)).toBe('no_allowance');
    await ok(finance, 'save_allowance', {
      kind: 'mileage',
      currency: 'PLN',
      rate: '0.89',
      validFrom: day(30),
    });
    await ok(finance, 'save_allowance', {
      kind: 'mileage',
      currency: 'PLN',
      rate: '1.15',
      validFrom: day(5),
    });
    await ok(finance, 'save_allowance', {
      kind: 'per_diem',
      currency: 'PLN',
      rate: '45',
      validFrom: day(30),
    });
    const mileage = await ok(employee, 'claim_mileage', drive);
    expect(mileage).toMatchObject({ amount: '345.00', flags: [] });
    expect((await ok(employee, 'claim_mileage', { distance: '100', unit: 'mi', date: day(6) })).amount).toBe(
      '143.23',
    );
    expect(await refusal(employee, 'claim_mileage', { ...drive, distance: '-5' })).toBe(
      'impossible_distance',
    );
    expect(await refusal(employee, 'change_claim', { id: mileage.id, amount: '999' })).toBe(
      'calculated_claim',
    );

    expect((await ok(employee, 'claim_per_diem', { from: day(7), to: day(3) })).amount).toBe('225.00');
    expect(await refusal(employee, 'claim_per_diem', { from: day(3), to: day(1) })).toBe(
      'days_already_claimed',
    );
    expect((await ok(employee, 'claim_per_diem', { from: day(2), to: day(2) })).amount).toBe('45.00');
    expect(await refusal(employee, 'claim_per_diem', { from: day(0), to: day(1) })).toBe('end_before_start');
    expect(await refusal(employee, 'claim_per_diem', { from: '1990-01-01', to: day(20) })).toBe(
      'too_many_days',
    );
  });

  test('an edit may move the date, and each change is undone', async () => {
    const mileage = { kind: 'mileage', currency: 'PLN', validFrom: '2026-03-01', rate: '1.15', unit: 'mi' };
    const listed = async () => (await ok(finance, 'list_allowances')).allowances;
    await doAndUndo(finance, 'save_allowance', mileage);
    expect(await listed()).toEqual([]);

    await ok(finance, 'save_allowance', mileage);
    await doAndUndo(finance, 'save_allowance', { ...mileage, rate: '2', unit: 'km' });
    const [edit, remove] = (await finance.call('expenses_list_allowances')).card.blocks[0].rows[0].followUps;
    expect(edit.arguments).toEqual({ ...mileage, version: '3' });
    await doAndUndo(finance, 'save_allowance', { ...edit.arguments, validFrom: '2026-03-05' });
    await doAndUndo(finance, 'remove_allowance', remove.arguments);
    expect(await listed()).toMatchObject([mileage]);
    expect(await refusal(finance, 'remove_allowance', remove.arguments)).toBe('edited_meanwhile');
    expect(await refusal(finance, 'remove_allowance', { ...remove.arguments, currency: 'USD' })).toBe(
      'allowance_not_found',
    );
  });
});

describe('in the demo', () => {
  const company = testCompany({ apps: ['expenses'] });
  const { get } = cleanSlate(company);
  let employee: McpCaller, finance: McpCaller;

  beforeAll(async () => {
    [employee, finance] = await callers(company, 'employee', 'finance');
  });

  test('mileage and per diems follow their allowances, day by day and unit by unit', async () => {
    const drive = await ok(employee, 'claim_mileage', { distance: '84', date: DAY });
    const trip = await ok(employee, 'claim_per_diem', { from: '2026-03-02', to: '2026-03-04' });
    const mileage = { kind: 'mileage', currency: 'PLN', validFrom: '2026-03-01' };
    expect(
      (await ok(finance, 'save_allowance', { ...mileage, rate: '11.5', unit: 'mi' })).warnings,
    ).toHaveLength(1);
    expect((await get(drive)).amount).toBe('600.30');
    await ok(finance, 'remove_allowance', mileage);
    expect(await get(drive)).toMatchObject({ amount: '96.60', allowance: { quantity: '84', unit: 'km' } });

    await ok(finance, 'save_allowance', {
      kind: 'per_diem',
      currency: 'PLN',
      validFrom: '2026-03-04',
      rate: '50',
    });
    expect(await get(trip)).toMatchObject({ amount: '140.00', homeAmount: '140.00' });
  });

  test('a new per diem pays each day at its own allowance', async () => {
    for (const [validFrom, rate] of [
      ['2026-03-01', '100'],
      ['2026-03-03', '150'],
      ['2026-03-05', '100'],
    ])
      await ok(finance, 'save_allowance', { kind: 'per_diem', currency: 'PLN', validFrom, rate });
    const trip = (from: string, to: string) =>
      employee.call('expenses_claim_per_diem', { from, to }, { preview: true });
    expect((await trip('2026-03-02', '2026-03-06')).data.amount).toBe('600.00');
    expect((await trip('2026-03-02', '2026-03-03')).data.amount).toBe('250.00');
  });
});
