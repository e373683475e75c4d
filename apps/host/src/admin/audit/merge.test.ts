import * as fc from 'fast-check';
import { newestFirst, type AuditPosition, resumeAt } from './merge.js';

const SOURCES = ['host', 'host/accounts', 'hr'];

test('paging through several sources shows each row once, however many share a moment', async () => {
  const drafts = fc.array(fc.record({ second: fc.nat(2), source: fc.constantFrom(...SOURCES) }), {
    maxLength: 30,
  });
  await fc.assert(
    fc.property(drafts, fc.integer({ min: 1, max: 5 }), (drafted, size) => {
      const all = drafted
        .map(({ second, source }, index) => ({
          at: `2026-03-16T10:00:0${second}.000000Z`,
          source,
          id: index + 1,
        }))
        .toSorted(newestFirst);
      const shown: AuditPosition[] = [];
      for (let pages = 0; pages <= all.length; pages++) {
        const offered = SOURCES.flatMap((source) => {
          const before = resumeAt(source, shown.at(-1));
          const isLater = ({ at, id }: AuditPosition) =>
            !before || at < before.at || (at === before.at && id < before.id);
          return all.filter((row) => row.source === source && isLater(row)).slice(0, size);
        });
        shown.push(...offered.toSorted(newestFirst).slice(0, size));
      }
      expect(shown).toEqual(all);
    }),
    { seed: 5 },
  );
});
