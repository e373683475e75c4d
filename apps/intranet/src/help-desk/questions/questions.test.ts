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
  expect(offer).toMatchObject({ tool: 'intranet_open_request', arguments: { message: question } });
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

test('the tools for questions and for requests work on the same records', async () => {
  const { id } = await dataOf(employee, 'intranet_ask_hr', { question: 'Who orders the cake?' });
  expect((await dataOf(hr, 'intranet_list_inbox', { search: 'cake' })).requests).toMatchObject([
    { id, queue: 'hr' },
  ]);
  await dataOf(hr, 'intranet_answer_question', { id, answer: 'We do.' });
  expect(await refusalOf(hr, 'intranet_answer_question', { id, answer: 'Nobody.' })).toBe('already_answered');

  await dataOf(employee, 'intranet_reply_to_request', { id, message: 'And the candles?' });
  expect((await dataOf(employee, 'intranet_list_questions', { waiting: true })).questions).toMatchObject([
    { id },
  ]);
  await dataOf(hr, 'intranet_move_request', { id, queue: 'facilities' });
  expect(await refusalOf(hr, 'intranet_answer_question', { id, answer: 'No.' })).toBe('question_not_found');
  expect((await dataOf(hr, 'intranet_list_staff_questions', { search: 'cake' })).questions).toEqual([]);
  await dataOf(await company.signIn('facilities'), 'intranet_answer_request', {
    id,
    answer: 'In the drawer.',
  });
  expect((await dataOf(employee, 'intranet_list_questions')).questions).toMatchObject([
    { id, answer: 'In the drawer.' },
  ]);
});

test('a person can have ten questions waiting', async () => {
  for (let count = 1; count <= 10; count++)
    await dataOf(manager, 'intranet_ask_hr', { question: `Why ${count}?` });
  expect(await refusalOf(manager, 'intranet_ask_hr', { question: 'Why not?' })).toBe('too_many_questions');
  await dataOf(manager, 'intranet_open_request', { queue: 'it', message: 'Why not?' });
});
