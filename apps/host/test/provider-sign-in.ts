import { HostClient } from '@atrium/testing';

/** Goes through the redirects as a browser does. Resolves to the person's client, or to why they were refused. */
export async function signInAtProvider(hostUrl: string, user: string) {
  const cookies = new Map<string, string>();
  let url = new URL('/auth/start', hostUrl);
  while (url.pathname !== '/signed-in') {
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      ...(url.pathname.startsWith('/interaction/') && { method: 'POST', body: `user=${user}` }),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      cookies.set(name, value);
    }
    const [body, location] = [await response.text(), response.headers.get('location')];
    if (!location) throw new Error(body);
    url = new URL(location, url);
  }
  const session = [...cookies].find(([name]) => name.endsWith('-session'))?.[1];
  return url.searchParams.get('error') ?? new HostClient(hostUrl, session);
}
