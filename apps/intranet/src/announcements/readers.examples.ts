import type { ToolExamples } from '@atrium/mcp-kit';

export const listReadersExamples: ToolExamples = {
  examples: {
    en: ['Who has not read my announcement?', 'Who has acknowledged the announcement?'],
    zh: ['谁还没读我的公告', '哪些人确认了这条公告'],
    pl: ['Kto nie przeczytał mojego ogłoszenia?', 'Kto potwierdził przeczytanie ogłoszenia?'],
  },
  phrases: [
    {
      en: `
        who hasn't read the announcement yet
        names of the people who confirmed my notice
        which of them still have to acknowledge the memo
        list the readers of the last announcement
      `,
      zh: `
        公告还有谁没看
        通知的已读和未读名单
        哪些同事没确认那条公告
      `,
      pl: `
        kto jeszcze nie przeczytal komunikatu
        lista osób, które potwierdziły ogłoszenie
        kto zalega z potwierdzeniem ogloszenia
      `,
    },
  ],
};

export const remindReadersExamples: ToolExamples = {
  examples: {
    en: ['Remind those who have not read the announcement'],
    zh: ['提醒还没读公告的人'],
    pl: ['Przypomnij o ogłoszeniu tym, którzy go nie przeczytali'],
  },
  phrases: [
    {
      en: `
        nudge the people who haven't acknowledged my announcement
        chase the missing acknowledgements of the memo
        send a reminder about the unread announcement
      `,
      zh: `
        催一下没确认公告的同事
        给公告未读的人发个提醒
      `,
      pl: `
        ponaglij tych, co nie potwierdzili ogloszenia
        wyślij przypomnienie o nieprzeczytanym ogłoszeniu
      `,
    },
  ],
};
