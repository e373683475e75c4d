import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  files: {
    en: 'A row for each person. They are found by staff number or email and updated, or else added. An empty cell changes nothing.',
    zh: '每位员工一行。按工号或邮箱匹配并更新，找不到则新增。空白单元格不会改动现有信息。',
    pl: 'Wiersz na osobę. Znalezieni po numerze lub e-mailu są aktualizowani, pozostali dodawani. Pusta komórka niczego nie zmienia.',
  },
  firstName: { en: 'First name', zh: '名', pl: 'Imię' },
  lastName: { en: 'Last name', zh: '姓', pl: 'Nazwisko' },
  noDepartment: { en: 'Unassigned', zh: '未分配', pl: 'Bez działu' },
  correctRow: { en: 'Correct the row.', zh: '请修改这一行。', pl: 'Popraw wiersz.' },
  needed: {
    en: 'This would be a new person, and “{column}” is empty.',
    zh: '这是一位新员工，但“{column}”为空。',
    pl: 'To byłaby nowa osoba, a pole „{column}” jest puste.',
  },
  badEmail: {
    en: '“{email}” is not an email address.',
    zh: '“{email}”不是有效的邮箱地址。',
    pl: '„{email}” nie jest adresem e-mail.',
  },
  longNumber: {
    en: 'A staff number can have at most {limit} characters.',
    zh: '工号最多 {limit} 个字符。',
    pl: 'Numer pracownika może mieć najwyżej {limit} znaków.',
  },
  badLanguage: {
    en: '“{language}” is not English, Chinese or Polish.',
    zh: '“{language}”不是英语、中文或波兰语。',
    pl: '„{language}” nie oznacza angielskiego, chińskiego ani polskiego.',
  },
  repeated: {
    en: 'Line {line} has the same staff number or email.',
    zh: '第 {line} 行已有相同的工号或邮箱。',
    pl: 'Wiersz {line} ma ten sam numer pracownika lub e-mail.',
  },
  managerRejected: {
    en: 'Their manager’s row, on line {line}, was rejected.',
    zh: '其上级所在的第 {line} 行已被拒绝。',
    pl: 'Wiersz przełożonego (nr {line}) został odrzucony.',
  },
  inManager: { en: 'Manager: {problem}', zh: '上级：{problem}', pl: 'Przełożony: {problem}' },
  loop: {
    en: 'The file makes this person their own manager, directly or through others.',
    zh: '按照文件，此人直接或间接成了自己的上级。',
    pl: 'Według pliku ta osoba jest swoim przełożonym, wprost lub przez innych.',
  },
  unknownOffice: {
    en: 'There is no office called “{name}”. Add it first, or give its time zone and currency in columns.',
    zh: '没有名为“{name}”的办公地点。请先添加，或在表格中给出其时区和货币。',
    pl: 'Nie ma biura „{name}”. Najpierw je dodaj albo podaj w kolumnach jego strefę czasową i walutę.',
  },
  newOffice: {
    en: 'New office: {name}, in {zone}, paying in {currency}{region, select, none {} other {, with the public holidays of {region}}}.',
    zh: '新办公地点：{name}，时区 {zone}，货币 {currency}{region, select, none {} other {，法定节假日按 {region}}}。',
    pl: 'Nowe biuro: {name}, strefa {zone}, waluta {currency}{region, select, none {} other {, święta według {region}}}.',
  },
  numbered: {
    en: 'The file has no staff numbers, so new people get the next free ones.',
    zh: '文件中没有工号，新员工将按顺序分配。',
    pl: 'W pliku nie ma numerów pracowników, więc nowe osoby dostają kolejne wolne.',
  },
  startToday: {
    en: 'New people with no first day start today.',
    zh: '未填写入职日期的新员工按今天入职。',
    pl: 'Nowe osoby bez daty zatrudnienia zaczynają dzisiaj.',
  },
  firstDayKept: {
    en: 'the first day of {name} stays {recorded}, though the file has {given}. A file never changes it; edit the person to correct it.',
    zh: '{name}的入职日期仍为 {recorded}，文件中是 {given}。导入不会更改入职日期，如需更正请编辑该员工。',
    pl: '{name}: pierwszym dniem pracy pozostaje {recorded}, choć plik podaje {given}. Plik go nie zmienia; popraw go w danych tej osoby.',
  },
  status: { en: 'Status', zh: '状态', pl: 'Status' },
  contract: { en: 'Employment type', zh: '雇佣类型', pl: 'Rodzaj zatrudnienia' },
  pattern: { en: 'Working pattern', zh: '工作日', pl: 'Dni pracy' },
  share: { en: 'FTE', zh: '工时比例', pl: 'Wymiar etatu' },
  weeklyHours: { en: 'Weekly hours', zh: '每周工时', pl: 'Godziny tygodniowo' },
  fullTime: { en: 'full-time', zh: '全职', pl: 'pełny etat' },
  partTime: { en: 'part-time', zh: '兼职', pl: 'niepełny etat' },
  shareOf: { en: 'FTE {share}', zh: '工时比例 {share}', pl: '{share} etatu' },
  hoursAWeek: { en: '{hours} hours a week', zh: '每周 {hours} 小时', pl: '{hours} godz. tygodniowo' },
  until: { en: 'last day {date}', zh: '最后工作日 {date}', pl: 'ostatni dzień: {date}' },
  badShare: {
    en: '“{value}” is not a share of full time, such as 0.6, 60% or 3/5.',
    zh: '“{value}”不是有效的工时比例（如 0.6、60% 或 3/5）。',
    pl: '„{value}” nie jest wymiarem etatu, takim jak 0,6, 60% lub 3/5.',
  },
  badHours: {
    en: '“{value}” is not a number of hours a week.',
    zh: '“{value}”不是有效的每周工时。',
    pl: '„{value}” nie jest liczbą godzin w tygodniu.',
  },
  notAName: {
    en: '“{name}” is not a name.',
    zh: '“{name}”不是姓名。',
    pl: '„{name}” nie jest imieniem ani nazwiskiem.',
  },
  unknownStatus: {
    en: '{column}: “{value}” does not say whether this person still works here. Write “active” or “terminated”.',
    zh: '{column}：无法从“{value}”判断此人是否在职。请填写“在职”或“离职”。',
    pl: '{column}: z wartości „{value}” nie wynika, czy ta osoba nadal pracuje. Wpisz „aktywny” albo „zwolniony”.',
  },
  leaverWithoutDay: {
    en: 'By its status this person has left, but the row has no last day. Add it, or remove the row.',
    zh: '状态显示此人已离职，但这一行没有最后工作日。请补上，或删除这一行。',
    pl: 'Według statusu ta osoba odeszła, ale w wierszu brak ostatniego dnia pracy. Dopisz go albo usuń wiersz.',
  },
  activeButLeft: {
    en: 'The status is active, but the last day, {date}, has passed. Correct one of them.',
    zh: '状态为在职，但最后工作日 {date} 已过。请更正其中一项。',
    pl: 'Status jest aktywny, ale ostatni dzień pracy ({date}) już minął. Popraw jedno z nich.',
  },
  stillLeft: {
    en: 'the file has {name} as active, but their last day on record, {date}, has passed, and stays. If they have returned, give the new first day.',
    zh: '文件中{name}的状态为在职，但记录中的最后工作日 {date} 已过，且保持不变。如已重新入职，请填写新的入职日期。',
    pl: '{name}: plik podaje status aktywny, ale zapisany ostatni dzień pracy ({date}) już minął i pozostaje bez zmian. Jeśli ta osoba wróciła, podaj nową datę zatrudnienia.',
  },
  returns: {
    en: 'this returns to a value from an earlier list. {change}',
    zh: '恢复为之前名单中的值。{change}',
    pl: 'to powrót do wartości z wcześniejszej listy. {change}',
  },
  managerLeft: {
    en: 'Their manager, {name}, left on {date}. Name another.',
    zh: '其上级{name}已于 {date} 离职，请改填其他人。',
    pl: 'Przełożony ({name}) już nie pracuje, ostatni dzień: {date}. Wskaż inną osobę.',
  },
  erased: {
    en: 'This person’s data was erased, so a file does not add them back. If they have returned, add them by hand.',
    zh: '此人的数据已被清除，不会通过文件重新添加。如已重新入职，请手动添加。',
    pl: 'Dane tej osoby usunięto, więc plik nie doda jej ponownie. Jeśli wróciła do pracy, dodaj ją ręcznie.',
  },
  whichWeek: {
    en: 'Line {line} has “{said}”, which names no working days. Which schedule applies to such rows?',
    zh: '第 {line} 行写的是“{said}”，无法确定哪几天上班。这些员工适用哪个班次？',
    pl: 'W wierszu {line} jest „{said}”, z czego nie wynikają dni pracy. Jaki grafik mają takie osoby?',
  },
  noWeek: {
    en: '“{said}” does not say on which days they work. Name a schedule, or the days, such as Mon-Wed.',
    zh: '无法从“{said}”确定哪几天上班。请填写班次名称或工作日，如“周一至周三”。',
    pl: 'Z „{said}” nie wynikają dni pracy. Podaj grafik albo dni, np. pn-śr.',
  },
  tooFewDays: {
    en: 'The hours do not fit into the working days that the row names.',
    zh: '这一行的工时与所列工作日不符。',
    pl: 'Godziny pracy nie mieszczą się w dniach podanych w wierszu.',
  },
  scheduleWith: { en: '{name} ({week})', zh: '{name}（{week}）', pl: '{name} ({week})' },
  newSchedule: { en: 'New schedule: {name}.', zh: '新班次：{name}。', pl: 'Nowy grafik: {name}.' },
  ownManager: {
    en: 'Someone who manages others and is listed as their own manager has none.',
    zh: '有下属且上级填的是本人的员工，按没有上级处理。',
    pl: 'Osoba, która ma podwładnych i jest wpisana jako własny przełożony, nie ma przełożonego.',
  },
});
