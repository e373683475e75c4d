import { isUuid } from '@atrium/database';
import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages as claimMessages } from '../claims/messages.js';
import { refuse as claimRefusals } from '../claims/refusals.js';
import { TOOLS } from '../claims/tool-names.js';
import { correctClaimsExamples } from './correct-claims.examples.js';
import { messages } from './messages.js';
import { Recalculation } from './recalculation.js';
import { refuse } from './refusals.js';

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
    if (id !== undefined && !isUuid(id)) throw claimRefusals.claimNotFound();
    const { length: corrected } = await recalculation.review(context, { id });
    if (corrected > 0) return { corrected };
    throw refuse.nothingToCorrect();
  },
  present: ({ corrected: count }, { preview }) => ({
    text: messages.corrected({ preview, count }),
    card: { title: messages.correctClaims(), blocks: [] },
  }),
});
