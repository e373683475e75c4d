import { defineMessages, type Message } from '@atrium/messages';

export const common = defineMessages({
  when: { en: 'When', zh: '时间', pl: 'Kiedy' },
  who: { en: 'Who', zh: '人员', pl: 'Kto' },
  channel: { en: 'Channel', zh: '渠道', pl: 'Kanał' },
  model: { en: 'Model', zh: '模型', pl: 'Model' },
  yes: { en: 'Yes', zh: '是', pl: 'Tak' },
  no: { en: 'No', zh: '否', pl: 'Nie' },
  rowsShown: {
    en: '{count, plural, one {# row is} other {# rows are}} shown.',
    zh: '显示 {count} 行。',
    pl: 'Widać {count, plural, one {# wiersz} few {# wiersze} other {# wierszy}}.',
  },
});

export const channelNames = defineMessages({
  web: { en: 'Web', zh: '网页', pl: 'Przeglądarka' },
  slack: { en: 'Slack', zh: 'Slack', pl: 'Slack' },
  cli: { en: 'Command line', zh: '命令行', pl: 'Wiersz poleceń' },
  api: { en: 'API', zh: 'API', pl: 'API' },
  mcp: { en: 'MCP', zh: 'MCP', pl: 'MCP' },
});

/** A code that a newer release wrote is shown as it is. */
export function nameIn(names: Record<string, () => Message>, code: string): Message {
  return (Object.hasOwn(names, code) && names[code]?.()) || (() => code);
}

export const yesOrNo = (is: boolean): Message => (is ? common.yes() : common.no());
