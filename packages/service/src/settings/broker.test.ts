import { AppSettings } from './app-settings.js';
import { generateKeyPair } from './keys.js';

const { signingKey, publicKey } = generateKeyPair();

const settingsWith = (natsUrl: string | undefined) =>
  new AppSettings('hr', {
    ATRIUM_DATABASE_URL: 'postgresql://db/hr',
    ATRIUM_PUBLIC_URL: 'https://atrium.example',
    ATRIUM_SIGNING_KEY: signingKey,
    ATRIUM_NATS_URL: natsUrl,
    ATRIUM_SERVERS: JSON.stringify({
      host: { publicKey },
      hr: { url: 'http://hr/mcp', publicKey },
      facilities: { url: 'http://facilities/mcp', events: 'tcp://facilities:4000', publicKey },
      helpdesk: { url: 'http://helpdesk/mcp' },
    }),
  });

test.each([
  ['nats://broker', { servers: ['broker:4222'], tls: false, login: {} }],
  ['nats://secret@[::1]:5000', { servers: ['[::1]:5000'], tls: false, login: { token: 'secret' } }],
  [
    'tls://hr:p%40ss%2C@a:1, tls://b:2',
    { servers: ['a:1', 'b:2'], tls: true, login: { user: 'hr', pass: 'p@ss,' } },
  ],
])('reads %s', (url, expected) => {
  expect(settingsWith(url).broker).toEqual(expected);
});

test.each(['broker:4222', 'http://broker', 'nats://', 'nats://hr:12/secret@broker', 'nats://a,'])(
  'refuses %s without repeating it',
  (url) => {
    expect(() => settingsWith(url)).toThrow(/^ATRIUM_NATS_URL must be nats:.*percent-encoded\.$/);
  },
);

test('events go to the peers with an event address, or over NATS to those with a key', () => {
  expect(settingsWith(undefined).eventPeers.map(({ name }) => name)).toEqual(['facilities']);
  expect(settingsWith('nats://broker').eventPeers.map(({ name }) => name)).toEqual(['host', 'facilities']);
});
