import type { Message } from '@atrium/messages';
import { departmentNames, text } from './messages.js';
import { HOST_SERVER } from './use-tools.js';

/** A server has only the name that the operator gave it. A usual one is translated, and one of two letters is taken for initials. */
export function serverName(server: string): Message {
  if (server === HOST_SERVER) return text.general();
  const usual = Object.entries(departmentNames).find(([name]) => name === server);
  if (usual) return usual[1]();
  const capitals = server.length <= 2 ? 2 : 1;
  return () => server.slice(0, capitals).toUpperCase() + server.slice(capitals).replaceAll(/[_-]/g, ' ');
}
