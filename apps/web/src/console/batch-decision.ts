import { DECISIONS, type FollowUp, type ToolAnswer, type ToolInfo } from '@atrium/contracts';
import { useState } from 'react';
import { z } from 'zod';
import type { Selection } from '../cards/table-block.js';
import { useSay } from '../language/locale.js';
import { text } from './messages.js';

// The host's own inbox, which every department joins.
const INBOX = 'approvals_list';
const DECIDE = 'approvals_decide';
const inboxSchema = z.object({ approvals: z.array(z.object({ ref: z.string() })) });

interface Batch {
  selection: Selection;
  /** While rows are ticked, these stand in for the page's own buttons. */
  followUps: FollowUp[] | undefined;
}

/** A tick holds a request's `ref`, which names its revision too, so one that is edited meanwhile loses its tick. */
export function useBatchDecision(tool: ToolInfo, answer: ToolAnswer | undefined): Batch | undefined {
  const say = useSay();
  const [ticked, setTicked] = useState<string[]>([]);
  const keys = inboxSchema.safeParse(answer?.data).data?.approvals.map(({ ref }) => ref);
  if (tool.name !== INBOX || !keys) return undefined;
  const requests = keys.filter((ref) => ticked.includes(ref));
  const followUps = DECISIONS.map((decision) => ({
    label: say(text.decideTicked({ decision, count: requests.length })),
    tool: DECIDE,
    arguments: { decision, requests },
    opensForm: decision === 'reject',
  }));
  return {
    selection: { keys, ticked: requests, onChange: setTicked },
    followUps: requests.length > 0 ? followUps : undefined,
  };
}
