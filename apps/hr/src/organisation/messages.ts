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
    en: 'Public holidays of (such as PL or GB-SCT)',
    zh: '法定节假日地区（如 CN、GB-SCT）',
    pl: 'Święta kraju lub regionu (np. PL, GB-SCT)',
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
    en: 'Give a country’s two letters, with its region where holidays differ: PL, GB-SCT, DE-BE. For no public holidays, give “none”.',
    zh: '请填写两位国家代码；节假日因地区而异时请加上地区，例如 CN、GB-SCT、DE-BE。不设法定节假日请填“none”。',
    pl: 'Podaj dwuliterowy kod kraju, a tam, gdzie święta się różnią, także region: PL, GB-SCT, DE-BE. Brak świąt to „none”.',
  },
  regionNeeded: {
    en: '{name} has only the holidays common to the whole country ({country}), but they differ by region. Choose its region: {regions}.',
    zh: '{name}目前只有全国统一的节假日（{country}），但该国各地的节假日不同。请选择所在地区：{regions}。',
    pl: 'Biuro {name} ma tylko święta wspólne dla całego kraju ({country}), a te różnią się między regionami. Wybierz region: {regions}.',
  },
  regionLikely: {
    en: '{name} has only the holidays common to the whole country ({country}). By its name, its region is {region}.',
    zh: '{name}目前只有全国统一的节假日（{country}）。从名称看，其所在地区应为 {region}。',
    pl: 'Biuro {name} ma tylko święta wspólne dla całego kraju ({country}). Sądząc po nazwie, jego region to {region}.',
  },
  noRegionFound: {
    en: '{name} has no public holidays, because neither its name nor its time zone tells the country.',
    zh: '无法从名称或时区判断{name}所在的国家，因此未设置法定节假日。',
    pl: 'Biuro {name} nie ma świąt, bo ani nazwa, ani strefa czasowa nie wskazują kraju.',
  },
  useRegion: { en: 'Use {region}', zh: '改用 {region}', pl: 'Ustaw {region}' },
  recordsFromField: {
    en: 'Records start on (from then, a day with no punch is an absence)',
    zh: '记录起始日期（自该日起，未打卡计为缺勤）',
    pl: 'Początek ewidencji (od tego dnia brak odbicia to nieobecność)',
  },
  recordsFromMeans: {
    en: 'From {date}, a working day with no punch and no leave is an absence. Earlier days are judged only where their punches are imported.',
    zh: '自{date}起，既无打卡也未请假的工作日计为缺勤。更早的日期只有在导入了相应打卡记录后才参与考勤。',
    pl: 'Od dnia {date} dzień roboczy bez odbicia i bez urlopu jest nieobecnością. Wcześniejsze dni są oceniane tylko tam, gdzie zaimportowano odbicia.',
  },

  departments: { en: 'Departments', zh: '部门', pl: 'Działy' },
  addDepartment: { en: 'Add a department', zh: '添加部门', pl: 'Dodaj dział' },
  saveDepartment: { en: 'Save a department', zh: '保存部门', pl: 'Zapisz dział' },
  removeDepartment: { en: 'Remove a department', zh: '删除部门', pl: 'Usuń dział' },
});
