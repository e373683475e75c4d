import { type Locale, LOCALES } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';

/** The terminal's language, where Atrium speaks it. */
export function terminalLocale(env: NodeJS.ProcessEnv = process.env): Locale {
  const name = env.LC_ALL || env.LC_MESSAGES || env.LANG || '';
  return LOCALES.find((locale) => locale === /^[a-z]+/.exec(name)?.[0]) ?? 'en';
}

export const messages = defineMessages({
  confirm: {
    en: '{title}: confirm? [y/N] ',
    zh: '{title}：确认吗？[y/N] ',
    pl: '{title}: potwierdzasz? [t/N] ',
  },
  confirmPlan: {
    en: 'Confirm all {count}? Or type the numbers of those to keep. [y/N] ',
    zh: '确认全部 {count} 项吗？也可以输入要保留的编号。[y/N] ',
    pl: 'Potwierdzasz wszystkie ({count})? Możesz też podać numery tych, które zostają. [t/N] ',
  },
  notConfirmed: {
    en: 'Nothing was changed. To confirm, run the command again with --yes.',
    zh: '未做任何更改。如需确认，请加上 --yes 重新运行。',
    pl: 'Nic nie zostało zmienione. Aby potwierdzić, uruchom polecenie ponownie z opcją --yes.',
  },
  stillOpen: {
    en: '“{title}” was not done.',
    zh: '“{title}”尚未执行。',
    pl: 'Nie wykonano: „{title}”.',
  },
  incomplete: {
    en: '“{title}” was not done. Ask again, and include: {missing}.',
    zh: '“{title}”尚未执行。请重新提问并补充：{missing}。',
    pl: 'Nie wykonano: „{title}”. Zapytaj ponownie i podaj: {missing}.',
  },
  outcomeUnknown: {
    en: 'It is not yet known whether “{title}” went through. Check before you ask for it again.',
    zh: '目前还不知道“{title}”是否已完成。再次提交前请先核实。',
    pl: 'Nie wiadomo jeszcze, czy wykonano: „{title}”. Sprawdź to, zanim poprosisz ponownie.',
  },
  suggestions: { en: 'You could ask for:', zh: '你可以试试：', pl: 'Możesz poprosić o:' },
  unreachable: {
    en: 'Atrium does not answer at {url}; start it, or set ATRIUM_URL.',
    zh: '{url} 上的 Atrium 没有响应；请启动它，或设置 ATRIUM_URL。',
    pl: 'Atrium nie odpowiada pod adresem {url}; uruchom je albo ustaw ATRIUM_URL.',
  },
  notAtrium: {
    en: 'The answer from {url} (HTTP {status}) is not Atrium’s; check ATRIUM_URL.',
    zh: '{url} 的响应（HTTP {status}）不是来自 Atrium；请检查 ATRIUM_URL。',
    pl: 'Odpowiedź z {url} (HTTP {status}) nie pochodzi z Atrium; sprawdź ATRIUM_URL.',
  },
  needsToken: {
    en: 'Set ATRIUM_TOKEN to a token from "atrium invite <email> --token"; --as works only in the demo.',
    zh: '请把 ATRIUM_TOKEN 设为 "atrium invite <email> --token" 生成的令牌；--as 仅适用于演示环境。',
    pl: 'Ustaw ATRIUM_TOKEN na token z polecenia "atrium invite <email> --token"; opcja --as działa tylko w wersji demo.',
  },
  badToken: {
    en: 'ATRIUM_TOKEN is wrong or has expired; get a new one with "atrium invite <email> --token".',
    zh: 'ATRIUM_TOKEN 无效或已过期；请用 "atrium invite <email> --token" 重新获取。',
    pl: 'ATRIUM_TOKEN jest błędny lub wygasł; nowy uzyskasz poleceniem "atrium invite <email> --token".',
  },
  offerModel: {
    en: 'With a language model Atrium understands more. Download {title} ({gigabytes, number} GB, from huggingface.co) and run it on this machine? [y/N] ',
    zh: '有了语言模型，Atrium 能理解更多请求。要从 huggingface.co 下载 {title}（{gigabytes, number} GB）并在本机运行吗？[y/N] ',
    pl: 'Z modelem językowym Atrium rozumie więcej. Pobrać {title} ({gigabytes, number} GB, z huggingface.co) i uruchomić go na tym komputerze? [t/N] ',
  },
  modelAccepted: {
    en: 'Atrium answers without the model until it is ready. ATRIUM_MODEL=none turns it off again.',
    zh: '模型就绪之前，Atrium 会不借助模型作答。设置 ATRIUM_MODEL=none 可再次关闭它。',
    pl: 'Dopóki model nie będzie gotowy, Atrium odpowiada bez niego. Wyłączysz go, ustawiając ATRIUM_MODEL=none.',
  },
  modelDeclined: {
    en: 'Nothing is downloaded, and you will not be asked again. To get it later, set ATRIUM_MODEL=local.',
    zh: '不会下载任何内容，以后也不再询问。如需使用，请设置 ATRIUM_MODEL=local。',
    pl: 'Nic nie zostanie pobrane, a to pytanie już się nie pojawi. Aby pobrać model później, ustaw ATRIUM_MODEL=local.',
  },
  askingAs: {
    en: 'Asking as {email}; choose someone else with --as.',
    zh: '当前以 {email} 的身份提问；可用 --as 切换。',
    pl: 'Pytasz jako {email}; inną osobę wybierzesz opcją --as.',
  },
});
