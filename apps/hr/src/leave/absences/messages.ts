import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  title: { en: 'Who is out', zh: '谁在休假', pl: 'Kto jest nieobecny' },
  among: { en: 'Among', zh: '范围', pl: 'Zakres' },
  team: { en: 'My team', zh: '我的团队', pl: 'Mój zespół' },
  office: { en: 'My office', zh: '我的办公室', pl: 'Moje biuro' },
  everyone: { en: 'Everyone', zh: '全公司', pl: 'Cała firma' },
  away: { en: 'Away', zh: '休假时间', pl: 'Nieobecność' },
  self: { en: '{name} (you)', zh: '{name}（你本人）', pl: '{name} (Ty)' },
  manager: { en: '{name} (your manager)', zh: '{name}（你的上级）', pl: '{name} (Twój przełożony)' },
  otherDepartment: { en: '{name} (another department)', zh: '{name}（其他部门）', pl: '{name} (inny dział)' },
  nobody: {
    en: '{scope, select, person {{name} has no} team {Nobody in your team has} office {Nobody in your office has} other {Nobody has}} approved leave: {dates}.',
    zh: '{dates}，{scope, select, person {{name}没有} team {你的团队里没有人} office {你的办公室里没有人} other {没有人}}休假。',
    pl: '{scope, select, person {{name}} team {Nikt z Twojego zespołu} office {Nikt z Twojego biura} other {Nikt}} nie ma zatwierdzonego urlopu: {dates}.',
  },
  someOut: {
    en: 'On leave{scope, select, team { in your team} office { in your office} other {}}, {dates}: {names}.{more, select, true { There are more.} other {}}',
    zh: '{dates}，{scope, select, team {你的团队里} office {你的办公室里} other {}}休假的有：{names}。{more, select, true {还有更多。} other {}}',
    pl: 'Nieobecni{scope, select, team { w Twoim zespole} office { w Twoim biurze} other {}} ({dates}): {names}.{more, select, true { Jest ich więcej.} other {}}',
  },
  calendarTitle: { en: 'Team calendar', zh: '团队休假日历', pl: 'Kalendarz zespołu' },
  month: { en: 'Month', zh: '月份', pl: 'Miesiąc' },
  monthBefore: { en: 'Previous month', zh: '上个月', pl: 'Poprzedni miesiąc' },
  monthAfter: { en: 'Next month', zh: '下个月', pl: 'Następny miesiąc' },
  wholeMonth: { en: 'Whole month', zh: '整月', pl: 'Cały miesiąc' },
  calendarOf: { en: 'Leave in {month}', zh: '{month}的休假', pl: 'Urlopy: {month}' },
  emptyMonth: {
    en: 'Nobody here has leave in {month}.',
    zh: '{month}这里没有人休假。',
    pl: 'Nikt z tych osób nie ma urlopu: {month}.',
  },
  span: { en: '{summary} · {status}', zh: '{summary} · {status}', pl: '{summary} · {status}' },
});
