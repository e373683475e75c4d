import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  edit: { en: 'Edit', zh: '编辑', pl: 'Edytuj' },
  remove: { en: 'Remove', zh: '删除', pl: 'Usuń' },
  name: { en: 'Name', zh: '名称', pl: 'Nazwa' },
  from: { en: 'From', zh: '开始日期', pl: 'Od' },
  to: { en: 'To', zh: '结束日期', pl: 'Do' },
  date: { en: 'Date', zh: '日期', pl: 'Data' },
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
  listed: {
    en: '{title}: {count, plural, =0 {none} other {# shown}}.',
    zh: '{title}：{count, plural, =0 {暂无} other {显示 # 条}}。',
    pl: '{title}: {count, plural, =0 {brak} other {pokazano #}}.',
  },
  unknown: {
    en: '{kind}: there is no “{name}”.',
    zh: '{kind}：没有“{name}”。',
    pl: '{kind}: nie ma pozycji „{name}”.',
  },
  unnamed: { en: '{kind}: none was named.', zh: '未指定{kind}。', pl: '{kind}: nie wskazano.' },
  chooseFrom: { en: 'Choose from: {names}.', zh: '可选：{names}。', pl: 'Do wyboru: {names}.' },
  addFirst: {
    en: 'There are none yet. HR can add one in the console.',
    zh: '目前还没有，人事部门可在控制台中添加。',
    pl: 'Lista jest jeszcze pusta. Kadry mogą ją uzupełnić w konsoli.',
  },
  nameTaken: { en: '“{name}” already exists.', zh: '“{name}”已存在。', pl: '„{name}” już istnieje.' },
  renameOrEdit: {
    en: 'Choose another name, or edit the existing one.',
    zh: '请换一个名称，或编辑已有的那一项。',
    pl: 'Wybierz inną nazwę albo edytuj istniejącą pozycję.',
  },
  gone: { en: 'That record does not exist.', zh: '该记录不存在。', pl: 'Taki wpis nie istnieje.' },
  listAgain: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  inUse: {
    en: 'People have been placed in “{name}”, so their history needs it.',
    zh: '“{name}”已有员工的任职记录，不能删除。',
    pl: 'Pozycja „{name}” występuje w historii zatrudnienia, więc musi zostać.',
  },
  renameInstead: { en: 'You can rename it.', zh: '可以为它改名。', pl: 'Możesz zmienić jej nazwę.' },
  endBeforeStart: {
    en: 'The end, {to}, is before the start, {from}.',
    zh: '结束日期（{to}）早于开始日期（{from}）。',
    pl: 'Koniec ({to}) wypada przed początkiem ({from}).',
  },
  tooLong: {
    en: 'That is more than {days} days at once.',
    zh: '一次不能超过 {days} 天。',
    pl: 'To więcej niż {days} dni naraz.',
  },
  checkDates: { en: 'Check the dates.', zh: '请核对日期。', pl: 'Sprawdź daty.' },

  offices: { en: 'Offices', zh: '办公地点', pl: 'Biura' },
  addOffice: { en: 'Add an office', zh: '添加办公地点', pl: 'Dodaj biuro' },
  saveOffice: { en: 'Save an office', zh: '保存办公地点', pl: 'Zapisz biuro' },
  removeOffice: { en: 'Remove an office', zh: '删除办公地点', pl: 'Usuń biuro' },
  code: { en: 'Code', zh: '代码', pl: 'Kod' },
  timeZone: { en: 'Time zone', zh: '时区', pl: 'Strefa czasowa' },
  currency: { en: 'Currency', zh: '货币', pl: 'Waluta' },
  region: {
    en: 'Public holidays of (such as PL or US-NY)',
    zh: '法定节假日地区（如 CN、US-NY）',
    pl: 'Święta kraju lub regionu (np. PL, US-NY)',
  },
  regionColumn: { en: 'Public holidays', zh: '法定节假日', pl: 'Święta' },
  recordsFrom: { en: 'Records start on', zh: '记录起始日期', pl: 'Początek ewidencji' },
  headCount: { en: 'People', zh: '人数', pl: 'Liczba osób' },
  zoneHint: {
    en: 'Give a zone such as Europe/Warsaw.',
    zh: '请填写时区名称，例如 Asia/Shanghai。',
    pl: 'Podaj nazwę strefy, na przykład Europe/Warsaw.',
  },
  currencyHint: {
    en: 'Give an ISO code such as EUR.',
    zh: '请填写 ISO 货币代码，例如 CNY。',
    pl: 'Podaj kod ISO, na przykład PLN.',
  },
  regionHint: {
    en: 'Give a country’s two letters, with a state if you like: PL, US-NY. Leave it empty for no public holidays.',
    zh: '请填写两位国家代码，可加州或省，例如 CN、US-NY。不设法定节假日则留空。',
    pl: 'Podaj dwuliterowy kod kraju, ewentualnie z regionem: PL, US-NY. Puste pole oznacza brak świąt.',
  },

  departments: { en: 'Departments', zh: '部门', pl: 'Działy' },
  addDepartment: { en: 'Add a department', zh: '添加部门', pl: 'Dodaj dział' },
  saveDepartment: { en: 'Save a department', zh: '保存部门', pl: 'Zapisz dział' },
  removeDepartment: { en: 'Remove a department', zh: '删除部门', pl: 'Usuń dział' },
});
