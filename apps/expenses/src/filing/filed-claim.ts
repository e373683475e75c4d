import { compact, note, type ToolDefinition } from '@atrium/mcp-kit';
import { sentences } from '@atrium/messages';
import type { z } from 'zod';
import { claimBlocks, ownerButtons, warningsOf } from '../claims/claim-card.js';
import { claimSchema, mention } from '../claims/claim.js';
import { isDuplicateFlag } from '../claims/duplicates.js';
import { messages as claimMessages } from '../claims/messages.js';
import { messages } from './messages.js';

type Shared = Pick<
  ToolDefinition<z.ZodObject, typeof claimSchema>,
  'permission' | 'output' | 'terms' | 'present'
>;

/** What the tools that send a claim for approval share. */
export function filedClaim(title = claimMessages.submitClaim(), question = messages.propose): Shared {
  return {
    permission: 'signed-in',
    output: claimSchema,
    /** A twin that arrives between the preview and the yes is warned of, but changes nothing that was agreed. */
    terms: (claim) => ({
      ...claim,
      id: undefined,
      flags: claim.flags.filter((flag) => !isDuplicateFlag(flag)),
    }),
    present(claim, { preview }) {
      const route = claim.needsFinance && messages.financeToo();
      const notes = [...warningsOf(claim), route];
      return {
        text: preview
          ? sentences(...notes, question(mention(claim)))
          : sentences(messages.done(mention(claim)), ...notes),
        card: {
          title: preview ? title : messages.submittedTitle(),
          blocks: compact([...claimBlocks(claim, preview), route && note(route)]),
          followUps: ownerButtons(claim),
        },
      };
    },
  };
}
