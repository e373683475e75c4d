import { emptyCompany } from '../../test/empty-company.js';

const { company, attempt, ok, imported, addOffice } = emptyCompany();

describe('an office’s region', () => {
  const preview = (name: string, timeZone: string, holidayRegion?: string) =>
    attempt('hr_save_office', { name, timeZone, currency: 'EUR', holidayRegion }, { preview: true });

  test.each([
    ['London HQ', 'Europe/London', 'GB-ENG'],
    ['London, Ontario', 'America/Toronto', 'CA-ON'],
    ['Edinburgh', 'Europe/London', 'GB-SCT'],
    ['Manchester', 'Europe/London', 'GB-ENG'],
    ['Scotland', 'Europe/London', 'GB-SCT'],
    ['柏林办公室', 'Europe/Berlin', 'DE-BE'],
    ['Büro München', 'Europe/Berlin', 'DE-BY-KATH'],
    ['Bremen', 'Europe/Berlin', 'DE-HB'],
    ['Vienna', 'Europe/Berlin', 'AT'],
    ['Zürich', 'Europe/Zurich', 'CH-ZH'],
    ['Lausanne', 'Europe/Zurich', 'CH-VD'],
    ['Calgary', 'America/Edmonton', 'CA-AB'],
    ['Canberra', 'Australia/Sydney', 'AU-ACT'],
    ['Bilbao', 'Europe/Madrid', 'ES-PV'],
    ['Mumbai', 'Asia/Kolkata', 'IN-MH'],
    ['Chicago', 'America/Chicago', 'US'],
    ['Head office', 'Europe/Warsaw', 'PL'],
  ])('%s in %s is %s', async (name, zone, holidayRegion) => {
    const { data } = await preview(name, zone);
    expect([data?.holidayRegion, data?.warnings]).toEqual([holidayRegion, undefined]);
  });

  test('a bare country is made exact, and a region or none is kept', async () => {
    const regions = [];
    for (const given of ['de', 'DE-BB', 'none'])
      regions.push((await preview('Berlin', 'Europe/Berlin', given)).data?.holidayRegion);
    expect(regions).toEqual(['DE-BE', 'DE-BB', null]);
  });

  test('a zone alone gives the country, and the preview lists its regions', async () => {
    expect((await preview('Zentrale', 'Europe/Berlin')).data).toMatchObject({
      holidayRegion: 'DE',
      warnings: [expect.stringMatching(/differ by region.*DE-BY/)],
    });
  });

  test('an office with a bare country keeps it, and its page offers the region', async () => {
    const office = await addOffice('Berlin', 'Europe/Berlin');
    await company.sql('hr', `UPDATE offices SET holiday_region = 'DE' WHERE code = $1`, [office]);
    const { card } = await attempt('hr_list_offices', { search: office.replace('-', ' ') });
    expect(card?.blocks).toContainEqual({
      type: 'note',
      tone: 'warning',
      text: expect.stringContaining('DE-BE'),
    });
    const buttons = card?.blocks.flatMap((block) =>
      block.type === 'table' ? (block.rows[0].followUps ?? []) : [],
    );
    expect(await ok('hr_save_office', buttons?.[0].arguments)).toMatchObject({ holidayRegion: 'DE' });
    await ok('hr_save_office', { ...buttons?.[1].arguments, version: undefined });
    const { days } = await ok<{ days: { date: string }[] }>('hr_list_holidays', { office, year: 2027 });
    expect(days.map(({ date }) => date)).toContain('2027-03-08');
  });

  test('the staff import gives a new office its region', async () => {
    await imported(
      'employees',
      'ID,Name,Email,Office,Time zone\n1,Una Roe,una@firm.example,Belfast,Europe/London',
    );
    expect(await ok('hr_list_offices', { search: 'Belfast' })).toMatchObject({
      offices: [{ holidayRegion: 'GB-NIR' }],
    });
  });
});
