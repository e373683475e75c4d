import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  longAgo: {
    en: '{label}: {date} is more than a month in the past. Check the year.',
    zh: '{label}：{date}是一个多月前的日期，请核对年份。',
    pl: '{label}: {date} to ponad miesiąc temu. Sprawdź rok.',
  },
  farAhead: {
    en: '{label}: {date} is a long way ahead. Check the year.',
    zh: '{label}：{date}距今还很远，请核对年份。',
    pl: '{label}: {date} to odległa data. Sprawdź rok.',
  },
  pastLastDay: {
    en: '{date} is in the past. With this last day, {name} loses access at once, and their room bookings and later leave are cancelled.',
    zh: '{date}已经过去。按这个最后工作日，{name}会立即失去访问权限，其会议室预订和此后的假期都会被取消。',
    pl: '{date} to data z przeszłości. Przy takim ostatnim dniu {name} od razu traci dostęp, a rezerwacje sal i późniejsze urlopy przepadają.',
  },
  reportsMoveUp: {
    en: 'These reports move to the next manager up: {names}.',
    zh: '以下下属将转给上一级：{names}。',
    pl: 'Do wyższego przełożonego przechodzą: {names}.',
  },
  neverLeft: {
    en: 'With this, {name} never left on {date}. Their access and leave come back, and so do their room bookings where the room is still free; they are told of the rest. For someone who did leave and returns, give a new first day instead.',
    zh: '这表示{name}并未在{date}离职：访问权限和假期会恢复，会议室仍空闲的预订也会恢复，其余的会通知本人。如果是离职后再入职，请改为填写新的入职日期。',
    pl: 'Oznacza to, że {name} nie odchodzi z dniem {date}. Wracają dostęp, urlopy i rezerwacje sal, które są nadal wolne; o pozostałych ta osoba dostanie wiadomość. Jeśli ktoś naprawdę odszedł i wraca, podaj nowy pierwszy dzień.',
  },
  reportsReturn: {
    en: 'These people report to them again: {names}.',
    zh: '以下人员重新向其汇报：{names}。',
    pl: 'Do zespołu wracają: {names}.',
  },
  reportsMovedOn: {
    en: 'These people have been given another manager since, and keep them: {names}.',
    zh: '以下人员此后已另行指定上级，保持不变：{names}。',
    pl: 'Te osoby mają już innego przełożonego i przy nim zostają: {names}.',
  },
  punchesOutside: {
    en: '{name} has punches on days that this puts outside their employment. They are kept, but do not count.',
    zh: '{name}在因此不再属于任职期间的日期有打卡记录。这些记录会保留，但不再计入考勤。',
    pl: '{name} ma odbicia w dniach, które przez to wypadają poza zatrudnieniem. Zostają zapisane, ale się nie liczą.',
  },
  replacesPlanned: {
    en: 'This replaces a change that was entered for the same day: {parts}.',
    zh: '这会取代同一天已登记的变更：{parts}。',
    pl: 'Zastępuje to zmianę wpisaną już na ten sam dzień: {parts}.',
  },

  takeBack: { en: 'Take back', zh: '撤销', pl: 'Cofnij' },
  cancelMove: { en: 'Take back a move', zh: '撤销岗位变动', pl: 'Cofnij zmianę przydziału' },
  moveCancelled: {
    en: '{preview, select, true {To be taken back} other {Taken back}}: the change for {name} from {date}.',
    zh: '{preview, select, true {拟撤销} other {已撤销}}{name}自{date}起的变动。',
    pl: '{preview, select, true {Do cofnięcia} other {Cofnięto}}: {name}, zmiana od {date}.',
  },
  correctedMove: { en: 'Change to correct', zh: '要更正的变动', pl: 'Poprawiana zmiana' },

  remove: {
    en: 'Remove a person added by mistake',
    zh: '删除误添加的员工',
    pl: 'Usuń osobę dodaną przez pomyłkę',
  },
  removeRehire: { en: 'Take back the rehire', zh: '撤销重新入职', pl: 'Cofnij ponowne zatrudnienie' },
  removed: {
    en: '{preview, select, true {To be removed} other {Removed}}: the record of {name}, with its account. The email and the staff number become free.',
    zh: '{preview, select, true {拟删除} other {已删除}}{name}的档案及账号，其邮箱和工号可再次使用。',
    pl: '{preview, select, true {Do usunięcia} other {Usunięto}}: {name}, kartoteka wraz z kontem. E-mail i numer się zwalniają.',
  },
  rehireRemoved: {
    en: '{preview, select, true {To be taken back} other {Taken back}}: the rehire of {name}. Their earlier employment stays on record.',
    zh: '{preview, select, true {拟撤销} other {已撤销}}{name}的重新入职，此前的任职记录保留。',
    pl: '{preview, select, true {Do cofnięcia} other {Cofnięto}}: {name}, ponowne zatrudnienie. Wcześniejsze zostaje w ewidencji.',
  },
  punches: { en: 'punches', zh: '打卡记录', pl: 'odbicia' },
  payslips: { en: 'payslips', zh: '工资条', pl: 'paski płacowe' },
  leave: { en: 'leave', zh: '假期记录', pl: 'urlopy' },
  corrections: { en: 'attendance corrections', zh: '补卡记录', pl: 'korekty obecności' },
});
