import { LOCALES, META, toolMetaSchema } from '@atrium/contracts';
import { demoCompany } from './demo-company.js';

const { company } = demoCompany();

test('an employee has ten short everyday tools for people and time, and their arguments stay as they are', async () => {
  const { tools } = await (await company.mcp('hr', 'employee')).client.listTools();
  const offered = tools
    .filter(({ _meta }) => {
      const { consoleOnly, atriumOnly } = toolMetaSchema.parse(_meta?.[META.tool]);
      return !consoleOnly && !atriumOnly;
    })
    .filter(({ name }) => !/leave|pay|absences|team_calendar/.test(name));
  expect(offered).toHaveLength(10);
  expect(offered.filter(({ description = '' }) => description.length >= 400)).toEqual([]);
  expect(Object.fromEntries(offered.map(({ name, inputSchema }) => [name, inputSchema]))).toMatchSnapshot();
});

test.each(LOCALES)(
  'every page opens in %s, and its buttons name real tools and arguments',
  async (locale) => {
    const caller = await company.mcp('hr', 'manager', { locale, roles: ['employee', 'manager', 'hr'] });
    const { tools } = await caller.client.listTools();
    const argumentsOf = new Map(
      tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties ?? {})]),
    );
    const pages = tools.filter(({ _meta }) => toolMetaSchema.parse(_meta?.[META.tool]).page);
    expect(pages.length).toBeGreaterThan(12);
    for (const { name } of pages) {
      const { card } = await caller.call(name);
      expect([name, card?.title]).toEqual([name, expect.any(String)]);
      const rows = card?.blocks.flatMap((block) => (block.type === 'table' ? block.rows : [])) ?? [];
      const buttons = [card, ...rows].flatMap((holder) => holder?.followUps ?? []);
      const fits = (button: (typeof buttons)[number]) => {
        const known = argumentsOf.get(button.tool);
        return known && Object.keys(button.arguments).every((key) => known.includes(key));
      };
      expect(buttons.filter((button) => !fits(button))).toEqual([]);
    }
  },
);

test('the tools declare what forms and the quick path need, and only pay and home details are private', async () => {
  const { tools } = await (await company.mcp('hr', 'employee', { locale: 'pl' })).client.listTools();
  const metas = new Map(tools.map(({ name, _meta }) => [name, toolMetaSchema.parse(_meta?.[META.tool])]));
  expect([...metas].filter(([, meta]) => meta.private).map(([name]) => name)).toEqual([
    'hr_compare_payslips',
    'hr_get_income_letter',
    'hr_get_pay_summary',
    'hr_get_payslip',
    'hr_get_private_details',
    'hr_list_payslips',
  ]);
  for (const { examples } of [...metas.values()].filter(
    ({ consoleOnly, atriumOnly }) => !consoleOnly && !atriumOnly,
  ))
    expect(Object.keys(examples).toSorted()).toEqual(LOCALES.toSorted());
  expect(metas.get('hr_request_leave')?.fields.type.choices).toContainEqual({
    value: 'sick',
    label: 'Zwolnienie chorobowe',
    words: expect.arrayContaining(['Sick leave', '病假', 'L4']),
  });
});
