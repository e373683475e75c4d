import { z } from 'zod';
import { GRANTED_ROLES } from './caller.js';

/** On the host, which alone knows to whom a role is granted. */
export const ROLE_HOLDERS_PATH = 'internal/role-holders';

export const roleHoldersRequestSchema = z.object({ role: z.enum(GRANTED_ROLES) });

/** One for each account that can sign in. It is null for an account with no employee record. */
export const roleHoldersSchema = z.object({ employeeIds: z.array(z.uuid().nullable()) });
export type RoleHolders = z.infer<typeof roleHoldersSchema>;
