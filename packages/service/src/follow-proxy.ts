import { ProxySettings } from './settings/proxy-settings.js';

/** Each process that calls out begins with this. Without a proxy it is spared the time and memory that undici takes. */
export async function followProxy(ownUrls: string[] = []): Promise<void> {
  const settings = new ProxySettings();
  if (!settings.isSet) return;
  // The exporter of traces has an agent of its own, which reads the variables.
  Object.assign(process.env, settings.env);
  (await import('./proxy.js')).proxyEveryFetch({ ownUrls, settings });
}
