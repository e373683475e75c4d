import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  queryTooLong: {
    en: 'The parameters of this request are too long.',
    zh: '此请求的参数过长。',
    pl: 'Parametry tego żądania są zbyt długie.',
  },
  unknownKind: {
    en: 'There is no import called “{kind}”. {known, select, none {Your role allows none.} other {You can import: {known}.}}',
    zh: '没有名为“{kind}”的导入类型。{known, select, none {你的角色不能导入任何数据。} other {你可以导入：{known}。}}',
    pl: 'Nie ma importu „{kind}”. {known, select, none {Twoja rola nie pozwala na żaden.} other {Możesz importować: {known}.}}',
  },
  outcomeUnknown: {
    en: 'The {server} server did not answer, so it is not known whether this went through. It did either wholly or not at all, and it is safe to repeat.',
    zh: '{server} 服务没有响应，因此无法确定是否已完成。它要么全部完成，要么完全未执行，可以放心重试。',
    pl: 'Serwer {server} nie odpowiedział, więc nie wiadomo, czy się udało. Operacja wykonała się w całości albo wcale i można ją bezpiecznie powtórzyć.',
  },
  noTable: {
    en: 'Only a table that can be read is exported, and this has none.',
    zh: '只能导出可读取的表格，这里没有表格。',
    pl: 'Eksportować można tylko tabelę do odczytu, a tu jej nie ma.',
  },
  tooManyRows: {
    en: 'The table has more than {limit, number} rows. Narrow it with a filter.',
    zh: '表格超过 {limit, number} 行，请先用筛选条件缩小范围。',
    pl: 'Tabela ma ponad {limit, number} wierszy. Zawęź ją filtrem.',
  },
});
