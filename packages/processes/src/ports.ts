import getPort from 'get-port';

export const LOOPBACK = '127.0.0.1';

/** A port that is free on loopback, and that this process has not handed out a moment ago. */
export function freePort(...reserved: number[]): Promise<number> {
  return getPort({ host: LOOPBACK }).then((port) => (reserved.includes(port) ? freePort(...reserved) : port));
}
