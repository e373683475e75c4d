import { importResultSchema } from '@atrium/contracts';
import { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['hr', 'facilities', 'expenses'], demo: false });

/** An admin who has no employee record. */
const token = (app: string) =>
  company.issuer.mint(
    {
      subject: 'first-admin',
      employeeId: null,
      roles: ['hr', 'facilities', 'finance'],
      timeZone: 'UTC',
      locale: 'en',
      channel: 'test',
    },
    app,
    3600,
  );

async function send(app: string, path: string, body?: string | Uint8Array<ArrayBuffer>) {
  const headers = { authorization: `Bearer ${await token(app)}` };
  return fetch(`${company.url(app)}/${path}`, { headers, ...(body && { method: 'POST', body }) });
}

async function imported(app: string, kind: string, file: string | Uint8Array<ArrayBuffer>) {
  const response = await send(app, `imports/${kind}`, file);
  if (!response.ok) throw new Error(await response.text());
  return importResultSchema.parse(await response.json());
}

async function expectRoundTrip(app: string, kind: string, unchanged: number) {
  for (const format of ['csv', 'xlsx']) {
    const file = await (await send(app, `exports/${kind}?format=${format}`)).bytes();
    expect(await imported(app, kind, file)).toMatchObject({ added: 0, updated: 0, rejected: [], unchanged });
  }
}

const people = () =>
  company.sql(
    'hr',
    `SELECT DISTINCT ON (e.staff_number) e.staff_number, e.name, e.locale, o.time_zone, o.currency, p.department, m.staff_number AS manager
     FROM employees e JOIN placements p ON p.employee_id = e.id JOIN offices o ON o.id = p.office_id
     LEFT JOIN employees m ON m.id = p.manager_id ORDER BY e.staff_number, p.valid_from DESC`,
  );

test('a list of people brings its offices, departments and reporting lines', async () => {
  const result = await imported(
    'hr',
    'employees',
    `Nr ewidencyjny;Imię;Nazwisko;E-mail;Dział;Lokalizacja;Przełożony;Data zatrudnienia
002;Ola;Lis;Ola@firma.example;Sprzedaż;Kraków;Róg Ewa;17.02.2021
001;Ewa;Róg;ewa@firma.example;Zarząd;KRAKÓW;001;01.03.2019
003;明;王;ming@firma.example;sprzedaż;上海;ola@firma.example;
004;Al;Bo;al@firma.example;;Atlantis;;
005;Cy;Do;cy@firma.example;;Kraków;004;
006;Ed;Fa;ed@firma.example;;Kraków;007;
007;Gi;Ho;gi@firma.example;;Kraków;006;
2;Ola;Kot;kot@firma.example;;Kraków;;
009;Jo;Ka;not an email;;Kraków;;`,
  );
  expect(result).toMatchObject({ added: 3, rejected: [5, 6, 7, 8, 9, 10].map((line) => ({ line })) });
  expect((await people()).map(Object.values)).toEqual([
    ['001', 'Ewa Róg', 'pl', 'Europe/Warsaw', 'PLN', 'Zarząd', null],
    ['002', 'Ola Lis', 'pl', 'Europe/Warsaw', 'PLN', 'Sprzedaż', '001'],
    ['003', '王明', 'zh', 'Asia/Shanghai', 'CNY', 'Sprzedaż', '002'],
  ]);
  await expectRoundTrip('hr', 'employees', 3);
});

test("a later list changes what it gives, and cannot hand one person's record to another", async () => {
  const result = await imported(
    'hr',
    'employees',
    `ID,Name,Email,Manager,Office
2,Ola Nowak,,10,
10,Iza Mak,iza@firma.example,1,Cracow
3,Somebody Else,else@firma.example,,
1,,,3,
11,Kai Lu,kai@firma.example,,Berlin`,
  );
  expect(result).toMatchObject({ added: 1, updated: 1, rejected: [{ line: 4 }, { line: 5 }, { line: 6 }] });
  expect(await people()).toMatchObject([
    { manager: null },
    { staff_number: '002', name: 'Ola Nowak', manager: '10' },
    { name: '王明' },
    { manager: '001' },
  ]);
});

test("a calendar becomes an office's own days", async () => {
  const event = (name: string, from: string, to: string) =>
    `BEGIN:VEVENT\r\nSUMMARY:${name}\r\nDTSTART;VALUE=DATE:${from}\r\nDTEND;VALUE=DATE:${to}\r\nEND:VEVENT\r\n`;
  const file = `BEGIN:VCALENDAR\r\n${event('团建', '20300812', '20300814')}${event('团建补班', '20300817', '20300818')}END:VCALENDAR\r\n`;
  expect(await (await send('hr', 'imports/holidays', file)).json()).toMatchObject({
    choices: [{ parameter: 'office' }],
  });
  expect(await imported('hr', 'holidays?office=Shanghai', file)).toMatchObject({ added: 3, format: 'ics' });
  const hr = await McpCaller.connect(`${company.url('hr')}/mcp`, await token('hr'));
  expect((await hr.call('hr_list_holidays', { office: '上海', year: 2030 })).data).toMatchObject({
    days: expect.arrayContaining([
      expect.objectContaining({ date: '2030-08-13', working: false }),
      expect.objectContaining({ date: '2030-08-17', working: true }),
    ]),
  });
  await expectRoundTrip('hr', 'holidays', 3);
});

test('rooms are added, and then changed', async () => {
  const result = await imported(
    'facilities',
    'rooms',
    `Room,Office,Time zone,Capacity,Features,Whiteboard,Opens,Open days
Oak,Gdańsk,Europe/Warsaw,8 seats,"TV, Piano",x,8:00 AM,Mon-Fri
Total,Gdańsk,,4,,,,
oak,Gdańsk,,6,,,,
Elm,Gdańsk,,0,,,,`,
  );
  expect(result).toMatchObject({ added: 2, rejected: [{ line: 4 }, { line: 5 }] });
  expect(await imported('facilities', 'rooms', '会议室,办公地点,容纳人数\nOAK,gdansk,10')).toMatchObject({
    updated: 1,
  });
  expect(
    await company.sql(
      'facilities',
      "SELECT seats, equipment, opens_at, open_days FROM rooms WHERE name = 'Oak'",
    ),
  ).toEqual([
    {
      seats: 10,
      equipment: ['screen', 'Piano', 'whiteboard'],
      opens_at: '08:00',
      open_days: [1, 2, 3, 4, 5],
    },
  ]);
  await expectRoundTrip('facilities', 'rooms', 2);
});

test("the ECB's CSV and XML give the same rates", async () => {
  const csv =
    'Date, USD, CYP, PLN, \n3 February 2025, 1.025, N/A, 4.2300, \n4 February 2025, 0, N/A, 4.2, \n';
  expect(await imported('expenses', 'rates', csv)).toMatchObject({ added: 2, rejected: [{ line: 3 }] });
  const xml = `<?xml version="1.0"?>\n<e><Cube><Cube time="2025-02-03">\n<Cube currency="USD" rate="1.0250"/>\n<Cube currency="PLN" rate="4.231"/>\n<Cube currency="GBP" rate=""/></Cube></Cube></e>`;
  expect(await imported('expenses', 'rates', xml)).toMatchObject({
    added: 0,
    unchanged: 1,
    updated: 1,
    rejected: [{ line: 5 }],
  });
  expect((await send('expenses', 'imports/rates', xml.slice(0, -9))).status).toBe(422);
  await expectRoundTrip('expenses', 'rates', 2);
});
