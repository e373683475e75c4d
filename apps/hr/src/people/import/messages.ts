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
    en: 'A first day that is on record is not changed, although the file gives another for some people.',
    zh: '文件中部分员工的入职日期与记录不同，已有的入职日期未作更改。',
    pl: 'Zapisane daty zatrudnienia nie zostały zmienione, choć dla części osób plik podaje inne.',
  },
  ownManager: {
    en: 'Someone who manages others and is listed as their own manager has none.',
    zh: '有下属且上级填的是本人的员工，按没有上级处理。',
    pl: 'Osoba, która ma podwładnych i jest wpisana jako własny przełożony, nie ma przełożonego.',
  },
});
