import type { HostClient } from '@atrium/testing';
import { testCompany } from '@atrium/testing/jest';
import { buttonFor, dataOf, refusalOf, told, toldOf } from '../../../test/support.js';

const company = testCompany({ apps: ['host', 'hr', 'intranet'], resetEachTest: true });
let employee: HostClient, colleague: HostClient, manager: HostClient, hr: HostClient;

beforeEach(async () => {
  employee = await company.signIn('employee');
  colleague = await company.signIn('colleague');
  manager = await company.signIn('manager');
  hr = await company.signIn('hr');
});

test('a question that nothing answers is handed to HR, who answer once', async () => {
  const question = 'Which bank holds the payroll account?';
  const offer = (await employee.chat(question)).suggestions.at(-1);
  expect(offer).toMatchObject({ tool: 'intranet_ask_hr', arguments: { question } });
  await employee.confirm((await employee.propose(offer.tool, offer.arguments)).actions[0].id);
  expect(await refusalOf(employee, offer.tool, offer.arguments)).toBe('already_asked');

  const button = (await toldOf(company, hr, question))[0].followUps[0];
  const input = { ...button.arguments, answer: 'Example Bank.' };
  expect(await refusalOf(manager, button.tool, input)).toBeDefined();
  await dataOf(hr, button.tool, input);
  expect(await refusalOf(hr, button.tool, input)).toBe('already_answered');
  expect(await toldOf(company, employee, 'Example Bank.')).toHaveLength(1);
  expect((await dataOf(employee, 'intranet_list_questions')).questions).toMatchObject([
    { answer: 'Example Bank.' },
  ]);
  expect((await dataOf(colleague, 'intranet_list_questions')).questions).toEqual([]);
  expect((await dataOf(hr, 'intranet_list_staff_questions')).questions).toMatchObject([
    { answer: null },
    { text: question },
  ]);
});

test('HR corrects its answer', async () => {
  const { id } = await dataOf(employee, 'intranet_ask_hr', { question: 'When is the picnic?' });
  await dataOf(hr, 'intranet_answer_question', { id, answer: 'In May' });
  const form = buttonFor(
    await hr.call('intranet_list_staff_questions', { search: 'picnic' }),
    'intranet_answer_question',
  );
  await dataOf(hr, 'intranet_answer_question', { ...form, answer: 'In June' });
  expect((await told(company, employee, /corrected its answer/)).text).toContain('In June');
});
