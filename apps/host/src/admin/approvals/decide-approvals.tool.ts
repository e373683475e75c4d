import { hash, randomUUID } from 'node:crypto';
import type { Arguments } from '@atrium/contracts';
import {
  type CallContext,
  decisionInput,
  defineTool,
  field,
  type InputOf,
  note,
  type OutputOf,
  Refusal,
  Tool,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Catalog } from '../../servers/catalog.js';
import { ServerRegistry } from '../../servers/server-registry.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { ApprovalInbox, APPROVERS, readRef } from './approval-inbox.js';
import { decideExamples } from './decide-approvals.examples.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const DECIDE_APPROVALS = 'approvals_decide';
export const MOST_AT_ONCE = 50;

const resultSchema = z.object({ ref: z.string(), status: z.enum(['decided', 'refused']), text: z.string() });
type Result = z.infer<typeof resultSchema>;

const decided = (results: Result[]): Result[] => results.filter(({ status }) => status === 'decided');

const decideApprovals = defineTool({
  name: DECIDE_APPROVALS,
  title: messages.decideSeveral(),
  description:
    'Approves or rejects several waiting requests at once, across departments. One that is refused does not stop the rest.',
  permission: APPROVERS,
  effect: 'change',
  ...decideExamples,
  input: z.object({
    decision: decisionInput.decision,
    requests: field
      .custom('record', z.array(z.string().max(500)).min(1).max(MOST_AT_ONCE))(
        messages.requests(),
        'Each ref from approvals_list; leave it out for all that wait',
      )
      .optional(),
    note: decisionInput.note,
  }),
  output: z.object({ decision: z.string(), decided: z.number(), results: z.array(resultSchema) }),
  resolved: ({ results }) => ({ requests: decided(results).map(({ ref }) => ref) }),
  // Each ref pins its own request's terms.
  terms: ({ decision }) => decision,
  present({ decision, decided: count, results }, { preview }) {
    const title = (preview ? messages.proposeSeveral : messages.decidedSeveral)({ decision, count });
    const left = results.length - count;
    return {
      text: left > 0 ? messages.someLeftOut({ done: title, left }) : messages.sentence({ done: title }),
      card: {
        title,
        blocks: results.map(({ status, text }) =>
          status === 'decided' ? note(text) : note(messages.leftOut({ reason: text }), 'warning'),
        ),
      },
    };
  },
});

/** Each request is decided by its own server under its own key, so a repeat of the batch finishes it and no more. */
@Injectable()
export class DecideApprovals {
  constructor(
    private readonly inbox: ApprovalInbox,
    private readonly catalog: Catalog,
    private readonly servers: ServerRegistry,
    private readonly toolCaller: ToolCaller,
  ) {}

  @Tool(decideApprovals)
  async decide(
    { requests, ...verdict }: InputOf<typeof decideApprovals>,
    context: CallContext,
  ): Promise<OutputOf<typeof decideApprovals>> {
    const refs = [...new Set(requests ?? (await this.allWaiting(context)))];
    const key = context.delivery.idempotencyKey ?? randomUUID();
    const results = await Promise.all(refs.map((ref) => this.decideOne(context, ref, verdict, key)));
    const count = decided(results).length;
    if (count > 0) return { decision: verdict.decision, decided: count, results };

    const [first] = results;
    throw new Refusal({
      code: 'nothing_to_decide',
      status: 409,
      reason: first ? () => first.text : messages.waiting({ total: 0 }),
      nextStep: messages.openInbox(),
    });
  }

  /** Only a preview may stand for "all", since the person then sees what that is before saying yes. */
  private async allWaiting({ caller, delivery }: CallContext): Promise<string[]> {
    if (!delivery.preview) {
      throw refuse.requestsNotNamed();
    }
    const { waiting } = await this.inbox.of(caller);
    return waiting.slice(0, MOST_AT_ONCE).map(({ ref }) => ref);
  }

  private async decideOne(
    { caller, delivery: { preview } }: CallContext,
    ref: string,
    verdict: Arguments,
    key: string,
  ): Promise<Result> {
    const refused = (text: string): Result => ({ ref, status: 'refused', text });
    const target = readRef(ref);
    const known = target && (await this.catalog.toolsFor(caller)).get(target.decideWith);
    // A repeat must reach the server even if the tool has left the caller's list, or it could deny what was done.
    const isCallable =
      target &&
      this.servers.departments().includes(target.server) &&
      (!preview || (known?.previews && known.server === target.server));
    if (!isCallable) return refused(messages.unknownRequest()(caller.locale));

    const { server, decideWith: name, id, revision } = target;
    const options = preview ? { preview } : { idempotencyKey: hash('sha256', `${key} ${ref}`) };
    const reply = await this.toolCaller.call(
      caller,
      { server, name, title: name },
      { ...verdict, id, revision },
      options,
    );
    if (reply.status === 'ok') return { ref, status: 'decided', text: reply.text };
    if (reply.status === 'refused') return refused(reply.refusal.reason);
    if (preview) return refused(reply.note);
    throw new Error(`${server} did not answer a decision`);
  }
}
