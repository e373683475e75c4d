import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  employmentLetter: { en: 'Employment letter', zh: '在职证明', pl: 'Zaświadczenie o zatrudnieniu' },
  incomeLetter: {
    en: 'Employment letter with pay',
    zh: '在职及收入证明',
    pl: 'Zaświadczenie o zatrudnieniu i zarobkach',
  },
  purpose: { en: 'Purpose', zh: '用途', pl: 'Cel' },
  language: { en: 'Language', zh: '语言', pl: 'Język' },
  reference: { en: 'Reference', zh: '编号', pl: 'Numer' },
  pay: { en: 'Pay', zh: '收入', pl: 'Zarobki' },
  stated: { en: 'Stated', zh: '已注明', pl: 'Podane' },
  notStated: { en: 'Not stated', zh: '未注明', pl: 'Niepodane' },
  withPay: { en: 'With pay', zh: '注明收入', pl: 'Z zarobkami' },
  withoutPay: { en: 'Without pay', zh: '不注明收入', pl: 'Bez zarobków' },
  download: { en: 'Download PDF', zh: '下载 PDF', pl: 'Pobierz PDF' },
  ready: {
    en: 'Your employment letter is ready as a PDF. {withPay, select, true {It states your pay.} other {It does not state your pay.}}',
    zh: '你的在职证明已生成，可下载 PDF。{withPay, select, true {其中注明了收入。} other {其中不含收入信息。}}',
    pl: 'Twoje zaświadczenie o zatrudnieniu jest gotowe w pliku PDF. {withPay, select, true {Podaje Twoje zarobki.} other {Nie podaje Twoich zarobków.}}',
  },
  unsigned: {
    en: 'If it must be signed or stamped, ask HR. They see it once you have opened the PDF.',
    zh: '如需签字或盖章，请联系人事部门。你打开 PDF 后，他们即可看到这份证明。',
    pl: 'Jeśli potrzebujesz podpisu lub pieczątki, zwróć się do kadr. Zobaczą zaświadczenie, gdy otworzysz PDF.',
  },
  noLetterhead: {
    en: 'HR has not set a letterhead, so the letter does not name the company.',
    zh: '人事部门尚未设置信头，因此证明上没有公司名称。',
    pl: 'Kadry nie ustawiły nagłówka, więc w zaświadczeniu nie ma nazwy firmy.',
  },
  issued: { en: 'Issued letters', zh: '已开具的证明', pl: 'Wydane zaświadczenia' },
  issuedLetter: { en: 'Issued letter', zh: '已开具的证明', pl: 'Wydane zaświadczenie' },
  issuedOn: { en: 'Issued', zh: '开具日期', pl: 'Wydano' },
  templates: { en: 'Letter templates', zh: '证明模板', pl: 'Wzory zaświadczeń' },
  saveTemplate: { en: 'Edit a letter template', zh: '编辑证明模板', pl: 'Edytuj wzór zaświadczenia' },
  resetTemplate: { en: 'Restore the default', zh: '恢复默认模板', pl: 'Przywróć domyślny' },
  preview: { en: 'Preview', zh: '预览', pl: 'Podgląd' },
  previewTemplate: { en: 'Preview of a letter', zh: '证明预览', pl: 'Podgląd zaświadczenia' },
  wording: { en: 'Wording', zh: '内容', pl: 'Treść' },
  builtIn: { en: 'Default', zh: '默认', pl: 'Domyślna' },
  edited: { en: 'Edited by HR', zh: '人事部门已修改', pl: 'Zmieniona przez kadry' },
  placeholder: { en: 'Placeholder', zh: '占位符', pl: 'Pole' },
  example: { en: 'Example', zh: '示例', pl: 'Przykład' },
  addLetterheadFirst: {
    en: 'Letters do not name the company until you add a letterhead.',
    zh: '添加信头之前，证明上不会有公司名称。',
    pl: 'Dopóki nie dodasz nagłówka, w zaświadczeniach nie będzie nazwy firmy.',
  },
  payWithdrawn: {
    en: 'A payslip that it quotes has since been withdrawn.',
    zh: '其中引用的工资条此后已被撤回。',
    pl: 'Jeden z przywołanych w nim pasków płacowych został później wycofany.',
  },
  sampleNote: {
    en: 'The person and the figures are made up.',
    zh: '其中的人员和金额均为虚构。',
    pl: 'Osoba i kwoty są zmyślone.',
  },
  templateSaved: {
    en: '{preview, select, true {Word new letters like this ({language})?} other {New letters are worded like this ({language}). Issued ones do not change.}}',
    zh: '{preview, select, true {今后的证明（{language}）要使用以下内容吗？} other {今后的证明（{language}）将使用以下内容，已开具的不变。}}',
    pl: '{preview, select, true {Czy nowe zaświadczenia ({language}) mają tak brzmieć?} other {Tak brzmią teraz nowe zaświadczenia ({language}). Wydane się nie zmieniają.}}',
  },
  letterheads: { en: 'Letterheads', zh: '证明信头', pl: 'Nagłówki zaświadczeń' },
  addLetterhead: { en: 'Add a letterhead', zh: '添加信头', pl: 'Dodaj nagłówek' },
  saveLetterhead: { en: 'Save a letterhead', zh: '保存信头', pl: 'Zapisz nagłówek' },
  removeLetterhead: { en: 'Remove a letterhead', zh: '删除信头', pl: 'Usuń nagłówek' },
  company: { en: 'Company’s legal name', zh: '公司全称', pl: 'Pełna nazwa firmy' },
  companyAddress: { en: 'Address and contact', zh: '地址和联系方式', pl: 'Adres i kontakt' },
  signature: { en: 'Issued by', zh: '落款', pl: 'Wystawca' },
  allOffices: { en: 'All without their own', zh: '所有未单独设置的办公地点', pl: 'Wszystkie bez własnego' },
  letters: { en: 'Employment letters', zh: '在职证明', pl: 'Zaświadczenia o zatrudnieniu' },
  editIt: { en: 'Edit that one.', zh: '请编辑已有的信头。', pl: 'Edytuj istniejący.' },
});

