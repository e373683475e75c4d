import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { ProxySettings } from '@atrium/service';
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';

export class BarredAddress extends Error {
  override name = 'BarredAddress';
}

/** Link-local ranges, and where else clouds hand a machine its credentials. IPv4 rules also hold for mapped IPv6. */
export const METADATA_ADDRESSES = new BlockList();
METADATA_ADDRESSES.addSubnet('169.254.0.0', 16);
METADATA_ADDRESSES.addSubnet('fe80::', 10, 'ipv6');
METADATA_ADDRESSES.addSubnet('64:ff9b::169.254.0.0', 112, 'ipv6');
METADATA_ADDRESSES.addSubnet('fd00:ec2::', 32, 'ipv6');
METADATA_ADDRESSES.addAddress('fd20:ce::254', 'ipv6');
for (const address of ['100.100.100.200', '168.63.129.16', '192.0.0.192'])
  METADATA_ADDRESSES.addAddress(address);

/** A proxy in a cloud can look these up even where this machine cannot. */
const METADATA_NAME = /^(metadata(\.google\.internal|\.goog)?|instance-data(\..+\.internal)?)\.?$/;

/** False for any other name, which says nothing until it is looked up. */
export function isBarred(host: string, barred: BlockList): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  return family === 0 ? METADATA_NAME.test(host) : barred.check(address, family === 6 ? 'ipv6' : 'ipv4');
}

/**
 * The check is part of each direct connection's own look-up, so a name cannot pass it and then point elsewhere. A proxy
 * looks names up by itself, so there the name is checked before each request, as far as this machine can look it up.
 */
export async function fetchAvoiding(
  barred: BlockList,
  settings = new ProxySettings(),
  lookUp: LookupFunction = lookup,
): Promise<FetchLike> {
  const [{ fetch }, { proxyDispatcher }] = await Promise.all([
    import('undici'),
    import('@atrium/service/proxy'),
  ]);
  const checkedLookup: LookupFunction = (name, options, done) =>
    lookUp(name, options, (error, found, family) => {
      const addresses = error
        ? []
        : [found].flat().map((each) => (typeof each === 'string' ? each : each.address));
      done(
        addresses.some((address) => isBarred(address, barred)) ? new BarredAddress() : error,
        found,
        family,
      );
    });
  const leadsToBarred = (name: string): Promise<boolean> =>
    new Promise((resolve) =>
      checkedLookup(name, { all: true }, (error) => resolve(error instanceof BarredAddress)),
    );
  const dispatcher = proxyDispatcher({ settings, connect: { lookup: checkedLookup } });
  return async (url, init) => {
    const { hostname } = new URL(url);
    if (isBarred(hostname, barred) || (settings.isSet && (await leadsToBarred(hostname))))
      throw new BarredAddress();
    return (await fetch(url, { ...(init as object), dispatcher })) as unknown as Response;
  };
}
