import { emptyCompany } from '../../../test/empty-company.js';

const { company, post, imported, addOffice } = emptyCompany();

/** Each event is its day of 2026, its name and any other lines. */
function calendar(events: string[][], header = 'PRODID:-//Test//EN') {
  const lines = events.flatMap(([day, name, ...more]) => [
    'BEGIN:VEVENT',
    ...(day ? [`DTSTART;VALUE=DATE:2026${day}`] : []),
    `SUMMARY:${name}`,
    ...more,
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', header, ...lines, 'END:VCALENDAR'].join('\r\n');
}

async function ownDays(office: string) {
  const days = await company.sql<{ day: string }>(
    'hr',
    `SELECT to_char(date, 'MMDD') || CASE kind WHEN 'day_off' THEN '' ELSE ' ' || kind END AS day
     FROM company_days JOIN offices ON id = office_id WHERE code = $1 ORDER BY date`,
    [office],
  );
  return days.map(({ day }) => day);
}

const about = (text: string) => `DESCRIPTION:${text}`;

describe('a calendar gives only the days off of the office', () => {
  test.each<[string, string, string, string, string[]]>([
    [
      'kinds before a dash, and states in brackets',
      'Denver',
      'America/Denver',
      calendar([
        ['0907', 'Labor Day', about('Federal Holiday - It is not a holiday for every trade.')],
        ['0803', 'Mountain Day (CO\\, UT)', about('State holiday - A day in the hills.')],
        ['0804', 'River Day (West Virginia)', about('State Legal Holiday')],
        ['0805', 'Corn Day (Colorado)', about('State Observance - Banks open as usual.')],
        ['0806', 'Harbor Day (All except CO\\, HI)', about('Local holiday')],
        ['0807', 'Fair Day', about('State holiday')],
        ['0810', 'Founders Day', about('Office closed in observance of our founding')],
        ['0216', "Presidents' Day (Washington's Birthday)", about('Federal Holiday')],
        ['0811', 'Lantern Feast', about('Buddhist holiday')],
      ]),
      ['0216', '0803', '0810', '0907'],
    ],
    [
      'lists of regions, in two languages',
      'Leipzig',
      'Europe/Berlin',
      calendar([
        ['0106', 'Epiphany (regional holiday)', about('Public holiday in Bavaria\\, Saxony-Anhalt')],
        ['1118', 'Repentance Day (regional holiday)', about('Public holiday in Saxony')],
        ['1031', 'Reformationstag', about('Feiertag in Brandenburg\\, Sachsen')],
        ['0604', 'Fronleichnam', about('Gesetzlicher Feiertag in Bayern\\, Hessen')],
        ['0216', 'Rosenmontag', about('Gedenktag\\nGedenktage lassen sich ausblenden.')],
        ['0808', 'Friedensfest', about('Gesetzlicher Feiertag. Nur in Augsburg.')],
        ['1231', 'Silvester', about('Ein Brauch. Nicht arbeitsfrei.')],
        ['0403', 'Karfreitag', about('Christlicher Feiertag')],
        ['1224', 'Christmas Eve', about('Public holiday\\nThis is a half-day holiday.')],
      ]),
      ['0403', '1031', '1118'],
    ],
    [
      'locations and categories',
      'Cardiff',
      'Europe/London',
      calendar([
        ['0831', 'Late summer (Regional Holiday)', 'LOCATION:England\\, Wales and Northern Ireland'],
        ['0803', 'Early summer (Regional Holiday)', 'LOCATION:Scotland'],
        ['0301', "St David's Day (Not a Public Holiday)", 'LOCATION:Wales'],
        ['0714', 'Bastille Day', 'LOCATION:France', 'CATEGORIES:Holiday'],
        ['0616', 'Pride of work', 'CATEGORIES:Culture,Observances'],
        ['0617', 'Away day', 'LOCATION:Hotel Scotland'],
        ['0618', 'Picnic', 'STATUS:CANCELLED'],
        ['0619', 'Summer Friday (half day)'],
        ['', 'Party', 'DTSTART:20260622T150000', 'DTEND:20260622T190000'],
      ]),
      ['0617', '0831'],
    ],
    [
      'a publisher’s list with no marks',
      'Boston',
      'America/New_York',
      calendar([
        ['0202', 'Groundhog Day'],
        ['0214', "Valentine's Day"],
        ['0423', 'Take Your Child to Work Day'],
        ['0525', 'Memorial Day'],
        ['1031', 'Halloween'],
        ['1108', 'Diwali'],
        ['1126', 'Thanksgiving'],
      ]),
      ['0525', '1126'],
    ],
    [
      'marks on days off and make-up days alone',
      'Shenzhen',
      'Asia/Shanghai',
      calendar([
        ['1001', '国庆节（休）', 'X-APPLE-SPECIAL-DAY:WORK-HOLIDAY'],
        ['1010', '国庆节（班）', 'X-APPLE-SPECIAL-DAY:ALTERNATE-WORKDAY'],
        ['1008', '寒露'],
      ]),
      ['1001', '1010 make_up'],
    ],
    [
      'a company’s own, which is taken whole',
      'Gdynia',
      'Europe/Warsaw',
      calendar([
        ['0102', 'Długi weekend'],
        ['0605', 'Urodziny firmy', about('Obchody dziesięciolecia')],
        ['1231', "New Year's Eve", 'CATEGORIES:Holidays'],
      ]),
      ['0102', '0605', '1231'],
    ],
    [
      'descriptions that go on, but name no place',
      'Kraków',
      'Europe/Warsaw',
      calendar([
        ['0814', 'Odbiór', about('Dzień wolny w zamian za 15 sierpnia')],
        ['1228', 'Extra day', about('Public holiday in lieu of Boxing Day')],
        ['1229', 'Winter break', about('Company holiday: office closed')],
        ['1230', 'Winter break', about('Company holiday: all offices closed')],
        ['0702', 'Long weekend', about('Public holiday in lieu of Canada Day')],
        ['0703', 'Abroad', about('Public holiday in parts of Germany')],
        ['0706', 'Port Day', about('Public holiday in Gdynia')],
      ]),
      ['0702', '0814', '1228', '1229', '1230'],
    ],
    [
      'a table with names under “Public Holiday”',
      'York',
      'Europe/London',
      'Date,Public Holiday\n2026-05-04,May Day',
      ['0504'],
    ],
    [
      'a table with a yes or a no under “Public Holiday”',
      'York',
      'Europe/London',
      'Date,Name,Public Holiday\n2026-05-04,May Day,yes\n2026-05-05,Fair,no',
      ['0504'],
    ],
    [
      'a table with its own types, and long remarks',
      'Pune',
      'Asia/Kolkata',
      `Date,Name,Holiday type,Description,Notes
2026-01-26,Republic Day,Mandatory,${'A parade. '.repeat(30)},${'Flags fly. '.repeat(30)}
2026-03-04,Holi,Festival,,
2026-05-01,May Day,Fixed,,
2026-08-26,Onam,Optional,,`,
      ['0126', '0304', '0501'],
    ],
    [
      'a table with types and regions',
      'Toronto',
      'America/Toronto',
      `Date,Name,Type,Province
2026-02-16,Family Day,Provincial holiday,"AB, ON, SK"
2026-06-24,Saint-Jean,Provincial holiday,CA-QC
2026-07-01,Canada Day,"Public holiday, Christian",All
2026-08-03,Civic Day,Observance,Ontario
2026-12-24,Christmas Eve,Half day,`,
      ['0216', '0701'],
    ],
    [
      'a table that says which days are off',
      'Leeds',
      'Europe/London',
      'Date,Description,Day off\n2026-04-23,St George,no\n2026-05-04,May Day,yes',
      ['0504'],
    ],
    [
      'a table from Outlook',
      'Bristol',
      'Europe/London',
      `Subject,Start Date,Start Time,End Date,End Time,All day event,Categories,Description,Location
Boxing Day,12/28/2026,12:00:00 AM,12/29/2026,12:00:00 AM,True,Holiday,,United Kingdom
Flag Hour,12/30/2026,9:00:00 AM,12/30/2026,10:00:00 AM,False,Holiday,,United Kingdom
Unity Day,10/3/2026,12:00:00 AM,10/4/2026,12:00:00 AM,True,Holiday,,Germany`,
      ['1228'],
    ],
  ])('%s', async (_, city, zone, file, expected) => {
    const office = await addOffice(city, zone);
    expect((await imported(`holidays?office=${office}`, file)).rejected).toEqual([]);
    expect(await ownDays(office)).toEqual(expected);
  });

  test('what is left out is named, with the reason', async () => {
    const office = await addOffice('Hamburg', 'Europe/Berlin');
    const file = calendar([
      ['0106', 'Epiphany', about('Public holiday in Bavaria')],
      ['0216', 'Carnival', about('Observance')],
      ['0217', 'Outing', 'STATUS:CANCELLED'],
    ]);
    expect((await imported(`holidays?office=${office}`, file)).notes).toEqual(
      expect.arrayContaining(
        [/not days off: Carnival/, /other regions.*DE-HH.*Epiphany/, /cancelled: Outing/].map((words) =>
          expect.stringMatching(words),
        ),
      ),
    );
  });

  test.each([
    [
      'one well-known observance',
      calendar([
        ['0525', 'Spring'],
        ['0803', 'Halloween outing'],
      ]),
    ],
    [
      'another part’s bank holidays',
      calendar(
        [
          ['0525', 'Spring'],
          ['0803', 'Summer bank holiday'],
        ],
        'PRODID:-//uk.gov/calendars//EN',
      ),
    ],
    ['an unknown region', 'Date,Name,Region\n2026-05-25,Spring,\n2026-08-03,Wakes Day,North'],
  ])('%s is asked about', async (_, file) => {
    for (const [answer, expected] of Object.entries({ no: ['0525'], yes: ['0525', '0803'] })) {
      const office = await addOffice('London', 'Europe/London');
      const parameter = `daysOff:${office}`;
      expect(await post(`holidays?office=${office}`, file)).toMatchObject({ choices: [{ parameter }] });
      await imported(`holidays?office=${office}&${parameter}=${answer}`, file);
      expect(await ownDays(office)).toEqual(expected);
    }
  });

  test('a preview warns of an unusual number of days off', async () => {
    const path = `holidays?dryRun=true&office=${await addOffice('Lublin', 'Europe/Warsaw')}`;
    const closure = (to: string) => imported(path, `Date,To,Name\n2026-07-06,${to},Closure`);
    expect((await closure('2026-07-10')).notes.join()).not.toMatch(/unusual/);
    expect((await closure('2026-08-07')).notes.join()).toMatch(/33 days off .* in 2026, which is unusual/);
  });
});
