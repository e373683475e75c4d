import { callerSchema } from '@atrium/contracts';
import { plainTool } from '../../../test/model-support.js';
import { ApprovalInbox } from './approval-inbox.js';

test.each([
  ['employee_not_known', 409, []],
  ['too_many_at_once', 429, undefined],
  ['tool_error', 422, undefined],
])('a list that is refused with %s (%i) counts as %j', async (code, status, expected) => {
  const lists: unknown[] = [];
  const catalog = {
    async gather(_caller, _fits, read) {
      lists.push(await read(plainTool('lockers_list_approvals')));
      return { items: [], unavailable: [] };
    },
  };
  const toolCaller = { call: async () => ({ status: 'refused', refusal: { code, status } }) };
  await new ApprovalInbox(catalog, toolCaller).of(
    callerSchema.parse({ subject: 'a', channel: 'api', locale: 'en' }),
  );
  expect(lists).toEqual([expected]);
});
