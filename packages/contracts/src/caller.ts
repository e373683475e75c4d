import { z } from 'zod';
import { localeSchema } from './locale.js';

/** Roles that are granted to an account. */
export const GRANTED_ROLES = ['admin', 'hr', 'finance', 'facilities'] as const;
/** Roles of those whom the intranet names to handle the help desk's requests, or confidential reports. */
export const DUTIES = ['request_handler', 'concern_handler'] as const;
export type Duty = (typeof DUTIES)[number];
/** These follow from HR's records. A `delegate` decides requests for a manager who is away. */
const EMPLOYEE_ROLES = ['employee', 'manager', 'delegate'] as const;
export const ALL_ROLES = [...EMPLOYEE_ROLES, ...DUTIES, ...GRANTED_ROLES] as const;
export type Role = (typeof ALL_ROLES)[number];

/** What a person may allow a token beyond reading. */
export const GRANTED_SCOPES = ['write', 'pay', 'approve'] as const;
export type GrantedScope = (typeof GRANTED_SCOPES)[number];
/** `console` reaches console-only and Atrium-only tools. MCP endpoints never pass it on. */
export type Scope = GrantedScope | 'console';

/** Who is asking, as the host vouches for it in a signed token. */
export const callerSchema = z.object({
  /** The account's immutable id. */
  subject: z.string().min(1),
  /** Null for an account that has no employee record, such as an empty company's first admin. */
  employeeId: z.string().nullable().default(null),
  /** Plain strings, so that a role from a newer host is ignored and not refused. */
  roles: z.array(z.string()).default([]),
  /** Absent for the person themselves. A personal token or an outside client has only these. */
  scopes: z.array(z.string()).optional(),
  timeZone: z.string().default('UTC'),
  locale: localeSchema.catch('en'),
  channel: z.string().default('api'),
  /** Only with a confirmed action: when the person said yes. It travels in the signed token, so no client can set it. */
  confirmedAt: z.iso.datetime().optional(),
});

/** Roles that read other people's pay or money. An admin alone cannot hand them out. */
export const GUARDED_ROLES = ['hr', 'finance'] as const;
/** What an admin's link does not open until someone has vouched for it. */
export const GUARDED = ['pay', ...GUARDED_ROLES] as const;
export type Guarded = (typeof GUARDED)[number];

/** How the caller got into the account, and how far that shows who they are. */
export interface SignIn {
  /** Absent for Slack, and for what the operator issued. */
  id?: string;
  /** The address that they came in under. */
  address: string;
  locked: Guarded[];
  /** Whose conversations they may read. Absent for all of the account's. */
  sees?: { addresses: string[]; signIns: string[] };
  /** The id of the last notification that they may not read. */
  noticesAfter: string;
}

/** `signIn` stays in the host. A server learns of it only through the roles and scopes. */
export type Caller = z.infer<typeof callerSchema> & { signIn?: SignIn };

export function hasRole(caller: Pick<Caller, 'roles'>, ...roles: Role[]): boolean {
  return roles.some((role) => caller.roles.includes(role));
}

export function hasScope({ scopes }: Pick<Caller, 'scopes'>, scope: Scope): boolean {
  return scopes?.includes(scope) ?? true;
}
