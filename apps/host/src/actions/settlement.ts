import { type Caller, localeSchema } from '@atrium/contracts';
import { joinSentences } from '@atrium/messages';
import { Log, repeat, type Repeating } from '@atrium/service';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Accounts } from '../identity/accounts.js';
import { Servers } from '../tools/servers.js';
import { PLAIN_ERROR } from '../tools/tool-reply.js';
import { ActionStore } from './action-store.js';
import type { StoredAction } from './action.js';
import { Proposals } from './proposals.js';

const CHECK_EVERY_MS = 1000;
const BATCH = 20;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** About five minutes' worth, which is time for a rolling upgrade to end. */
const ATTEMPTS_AT_UNKNOWN_TOOL = 25;

/** Carries a yes to its server, and keeps asking until the outcome is known. */
@Injectable()
export class Settlement implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private job: Repeating | undefined;

  constructor(
    private readonly actions: ActionStore,
    private readonly proposals: Proposals,
    private readonly servers: Servers,
    private readonly accounts: Accounts,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.job = repeat('settle actions', CHECK_EVERY_MS, this.log, () => this.settleOverdue());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.job?.stop();
  }

  /** Returns the action as it is stored afterwards, so that every repeat of a yes shows the same receipt. */
  async confirm(action: StoredAction, caller: Caller): Promise<StoredAction> {
    const isFirst = await this.actions.confirm(action.id, caller.channel);
    const current = await this.actions.reread(action);
    // Only a call with an idempotency key may be repeated.
    if (current.status !== 'confirmed' || !(isFirst || current.fingerprint)) return current;
    await this.send(current, caller);
    return this.actions.reread(action);
  }

  private async settleOverdue(): Promise<boolean> {
    const overdue = await this.actions.leaseOverdue(BATCH);
    await Promise.all(
      overdue.map(async (action) => {
        const identity = action.fingerprint ? await this.accounts.byId(action.accountId) : undefined;
        if (identity) await this.send(action, identity.caller);
        else await this.actions.markUnknown(action.id);
      }),
    );
    return overdue.length === BATCH;
  }

  private async send(action: StoredAction, person: Caller): Promise<void> {
    const { id, fingerprint, timeZone, channel } = action;
    // The person's roles count as they are now, but their words mean what they meant in the preview.
    const caller = { ...person, timeZone, channel, locale: localeSchema.parse(action.locale) };
    const tool = { server: action.server, name: action.tool, title: action.title };
    const options = fingerprint ? { idempotencyKey: id, fingerprint } : {};
    const reply = await this.servers.call(caller, tool, action.arguments, options);

    // A replica of another release may not know the tool. Its no is not stored under the key, so it proves nothing.
    const isUnknownTool = fingerprint && reply.status === 'refused' && reply.refusal.code === PLAIN_ERROR;

    if (reply.status === 'ok') {
      await this.actions.markDone(id, reply);
    } else if (reply.status === 'refused' && !isUnknownTool) {
      const fresh = fingerprint ? await this.proposals.preview(caller, tool, action.requested) : undefined;
      const again = fresh?.status === 'proposed' ? fresh : undefined;
      const { reason, nextStep } = reply.refusal;
      await this.actions.markRefused(
        action,
        joinSentences([reason, again ? '' : nextStep], caller.locale),
        caller,
        again,
      );
    } else if (fingerprint && !(isUnknownTool && action.attempts >= ATTEMPTS_AT_UNKNOWN_TOOL)) {
      await this.actions.retryIn(id, Math.min(FIRST_RETRY_MS * 2 ** action.attempts, LONGEST_RETRY_MS));
    } else {
      await this.actions.markUnknown(id);
    }
  }
}
