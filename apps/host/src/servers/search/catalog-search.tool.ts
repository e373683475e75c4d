import { defineTool, field } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { z } from 'zod';
import { Catalog } from '../catalog.js';
import { MessageReaders } from './message-readers.js';
import { CATALOG_SEARCH } from './tool-search.js';

const MOST_FOUND = 8;
const LONGEST_DESCRIPTION = 400;

const messages = defineMessages({
  title: { en: 'Find a tool', zh: '查找工具', pl: 'Znajdź narzędzie' },
  query: { en: 'What you want to do', zh: '想做的事', pl: 'Co chcesz zrobić' },
  found: {
    en: '{count, plural, =0 {No tool fits that.} one {# tool may fit.} other {# tools may fit.}}',
    zh: '{count, plural, =0 {没有合适的工具。} other {找到 # 个可能合适的工具。}}',
    pl: '{count, plural, =0 {Żadne narzędzie nie pasuje.} one {Może pasować # narzędzie.} few {Mogą pasować # narzędzia.} other {Może pasować # narzędzi.}}',
  },
});

export const catalogSearch = defineTool({
  name: CATALOG_SEARCH,
  title: messages.title(),
  description: 'Finds more tools, when none of yours fits the request. Those it finds can then be called.',
  permission: 'signed-in',
  effect: 'read',
  input: z.object({ query: field.longText(messages.query(), 'What the tool should do, in a few words') }),
  output: z.object({
    tools: z.array(z.object({ name: z.string(), server: z.string(), description: z.string() })),
  }),
  inject: { catalog: Catalog, readers: MessageReaders },
  async run({ query }, { caller }, { catalog, readers }) {
    const { search } = await readers.of(await catalog.toolsFor(caller));
    const found = (await search.find(query)).slice(0, MOST_FOUND);
    return {
      tools: found.map(({ name, server, description }) => ({
        name,
        server,
        description: description.slice(0, LONGEST_DESCRIPTION).toWellFormed(),
      })),
    };
  },
  present: ({ tools }) => ({
    text: messages.found({ count: tools.length }),
    card: { title: messages.title(), blocks: [] },
  }),
});
