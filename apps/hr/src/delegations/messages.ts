import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  delegate: { en: 'Delegate approvals', zh: '委托审批', pl: 'Wyznacz zastępstwo w akceptacjach' },
  delegations: { en: 'Delegations', zh: '审批委托', pl: 'Zastępstwa' },
  standIn: { en: 'Stand-in', zh: '代理人', pl: 'Zastępca' },
  dates: { en: 'Dates', zh: '期间', pl: 'Okres' },
  end: { en: 'End a delegation', zh: '取消审批委托', pl: 'Zakończ zastępstwo' },
  delegated: {
    en: '{preview, select, true {Let {name} decide your team’s requests on {dates}?} other {{name} can decide your team’s requests on {dates}, and so can you.}}',
    zh: '{preview, select, true {要委托{name}在{dates}代你审批吗？} other {{name}可在{dates}代你审批，你本人仍可审批。}}',
    pl: '{preview, select, true {Czy {name} ma rozpatrywać wnioski Twojego zespołu w okresie {dates}?} other {{name} może rozpatrywać wnioski Twojego zespołu w okresie {dates}. Ty nadal też.}}',
  },
  ended: {
    en: '{preview, select, true {End the delegation to {names}?} other {The delegation to {names} has ended.}}',
    zh: '{preview, select, true {要取消对{names}的审批委托吗？} other {已取消对{names}的审批委托。}}',
    pl: '{preview, select, true {Zakończyć zastępstwo ({names})?} other {Zakończono zastępstwo ({names}).}}',
  },
  asked: {
    en: '{name} has asked you to decide their team’s requests on {dates}.',
    zh: '{name}委托你在{dates}代为审批。',
    pl: '{name} prosi Cię o rozpatrywanie wniosków zespołu w okresie {dates}.',
  },
  released: {
    en: '{name} no longer needs you to decide requests on {dates}.',
    zh: '{name}已取消{dates}对你的审批委托。',
    pl: '{name} odwołuje Twoje zastępstwo w okresie {dates}.',
  },
  nameAnother: { en: 'Name another colleague.', zh: '请指定其他同事。', pl: 'Wskaż inną osobę.' },
});
