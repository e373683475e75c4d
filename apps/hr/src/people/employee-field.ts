import { field } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const employeeField = field
  .employee(messages.employee(), 'Email, staff number or name; only if not the user')
  .optional();

export const anyEmployeeField = field.employee(messages.employee(), 'An email, staff number or name');
