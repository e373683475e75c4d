import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  forbidden: {
    en: 'Your role does not allow this.',
    zh: '你的角色没有这项权限。',
    pl: 'Twoja rola na to nie pozwala.',
  },
  askAdmin: {
    en: 'Ask an administrator if you need it.',
    zh: '如有需要，请联系管理员。',
    pl: 'Jeśli tego potrzebujesz, napisz do administratora.',
  },
  missingScope: {
    en: 'This token was not granted: {scopes}.',
    zh: '此令牌未被授予以下权限：{scopes}。',
    pl: 'Ten token nie ma uprawnień: {scopes}.',
  },
  useWebApp: {
    en: 'Do it in Atrium itself, or use a token that has them.',
    zh: '请直接在 Atrium 中操作，或改用具有该权限的令牌。',
    pl: 'Zrób to w samym Atrium albo użyj tokenu, który je ma.',
  },
  noEmployeeRecord: {
    en: 'Your account has no employee record yet.',
    zh: '你的账号还没有对应的员工档案。',
    pl: 'Twoje konto nie ma jeszcze karty pracownika.',
  },
  askHr: { en: 'Ask HR to add you.', zh: '请联系人事部为你建档。', pl: 'Poproś dział kadr o jej założenie.' },
  missing: { en: 'Still needed: {fields}.', zh: '还需要：{fields}。', pl: 'Brakuje jeszcze: {fields}.' },
  invalid: { en: '{field}: {problem}.', zh: '{field}：{problem}。', pl: '{field}: {problem}.' },
  unknownArguments: {
    en: 'There is no argument called {names}; this tool takes: {known}.',
    zh: '没有名为 {names} 的参数；此工具接受：{known}。',
    pl: 'Nie ma argumentu {names}; to narzędzie przyjmuje: {known}.',
  },
  correctIt: { en: 'Correct it and try again.', zh: '请修改后重试。', pl: 'Popraw to i spróbuj ponownie.' },
  expectedDate: {
    en: 'this must be a real date, written like 2026-03-11',
    zh: '必须是真实存在的日期，格式如 2026-03-11',
    pl: 'to musi być istniejąca data w postaci 2026-03-11',
  },
  expectedDateTime: {
    en: 'this must be a real date and time, written like 2026-03-11T15:00',
    zh: '必须是真实存在的日期和时间，格式如 2026-03-11T15:00',
    pl: 'to musi być istniejąca data z godziną w postaci 2026-03-11T15:00',
  },
  expectedTime: {
    en: 'give a time such as 09:30',
    zh: '请填写时间，例如 09:30',
    pl: 'podaj godzinę, na przykład 09:30',
  },
  expectedQuantity: {
    en: 'give a number such as 12.5',
    zh: '请填写数字，例如 12.5',
    pl: 'podaj liczbę, na przykład 12.5',
  },
  search: { en: 'Search', zh: '搜索', pl: 'Szukaj' },
  sort: { en: 'Order', zh: '排序', pl: 'Kolejność' },
  editedMeanwhile: {
    en: 'Someone else changed this record after you opened it, so your change was not saved.',
    zh: '在你打开这条记录之后，其他人修改了它，因此你的修改没有保存。',
    pl: 'Ktoś inny zmienił ten wpis po jego otwarciu, więc Twoja zmiana nie została zapisana.',
  },
  openAgain: {
    en: 'Open it again to see their change.',
    zh: '请重新打开，查看对方的修改。',
    pl: 'Otwórz go ponownie, aby zobaczyć tę zmianę.',
  },
  addIt: { en: 'Please add that.', zh: '请补充。', pl: 'Uzupełnij to.' },
  waitingRequests: { en: 'Requests to decide', zh: '待审批的申请', pl: 'Wnioski do rozpatrzenia' },
  request: { en: 'Request', zh: '申请', pl: 'Wniosek' },
  revision: { en: 'Version', zh: '版本', pl: 'Wersja' },
  decision: { en: 'Decision', zh: '审批结果', pl: 'Decyzja' },
  approve: { en: 'Approve', zh: '批准', pl: 'Zatwierdź' },
  reject: { en: 'Reject', zh: '拒绝', pl: 'Odrzuć' },
  comment: { en: 'Comment', zh: '审批意见', pl: 'Komentarz' },
  requestChanged: {
    en: 'The request was changed after it was shown to you.',
    zh: '该申请在你查看之后已被修改。',
    pl: 'Wniosek został zmieniony po tym, jak został Ci pokazany.',
  },
  lookAgain: {
    en: 'Look at it again before you decide.',
    zh: '请重新查看后再审批。',
    pl: 'Przejrzyj go ponownie przed decyzją.',
  },
  unknownFile: {
    en: 'You have uploaded no such file.',
    zh: '找不到你上传的该文件。',
    pl: 'Nie ma takiego pliku wśród przesłanych przez Ciebie.',
  },
  attachAgain: { en: 'Attach it again.', zh: '请重新上传。', pl: 'Dołącz go ponownie.' },
  noDownload: {
    en: 'There is no such file for you.',
    zh: '没有你可以下载的该文件。',
    pl: 'Nie ma takiego pliku dla Ciebie.',
  },
  expectedMonth: {
    en: 'this must be a month, written like 2026-03',
    zh: '必须是月份，格式如 2026-03',
    pl: 'to musi być miesiąc w postaci 2026-03',
  },
  expectedAmount: {
    en: 'this must be a number above zero with at most 12 digits before the point, written like 42.50',
    zh: '必须是大于零的数字，整数部分最多 12 位，格式如 42.50',
    pl: 'to musi być liczba większa od zera, najwyżej 12 cyfr przed kropką, w postaci 42.50',
  },
  expectedCurrency: {
    en: 'this must be a three-letter currency code such as EUR',
    zh: '必须是三个字母的货币代码，如 CNY',
    pl: 'to musi być trzyliterowy kod waluty, np. PLN',
  },
  unreadableCharacters: {
    en: 'this holds characters that cannot be stored',
    zh: '含有无法保存的字符',
    pl: 'zawiera znaki, których nie da się zapisać',
  },
  skippedTime: {
    en: 'The time {time} does not exist in {zone}, because the clocks change then.',
    zh: '由于夏令时调整，{zone} 不存在 {time} 这个时间。',
    pl: 'Godzina {time} nie istnieje w strefie {zone} z powodu zmiany czasu.',
  },
  badCursor: {
    en: 'That cursor does not belong to this list.',
    zh: '该游标不属于此列表。',
    pl: 'Ten kursor nie należy do tej listy.',
  },
  startAgain: {
    en: 'Start again from the first page.',
    zh: '请从第一页重新开始。',
    pl: 'Zacznij ponownie od pierwszej strony.',
  },
  cursor: { en: 'Page', zh: '页', pl: 'Strona' },
  limit: { en: 'Rows per page', zh: '每页行数', pl: 'Wierszy na stronie' },
  clear: { en: 'Clear', zh: '清空', pl: 'Wyczyść' },
  undo: {
    en: '{steps, plural, =1 {Undo} other {Undo ({step} of #)}}',
    zh: '{steps, plural, =1 {撤销} other {撤销（{step}/#）}}',
    pl: '{steps, plural, =1 {Cofnij} other {Cofnij ({step} z #)}}',
  },
  showMore: { en: 'Show more', zh: '显示更多', pl: 'Pokaż więcej' },
  termsChanged: {
    en: 'The details have changed since you saw them.',
    zh: '在你查看之后，相关内容已发生变化。',
    pl: 'Szczegóły zmieniły się od chwili ich wyświetlenia.',
  },
  checkAgain: {
    en: 'Check them again before you confirm.',
    zh: '请重新核对后再确认。',
    pl: 'Sprawdź je ponownie przed potwierdzeniem.',
  },
  keyReused: {
    en: 'This idempotency key was already used with other arguments.',
    zh: '此幂等键已用于其他参数。',
    pl: 'Tego klucza idempotencji użyto już z innymi argumentami.',
  },
  doneLongAgo: {
    en: 'This was done long ago, and its receipt is no longer kept.',
    zh: '这项操作早已完成，其回执已不再保存。',
    pl: 'To wykonano dawno temu, a potwierdzenie nie jest już przechowywane.',
  },
  refusedLongAgo: {
    en: 'This was refused long ago, and the reason is no longer kept.',
    zh: '这项操作早已被拒绝，原因已不再保存。',
    pl: 'Tego odmówiono dawno temu, a powód nie jest już przechowywany.',
  },
  previewFirst: {
    en: 'This cannot be undone, so it needs a preview first.',
    zh: '此操作无法撤销，因此必须先预览。',
    pl: 'Tego nie można cofnąć, więc najpierw potrzebny jest podgląd.',
  },
  sendFingerprint: {
    en: 'Make a dry run, and send its fingerprint with the call.',
    zh: '请先试运行，再带上其指纹发起调用。',
    pl: 'Wykonaj próbę i prześlij jej odcisk razem z wywołaniem.',
  },
  useNewKey: {
    en: 'Use a new key for a new request.',
    zh: '新的请求请使用新的键。',
    pl: 'Do nowego żądania użyj nowego klucza.',
  },
  badOptions: {
    en: 'A preview flag must be true or false, and a key or fingerprint a text of 1 to 200 characters.',
    zh: '预览标志必须是 true 或 false，键和指纹必须是 1 到 200 个字符的文本。',
    pl: 'Flaga podglądu musi mieć wartość true lub false, a klucz i odcisk od 1 do 200 znaków.',
  },
  fault: {
    en: 'Something went wrong on the server (fault {id}).',
    zh: '服务器出错了（故障编号 {id}）。',
    pl: 'Na serwerze wystąpił błąd (numer {id}).',
  },
});
