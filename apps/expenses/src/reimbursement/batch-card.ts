import { downloadPath } from '@atrium/contracts';
import {
  type BlockDraft,
  button,
  facts,
  field,
  type FollowUpDraft,
  note,
  type Permission,
  type Presentation,
  type View,
} from '@atrium/mcp-kit';
import { format, type Message, sentences } from '@atrium/messages';
import { z } from 'zod';
import { clearButtons, SHOW_HELD } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { SERVER, TOOLS } from '../claims/tool-names.js';
import { CORRECT_ALL } from '../corrections/buttons.js';
import { type BatchResult, batchSchema, CLAIMS_DOWNLOAD, PAYMENTS_DOWNLOAD } from './batch.js';
import { messages } from './messages.js';

export function contentsOf(count: number, total: string, currency: string): Message {
  return messages.contents({ count, total: format.money(total, currency) });
}

export function createButton({ currency }: { currency: string }, upTo?: string): FollowUpDraft {
  return button(messages.createIn({ currency }), TOOLS.createBatch, { currency, upTo });
}

export function batchButtons({ id, status }: BatchResult): FollowUpDraft[] {
  if (status !== 'open') return [button(messages.reopenBatch(), TOOLS.reopenBatch, { id })];
  return [
    button(messages.payBatch(), TOOLS.payBatch, { id }),
    button(messages.cancelBatch(), TOOLS.cancelBatch, { id }),
  ];
}

export function presentBatch(
  batch: BatchResult,
  { preview }: View,
  question = messages.propose,
): Presentation {
  const { id, reference, status, claimCount, total, currency, outdated, held } = batch;
  const values = { reference, status, contents: contentsOf(claimCount, total, currency) };
  const details = facts([
    [messages.total(), format.money(total, currency)],
    [messages.claims(), format.number(claimCount)],
    [claimMessages.status(), !preview && messages.status({ status })],
  ]);
  if (preview) {
    const text = question(values);
    return { text, card: { title: messages.batch(), blocks: [details, note(text)] } };
  }
  const files: BlockDraft[] = [
    {
      type: 'file',
      label: messages.paymentsFile(),
      path: downloadPath(SERVER, PAYMENTS_DOWNLOAD, id),
      preview: false,
    },
    {
      type: 'file',
      label: messages.claimsFile(),
      path: downloadPath(SERVER, CLAIMS_DOWNLOAD, id),
      preview: false,
    },
  ];
  const withheld = [
    ...(outdated ? [messages.withheld({ count: outdated })] : []),
    ...(held ? [claimMessages.held({ count: held })] : []),
  ];
  const notes = withheld.map((text) => note(text));
  const offered = { open: notes.length > 0 ? notes : files, paid: files.slice(1) }[status] ?? [];
  return {
    text: sentences(messages.stands(values), ...withheld),
    card: {
      title: messages.batch(),
      subtitle: reference,
      blocks: [details, ...offered],
      followUps: [
        ...(outdated ? [CORRECT_ALL] : []),
        ...(held ? [SHOW_HELD, ...clearButtons({ batch: id })] : batchButtons(batch)),
      ],
    },
  };
}

/** What the tools that take one batch share. */
export const batchTool = {
  permission: ['finance'] satisfies Permission,
  atriumOnly: true,
  input: z.object({ id: field.record(messages.batch(), 'Its id', { listedBy: TOOLS.listBatches }) }),
  output: batchSchema,
  present: presentBatch,
};
