import { setTimeout as sleep } from 'node:timers/promises';
import { Log, SlackSettings } from '@atrium/service';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type types, webApi } from '@slack/bolt';
import { causeOf } from '../../platform/cause.js';
import { clip, LONGEST_SECTION, unlinked } from './blocks/text.js';
import { clientOptions } from './client-options.js';

/** A direct message's channel, or the id of the person to whom one goes. */
export interface Destination {
  channel: string;
  threadTs?: string | undefined;
}

export const isDirect = (channel: string): boolean => channel.startsWith('D');

export interface Posted {
  channel: string;
  ts: string;
}

export interface Content {
  /** Escaped. It is what a phone shows in its notification. */
  text: string;
  blocks: types.KnownBlock[];
  /** The conversation of which it is part, if any. */
  conversationId?: string | undefined;
}

/** The one in which the app is installed. */
export interface Workspace {
  teamId: string;
  /** Its organisation, on Enterprise Grid. */
  enterpriseId: string | undefined;
  botUserId: string;
}

/** Slack said no, and would say so again. */
export class SlackRefusal extends Error {}
/** The same call may work later. */
export class SlackOutage extends Error {}

type Send<Result> = (client: webApi.WebClient) => Promise<Result>;

/** Slack's own faults, and those that the operator can mend. Work waits through both. */
const PASSING =
  /^(internal_error|fatal_error|service_unavailable|request_timeout|rate_?limited|team_added_to_org|org_login_required|invalid_auth|not_authed|token_(revoked|expired)|account_inactive|missing_scope)$/;
const BAD_BLOCKS = /^(invalid_blocks|msg_blocks_too_long)/;

function classify(error: unknown): SlackRefusal | SlackOutage {
  if (!(error instanceof webApi.WebAPIPlatformError)) {
    const isUnknownMethod = error instanceof webApi.WebAPIHTTPError && error.statusCode === 404;
    return isUnknownMethod ? new SlackRefusal('unknown_method') : new SlackOutage(causeOf(error));
  }
  // The client puts an answer that is no JSON, such as a proxy's page, in place of the code.
  const code = /^\w{1,80}$/.exec(error.data.error)?.[0];
  return code && !PASSING.test(code) ? new SlackRefusal(code) : new SlackOutage(code ?? 'not_slack');
}

@Injectable()
export class SlackApi implements OnModuleDestroy {
  private readonly client: webApi.WebClient;
  private readonly stopping = new AbortController();
  private limitedUntil = 0;
  private own: Workspace | undefined;

  constructor(
    settings: SlackSettings,
    private readonly log: Log,
  ) {
    this.client = new webApi.WebClient(settings.botToken, clientOptions(settings));
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  async workspace(): Promise<Workspace> {
    if (this.own) return this.own;
    const {
      team_id: teamId,
      enterprise_id: enterpriseId,
      user_id: botUserId = '',
    } = await this.call((client) => client.auth.test());
    if (!teamId) throw new SlackOutage('no_workspace');
    return (this.own = { teamId, enterpriseId, botUserId });
  }

  /** Waits out a 429. Only this call waits, since the limit may be one channel's. */
  async call<Result>(send: Send<Result>): Promise<Result> {
    for (;;) {
      try {
        return await send(this.client);
      } catch (error) {
        if (!(error instanceof webApi.WebAPIRateLimitedError)) throw classify(error);
        const waitMs = Math.max(error.retryAfter, 1) * 1000;
        this.limitedUntil = Math.max(this.limitedUntil, Date.now() + waitMs);
        await this.pause(waitMs);
      }
    }
  }

  /** Undefined if Slack refuses. */
  async ask<Result>(send: Send<Result>): Promise<Result | undefined> {
    try {
      return await this.call(send);
    } catch (error) {
      if (error instanceof SlackRefusal) return undefined;
      throw error;
    }
  }

  /** For what a reply can do without, such as a status. Undefined after any failure. */
  tryOnce<Result>(send: Send<Result>): Promise<Result | undefined> {
    return send(this.client).catch(() => undefined);
  }

  /** For bulk work: waits `ms`, or until no other call is waiting for a limit. */
  giveWay(ms: number): Promise<void> {
    return this.pause(ms + Math.max(this.limitedUntil - Date.now(), 0));
  }

  async post({ channel, threadTs }: Destination, { text, blocks }: Content): Promise<Posted> {
    // An unfurled link is fetched with no click, and a model could put data in its address.
    const message = { channel, thread_ts: threadTs, text, unfurl_links: false, unfurl_media: false };
    const posted = await this.call((client) => client.chat.postMessage({ ...message, blocks })).catch(
      (error: unknown) => {
        if (!(error instanceof SlackRefusal && BAD_BLOCKS.test(error.message))) throw error;
        this.log.warn('Slack refused the blocks of a message', { cause: error.message });
        return this.call((client) => client.chat.postMessage(message));
      },
    );
    return { channel: posted.channel ?? channel, ts: posted.ts ?? '' };
  }

  /** False if that message is gone or can no longer be changed. */
  async update({ channel, ts }: Posted, { text: whole, blocks }: Content): Promise<boolean> {
    // This method has no flags against unfurling. The blocks need none, since Slack links nothing in `verbatim` text.
    const text = clip(unlinked(whole), LONGEST_SECTION);
    return (
      (await this.ask((client) => client.chat.update({ channel, ts, parse: 'none', text, blocks }))) !==
      undefined
    );
  }

  private pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.stopping.signal }).catch(() => {
      throw new SlackOutage('stopping');
    });
  }
}
