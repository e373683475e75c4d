import { Readable } from 'node:stream';
import type { Caller } from '@atrium/contracts';
import { ProblemError, SlackSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { Attachments } from '../../../assistant/files/attachments.js';
import { messages } from '../messages.js';
import type { SlackFile } from '../queue/work.js';
import { SlackApi } from '../slack-api.js';

const TIMEOUT_MS = 30_000;
const MOST_REDIRECTS = 3;

/** The bot's token goes with the request, so it may go to Slack alone. */
export function isSlacksOwn(address: string, apiUrl: string): boolean {
  const url = URL.parse(address);
  if (!url) return false;
  return (
    url.origin === new URL(apiUrl).origin || /^https:\/\/files(-origin)?\.slack(-gov)?\.com$/.test(url.origin)
  );
}

/** Makes a file in Slack one of the person's uploads, under the same limits as on the web. */
@Injectable()
export class Downloads {
  constructor(
    private readonly api: SlackApi,
    private readonly attachments: Attachments,
    private readonly settings: SlackSettings,
  ) {}

  async store(caller: Caller, given: SlackFile): Promise<string> {
    const { name, url } = given.url ? given : await this.lookUp(given);
    const response = url ? await this.fetch(url).catch(() => undefined) : undefined;
    // To a token that may not read the file, Slack answers with its sign-in page.
    if (!response?.ok || !response.body || response.headers.get('content-type')?.startsWith('text/html')) {
      await response?.body?.cancel();
      throw new ProblemError(
        502,
        'file_not_fetched',
        messages.fileNotFetched({ name: name ?? given.id })(caller.locale),
      );
    }
    const raw = Readable.from(response.body, { objectMode: false });
    try {
      const headers = { 'content-length': response.headers.get('content-length') ?? undefined };
      return (await this.attachments.store(caller, { headers, raw }, name)).fileId;
    } finally {
      raw.destroy();
    }
  }

  /** A file from a shared channel comes with only its id. */
  private async lookUp({ id, name }: SlackFile): Promise<SlackFile> {
    const file = (await this.api.ask((client) => client.files.info({ file: id })))?.file;
    return { id, name: file?.name ?? name, url: file?.url_private_download ?? file?.url_private };
  }

  /** Enterprise Grid redirects to another host that wants the token too, which `fetch` would drop on the way. */
  private async fetch(first: string): Promise<Response | undefined> {
    const headers = { authorization: `Bearer ${this.settings.botToken}` };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    let url = first;
    for (let hop = 0; hop <= MOST_REDIRECTS && isSlacksOwn(url, this.settings.apiUrl); hop++) {
      const response = await fetch(url, { headers, redirect: 'manual', signal });
      const location = response.headers.get('location');
      if (response.ok || !location) return response;
      await response.body?.cancel();
      url = new URL(location, url).href;
    }
    return undefined;
  }
}
