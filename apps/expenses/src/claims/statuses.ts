import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { Vocabulary } from './vocabulary.js';

export const statuses = new Vocabulary(refuse.unknownStatus, {
  submitted: {
    label: messages.submitted(),
    en: 'pending, waiting for approval',
    zh: '审批中, 待审核, 未审批',
    pl: 'oczekujące, oczekujący, czekają na akceptację',
  },
  escalated: {
    label: messages.escalated(),
    en: 'waiting for finance',
    zh: '财务审批中',
    pl: 'w dziale finansów',
  },
  returned: { label: messages.returned(), en: 'returned, sent back', zh: '被退回', pl: 'odesłane' },
  approved: {
    label: messages.approved(),
    en: 'accepted',
    zh: '已通过',
    pl: 'zatwierdzony, zatwierdzone, zaakceptowane',
  },
  scheduled: { label: messages.scheduled(), en: 'in a batch', zh: '待打款', pl: 'do wypłaty' },
  paid: {
    label: messages.paid(),
    en: 'reimbursed, paid out',
    zh: '已打款, 已到账',
    pl: 'wypłacone, zwrócone',
  },
  rejected: { label: messages.rejected(), en: 'declined, denied', zh: '驳回, 被拒', pl: 'odrzucone' },
  withdrawn: { label: messages.withdrawn(), en: 'taken back', zh: '撤回了的', pl: 'wycofane' },
});
