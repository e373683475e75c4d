import { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { byLink, succeed, titlesOf } from './access-support.js';

const company = testCompany({ apps: ['host', 'hr', 'facilities', 'expenses', 'intranet'] });

async function search(person: HostClient, words: string, more = {}) {
  const { status, body } = await person.send('POST', '/api/conversations/search', { search: words, ...more });
  expect(status).toBe(200);
  return body;
}

const found = async (person: HostClient, words: string) =>
  (await search(person, words)).conversations.map(({ id }) => id);

const rename = (person: HostClient, id: string, title: unknown) =>
  person.send('PATCH', `/api/conversations/${id}`, { title });

describe('a search', () => {
  let employee: HostClient;
  const ids: Record<string, string> = {};

  beforeAll(async () => {
    employee = await company.signIn('employee');
    ids.en = (await employee.chat('what is my staff number?')).conversationId;
    await employee.chat('how long have I been here, roughly speaking, in 100% honesty?', ids.en);
    ids.zh = (await employee.chat('我的年假还剩几天')).conversationId;
    ids.pl = (await employee.chat('Jak DŁUGO tu pracuję?')).conversationId;
  });

  test.each([
    ['STAFF', ['en']],
    ['00101', ['en']],
    ['rough staff', ['en']],
    ['staff 年假', []],
    ['年假', ['zh']],
    ['剩', ['zh']],
    ['dlugo pracuje', ['pl']],
    ['długo PRACUJĘ', ['pl']],
    ['%', ['en']],
    ['_', []],
    ["'\\", []],
    ['\0', []],
  ])('for %j finds %j', async (words, expected) => {
    expect(await found(employee, words)).toEqual(expected.map((name) => ids[name]));
  });

  test('shows where it found the word, unless the title does', async () => {
    expect((await search(employee, 'speaking')).conversations).toMatchObject([
      { title: 'what is my staff number?', excerpt: '…re, roughly speaking, in 100% honesty?' },
    ]);
    expect((await search(employee, 'dlugo')).conversations[0]).not.toHaveProperty('excerpt');
  });

  test('finds nothing of anyone else’s, also for an admin', async () => {
    for (const account of ['admin', 'manager'])
      expect(await found(await company.signIn(account), 'staff')).toEqual([]);
  });

  test('comes in pages, the latest first', async () => {
    const person = await company.signIn('director');
    const begun: string[] = [];
    for (const message of ['hello', 'thanks', 'hello there', 'hello again'])
      begun.push((await person.chat(message)).conversationId);
    const first = await search(person, 'hello', { limit: 2 });
    const second = await search(person, 'hello', { limit: 2, cursor: first.nextCursor });
    expect([...first.conversations, ...second.conversations].map(({ id }) => id)).toEqual([
      begun[3],
      begun[2],
      begun[0],
    ]);
    expect(second.nextCursor).toBeNull();
  });

  test('tells an admin’s link nothing, and nobody what a private card showed', async () => {
    const person = await company.signIn('newyork');
    await succeed(person, 'hr_save_private_details', { address: '4 Medlar Close' });
    const { conversationId, cards } = await person.chat('show my address');
    expect(JSON.stringify(cards)).toContain('Medlar');
    await person.chat('my new address is 9 Quince Lane, Leeds', conversationId);
    expect(await found(person, 'Medlar')).toEqual([]);
    expect(await found(person, 'Quince')).toEqual([conversationId]);

    const opened = await byLink(await company.signIn('admin'), 'newyork@demo.example');
    for (const words of ['Quince', 'address']) expect(await found(opened, words)).toEqual([]);
    expect((await rename(opened, conversationId, 'Mine')).status).toBe(404);
  });

  test('with a token that may only read skips a conversation with a confidential turn', async () => {
    const person = await company.signIn('facilities');
    const { conversationId } = await person.chat('when is payday?');
    const { conversationId: closed } = await person.chat('my new address is 2 Damson Road, Leeds');
    const { body } = await person.send('POST', '/api/tokens', { name: 'Script', scopes: [] });
    const script = new HostClient(person.url, body.token);
    expect(await found(script, 'payday')).toEqual([conversationId]);
    expect(await found(script, 'Damson')).toEqual([]);
    expect(await titlesOf(script)).toEqual(['when is payday?']);
    expect((await script.send('GET', `/api/conversations/${closed}`)).status).toBe(404);
    expect((await person.send('GET', `/api/conversations/${closed}`)).status).toBe(200);
    expect((await rename(script, conversationId, 'Mine')).status).toBe(403);
  });
});

describe('a new title', () => {
  test('is tidied, is found, keeps its place, and outlasts later messages', async () => {
    const person = await company.signIn('colleague');
    const { conversationId: id } = await person.chat('when is payday?');
    await person.chat('hello');
    expect((await rename(person, id, '  发薪日\n<b>notes</b> ')).status).toBe(204);
    expect(await titlesOf(person)).toEqual(['hello', '发薪日 <b>notes</b>']);
    expect(await found(person, '发薪')).toEqual([id]);

    for (const title of ['', ' \0 ', 'x'.repeat(81), 7])
      expect((await rename(person, id, title)).status).toBe(400);
    expect((await rename(await company.signIn('admin'), id, 'Mine')).status).toBe(404);
    await person.chat('thanks', id);
    expect(await titlesOf(person)).toEqual(['发薪日 <b>notes</b>', 'hello']);
  });

  test('is not read through the admin’s link that began the conversation', async () => {
    const opened = await byLink(await company.signIn('admin'), 'finance@demo.example');
    const { conversationId } = await opened.chat('hello');
    expect((await rename(await company.signIn('finance'), conversationId, 'My own')).status).toBe(204);
    expect(await titlesOf(opened)).toEqual([]);
  });
});

test('a yes is answered in the language of its proposal', async () => {
  const person = await company.signIn('hr');
  const { conversationId } = await person.chat('mów mi Hania');
  await person.chat('yes', conversationId);
  const { turns } = (await person.send('GET', `/api/conversations/${conversationId}`)).body;
  expect(turns.map(({ locale }) => locale)).toEqual(['pl', 'pl']);
  expect(turns[1].reply).toMatch(/^Zapisano/);
});