/** The parts of a template, as its form names them. */
export const partNames = defineMessages({
  heading: { en: 'Heading', zh: '标题', pl: 'Tytuł' },
  body: { en: 'Text for an employee', zh: '在职员工的正文', pl: 'Treść dla pracownika' },
  joinerBody: {
    en: 'Text for someone who has not started',
    zh: '尚未入职人员的正文',
    pl: 'Treść dla osoby przed pierwszym dniem pracy',
  },
  leaving: {
    en: 'Added if a last day is set',
    zh: '已登记离职日期时追加',
    pl: 'Dopisek, gdy znany jest ostatni dzień',
  },
  pay: { en: 'Added if pay is asked for', zh: '需注明收入时追加', pl: 'Dopisek o zarobkach' },
});

/** What a letter says around its template. */
export const fixedText = defineMessages({
  ourCompany: { en: 'this company', zh: '本公司', pl: 'nasza firma' },
  humanResources: { en: 'Human Resources', zh: '人事部', pl: 'Dział kadr' },
  reference: { en: 'Reference: {reference}', zh: '编号：{reference}', pl: 'Nr {reference}' },
  payslip: {
    en: '{month}: {gross} gross, {net} net',
    zh: '{month}：应发 {gross}，实发 {net}',
    pl: '{month}: {gross} brutto, {net} netto',
  },
  requestedFor: {
    en: 'This letter is issued at the employee’s request, {purpose}.',
    zh: '本证明应员工本人申请开具，{purpose}。',
    pl: 'Zaświadczenie wydaje się na wniosek pracownika, {purpose}.',
  },
  ownWords: {
    en: 'Purpose, in the employee’s own words, which the company does not confirm: “{purpose}”',
    zh: '用途（由员工本人填写，公司不作确认）：“{purpose}”',
    pl: 'Cel podany przez pracownika, którego firma nie potwierdza: „{purpose}”',
  },
  electronic: {
    en: 'Issued electronically from the company’s records, with no signature or stamp. Human Resources can confirm it by its reference.',
    zh: '本证明根据公司档案以电子方式开具，无签字和印章。可凭编号向人事部门核实。',
    pl: 'Wystawiono elektronicznie na podstawie danych firmy, bez podpisu i pieczątki. Dział kadr może je potwierdzić po numerze.',
  },
  sample: { en: 'SAMPLE', zh: '样本', pl: 'WZÓR' },
  sampleName: { en: 'Alex Sample', zh: '示例明', pl: 'Agata Przykład' },
  sampleTitle: { en: 'Analyst', zh: '分析师', pl: 'Analityk' },
  sampleDepartment: { en: 'Sales', zh: '销售部', pl: 'Sprzedaż' },
  sampleOffice: { en: 'London', zh: '上海', pl: 'Warszawa' },
});
