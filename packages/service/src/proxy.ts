import { Agent, type Dispatcher, EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import { ProxySettings } from './settings/proxy-settings.js';

export interface ProxyOptions extends Pick<Agent.Options, 'headersTimeout' | 'bodyTimeout' | 'connect'> {
  /** The addresses of Atrium's own apps, which never go through the proxy. */
  ownUrls?: string[];
  settings?: ProxySettings;
}

/** Goes through the company's proxy, except to loopback, to Atrium's own apps and to what NO_PROXY names. */
export function proxyDispatcher({
  ownUrls = [],
  settings = new ProxySettings(),
  ...options
}: ProxyOptions = {}): Dispatcher {
  const own = new Set(ownUrls.map((url) => new URL(url).origin));
  const proxies = {
    ...options,
    httpProxy: settings.http?.href ?? '',
    httpsProxy: settings.https?.href ?? '',
    noProxy: settings.noProxy,
  };
  const requests = new EnvHttpProxyAgent(proxies);
  // A proxy would not pass on a WebSocket's upgrade, so that takes a tunnel even without TLS.
  const sockets = new EnvHttpProxyAgent({ ...proxies, proxyTunnel: true });
  return new Agent(options).compose((direct) => (request, handler) => {
    const url = new URL(request.origin ?? '');
    if (own.has(url.origin) || settings.isDirect(url)) return direct(request, handler);
    return (request.upgrade ? sockets : requests).dispatch(request, handler);
  });
}

/** Every `fetch` of this process then follows `proxyDispatcher`, whatever NODE_USE_ENV_PROXY says. */
export function proxyEveryFetch(options: ProxyOptions = {}): void {
  setGlobalDispatcher(proxyDispatcher(options));
}
