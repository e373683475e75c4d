import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';

export class BarredAddress extends Error {
  override name = 'BarredAddress';
}

/** Link-local ranges, and where else clouds hand a machine its credentials. IPv4 rules also hold for mapped IPv6. */
export const MACHINES_OWN = new BlockList();
MACHINES_OWN.addSubnet('169.254.0.0', 16);
MACHINES_OWN.addSubnet('fe80::', 10, 'ipv6');
MACHINES_OWN.addSubnet('64:ff9b::169.254.0.0', 112, 'ipv6');
MACHINES_OWN.addSubnet('fd00:ec2::', 32, 'ipv6');
MACHINES_OWN.addAddress('fd20:ce::254', 'ipv6');
for (const address of ['100.100.100.200', '168.63.129.16', '192.0.0.192']) MACHINES_OWN.addAddress(address);

/** False for a name, which says nothing until it is looked up. */
export function isBarred(host: string, barred: BlockList): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  return family !== 0 && barred.check(address, family === 6 ? 'ipv6' : 'ipv4');
}

/** The check is part of each connection's own look-up, so a name cannot pass it and then point elsewhere. */
export async function fetchAvoiding(barred: BlockList): Promise<FetchLike> {
  const { Agent, fetch } = await import('undici');
  const checkedLookup: LookupFunction = (name, options, done) =>
    lookup(name, options, (error, found, family) => {
      const addresses = error
        ? []
        : [found].flat().map((each) => (typeof each === 'string' ? each : each.address));
      done(
        addresses.some((address) => isBarred(address, barred)) ? new BarredAddress() : error,
        found,
        family,
      );
    });
  const dispatcher = new Agent({ connect: { lookup: checkedLookup } });
  return async (url, init) => {
    if (isBarred(new URL(url).hostname, barred)) throw new BarredAddress();
    return (await fetch(url, { ...(init as object), dispatcher })) as unknown as Response;
  };
}
