import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  title: { en: 'Attendance', zh: '考勤记录', pl: 'Obecność' },
  month: { en: 'Month', zh: '月份', pl: 'Miesiąc' },
  cardTitle: { en: 'Attendance, {month}', zh: '{month}考勤', pl: 'Obecność: {month}' },
  summary: {
    en: '{whose, select, own {Your attendance} other {Attendance of {name}}} in {month}: {daysPresent, plural, one {# day} other {# days}} present, {lateCount, plural, one {# late arrival} other {# late arrivals}}, {earlyLeaveCount, plural, one {# early departure} other {# early departures}} and {absentCount, plural, one {# day} other {# days}} absent.',
    zh: '{whose, select, own {你} other {{name}}}在{month}出勤 {daysPresent} 天，迟到 {lateCount} 次，早退 {earlyLeaveCount} 次，缺勤 {absentCount} 天。',
    pl: '{whose, select, own {Twoja obecność} other {{name} – obecność}} za {month}: {daysPresent, plural, one {# dzień} other {# dni}} w pracy, {lateCount, plural, one {# spóźnienie} few {# spóźnienia} other {# spóźnień}}, {earlyLeaveCount, plural, one {# wcześniejsze wyjście} few {# wcześniejsze wyjścia} other {# wcześniejszych wyjść}} i {absentCount, plural, one {# dzień} other {# dni}} nieobecności.',
  },
  nothingRecorded: {
    en: '{whose, select, own {You have} other {{name} has}} no attendance on record for {month}.',
    zh: '{whose, select, own {你} other {{name}}}在{month}暂无出勤记录。',
    pl: '{whose, select, own {Nie masz} other {{name} nie ma}} zapisanej obecności za {month}.',
  },
  missingPunches: {
    en: '{count, plural, one {# day lacks} other {# days lack}} a clock-in or clock-out, so not all hours are counted.',
    zh: '有 {count} 天缺少上班或下班打卡，部分工时未计入。',
    pl: 'Brakuje odbicia wejścia lub wyjścia ({count, plural, one {# dzień} other {# dni}}), więc nie wszystkie godziny są policzone.',
  },
  daysPresent: { en: 'Days present', zh: '出勤天数', pl: 'Dni w pracy' },
  present: { en: 'Present', zh: '出勤', pl: 'Obecność' },
  working: { en: 'At work', zh: '上班中', pl: 'W pracy' },
  late: { en: 'Late', zh: '迟到', pl: 'Spóźnienie' },
  leftEarly: { en: 'Left early', zh: '早退', pl: 'Wczesne wyjście' },
  lateAndEarly: { en: 'Late, left early', zh: '迟到、早退', pl: 'Spóźnienie i wczesne wyjście' },
  incomplete: { en: 'Missing punch', zh: '缺卡', pl: 'Brak odbicia' },
  absent: { en: 'Absent', zh: '缺勤', pl: 'Nieobecność' },
  leave: { en: 'On leave', zh: '休假', pl: 'Urlop lub zwolnienie' },
  requested: { en: 'Leave pending', zh: '请假待批', pl: 'Wniosek urlopowy' },
  holiday: { en: 'Holiday', zh: '节假日', pl: 'Święto' },
  duration: {
    en: '{hours} h{minutes, plural, =0 {} other { # min}}',
    zh: '{hours}小时{minutes, plural, =0 {} other {#分}}',
    pl: '{hours} h{minutes, plural, =0 {} other { # min}}',
  },
});
