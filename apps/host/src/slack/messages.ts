import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  notStaff: {
    en: 'I can only help current staff whose Slack email is their work email. If that is you, ask your administrator to check your account.',
    zh: '我只能为 Slack 邮箱与工作邮箱一致的在职员工服务。如果你符合条件，请联系管理员检查你的账号。',
    pl: 'Pomagam tylko obecnym pracownikom, którzy używają w Slacku służbowego adresu e-mail. Jeśli to Ty, poproś administratora o sprawdzenie konta.',
  },
  fault: {
    en: 'Something went wrong ({faultId}). If you asked for a change, check whether it was made before you ask again.',
    zh: '出了点问题（{faultId}）。如果你刚才要求了更改，请先确认是否已生效再重试。',
    pl: 'Coś poszło nie tak ({faultId}). Jeśli chodziło o zmianę, sprawdź, czy została wprowadzona, zanim poprosisz ponownie.',
  },
  help: { en: 'What can you do?', zh: '你能做什么？', pl: 'Co potrafisz?' },
  stopped: { en: 'Stopped.', zh: '已停止。', pl: 'Zatrzymano.' },
  working: { en: 'is working…', zh: '正在处理…', pl: 'pracuje…' },
  answersDirectly: {
    en: 'The answer will come as a direct message.',
    zh: '我会通过私信回复你。',
    pl: 'Odpowiedź przyjdzie w wiadomości prywatnej.',
  },
  confirm: { en: 'Confirm', zh: '确认', pl: 'Potwierdź' },
  edit: { en: 'Edit', zh: '修改', pl: 'Zmień' },
  fillIn: { en: 'Fill in', zh: '填写', pl: 'Uzupełnij' },
  backToForm: { en: 'Back to the form', zh: '返回表单', pl: 'Wróć do formularza' },
  cancel: { en: 'Cancel', zh: '取消', pl: 'Anuluj' },
  submit: { en: 'Continue', zh: '继续', pl: 'Dalej' },
  close: { en: 'Close', zh: '关闭', pl: 'Zamknij' },
  yes: { en: 'Yes', zh: '是', pl: 'Tak' },
  withComment: { en: 'Add a comment…', zh: '添加意见…', pl: 'Dodaj komentarz…' },
  onePerLine: { en: 'One on each line', zh: '每行一项', pl: 'Każda pozycja w osobnym wierszu' },
  likeThis: { en: 'For example: {example}', zh: '例如：{example}', pl: 'Na przykład: {example}' },
  keepsFile: {
    en: 'Leave this empty to keep the file that is attached.',
    zh: '留空则保留已附上的文件。',
    pl: 'Zostaw puste, aby zachować dołączony plik.',
  },
  seeAll: {
    en: 'This is cut short. See all of it in Atrium',
    zh: '内容过长，已截断。在 Atrium 中查看全部',
    pl: 'To tylko część. Zobacz całość w Atrium',
  },
  openInAtrium: { en: 'Open in Atrium', zh: '在 Atrium 中打开', pl: 'Otwórz w Atrium' },
  keptOutOfSlack: {
    en: '{title}: this is private, so it is not shown in Slack.',
    zh: '{title}：属于私密信息，不在 Slack 中显示。',
    pl: '{title}: to dane poufne, więc nie pokazuję ich w Slacku.',
  },
  tooManyFiles: {
    en: 'A message can have at most {limit} files.',
    zh: '每条消息最多可附 {limit} 个文件。',
    pl: 'Wiadomość może mieć najwyżej {limit} plików.',
  },
  fileNotFetched: {
    en: 'I could not get “{name}” from Slack. Upload the file itself here, or use the web app.',
    zh: '无法从 Slack 获取“{name}”。请在这里直接上传文件，或使用网页版。',
    pl: 'Nie udało się pobrać „{name}” ze Slacka. Prześlij tutaj sam plik albo użyj aplikacji w przeglądarce.',
  },
  noLongerWaits: {
    en: 'This no longer waits for you: it was decided, changed or withdrawn.',
    zh: '此申请已无需你处理：它已被审批、修改或撤回。',
    pl: 'Ten wniosek już na Ciebie nie czeka: został rozpatrzony, zmieniony lub wycofany.',
  },
  homeHint: {
    en: 'Write to me in the Messages tab. The buttons below answer there too.',
    zh: '在“消息”标签页中给我发消息。点击下方按钮后，回复也会出现在那里。',
    pl: 'Napisz do mnie na karcie Wiadomości. Tam też odpowiadają poniższe przyciski.',
  },
  today: { en: '{title}: today', zh: '{title}：今天', pl: '{title}: dzisiaj' },
  mute: {
    en: 'Mute these notifications in Slack. You will still find them in Atrium.',
    zh: '在 Slack 中屏蔽以下通知，你仍可在 Atrium 中查看。',
    pl: 'Wycisz te powiadomienia w Slacku. Nadal znajdziesz je w Atrium.',
  },
  kind: {
    en: '{kind, select, request {Requests to approve} decision {Decisions on my requests} booking {Bookings} payslip {Payslips} reminder {Reminders} announcement {Announcements} delegation {Delegations} other {{kind}}}',
    zh: '{kind, select, request {待我审批的申请} decision {我的申请结果} booking {预订} payslip {工资单} reminder {提醒} announcement {公告} delegation {审批委托} other {{kind}}}',
    pl: '{kind, select, request {Wnioski do akceptacji} decision {Decyzje w moich sprawach} booking {Rezerwacje} payslip {Paski wynagrodzeń} reminder {Przypomnienia} announcement {Ogłoszenia} delegation {Zastępstwa} other {{kind}}}',
  },
});
