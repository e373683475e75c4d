import { META } from '@atrium/contracts';
import type { McpCaller } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { ADMIN, LUNCH } from './new-company.js';
import { callers, refusal } from './support.js';

const company = testCompany({ apps: ['expenses'] });
let employee: McpCaller, newYork: McpCaller;

beforeAll(async () => {
  [employee, newYork] = await callers(company, 'employee', 'newyork');
});

test('there are few everyday tools, each with a short description and examples in every language', async () => {
  const { tools } = await employee.client.listTools();
  const offered = tools.filter(({ _meta: { [META.tool]: meta } }) => !meta.consoleOnly && !meta.atriumOnly);
  expect(offered).toHaveLength(7);
  for (const { description, _meta } of offered) {
    expect(description.length).toBeLessThan(400);
    for (const locale of ['en', 'zh', 'pl'])
      expect(_meta[META.tool].examples[locale].length).toBeGreaterThanOrEqual(8);
  }
  expect(Object.fromEntries(offered.map(({ name, inputSchema }) => [name, inputSchema]))).toMatchSnapshot();
});

test.each(['en', 'zh', 'pl'] as const)(
  'every console page shows the demo in %s, and pages',
  async (locale) => {
    const finance = await company.mcp('expenses', 'finance', { locale });
    const pages = (await finance.client.listTools()).tools.filter((tool) => tool._meta[META.tool].page);
    expect(pages).toHaveLength(9);
    // The demo has nothing to correct or to clear.
    for (const { name, inputSchema } of pages.filter((page) => !/_(stale|held)_claims$/.test(page.name))) {
      const { card } = await finance.call(name);
      expect(card.blocks.some((block) => (block.rows ?? block.items)?.length > 1)).toBe(true);
      for (const sort of inputSchema.properties.sort?.enum ?? []) {
        const { data } = await finance.call(name, { sort, limit: 1 });
        expect(data.nextCursor).toEqual(expect.any(String));
      }
      if (!inputSchema.properties.search) continue;
      const none = await finance.call(name, { search: '%_%' });
      expect(none.card.blocks.flatMap((block) => block.rows ?? [])).toEqual([]);
    }
  },
);

test('the policy resource and the month-end prompt fit their reader', async () => {
  const { contents } = await newYork.client.readResource({ uri: 'expenses://policy' });
  expect(contents[0].text).toMatch(/Meals: at most USD\s1,000 a claim[^]*Mileage: USD\s0\.7\d* a mile/);
  const prompt = async (caller: McpCaller) =>
    (await caller.client.getPrompt({ name: 'expenses_month_end_check', arguments: {} })).messages[0].content
      .text;
  expect(await prompt(newYork)).toMatch(/from 2026-02-01 to 2026-02-28/);
  expect(await prompt(newYork)).not.toContain('For the company');
  expect(await prompt(await company.mcp('expenses', 'finance'))).toMatch(/For the company.* \d+ undecided/);
});

describe('in an empty company', () => {
  const empty = testCompany({ apps: ['expenses'], demo: false });

  test('every page of finance opens, and a claim says why it cannot be taken', async () => {
    const newcomer = await empty.mcp('expenses', 'employee');
    const finance = await empty.mcp('expenses', 'finance', ADMIN);
    const pages = (await finance.client.listTools()).tools.filter((tool) =>
      ['admin', 'team'].includes(tool._meta[META.tool].page?.group),
    );
    for (const { name } of pages) expect((await finance.call(name)).data?.count).toBe(0);
    expect(await refusal(finance, 'submit_claim', LUNCH)).toBe('no_employee_record');
    expect(await refusal(newcomer, 'submit_claim', LUNCH)).toBe('employee_not_known');
    expect(await refusal(finance, 'create_batch')).toBe('nothing_to_pay');
  });
});
