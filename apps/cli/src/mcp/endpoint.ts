import type { Locale } from '@atrium/contracts';
import { CommandError, EXIT } from '../exit.js';
import { messages } from './messages.js';

export function endpointPath(department: string | undefined, locale: Locale): string {
  if (department === undefined) return '/mcp';
  if (!/^[a-z][a-z\d-]*$/.test(department))
    throw new CommandError(messages.badDepartment()(locale), EXIT.usage);
  return `/mcp/${department}`;
}
