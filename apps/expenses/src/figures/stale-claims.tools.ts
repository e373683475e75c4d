import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import {
  defineTool,
  field,
  pagingInput,
  pagingOutput,
  showMore,
  tableWindow,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { openButton } from '../claims/claim-card.js';
import { claimNotFound } from '../claims/claim-store.js';
import { claimSchema, toResult } from '../claims/claim.js';
import { messages as claimMessages } from '../claims/messages.js';
import { statuses } from '../claims/statuses.js';
import { TOOLS } from '../claims/tool-names.js';
import { messages as policyMessages } from '../policy/messages.js';
import { batchesWithBank } from '../reimbursement/batch.js';
import { CORRECT_ALL } from './buttons.js';
import { checksOf, worth } from './correction.js';
import { messages } from './messages.js';
import { Recalculation } from './recalculation.js';
import { refuse } from './refusals.js';
import { correctClaimsExamples, listStaleExamples } from './stale-claims.examples.js';

const staleSchema = claimSchema.extend({
  employee: z.string(),
  corrected: z.object({
    homeAmount: z.string().nullable(),
    flags: z.array(z.string()),
    needsFinance: z.boolean(),
  }),
  exportedIn: z.string().nullable().describe('The batch that keeps it from being corrected'),
});

export const listStale = defineTool({
  name: TOOLS.listStale,
  title: messages.staleClaims(),
  description:
    'Unpaid claims whose amount or flags differ from what the present exchange rates, allowances and policy give.',
  permission: ['finance'],
  effect: 'read',
  atriumOnly: true,
  ...listStaleExamples,
  page: { group: 'admin', order: 70 },
  input: z.object(pagingInput),
  output: z.object({ claims: z.array(staleSchema), count: z.number(), ...pagingOutput }),
  inject: { recalculation: Recalculation, directory: Directory },
  async run(input, { db }, { recalculation, directory }) {
    const window = tableWindow({ ...input, sort: 'date' });
    const stale = await recalculation.stale(db);
    const { rows, nextCursor } = toTablePage(stale.slice(window.skip, window.skip + window.take), window);
    const names = await directory.names(
      db,
      rows.map(({ claim }) => claim.employeeId),
    );
    const exported = await batchesWithBank(db);
    const claims = rows.map(({ claim, figures }) => ({
      ...toResult(claim),
      employee: names.get(claim.employeeId) ?? '',
      corrected: figures,
      exportedIn: exported.find(({ id }) => id === claim.batchId)?.reference ?? null,
    }));
    return { claims, count: stale.length, nextCursor };
  },
  present: ({ claims, count, nextCursor }, { input }) => ({
    text: messages.staleCount({ count }),
    card: {
      title: messages.staleClaims(),
      subtitle: messages.staleCount({ count }),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: claimMessages.person() },
            { label: claimMessages.date() },
            { label: claimMessages.description() },
            { label: messages.stored(), numeric: true },
            { label: messages.right(), numeric: true },
            { label: policyMessages.policy() },
            { label: claimMessages.status() },
          ],
          rows: claims.map(({ corrected, exportedIn: reference, ...claim }) => ({
            cells: [
              claim.employee,
              format.date(claim.date),
              claim.description,
              worth(claim.homeAmount, claim.homeCurrency),
              worth(corrected.homeAmount, claim.homeCurrency),
              checksOf(corrected),
              reference ? messages.withBank({ reference }) : statuses.labelOf(claim.status),
            ],
            followUps: [
              openButton(claim),
              ...(reference
                ? []
                : [{ ...CORRECT_ALL, label: messages.correct(), arguments: { id: claim.id } }]),
            ],
          })),
        },
      ],
      followUps: [...(count > 0 ? [CORRECT_ALL] : []), ...showMore(TOOLS.listStale, input, nextCursor)],
    },
  }),
});

export const correctClaims = defineTool({
  name: TOOLS.correctClaims,
  title: messages.correctClaims(),
  description:
    'Works outdated claims out again with the present exchange rates, allowances and policy, and tells their owners.',
  permission: ['finance'],
  effect: 'change',
  atriumOnly: true,
  ...correctClaimsExamples,
  input: z.object({ id: field.record(claimMessages.claim(), 'Only this one; by default all').optional() }),
  output: z.object({ corrected: z.number() }),
  inject: { recalculation: Recalculation },
  async run({ id }, context, { recalculation }) {
    if (id !== undefined && !isUuid(id)) throw claimNotFound();
    const { length: corrected } = await recalculation.review(context, { id });
    if (corrected > 0) return { corrected };
    throw refuse.nothingToCorrect();
  },
  present: ({ corrected: count }, { preview }) => ({
    text: messages.corrected({ preview, count }),
    card: { title: messages.correctClaims(), blocks: [] },
  }),
});
