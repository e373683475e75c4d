import { BlockList } from 'node:net';
import { runInThisContext } from 'node:vm';
import { eventually } from '@atrium/testing';
import { causeOf } from '../src/platform/cause.js';
import { readRemote } from '../src/admin/servers/server-fields.js';
import { isBarred, METADATA_ADDRESSES } from '../src/servers/outside/barred-addresses.js';
import { Connection } from '../src/servers/outside/connection.js';
import { OutsideServer } from '../src/servers/outside/outside-server.js';
import { OddServer, READ_ONLY } from './outside-support.js';

const tool = (name: string, annotations?: object) => ({ name, inputSchema: { type: 'object' }, annotations });
const callOf = (name: string) => ({ method: 'tools/call', params: { name } });
const policy = { trustReadOnly: true, toolsOn: true, switchedOn: [], switchedOff: [] };
const quiet = { info: () => undefined, warn: () => undefined };
let odd: OddServer;
let mount: OutsideServer;

beforeEach(async () => {
  odd = new OddServer();
  odd.hasStream = true;
  odd.tools = [tool('keep', READ_ONLY), tool('drop')];
  await odd.start();
  mount = new OutsideServer(
    { name: 'odd', target: { url: odd.url, headers: {} }, timeoutMs: 60_000, policy },
    quiet,
  );
  await mount.refresh();
  await eventually(() => expect(odd.streams.size).toBe(1));
});

afterEach(async () => {
  await mount.close();
  await odd.stop();
});

describe('while the clock stands still', () => {
  // The built code runs outside jest's sandbox, and has its own `Date`.
  const clock = runInThisContext('Date');
  const { now } = clock;
  beforeEach(async () => {
    const stopped = now();
    clock.now = () => stopped;
    await mount.refresh();
  });
  afterEach(() => void (clock.now = now));

  test('list_changed alone brings new, changed and removed tools', async () => {
    const offered = () => mount.offers.map(({ name, saysReadOnly }) => [name, saysReadOnly]);
    const listings = () => odd.received.filter(({ method }) => method === 'tools/list').length;
    odd.tools = [tool('keep'), tool('fresh', READ_ONLY)];
    const before = listings();
    mount.refreshIfDue();
    await mount.send(callOf('keep'));
    expect(listings()).toBe(before);

    odd.notify('notifications/tools/list_changed');
    await eventually(() => {
      mount.refreshIfDue();
      expect(offered()).toEqual([
        ['keep', false],
        ['fresh', true],
      ]);
    });
  });

  test.each([
    ['notifications', () => Array.from({ length: 1001 }, () => odd.notify('notifications/message'))],
    ['one endless event', () => odd.pour(`data: ${'x'.repeat(5 << 20)}`)],
    ['large events', () => odd.pour(`: ${'x'.repeat(1 << 20)}\n\n`.repeat(17))],
  ])('a flood of %s ends the connection, and the next call gets a new one', async (_kind, flood) => {
    flood();
    await eventually(() => expect(odd.streams.size).toBe(0));
    expect(await mount.send(callOf('keep'))).toMatchObject({ content: [{ text: 'fine' }] });
    expect(odd.received.filter(({ method }) => method === 'initialize')).toHaveLength(2);
  });
});

test('with 32 calls under way, one more is not sent', async () => {
  odd.results.hang = () => undefined;
  const hanging = Promise.allSettled(Array.from({ length: 32 }, () => mount.send(callOf('hang'))));
  await eventually(() => expect(odd.callsOf('hang')).toHaveLength(32));
  await expect(mount.send(callOf('keep'))).rejects.toMatchObject({ why: 'busy' });
  expect(odd.callsOf('keep')).toEqual([]);
  await mount.close();
  await hanging;
});

test('only 500 tools are taken, and none with a huge or a very deep schema', async () => {
  const deep = Array.from({ length: 50 }).reduce((inner) => ({ properties: { inner } }), {});
  odd.tools = [
    { name: 'huge', inputSchema: { description: 'x'.repeat(100_000) } },
    { name: 'deep', inputSchema: deep },
    ...Array.from({ length: 600 }, (_, index) => tool(`tool${index}`)),
  ];
  await mount.refresh();
  expect([mount.offers.length, mount.offers[0].name, mount.listing.leftOut]).toEqual([498, 'tool0', 104]);
});

describe('barred addresses', () => {
  // Nothing connects to these: the two functions only read them.
  test.each([
    '169.254.169.254',
    '0xa9fea9fe',
    '[::ffff:169.254.170.2]',
    '[fe80::1]',
    '[fd00:ec2::254]',
    '100.100.100.200',
    'metadata.google.internal',
  ])('the console refuses %s', (host) => {
    expect(() => readRemote({ url: `http://${host}/mcp` })).toThrow(
      expect.objectContaining({ draft: expect.objectContaining({ code: 'barred_address' }) }),
    );
  });

  test("a company's own network is not among them", () => {
    const own = ['10.1.2.3', '192.168.0.7', '100.100.100.201', '127.0.0.1', '[fd12::1]', 'wiki.example'];
    expect(own.filter((host) => isBarred(host, METADATA_ADDRESSES))).toEqual([]);
  });

  test('no request goes to one, by its number or by a name', async () => {
    const loopback = new BlockList();
    loopback.addAddress('127.0.0.1');
    loopback.addAddress('::1', 'ipv6');
    const outcome = async (url: string, barred: BlockList) => {
      const connection = new Connection(
        { target: { url, headers: {} }, timeoutMs: 60_000, barred },
        () => undefined,
      );
      return connection
        .open()
        .then(() => 'open', causeOf)
        .finally(() => connection.close());
    };
    const named = odd.url.replace('127.0.0.1', 'localhost');
    const before = odd.received.length;
    expect([await outcome(odd.url, loopback), await outcome(named, loopback)]).toEqual([
      'BarredAddress',
      'BarredAddress',
    ]);
    expect(odd.received).toHaveLength(before);
    expect(await outcome(named, METADATA_ADDRESSES)).toBe('open');
  });
});
