import { GRANTED_SCOPES, type GrantedScope } from '@atrium/contracts';
import { oneOf, readSettings, setting } from '@atrium/service';
import { z } from 'zod';

const scopes = setting(`none, or some of ${GRANTED_SCOPES.join(', ')}, where approve needs write`, (text) => {
  const named = text === 'none' ? [] : z.array(z.enum(GRANTED_SCOPES)).parse(text.match(/[^\s,]+/g));
  return named.includes('approve') && !named.includes('write') ? undefined : named;
});

const clientSchema = z.strictObject({
  name: z.string().min(1).max(100),
  redirectUris: z.array(z.url()).min(1),
  secret: z.string().min(16).optional(),
});
export type RegisteredClient = z.infer<typeof clientSchema>;

const clients = setting(
  'JSON such as {"claude": {"name": "Claude", "redirectUris": ["https://claude.ai/api/mcp/auth_callback"]}}, with any "secret" of 16 characters or more',
  (text) =>
    new Map(Object.entries(z.record(z.string().regex(/^[!-~]+$/), clientSchema).parse(JSON.parse(text)))),
);

const variables = z.object({
  ATRIUM_MCP_SCOPES: scopes.default([...GRANTED_SCOPES]),
  ATRIUM_MCP_SSE: oneOf('on', 'off').default('off'),
  ATRIUM_MCP_REGISTRATION: oneOf('on', 'off').default('on'),
  ATRIUM_MCP_CLIENTS: clients.optional(),
});

export class GatewaySettings {
  /** The most that any token may do through MCP, whatever it was granted. */
  readonly scopes: GrantedScope[];
  readonly sse: boolean;
  /** Clients may register themselves. */
  readonly registration: boolean;
  readonly clients: Map<string, RegisteredClient>;

  constructor(env: NodeJS.ProcessEnv) {
    const given = readSettings(variables, env);
    this.scopes = GRANTED_SCOPES.filter((scope) => given.ATRIUM_MCP_SCOPES.includes(scope));
    this.sse = given.ATRIUM_MCP_SSE === 'on';
    this.registration = given.ATRIUM_MCP_REGISTRATION === 'on';
    this.clients = given.ATRIUM_MCP_CLIENTS ?? new Map<string, RegisteredClient>();
  }
}
