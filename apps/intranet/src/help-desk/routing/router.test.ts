import { Router } from './router.js';

const BUILT_IN = ['hr', 'it', 'facilities'].map((id) => ({ id, name: null, description: null }));
const PAYROLL = {
  id: 'payroll',
  name: 'Payroll',
  description: 'Questions and problems with salary, 工资 or wypłata',
};

const routerWith = (encode: (request: { texts: string[] }) => unknown) =>
  new Router({ encode: (request) => Promise.resolve(encode(request)) } as never);
const byWords = async (message: string, queues: object[] = BUILT_IN) =>
  (await routerWith(() => undefined).route(message, queues as never))?.id;

test.each([
  ['it', "My laptop won't start"],
  ['it', 'the printers on the second floor print only stripes'],
  ['it', 'Ask IT: when is the next swap?'],
  ['it', 'I spoke with HR, and my laptop still has no password'],
  ['it', '我的电脑连不上无线'],
  ['it', 'Nie mogę się zalogować do poczty'],
  ['it', 'coś jest nie tak z moim laptopem'],
  ['facilities', 'the tap in the kitchen leaks, and it is getting worse'],
  ['facilities', 'I lost my access card'],
  ['facilities', '三楼的空调不制冷'],
  ['facilities', 'W łazience nie ma światła'],
  ['hr', 'My bank account has changed'],
  ['hr', '我的社保断缴了'],
  ['hr', 'Mam błąd w umowie'],
  [undefined, 'Is it true about the zebra?'],
])('with no encoder, %s gets "%s"', async (queue, message) => {
  expect(await byWords(message)).toBe(queue);
});

test("a company's own queue gets what it describes, in any language, and no more", async () => {
  const messages = [
    'my salary is short',
    '这个月工资少了',
    'nie dostałam wypłaty',
    'I have a problem with my laptop',
  ];
  const routed = await Promise.all(messages.map((message) => byWords(message, [...BUILT_IN, PAYROLL])));
  expect(routed).toEqual(['payroll', 'payroll', 'payroll', 'it']);
});

const PLUMBING = /tap|Wasserhahn/;
const encoded = (texts: string[]) => ({
  encoder: 'one',
  vectors: texts.map((text) => (PLUMBING.test(text) ? [1, 0] : [0, 1])),
});

test('an encoder finds what no word tells, and reads each description once', async () => {
  const asked: string[] = [];
  const router = routerWith(({ texts }) => {
    asked.push(...texts);
    return encoded(texts);
  });
  const plumber = { id: 'plumber', name: 'Plumber', description: 'taps' };
  const routed = await Promise.all([1, 2].map(() => router.route('Wasserhahn', [...BUILT_IN, plumber])));
  expect(routed).toEqual([plumber, plumber]);
  expect(asked.filter((text) => text === 'taps')).toHaveLength(1);
  const changed = { ...plumber, description: 'boilers' };
  expect(await router.route('Wasserhahn', [...BUILT_IN.slice(0, 2), changed])).toBeUndefined();
});

test('what the encoder failed to read is asked for again', async () => {
  let isUp = false;
  const router = routerWith(({ texts }) => (isUp || texts.length === 1 ? encoded(texts) : undefined));
  const queues = [BUILT_IN[0], { id: 'plumber', name: 'Plumber', description: 'taps' }];
  expect(await router.route('Wasserhahn', queues)).toBeUndefined();
  isUp = true;
  expect((await router.route('Wasserhahn', queues))?.id).toBe('plumber');
});
