import { field } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const employeeField = field
  .employee(messages.employee(), "Someone else's email, staff number or name. Leave out for the user's own.")
  .optional();
