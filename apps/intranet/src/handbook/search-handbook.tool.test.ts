import { readFileSync } from 'node:fs';
import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { buttonFor, dataOf, refusalOf, SEARCH } from '../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'intranet'] });
let employee: HostClient, shanghai: HostClient, manager: HostClient, hr: HostClient;

beforeAll(async () => {
  employee = await company.signIn('employee');
  shanghai = await company.signIn('shanghai');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

const titlesFor = async (person: HostClient, query: string): Promise<string[]> =>
  (await dataOf(person, SEARCH, { query })).passages.map(({ title }) => title);

test('with no encoder, finds a passage that shares the words, and mostly says so when there is none', async () => {
  const lines = readFileSync(new URL('../../test/questions.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const right = { answered: 0, unanswered: 0 };
  for (const { question, title } of lines.map((line) => JSON.parse(line))) {
    const titles = await titlesFor(employee, question);
    if (title) right.answered += Number(titles.includes(title));
    else right.unanswered += Number(titles.length === 0);
  }
  // Of 120 and 25. CI holds the same questions to higher floors with the encoder.
  expect(right).toEqual({ answered: 67, unanswered: 22 });
});

test('is limited by office and by role', async () => {
  expect(await titlesFor(employee, 'parking')).toEqual(['Parking in Warsaw']);
  expect(await titlesFor(shanghai, 'is there parking?')).toEqual(['Commuting in Shanghai']);
  expect(await titlesFor(manager, 'spot awards')).toEqual(['Spot awards']);
  expect(await titlesFor(employee, 'spot awards')).toEqual([]);
  const guide = buttonFor(
    await manager.call('intranet_list_documents', { search: 'managers' }),
    'intranet_read_document',
  );
  expect((await dataOf(manager, 'intranet_read_document', guide)).passages).toHaveLength(2);
  expect(await refusalOf(employee, 'intranet_read_document', guide)).toBe('document_not_found');
});

test('names the office to which a document is limited', async () => {
  const { card } = (await hr.call('intranet_list_documents')).body;
  expect(card.blocks[0].rows.map(({ cells }) => cells[1])).toEqual(
    expect.arrayContaining(['Warsaw', 'Shanghai']),
  );
});
