import {
  CHANNEL_HEADER,
  companySchema,
  demoAccountsSchema,
  type Locale,
  type Problem,
  problemSchema,
  signedInSchema,
} from '@atrium/contracts';
import { LOOPBACK } from '@atrium/processes';
import { DEFAULT_PORT, httpUrl, port, readSettings, setting } from '@atrium/service/settings';
import { followProxy } from '@atrium/service/follow-proxy';
import { z } from 'zod';
import { CommandError } from './exit.js';
import { messages } from './messages.js';
import { plain } from './terminal.js';

const variables = z.object({
  ATRIUM_URL: httpUrl.optional(),
  ATRIUM_PORT: port.default(DEFAULT_PORT),
  ATRIUM_TOKEN: setting('a token from "atrium invite <email> --token"', (text) =>
    /^[!-~]+$/.test(text) ? text : undefined,
  ).optional(),
});

export function hostSettings(): { url: string; token: string | undefined } {
  const { ATRIUM_URL, ATRIUM_PORT, ATRIUM_TOKEN } = readSettings(variables);
  return { url: ATRIUM_URL ?? `http://${LOOPBACK}:${ATRIUM_PORT}`, token: ATRIUM_TOKEN };
}

/** The request may or may not have been carried out. */
export class NoAnswerError extends CommandError {}

/** The host said no, and did nothing. */
export class RefusedError extends CommandError {
  constructor(readonly problem: Problem) {
    super(plain(problem.detail));
  }
}

/** A running host's HTTP API, as one person. */
export class HostConnection {
  private constructor(
    readonly url: string,
    private readonly locale: Locale,
    readonly token?: string,
  ) {}

  /** With `email`, or with no token, this uses the demo's sign-in. */
  static async open(email: string | undefined, locale: Locale): Promise<HostConnection> {
    const { url, token: given } = hostSettings();
    await followProxy();
    const token =
      email === undefined && given ? given : await new HostConnection(url, locale).demoToken(email);
    return new HostConnection(url, locale, token);
  }

  get<Answer>(path: string, schema: z.ZodType<Answer>): Promise<Answer> {
    return this.send(path, schema, { method: 'GET' });
  }

  post<Answer>(path: string, schema: z.ZodType<Answer>, body: object = {}): Promise<Answer> {
    return this.send(path, schema, { method: 'POST', body: JSON.stringify(body) });
  }

  upload<Answer>(path: string, schema: z.ZodType<Answer>, body: Blob): Promise<Answer> {
    return this.send(path, schema, { method: 'POST', body });
  }

  async download(path: string): Promise<Buffer> {
    return Buffer.from(await (await this.request(path, { method: 'GET' })).arrayBuffer());
  }

  private async demoToken(given: string | undefined): Promise<string> {
    const { demo } = await this.get('/api/company', companySchema);
    if (!demo) throw new CommandError(messages.needsToken()(this.locale));
    const email =
      given ?? (await this.get('/api/demo/accounts', demoAccountsSchema)).accounts[0]?.email ?? '';
    if (given === undefined) console.error(plain(messages.askingAs({ email })(this.locale)));
    return (await this.post('/api/demo/login', signedInSchema.required(), { email })).token;
  }

  private async send<Answer>(path: string, schema: z.ZodType<Answer>, request: RequestInit): Promise<Answer> {
    const response = await this.request(path, request);
    const answer = schema.safeParse(await response.json().catch(() => undefined));
    if (answer.success) return answer.data;
    throw new NoAnswerError(messages.notAtrium({ url: this.url, status: response.status })(this.locale));
  }

  private async request(path: string, request: RequestInit): Promise<Response> {
    const { url, locale, token } = this;
    const headers = {
      accept: 'application/json',
      'content-type': 'application/json',
      [CHANNEL_HEADER]: 'cli',
      // Most terminals are set to English whatever their owner speaks, so that is left to the account.
      ...(locale !== 'en' && { 'accept-language': locale }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(url + path, { ...request, headers }).catch(() => {
      throw new NoAnswerError(messages.unreachable({ url })(locale));
    });
    if (response.ok) return response;

    const { status } = response;
    const problem = problemSchema.safeParse(await response.json().catch(() => undefined)).data;
    if (!problem) throw new NoAnswerError(messages.notAtrium({ url, status })(locale));
    if (status === 401) throw new CommandError(messages.badToken()(locale));
    throw status >= 500 ? new NoAnswerError(plain(problem.detail)) : new RefusedError(problem);
  }
}
