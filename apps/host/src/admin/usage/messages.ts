import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  usage: { en: 'Usage', zh: '使用情况', pl: 'Użycie' },
  period: { en: 'Period', zh: '时间范围', pl: 'Okres' },
  lastDays: { en: 'Last {count} days', zh: '最近 {count} 天', pl: 'Ostatnie {count} dni' },
  by: { en: 'Group by', zh: '分组方式', pl: 'Grupowanie' },
  requests: { en: 'Requests', zh: '请求数', pl: 'Zapytania' },
  unanswered: { en: 'Unanswered', zh: '未能解答', pl: 'Bez odpowiedzi' },
  failed: { en: 'Failed', zh: '出错', pl: 'Błędy' },
  byModel: { en: 'By a model', zh: '由模型处理', pl: 'Przez model' },
  median: { en: 'Median time', zh: '耗时中位数', pl: 'Mediana czasu' },
  p95: { en: '95th percentile', zh: '耗时 P95', pl: '95. percentyl' },
  tokens: { en: 'Model tokens', zh: '模型 token 数', pl: 'Tokeny modeli' },
  input: { en: 'Input tokens', zh: '输入 token', pl: 'Tokeny wejściowe' },
  cached: { en: 'Of them cached', zh: '其中命中缓存', pl: 'W tym z pamięci podręcznej' },
  output: { en: 'Output tokens', zh: '输出 token', pl: 'Tokeny wyjściowe' },
  estimated: {
    en: '{model} (partly estimated)',
    zh: '{model}（部分为估算）',
    pl: '{model} (częściowo szacunkowo)',
  },
  percent: {
    en: '{share, number, ::percent .#}',
    zh: '{share, number, ::percent .#}',
    pl: '{share, number, ::percent .#}',
  },
  milliseconds: { en: '{ms} ms', zh: '{ms} 毫秒', pl: '{ms} ms' },
  seconds: { en: '{seconds, number} s', zh: '{seconds, number} 秒', pl: '{seconds, number} s' },
  summary: {
    en: '{count, plural, =0 {Nobody asked anything in chat} one {There was # request} other {There were # requests}} in this period.',
    zh: '{count, plural, =0 {这段时间内没有人在对话中提问} other {这段时间内共有 # 个请求}}。',
    pl: 'W tym okresie {count, plural, =0 {nikt o nic nie pytał na czacie} one {było # zapytanie} few {były # zapytania} other {było # zapytań}}.',
  },
  explained: {
    en: 'A request is unanswered if no tool was found for it, and failed if a server did not answer. Greetings and stopped replies are not counted. These figures hold no text of any conversation.',
    zh: '“未能解答”指没有找到合适的工具，“出错”指服务器没有响应。问候语和被中止的回复不计入。这些数据不包含任何对话内容。',
    pl: 'Zapytanie jest bez odpowiedzi, gdy nie znaleziono dla niego narzędzia, a kończy się błędem, gdy serwer nie odpowiedział. Powitania i przerwane odpowiedzi się nie liczą. Te dane nie zawierają treści rozmów.',
  },
});

export const viewNames = defineMessages({
  days: { en: 'Day', zh: '日期', pl: 'Dzień' },
  channels: { en: 'Channel', zh: '渠道', pl: 'Kanał' },
  paths: { en: 'Answered by', zh: '应答方式', pl: 'Sposób odpowiedzi' },
  models: { en: 'Model and tokens', zh: '模型与 token', pl: 'Model i tokeny' },
});

export const pathNames = defineMessages({
  quick: { en: 'The quick path', zh: '快速通道', pl: 'Szybka ścieżka' },
  model: { en: 'A model', zh: '模型', pl: 'Model' },
});
