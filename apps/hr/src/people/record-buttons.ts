import { button, type FollowUpDraft } from '@atrium/mcp-kit';
import { messages as common } from '../common/messages.js';
import { messages } from './messages.js';
import type { PersonRecord } from './search.js';

export function editButton(person: PersonRecord): FollowUpDraft {
  const { version, name, email, staffNumber, locale, title, department, schedule, firstDay } = person;
  const post = { title, department, schedule, office: person.officeCode, manager: person.managerEmail };
  const details = { name, email, staffNumber, locale, firstDay };
  return button(common.edit(), 'hr_change_employee', { employee: staffNumber, version, ...details, ...post });
}

export function endOrResumeButton({ staffNumber: employee, version, lastDay }: PersonRecord): FollowUpDraft {
  return lastDay
    ? button(messages.resume(), 'hr_resume_employment', { employee, version })
    : button(messages.end(), 'hr_end_employment', { employee, version });
}
