import { defineMessages, format, type Message } from '@atrium/messages';
import type { LeaveStatus } from '../../generated/prisma/enums.js';

export const messages = defineMessages({
  aRequest: { en: 'a leave request', zh: '请假申请', pl: 'wniosek urlopowy' },
  leave: { en: 'Leave', zh: '请假', pl: 'Urlop' },
  commentColumn: { en: 'Comment', zh: '审批意见', pl: 'Komentarz' },
  status: { en: 'Status', zh: '状态', pl: 'Status' },
  pending: { en: 'Pending', zh: '待审批', pl: 'Oczekuje' },
  approved: { en: 'Approved', zh: '已批准', pl: 'Zatwierdzony' },
  rejected: { en: 'Rejected', zh: '已驳回', pl: 'Odrzucony' },
  cancelled: { en: 'Cancelled', zh: '已撤销', pl: 'Anulowany' },
  comment: { en: 'Comment', zh: '审批意见', pl: 'Komentarz' },
  wholeDay: { en: 'Whole day', zh: '全天', pl: 'Cały dzień' },
  before: { en: 'Before the change', zh: '修改前', pl: 'Przed zmianą' },
  summary: {
    en: '{type}, {dates} ({days})',
    zh: '{type}，{dates}（{days}）',
    pl: '{type}, {dates} ({days})',
  },
  alsoAway: { en: 'Also away', zh: '同期休假', pl: 'Też nieobecni' },
  nobodyOnTeam: { en: 'nobody on the team', zh: '团队中无人', pl: 'nikt z zespołu' },
  hasAsked: { en: '{name} (has asked)', zh: '{name}（待审批）', pl: '{name} (czeka na decyzję)' },
  moreAway: { en: '{more} more', zh: '另外 {more} 人', pl: 'jeszcze {more}' },
  withNote: { en: '{summary}: “{note}”', zh: '{summary}：“{note}”', pl: '{summary}: „{note}”' },

  listTitle: { en: 'Leave requests', zh: '请假记录', pl: 'Wnioski urlopowe' },
  listed: {
    en: '{count, plural, =0 {No leave requests were found.} one {Here is # leave request.} other {Here are # leave requests, the latest first.}}{more, select, true { There are more.} other {}}',
    zh: '{count, plural, =0 {没有找到请假记录。} other {以下是 # 条请假记录，最新的在前。}}{more, select, true {还有更多。} other {}}',
    pl: '{count, plural, =0 {Nie znaleziono wniosków urlopowych.} one {Oto # wniosek urlopowy.} few {Oto # wnioski urlopowe, od najnowszego.} other {Oto # wniosków urlopowych, od najnowszego.}}{more, select, true { Jest ich więcej.} other {}}',
  },
  change: { en: 'Change', zh: '修改', pl: 'Zmień' },
  cancel: { en: 'Cancel', zh: '撤销', pl: 'Anuluj' },

  changeTitle: { en: 'Change leave', zh: '修改请假', pl: 'Zmień urlop' },
  proposeChange: {
    en: 'The request would become: {summary}. It would {status, select, pending {wait for approval} other {need no new approval}}.',
    zh: '请假申请将改为：{summary}，{status, select, pending {需要审批} other {无需重新审批}}。',
    pl: 'Wniosek po zmianie: {summary}. {status, select, pending {Będzie czekał na akceptację} other {Nowa akceptacja nie będzie potrzebna}}.',
  },
  changed: {
    en: 'The request is now: {summary}. It {status, select, pending {is waiting for approval} other {needs no new approval}}.',
    zh: '请假申请已改为：{summary}，{status, select, pending {等待审批} other {无需重新审批}}。',
    pl: 'Wniosek zmieniony: {summary}. {status, select, pending {Czeka na akceptację} other {Nowa akceptacja nie jest potrzebna}}.',
  },
  cancelTitle: { en: 'Cancel leave', zh: '撤销请假', pl: 'Anuluj urlop' },
  partCancelled: {
    en: '{preview, select, true {To be cancelled} other {Cancelled}}: {name}, {summary}. What stays: {rest}.',
    zh: '{preview, select, true {拟撤销} other {已撤销}}：{name}，{summary}。保留：{rest}。',
    pl: '{preview, select, true {Do anulowania} other {Anulowano}}: {name}, {summary}. Zostaje: {rest}.',
  },
  daysCancelled: {
    en: '{preview, select, true {To be cancelled} other {Cancelled}}',
    zh: '{preview, select, true {拟撤销} other {已撤销}}',
    pl: '{preview, select, true {Do anulowania} other {Anulowano}}',
  },
  stays: { en: 'What stays', zh: '保留的假期', pl: 'Zostaje' },
  decideTitle: { en: 'Decide a leave request', zh: '审批请假', pl: 'Rozpatrz wniosek urlopowy' },
  proposeDecision: {
    en: 'To be {status, select, approved {approved} rejected {rejected} other {cancelled}}: {name}, {summary}.',
    zh: '拟{status, select, approved {批准} rejected {驳回} other {撤销}}：{name}，{summary}。',
    pl: 'Do {status, select, approved {zatwierdzenia} rejected {odrzucenia} other {anulowania}}: {name}, {summary}.',
  },
  decided: {
    en: '{status, select, approved {Approved} rejected {Rejected} other {Cancelled}}: {name}, {summary}.',
    zh: '已{status, select, approved {批准} rejected {驳回} other {撤销}}：{name}，{summary}。',
    pl: '{status, select, approved {Zatwierdzono} rejected {Odrzucono} other {Anulowano}}: {name}, {summary}.',
  },

  notifyAsked: {
    en: '{name} asks for leave: {dates} ({days}).',
    zh: '{name}申请休假：{dates}（{days}）。',
    pl: '{name} prosi o urlop: {dates} ({days}).',
  },
  notifyAway: {
    en: '{name} has recorded an absence: {dates} ({days}).',
    zh: '{name}登记了休假：{dates}（{days}）。',
    pl: '{name} zgłasza nieobecność: {dates} ({days}).',
  },
  notifyChanged: {
    en: '{name} has changed their leave to {dates} ({days}).',
    zh: '{name}把休假改为{dates}（{days}）。',
    pl: '{name} zmienia urlop na: {dates} ({days}).',
  },
  notifyCancelled: {
    en: '{name} has cancelled their leave for {dates}.',
    zh: '{name}撤销了{dates}的休假。',
    pl: '{name} anuluje urlop: {dates}.',
  },
  notifyDecided: {
    en: 'Your leave for {dates} was {status, select, approved {approved} rejected {rejected} other {cancelled}}.',
    zh: '你{dates}的休假已{status, select, approved {获批准} rejected {被驳回} other {被撤销}}。',
    pl: 'Twój urlop ({dates}) został {status, select, approved {zatwierdzony} rejected {odrzucony} other {anulowany}}.',
  },
  checkDatesOrAskHr: {
    en: 'Check the dates, or ask HR.',
    zh: '请核对日期，或联系人事部门。',
    pl: 'Sprawdź daty albo skontaktuj się z kadrami.',
  },
  pickFromList: {
    en: 'Open the list of requests, and pick one there.',
    zh: '请打开申请列表，从中选择。',
    pl: 'Otwórz listę wniosków i wybierz jeden z nich.',
  },
  recordTitle: { en: 'Record leave for someone', zh: '代员工登记休假', pl: 'Wpisz urlop pracownikowi' },
  workingDays: { en: 'Working days', zh: '工作日天数', pl: 'Dni robocze' },
  shareOfYear: { en: '{days} in {year}', zh: '{year} 年 {days}', pl: '{days} w {year} r.' },
  holiday: { en: '{name} ({date})', zh: '{name}（{date}）', pl: '{name} ({date})' },
  holidaysFree: {
    en: 'Public holidays are not counted: {holidays}.',
    zh: '节假日不计入：{holidays}。',
    pl: 'Święta się nie liczą: {holidays}.',
  },
  approval: { en: 'Approval', zh: '审批', pl: 'Akceptacja' },
  approvalNeeded: { en: 'Needed', zh: '需要审批', pl: 'Wymagana' },
  statusAfter: { en: 'Status after this', zh: '此后状态', pl: 'Status po zmianie' },
  approvalNotNeeded: { en: 'Not needed', zh: '无需审批', pl: 'Niewymagana' },
  proposed: {
    en: '{type} for {dates} would take {days}.',
    zh: '拟申请{type}：{dates}，共 {days}。',
    pl: 'Wniosek do złożenia: {type}, {dates} ({days}).',
  },
  requested: {
    en: '{type} requested for {dates} ({days}). It is waiting for approval.',
    zh: '{type}申请已提交：{dates}，共 {days}，等待审批。',
    pl: 'Wniosek złożony: {type}, {dates} ({days}). Czeka na akceptację.',
  },
  recorded: {
    en: '{type} recorded for {dates} ({days}). It needs no approval.',
    zh: '{type}已登记：{dates}，共 {days}，无需审批。',
    pl: 'Zapisano: {type}, {dates} ({days}). Akceptacja nie jest wymagana.',
  },
  halfOf: {
    en: '{date}, {half, select, morning {morning} other {afternoon}}',
    zh: '{date}{half, select, morning {上午} other {下午}}',
    pl: '{date}, {half, select, morning {rano} other {po południu}}',
  },
});

export const statusName = (status: LeaveStatus): Message => messages[status]();

export function datesOf({ from, to, half }: { from: string; to: string; half?: string | null }): Message {
  return half ? messages.halfOf({ date: format.date(from), half }) : format.dates(from, to);
}
