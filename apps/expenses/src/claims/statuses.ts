import { messages } from './messages.js';
import { Vocabulary } from './vocabulary.js';

export const statuses = new Vocabulary(
  { code: 'unknown_status', reason: messages.unknownStatus },
  {
    submitted: {
      label: messages.submitted(),
      en: 'pending, waiting for approval',
      zh: '审批中, 待审核, 未审批',
      pl: 'oczekujące, oczekujący, czekają na akceptację',
    },
    approved: {
      label: messages.approved(),
      en: 'accepted',
      zh: '已通过',
      pl: 'zatwierdzony, zatwierdzone, zaakceptowane',
    },
    paid: {
      label: messages.paid(),
      en: 'reimbursed, paid out',
      zh: '已打款, 已到账',
      pl: 'wypłacone, zwrócone',
    },
    rejected: { label: messages.rejected(), en: 'declined, denied', zh: '驳回, 被拒', pl: 'odrzucone' },
  },
);
