import { demoCompany } from '../../test/demo-company.js';

const { company } = demoCompany();

test('offices and calendars are resources, and the prompts carry their dates', async () => {
  const { client } = await company.mcp('hr', 'manager');
  const read = async (uri: string) =>
    JSON.parse(((await client.readResource({ uri })).contents[0] as { text: string }).text);
  const { offices } = await read('hr://offices');
  expect((await read(offices.at(-1).calendar)).days).toContainEqual(
    expect.objectContaining({ date: '2026-11-11' }),
  );
  await expect(read('hr://calendars/warsaw/99999')).rejects.toThrow('Unknown resource');
  const prompt = async (name: string) => JSON.stringify((await client.getPrompt({ name })).messages);
  expect(await prompt('hr_my_week')).toContain('2026-03-09 to 2026-03-15');
  expect(await prompt('hr_month_end_check')).toMatch(/2026-03.*my team/);
});
