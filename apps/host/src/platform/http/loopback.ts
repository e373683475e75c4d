/** As a URL's `hostname` spells them. */
export const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];
