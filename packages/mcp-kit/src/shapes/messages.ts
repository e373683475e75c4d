import { defineMessages } from '@atrium/messages';
import { defineRefusals } from '../authoring/declared-refusals.js';

export const messages = defineMessages({
  agenda: { en: 'Needs you today', zh: '今天需要你处理', pl: 'Na dziś' },
  edit: { en: 'Edit', zh: '编辑', pl: 'Edytuj' },
  remove: { en: 'Remove', zh: '删除', pl: 'Usuń' },
  name: { en: 'Name', zh: '名称', pl: 'Nazwa' },
  aRequest: { en: 'a request', zh: '申请', pl: 'wniosek' },
  approved: { en: 'Approved {what}', zh: '批准了{what}', pl: 'Zatwierdzono {what}' },
  rejected: { en: 'Rejected {what}', zh: '驳回了{what}', pl: 'Odrzucono {what}' },
  listed: {
    en: '{title}: {count, plural, =0 {none} other {# shown}}.',
    zh: '{title}：{count, plural, =0 {暂无} other {显示 # 条}}。',
    pl: '{title}: {count, plural, =0 {brak} other {pokazano #}}.',
  },
  saved: {
    en: '{preview, select, true {Save {subject} as shown?} other {Saved: {subject}.}}',
    zh: '{preview, select, true {要按以下内容保存“{subject}”吗？} other {已保存：{subject}。}}',
    pl: '{preview, select, true {Zapisać w tej postaci: {subject}?} other {Zapisano: {subject}.}}',
  },
  removed: {
    en: '{preview, select, true {Remove {subject}?} other {Removed: {subject}.}}',
    zh: '{preview, select, true {要删除“{subject}”吗？} other {已删除：{subject}。}}',
    pl: '{preview, select, true {Usunąć: {subject}?} other {Usunięto: {subject}.}}',
  },
});

export const refuse = defineRefusals({
  notFound: {
    code: 'not_found',
    status: 404,
    reason: { en: 'That record does not exist.', zh: '该记录不存在。', pl: 'Taki wpis nie istnieje.' },
    nextStep: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  },
  ownRequest: {
    code: 'own_request',
    status: 403,
    reason: {
      en: 'You cannot decide your own request.',
      zh: '不能审批自己的申请。',
      pl: 'Nie możesz rozpatrzyć własnego wniosku.',
    },
    nextStep: {
      en: 'Someone else has to decide it.',
      zh: '请等待其他审批人处理。',
      pl: 'Musi to zrobić ktoś inny.',
    },
  },
  alreadyDecided: {
    code: 'already_decided',
    status: 409,
    reason: {
      en: 'That request is no longer open.',
      zh: '该申请已处理完毕。',
      pl: 'Ten wniosek jest już zamknięty.',
    },
    nextStep: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  },
});
