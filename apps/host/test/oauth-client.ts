import { CHANNEL_HEADER } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';
import { auth, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js';
import type { OAuthClientInformationMixed, OAuthTokens } from '@modelcontextprotocol/sdk/shared/auth.js';

/** Nothing listens here: the tests read the redirect and do not follow it. */
export const CALLBACK = 'http://127.0.0.1:1/callback';

/** A person's browser, as far as cookies and redirects go. */
export class Browser {
  private readonly cookies = new Map<string, string>();

  constructor(private readonly person: HostClient) {}

  async visit(address: string | URL) {
    const response = await fetch(new URL(address, this.person.url), {
      redirect: 'manual',
      headers: this.headers(),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [pair = ''] = cookie.split(';');
      this.cookies.set(pair.split('=')[0] ?? '', pair);
    }
    await response.body?.cancel();
    return { status: response.status, location: response.headers.get('location') ?? '' };
  }

  api(path: string, body?: object) {
    return this.person.send(body ? 'POST' : 'GET', path, body, {
      ...this.headers(),
      [CHANNEL_HEADER]: 'web',
    });
  }

  /** Returns what was asked, and the query with which the client is called back. */
  async answer(authorizationUrl: string | URL, answer: object) {
    const { location: route } = await this.visit(authorizationUrl);
    const asked = (await this.api(`${route}/request`)).body;
    const { location } = await this.visit((await this.api(`${route}/answer`, answer)).body.next);
    return { asked, query: new URL(location).searchParams };
  }

  private headers() {
    return { cookie: [...this.cookies.values()].join('; ') };
  }
}

/** What the SDK's OAuth client needs of an app. */
export class OutsideApp implements OAuthClientProvider {
  redirectUrl = CALLBACK;
  clientMetadata = { client_name: 'Notebook', redirect_uris: [CALLBACK], token_endpoint_auth_method: 'none' };
  held: OAuthTokens | undefined;
  opened = new URL(CALLBACK);
  private verifier = '';

  constructor(
    readonly serverUrl: string,
    public client?: OAuthClientInformationMixed,
  ) {}

  clientInformation = () => this.client;
  saveClientInformation = (client: OAuthClientInformationMixed) => void (this.client = client);
  tokens = () => this.held;
  saveTokens = (tokens: OAuthTokens) => void (this.held = tokens);
  redirectToAuthorization = (url: URL) => void (this.opened = url);
  saveCodeVerifier = (verifier: string) => void (this.verifier = verifier);
  codeVerifier = () => this.verifier;

  get token() {
    return this.held?.access_token ?? '';
  }

  /** Discovers, registers, and then refreshes or opens the consent page. */
  begin(scope?: string) {
    return auth(this, { serverUrl: this.serverUrl, scope });
  }

  finish(query: URLSearchParams) {
    return auth(this, { serverUrl: this.serverUrl, authorizationCode: query.get('code') ?? '' });
  }

  async connect(person: HostClient, scopes: string[] = []) {
    this.held = undefined;
    await this.begin();
    await this.finish((await new Browser(person).answer(this.opened, { allow: true, scopes })).query);
    return this;
  }
}
