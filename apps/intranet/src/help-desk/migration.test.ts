import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { testCompany } from '@atrium/testing/jest';

const FOLDER = new URL('../../../../prisma/intranet/migrations/', import.meta.url);
const read = (name: string) => readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8');
const company = testCompany({ apps: ['intranet'] });

test('questions become requests in the queue hr, which the old tools and the new both serve', async () => {
  const sql = (text: string, values?: unknown[]) => company.sql('intranet', text, values);
  const [waiting, answered] = [randomUUID(), randomUUID()];
  await company.kill('intranet');
  await sql(`DROP TABLE help_attachments, help_entries, help_requests, help_queues; DROP TYPE help_status, help_entry_kind;
    ${/CREATE TABLE "questions"[^;]*/.exec(read('20261225152239_init'))[0]}`);
  await sql(
    `INSERT INTO questions VALUES ($1, $3, 'Is there a bike shed?', '2026-02-02T10:00Z', NULL, NULL, NULL),
       ($2, $3, 'When is the picnic?', '2024-04-01T10:00Z', 'In May', $4, '2024-04-02T10:00Z')`,
    [waiting, answered, company.caller('employee').employeeId, company.caller('hr').employeeId],
  );
  await sql(read('20270102051000_help_desk'));
  await company.startApp('intranet');
  await company.runJobs();
  await company.runJobs();

  const [employee, hr] = [await company.mcp('intranet', 'employee'), await company.mcp('intranet', 'hr')];
  expect((await employee.call('intranet_list_questions')).data.questions).toMatchObject([
    { id: waiting, text: 'Is there a bike shed?', answer: null, askedAt: '2026-02-02T11:00:00+01:00' },
    { id: answered, text: 'When is the picnic?', answer: 'In May' },
  ]);
  // The old answer outlives the period of retention, which counts from the upgrade. So does the due time.
  expect((await employee.call('intranet_list_requests')).data.requests).toMatchObject([
    {
      id: waiting,
      number: 2,
      queue: 'hr',
      status: 'open',
      overdue: false,
      dueAt: expect.stringMatching(/^2026-03-12T09/),
    },
    { id: answered, number: 1, queue: 'hr', status: 'closed' },
  ]);
  expect((await employee.call('intranet_get_request', { id: answered })).data.thread[1]).toMatchObject({
    author: 'Hanna Humanresources',
    text: 'In May',
  });

  await hr.call('intranet_answer_question', { id: waiting, answer: 'Behind the gate.' });
  expect((await employee.call('intranet_get_request', { id: waiting })).data).toMatchObject({
    status: 'answered',
    answer: 'Behind the gate.',
  });
});
