import { agendaSchema, callerSchema } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { Clock } from '@atrium/time';
import { button } from '../authoring/blocks.js';
import { CallContext } from '../authoring/context.js';
import { defineAgenda } from './agenda.js';

const messages = defineMessages({
  key: { en: 'Key to return', zh: '待还钥匙', pl: 'Klucz do zwrotu' },
  giveBack: { en: 'Give back', zh: '归还', pl: 'Oddaj' },
});

class Keys {
  heldBy = (subject: string) => [`${subject}-12`];
}

const agenda = defineAgenda({
  name: 'lockers_list_agenda',
  inject: { keys: Keys },
  load: async ({ caller }, { keys }) =>
    keys.heldBy(caller.subject).map((id) => ({
      id,
      title: messages.key(),
      summary: id,
      needs: 'action',
      at: new Date('2026-03-10T20:00:00Z'),
      buttons: [false, button(messages.giveBack(), 'lockers_return', { id })],
    })),
});

test("items are worded in the caller's language and zone, without the buttons that do not apply", async () => {
  const caller = callerSchema.parse({
    subject: 'ann',
    roles: [],
    locale: 'pl',
    timeZone: 'Asia/Shanghai',
    channel: 'test',
  });
  const result = await agenda
    .useFactory(new Keys())
    .handle({}, new CallContext(caller, undefined, new Clock()));
  expect(agendaSchema.parse(result).items).toEqual([
    {
      id: 'ann-12',
      title: 'Klucz do zwrotu',
      summary: 'ann-12',
      needs: 'action',
      at: expect.stringMatching(/^2026-03-11T04:00.*\+08:00$/),
      followUps: [{ label: 'Oddaj', tool: 'lockers_return', arguments: { id: 'ann-12' } }],
    },
  ]);
});

test('it is a read for the host to find, which no chat is offered, and by default is for employees', () => {
  expect(agenda).toMatchObject({
    effect: 'read',
    listsAgenda: true,
    consoleOnly: true,
    permission: ['employee'],
  });
  expect(defineAgenda({ name: 'keys', permission: ['facilities'], load: async () => [] }).permission).toEqual(
    ['facilities'],
  );
});
