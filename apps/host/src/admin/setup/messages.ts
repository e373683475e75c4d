import { defineMessages } from '@atrium/messages';
import {} from './messages.examples.js';

export const messages = defineMessages({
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
  encoder: { en: 'Sentence encoder', zh: '句子编码器', pl: 'Koder zdań' },
  name: { en: 'Name', zh: '名称', pl: 'Nazwa' },
  cause: { en: 'Cause', zh: '原因', pl: 'Przyczyna' },
  ready: {
    en: 'It is ready: chat and search go by meaning as well as by words.',
    zh: '已就绪：聊天和搜索会同时依据语义和字词。',
    pl: 'Jest gotowy: czat i wyszukiwanie kierują się znaczeniem, a nie tylko słowami.',
  },
  loading: {
    en: 'It is being prepared. Whatever does not use it yet goes by words alone.',
    zh: '正在准备中。尚未用上它的功能暂时只依据字词。',
    pl: 'Trwa jego przygotowanie. To, co jeszcze z niego nie korzysta, kieruje się samymi słowami.',
  },
  off: {
    en: 'It is off, because the host has ATRIUM_ENCODER=none. Chat and search go by words alone.',
    zh: '已关闭，因为主机设置了 ATRIUM_ENCODER=none。聊天和搜索只依据字词。',
    pl: 'Jest wyłączony, bo host ma ustawione ATRIUM_ENCODER=none. Czat i wyszukiwanie kierują się samymi słowami.',
  },
  failed: {
    en: 'It cannot be used, and will be tried again. Chat and search go by words alone. On a closed network, set ATRIUM_ENCODER to a folder with its files.',
    zh: '目前无法使用，稍后会重试。聊天和搜索只依据字词。在封闭网络中，请将 ATRIUM_ENCODER 设为存放其文件的文件夹。',
    pl: 'Nie można go użyć; próba zostanie ponowiona. Czat i wyszukiwanie kierują się samymi słowami. W sieci zamkniętej wskaż w ATRIUM_ENCODER folder z jego plikami.',
  },
  download: { en: 'Megabytes downloaded', zh: '已下载（MB）', pl: 'Pobrane megabajty' },
  examples: { en: 'Examples read', zh: '已读取的示例', pl: 'Przeczytane przykłady' },
  index: { en: 'Indexed by {server}', zh: '{server} 已建索引', pl: 'Zindeksowane przez {server}' },
  start: { en: 'Loading it', zh: '加载', pl: 'Wczytywanie' },
  training: { en: 'Learning from the examples', zh: '学习示例', pl: 'Uczenie na przykładach' },
  underWay: { en: 'Under way', zh: '进行中', pl: 'W toku' },
  doneOf: {
    en: '{done, number} of {total, number}',
    zh: '{done, number} / {total, number}',
    pl: '{done, number} z {total, number}',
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
