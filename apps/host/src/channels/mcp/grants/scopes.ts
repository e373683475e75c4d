import type { GrantedScope } from '@atrium/contracts';
import { withImpliedScopes } from '../../../identity/credentials.js';

/** Every consent grants it. */
export const READ = 'read';
/** It adds an ID token that names the account's id, and nothing else. */
export const OPENID = 'openid';
export const CONNECTION_DAYS = 90;
/** Where an authorization request goes for its answer. Its cookie counts only below this. */
export const CONSENTS_ROUTE = 'api/consents';

/** What the person is asked about. A client that names none of Atrium's scopes leaves the choice to them. */
export function offeredScopes(requested: string, allowed: GrantedScope[]): GrantedScope[] {
  const named = requested.split(' ');
  const wanted = withImpliedScopes(named);
  return wanted.length > 0 || named.includes(READ)
    ? wanted.filter((scope) => allowed.includes(scope))
    : allowed;
}
