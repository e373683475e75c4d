import { TestCompany } from '@atrium/testing';

// No other test uses this instant, so the first two companies race to fill its template.
const NOW = '2026-03-11T07:00:00+01:00';
const companies: TestCompany[] = [];
afterAll(() => Promise.all(companies.map((company) => company.stop())));

async function startHr(options = {}) {
  const company = await TestCompany.create({ apps: ['hr'], now: NOW, ...options });
  companies.push(company);
  await company.startApp('hr');
  return company;
}

test('companies share one filling of the demo, and nothing after it', async () => {
  const [alone, withPeers, empty] = await Promise.all([
    startHr(),
    startHr({ apps: ['host', 'hr', 'expenses'] }),
    startHr({ demo: false }),
  ]);
  const migrations = 'SELECT id FROM _prisma_migrations ORDER BY id';
  expect(await alone.sql('hr', migrations)).toEqual(await withPeers.sql('hr', migrations));
  expect(await empty.sql('hr', 'SELECT FROM employees')).toEqual([]);

  const [{ people }] = await alone.sql('hr', 'SELECT count(*)::int AS people FROM employees');
  for (const company of [alone, withPeers])
    expect(await company.sql('hr', 'SELECT FROM events.outbox')).toEqual([]);
  // Neither of these two has been started, so the people came with the template.
  expect(await withPeers.sql('host', 'SELECT FROM employees')).toHaveLength(people);
  expect(await withPeers.sql('expenses', 'SELECT FROM directory.people')).toHaveLength(people);

  await alone.sql('hr', 'ALTER TABLE employees ADD COLUMN mark int');
  await expect(withPeers.sql('hr', 'SELECT mark FROM employees')).rejects.toThrow('does not exist');
});
