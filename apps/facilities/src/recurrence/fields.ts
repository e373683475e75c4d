import { field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { messages } from './messages.js';

export const RULE_DESCRIPTION = 'An RRULE with COUNT or UNTIL, such as FREQ=WEEKLY;COUNT=8';

export const exceptField = field
  .custom('text', z.array(z.iso.date()).max(400))(messages.except(), 'Dates of the series to skip')
  .optional();
