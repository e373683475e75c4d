import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  correction: { en: 'Attendance correction', zh: '补卡申请', pl: 'Korekta obecności' },
  aCorrection: { en: 'an attendance correction', zh: '补卡申请', pl: 'korektę obecności' },
  request: { en: 'Ask for an attendance correction', zh: '申请补卡', pl: 'Poproś o korektę obecności' },
  correct: { en: 'Correct someone’s attendance', zh: '更正员工考勤', pl: 'Skoryguj obecność pracownika' },
  decide: { en: 'Decide an attendance correction', zh: '审批补卡申请', pl: 'Rozpatrz korektę obecności' },
  withdrawTitle: {
    en: 'Withdraw an attendance correction',
    zh: '撤回补卡申请',
    pl: 'Wycofaj korektę obecności',
  },
  withdraw: { en: 'Withdraw', zh: '撤回', pl: 'Wycofaj' },
  clockIn: { en: 'Started at', zh: '上班时间', pl: 'Początek pracy' },
  clockOut: { en: 'Finished at', zh: '下班时间', pl: 'Koniec pracy' },
  reason: { en: 'Reason', zh: '原因', pl: 'Powód' },
  comment: { en: 'Comment', zh: '审批意见', pl: 'Komentarz' },
  before: { en: 'Without the correction', zh: '更正前', pl: 'Przed korektą' },
  after: { en: 'With the correction', zh: '更正后', pl: 'Po korekcie' },
  noPunches: { en: 'no punches', zh: '无打卡', pl: 'brak odbić' },
  pending: { en: 'Pending', zh: '待审批', pl: 'Czeka na decyzję' },
  approved: { en: 'Approved', zh: '已批准', pl: 'Zatwierdzona' },
  rejected: { en: 'Rejected', zh: '已驳回', pl: 'Odrzucona' },
  withdrawn: { en: 'Withdrawn', zh: '已撤回', pl: 'Wycofana' },
  summary: {
    en: '{date}: {before} → {after}',
    zh: '{date}：{before} → {after}',
    pl: '{date}: {before} → {after}',
  },
  inBrief: {
    en: '{date}{clockIn, select, none {} other {, in at {clockIn}}}{clockOut, select, none {} other {, out at {clockOut}}}',
    zh: '{date}{clockIn, select, none {} other {，{clockIn} 上班}}{clockOut, select, none {} other {，{clockOut} 下班}}',
    pl: '{date}{clockIn, select, none {} other {, wejście {clockIn}}}{clockOut, select, none {} other {, wyjście {clockOut}}}',
  },
  withReason: { en: '{summary} · “{reason}”', zh: '{summary} · “{reason}”', pl: '{summary} · „{reason}”' },
  proposed: {
    en: '{status, select, pending {Ask for} approved {Approve} rejected {Reject} other {Withdraw}} this correction for {date}?',
    zh: '要{status, select, pending {提交} approved {批准} rejected {驳回} other {撤回}}{date}的补卡申请吗？',
    pl: '{status, select, pending {Wysłać} approved {Zatwierdzić} rejected {Odrzucić} other {Wycofać}} korektę za {date}?',
  },
  outcome: {
    en: 'The attendance correction for {date} {status, select, pending {is waiting for approval} approved {was approved} rejected {was rejected} other {was withdrawn}}.',
    zh: '{date}的补卡申请{status, select, pending {已提交，等待审批} approved {已批准} rejected {已驳回} other {已撤回}}。',
    pl: 'Korekta obecności za {date} {status, select, pending {czeka na decyzję} approved {została zatwierdzona} rejected {została odrzucona} other {została wycofana}}.',
  },
  asks: {
    en: '{name} asks for an attendance correction. {summary}',
    zh: '{name}申请补卡。{summary}',
    pl: '{name} prosi o korektę obecności. {summary}',
  },
  correctedByHr: {
    en: 'HR corrected your attendance. {summary}',
    zh: '人事部门更正了你的考勤。{summary}',
    pl: 'Kadry skorygowały Twoją obecność. {summary}',
  },
  giveTimes: {
    en: 'Give the times by the office’s 24-hour clock, such as 09:00 and 17:00.',
    zh: '请按办公地点的 24 小时制填写时间，例如 09:00 和 17:00。',
    pl: 'Podaj godziny według zegara biura, na przykład 09:00 i 17:00.',
  },
});
