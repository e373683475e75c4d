import { GRANTED_ROLES } from '@atrium/contracts';
import { type Message, roleNames } from '@atrium/messages';

/** Names the role that best tells this person from others. */
export function mainRole(roles: string[]): Message {
  const role = [...GRANTED_ROLES, 'manager' as const].find((candidate) => roles.includes(candidate));
  return roleNames[role ?? 'employee']();
}
