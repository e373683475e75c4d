import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  yes: { en: 'Yes', zh: '是', pl: 'Tak' },
  no: { en: 'No', zh: '否', pl: 'Nie' },
  isSet: { en: 'It is set up.', zh: '已配置。', pl: 'Skonfigurowano.' },
  toChange: {
    en: 'These are the host’s settings, not a test of the connection. To change them, edit its environment and restart it.',
    zh: '这里显示的是主机的配置，并非连接测试结果。如需更改，请修改主机的环境变量并重启。',
    pl: 'To ustawienia hosta, a nie test połączenia. Aby je zmienić, popraw jego zmienne środowiskowe i uruchom go ponownie.',
  },
  lastly: { en: 'Then', zh: '最后', pl: 'Na koniec' },
  restart: {
    en: 'Restart Atrium with these in its environment. The details are in {page}.',
    zh: '设置好这些环境变量后重启 Atrium。详见 {page}。',
    pl: 'Uruchom Atrium ponownie z tymi zmiennymi środowiskowymi. Szczegóły są w {page}.',
  },
  languageModel: { en: 'Language model', zh: '语言模型', pl: 'Model językowy' },
  noModel: {
    en: 'No model is set. Common requests work without one; a model adds free wording and requests of several steps. Choose one of three ways.',
    zh: '尚未配置模型。没有模型也能处理常见请求；配置后可理解更自由的表达和多步骤请求。以下三种方式任选其一。',
    pl: 'Nie ustawiono modelu. Typowe prośby działają bez niego, a model pozwala pisać swobodniej i łączyć kilka kroków. Wybierz jeden z trzech sposobów.',
  },
  use: { en: 'Used', zh: '用途', pl: 'Rola' },
  first: { en: 'First', zh: '首选', pl: 'Główny' },
  fallback: { en: 'If the first fails', zh: '备用', pl: 'Zapasowy' },
  context: { en: 'Context, in tokens', zh: '上下文长度（token）', pl: 'Kontekst w tokenach' },
  photos: { en: 'Gets photos', zh: '接收照片', pl: 'Otrzymuje zdjęcia' },
  hosted: { en: 'A provider', zh: '云端服务', pl: 'Dostawca' },
  hostedHow: {
    en: 'Set ATRIUM_MODEL=anthropic:<model> and ANTHROPIC_API_KEY, or likewise for openai, azure or google.',
    zh: '设置 ATRIUM_MODEL=anthropic:<模型> 和 ANTHROPIC_API_KEY；openai、azure、google 同理。',
    pl: 'Ustaw ATRIUM_MODEL=anthropic:<model> i ANTHROPIC_API_KEY albo podobnie dla openai, azure lub google.',
  },
  ownServer: { en: 'Your own server', zh: '自建服务', pl: 'Własny serwer' },
  ownServerHow: {
    en: 'Set ATRIUM_MODEL=ollama:<model>, or ATRIUM_MODEL=openai:<model> with ATRIUM_MODEL_URL.',
    zh: '设置 ATRIUM_MODEL=ollama:<模型>，或设置 ATRIUM_MODEL=openai:<模型> 和 ATRIUM_MODEL_URL。',
    pl: 'Ustaw ATRIUM_MODEL=ollama:<model> albo ATRIUM_MODEL=openai:<model> wraz z ATRIUM_MODEL_URL.',
  },
  builtIn: { en: 'Built in', zh: '内置模型', pl: 'Wbudowany' },
  builtInHow: {
    en: 'Set ATRIUM_MODEL=local. Atrium downloads a model and runs it on its own machine.',
    zh: '设置 ATRIUM_MODEL=local，Atrium 会下载模型并在本机运行。',
    pl: 'Ustaw ATRIUM_MODEL=local. Atrium pobierze model i uruchomi go na swojej maszynie.',
  },
  slack: { en: 'Slack', zh: 'Slack', pl: 'Slack' },
  noSlack: {
    en: 'Slack is not connected. Everything works on the web without it; with it, people can ask and approve in Slack too.',
    zh: '尚未连接 Slack。不连接也可以在网页上使用全部功能；连接后，员工还能在 Slack 中提问和审批。',
    pl: 'Slack nie jest połączony. W przeglądarce wszystko działa bez niego, a po połączeniu można pytać i zatwierdzać także w Slacku.',
  },
  showsPay: {
    en: 'Shows payslips in direct messages',
    zh: '在私信中显示工资单',
    pl: 'Pokazuje paski płacowe w wiadomościach prywatnych',
  },
  app: { en: 'App', zh: '应用', pl: 'Aplikacja' },
  appHow: {
    en: 'Run “atrium slack-manifest”, create a Slack app from what it prints, and install that in your workspace.',
    zh: '运行“atrium slack-manifest”，用它输出的清单创建 Slack 应用，并安装到工作区。',
    pl: 'Uruchom „atrium slack-manifest”, utwórz aplikację Slacka z otrzymanego manifestu i zainstaluj ją w swojej przestrzeni roboczej.',
  },
  token: { en: 'Token', zh: '令牌', pl: 'Token' },
  tokenHow: {
    en: 'Set SLACK_BOT_TOKEN to its bot token.',
    zh: '将 SLACK_BOT_TOKEN 设为该应用的机器人令牌。',
    pl: 'Wpisz token jej bota do SLACK_BOT_TOKEN.',
  },
  connection: { en: 'Connection', zh: '连接方式', pl: 'Połączenie' },
  connectionHow: {
    en: 'Set SLACK_APP_TOKEN for Socket Mode, which needs no public address. Or set SLACK_SIGNING_SECRET, and have Slack send events to {url}.',
    zh: '设置 SLACK_APP_TOKEN 以使用 Socket Mode，无需公网地址；或设置 SLACK_SIGNING_SECRET，并让 Slack 将事件发送到 {url}。',
    pl: 'Ustaw SLACK_APP_TOKEN dla trybu Socket Mode, który nie wymaga publicznego adresu. Możesz też ustawić SLACK_SIGNING_SECRET i kierować zdarzenia na {url}.',
  },
});
