import { testCompany } from '@atrium/testing/jest';

const APP = '__name__';
const LIST = '__prefix___list_requests';
const SEND = '__prefix___send_request';

const company = testCompany({ apps: [APP] });

test('a request is stored once, not by its preview, and only its sender sees it', async () => {
  const employee = await company.mcp(APP, 'employee');
  const colleague = await company.mcp(APP, 'colleague');
  const input = { text: 'I need a hand' };

  await employee.call(SEND, input, { preview: true });
  expect((await employee.call(LIST)).data).toMatchObject({ requests: [] });

  await employee.call(SEND, input, { idempotencyKey: 'once' });
  await employee.call(SEND, input, { idempotencyKey: 'once' });
  expect((await employee.call(LIST)).data).toMatchObject({ requests: [input] });
  expect((await colleague.call(LIST)).data).toMatchObject({ requests: [] });
});
