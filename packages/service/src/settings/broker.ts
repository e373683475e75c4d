import { setting } from './read-settings.js';

/** Where NATS is, and how to sign in. Its client reads no credentials from an address. */
export interface Broker {
  /** Each as `host:port`, which is safe to print. */
  servers: string[];
  tls: boolean;
  login: { user?: string; pass?: string; token?: string };
}

const DEFAULT_PORT = 4222;

function loginIn({ username, password }: URL): Broker['login'] {
  const name = decodeURIComponent(username);
  return password ? { user: name, pass: decodeURIComponent(password) } : { token: name };
}

export const broker = setting(
  'nats:// or tls:// addresses, separated by commas, with any password percent-encoded',
  (text): Broker | undefined => {
    const urls = text.split(',').map((address) => new URL(address.trim()));
    const isPlain = ({ protocol, hostname, pathname, search, hash }: URL): boolean =>
      /^(nats|tls):$/.test(protocol) && hostname !== '' && pathname.length <= 1 && !search && !hash;
    if (!urls.every(isPlain)) return undefined;
    const withLogin = urls.find(({ username }) => username);
    return {
      servers: urls.map(({ hostname, port }) => `${hostname}:${port || DEFAULT_PORT}`),
      tls: urls.some(({ protocol }) => protocol === 'tls:'),
      login: withLogin ? loginIn(withLogin) : {},
    };
  },
);
