import { type Caller, hasRole, type Role } from '@atrium/contracts';

/** Who may use something: anyone with a valid token, or anyone with one of these roles. */
export type Permission = 'signed-in' | [Role, ...Role[]];

export function isDeclared(permission: unknown): permission is Permission {
  return permission === 'signed-in' || (Array.isArray(permission) && permission.length > 0);
}

export function permits(permission: Permission, caller: Caller): boolean {
  return permission === 'signed-in' || hasRole(caller, ...permission);
}
