import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Action,
  actionSchema,
  type Arguments,
  problemSchema,
  type Turn,
  turnSchema,
} from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import type { z } from 'zod';
import type { Journal, Write } from './journal.js';

const PAUSE_MS = 500;
const PATIENCE_MS = 180_000;
const UNDECIDED = ['waiting', 'confirmed'];

/** Uses the host's API as a patient employee would: after an error they look again, and they believe what they see. */
export class Person {
  constructor(
    readonly id: string,
    private readonly host: HostClient,
    private readonly journal: Journal,
    private readonly signal: AbortSignal,
  ) {}

  /** Undefined if a rule refuses it. */
  async propose(tool: string, input: Arguments, mark: string): Promise<Write | undefined> {
    for await (const _ of this.attempts(`a preview of ${tool}`)) {
      const turn = await this.request('POST', '/api/chat/calls', turnSchema, { tool, arguments: input });
      const [action] = turn?.actions ?? [];
      if (action) {
        const about = { actionId: action.id, tool, mark, personId: this.id };
        const write: Write = { ...about, saidYes: false, wasInterrupted: false, told: [], receipts: [] };
        this.journal.writes.push(write);
        return write;
      }
      if (turn?.steps[0]?.status === 'refused') break;
    }
    this.journal.refusedPreviews++;
    return undefined;
  }

  async decline({ actionId }: Write): Promise<void> {
    await this.request('POST', `/api/actions/${actionId}/cancel`, turnSchema);
  }

  /** Resolves to the receipt's data, if there is one. A yes that was stored is left for the hosts to finish. */
  async confirm(write: Write, clicks: number): Promise<Arguments | undefined> {
    const path = `/api/actions/${write.actionId}`;
    const click = async (): Promise<void> => {
      write.saidYes = true;
      const turn = await this.request('POST', `${path}/confirm`, turnSchema);
      if (turn) noteTurn(write, turn);
    };
    await Promise.all(Array.from({ length: clicks }, click));
    for await (const _ of this.attempts(`the outcome of ${write.tool}, action ${write.actionId}`)) {
      if (!write.told.every((status) => UNDECIDED.includes(status))) break;
      write.wasInterrupted = true;
      const action = await this.request('GET', path, actionSchema);
      if (action) noteAction(write, action);
      if (action?.status === 'waiting') await click();
    }
    return write.receipts[0];
  }

  private async *attempts(awaited: string): AsyncGenerator<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      this.signal.throwIfAborted();
      yield;
      await sleep(PAUSE_MS);
    }
    throw new Error(`Someone waited ${PATIENCE_MS / 1000} s in vain for ${awaited}.`);
  }

  /** Undefined after any error. An outage excuses nginx's 502, a cut connection, and a 503 that says when to retry. */
  private async request<Body>(
    method: string,
    path: string,
    schema: z.ZodType<Body>,
    body?: unknown,
  ): Promise<Body | undefined> {
    const reply = await this.host.send(method, path, body).catch(() => undefined);
    if (reply?.status === 200) return schema.parse(reply.body);
    const problem = problemSchema.safeParse(reply?.body).data;
    this.journal.countFailure(
      problem ? `${problem.status} ${problem.code}` : `${reply?.status ?? 'cut'} at nginx`,
    );
    if (problem && !(problem.status === 503 && reply?.headers.has('retry-after')))
      this.journal.wrongAnswers.push(`${method} ${path} answered ${problem.status}: ${problem.detail}`);
    return undefined;
  }
}

function noteAction(write: Write, { status, receipt }: Pick<Action, 'status' | 'receipt'>): void {
  write.told.push(status);
  if (receipt) write.receipts.push(receipt.data);
}

function noteTurn(write: Write, { actions, receipts: [receipt] }: Turn): void {
  const action = receipt
    ? { status: 'done' as const, receipt }
    : actions.find(({ id }) => id === write.actionId);
  if (action) noteAction(write, action);
}
