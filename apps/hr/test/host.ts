import type { Arguments, Card } from '@atrium/contracts';
import type { HostClient } from '@atrium/testing';

interface HostReply<Data> {
  data: Data;
  card: Card;
  code?: string;
}
export const viaHost = async <Data = Arguments>(who: HostClient, tool: string, input: Arguments = {}) =>
  (await who.call(tool, input)).body as HostReply<Data>;
