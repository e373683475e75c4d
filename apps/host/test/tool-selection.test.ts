import { countWords, lessonsOf, Reader, train, Understanding } from '@atrium/language';
import { ToolSelection } from '../src/assistant/agent/tool-selection.js';
import { NO_PAST } from '../src/assistant/turn/past.js';
import { asFunction } from '../src/models/tool-spec.js';
import { Toolset } from '../src/servers/toolset.js';
import { ToolSearch } from '../src/servers/search/tool-search.js';
import { plainTool } from './model-support.js';

const VERBS = 'create list archive export rename share restore compare approve measure'.split(' ');
const THINGS =
  `ticket invoice contract printer sensor badge survey supplier shipment laptop license course vehicle
  desk visitor incident budget campaign lead quote warehouse pallet recipe playlist dashboard alarm certificate domain
  server backup repository pipeline release secret queue topic report template signature folder photo video podcast
  newsletter coupon refund subscription tenant region cluster`.split(/\s+/);
const SCHEMA = {
  type: 'object',
  properties: Object.fromEntries(
    ['owner', 'label', 'since', 'reason'].map((name) => [
      name,
      { type: 'string', description: `The ${name} of the record in question` },
    ]),
  ),
};
const outside = THINGS.flatMap((thing) =>
  VERBS.map((verb) =>
    plainTool(`${thing}.${verb}`, SCHEMA, { description: `Use it to ${verb} a ${thing}.` }),
  ),
);
const own = [
  plainTool('catalog_search'),
  plainTool('bikes_mine'),
  plainTool('bikes_return', SCHEMA, {
    writes: true,
    examples: { en: ['Give back my bike'], zh: ['我要归还自行车'], pl: ['Oddaj mój rower'] },
    fields: { id: { kind: 'record', label: 'Loan', listedBy: 'bikes_mine' } },
  }),
  plainTool('bikes_set_up', SCHEMA, { consoleOnly: true, description: 'Set up a bike.' }),
];
const many = new Toolset([outside, own]);
const LARGE = { contextTokens: 1_000_000, mostTools: 128 };

const lessons = lessonsOf(own);
const reader = new Reader(own, new Understanding(train(lessons), countWords(lessons)));
const NO_ENCODER = { encode: async () => undefined, encodeInBackground: async () => undefined };
const search = new ToolSearch(many, reader, NO_ENCODER);
const select = (toolset, message) =>
  ToolSelection.of({ toolset, past: NO_PAST, message }, new ToolSearch(toolset, reader, NO_ENCODER));
const offer = (message: string, past = NO_PAST) => ToolSelection.of({ toolset: many, past, message }, search);
const names = (selection: ToolSelection, limits = LARGE) =>
  selection.toolsFor(limits).map(({ name }) => name);

test('tools that fit are all offered, without the search', async () => {
  const selection = await select(new Toolset([own]), 'hello');
  expect(names(selection)).toEqual(['bikes_mine', 'bikes_return']);
});

test('of 500 tools the wanted one is offered with the search, in under 4,000 tokens', async () => {
  expect(outside).toHaveLength(500);
  for (const { name } of outside.filter((_, index) => index % 7 === 0)) {
    const [thing, verb] = name.split('.');
    const tools = (await offer(`could you ${verb} the ${thing}s from last week?`)).toolsFor(LARGE);
    expect(tools.map((tool) => tool.name)).toEqual(
      expect.arrayContaining([expect.stringMatching(`^${thing}_${verb}_`), 'catalog_search']),
    );
    expect(JSON.stringify(tools.map(asFunction)).length / 3).toBeLessThan(4000);
  }
});

test('long definitions and a small window leave room for fewer', async () => {
  const wordy = outside.map((tool) => ({ ...tool, description: tool.description.repeat(60) }));
  const selection = await select(new Toolset([wordy, own]), 'share a ticket');
  const sizeAt = (contextTokens: number) =>
    JSON.stringify(selection.toolsFor({ ...LARGE, contextTokens }).map(asFunction)).length / 3;
  expect(sizeAt(1_000_000)).toBeLessThan(4000);
  expect(sizeAt(4096)).toBeLessThan(4096 / 3);
});

test.each(['give the bike back', '归还自行车', 'oddaj rower'])(
  'a tool comes with the list that gives its id: %s',
  async (message) => {
    expect(names(await offer(message), { ...LARGE, mostTools: 3 })).toEqual([
      'catalog_search',
      'bikes_mine',
      'bikes_return',
    ]);
  },
);

test('the order does not depend on the wording', async () => {
  expect(names(await offer('give back my bike, and a ticket'))).toEqual(
    names(await offer('a ticket, and give back my bike')),
  );
});

test('a short follow-up keeps the tools of the message before, and a search adds to them', async () => {
  const selection = await offer('and the other?', {
    turns: [{ message: 'give back my bike', record: null }],
    actions: [],
    asked: [],
  });
  expect(names(selection)).toContain('bikes_return');
  expect(names(selection).join()).not.toContain('pallet_measure');
  selection.load((await search.find('measure a pallet')).slice(0, 5).map(({ name }) => name));
  expect(names(selection).join()).toContain('pallet_measure');
});

test('a console tool is never found', async () => {
  expect((await search.find('set up a bike')).map(({ name }) => name)).not.toContain('bikes_set_up');
});

test('an outside tool is found by the meaning of its description, in another language', async () => {
  // Stands for an encoder that knows one word in two languages.
  const encode = async (text) => Float32Array.from(/invoice|faktur/.test(text) ? [1, 0] : [0, 1]);
  const tools = new Toolset([outside.map((tool) => ({ ...tool, outside: true })), own]);
  const found = async (encoder) =>
    (await new ToolSearch(tools, reader, encoder).find('wystaw fakturę')).slice(0, 8).map(({ name }) => name);
  expect((await found({ encode, encodeInBackground: encode })).join()).toContain('invoice');
  expect((await found(NO_ENCODER)).join()).not.toContain('invoice');
});
