import { defineInbox } from '@atrium/mcp-kit';
import { waitingCorrections } from '../corrections/corrections.js';
import { waitingLeave } from '../leave/requests/waiting-leave.js';

export const listApprovals = defineInbox({
  name: 'hr_list_approvals',
  sources: [waitingCorrections, waitingLeave],
});
