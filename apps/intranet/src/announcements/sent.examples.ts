import type { ToolExamples } from '@atrium/mcp-kit';

export const cancelAnnouncementExamples: ToolExamples = {
  examples: {
    en: ['Cancel the scheduled announcement'],
    zh: ['取消定时公告'],
    pl: ['Anuluj zaplanowane ogłoszenie'],
  },
  phrases: [
    {
      en: `
        cancel the scheduled announcement
        stop monday's all staff message from going out
        unschedule the notice about the party
        pull the memo i queued for tomorrow
        delete my pending broadcast before it sends
      `,
      zh: `
        取消明早定时发的公告
        那条还没发出去的通知别发了，撤掉
        把排期中的announcement删了
        撤銷預約發送的公告
        年会改期了，待发的那条通告作废
      `,
      pl: `
        anuluj zaplanowane ogłoszenie
        wstrzymaj wysylke komunikatu z poniedzialku
        ten zaplanowany komunikat ma jednak nie wyjść
        usuń ogłoszenie z kolejki do wysłania
        cancel jutrzejszego announcementu
      `,
    },
  ],
};

export const listSentAnnouncementsExamples: ToolExamples = {
  examples: {
    en: ['List the announcements that I sent', 'How many acknowledged my announcement?'],
    zh: ['我发出的公告', '多少人确认了我的公告'],
    pl: ['Pokaż wysłane przeze mnie ogłoszenia', 'Ile osób potwierdziło moje ogłoszenie?'],
  },
  phrases: [
    {
      en: `
        announcements i've sent
        how many people acknowledged my notice
        what broadcasts are scheduled to go out
        read rate on the policy memo we sent
        show outgoing announcements with recipient counts
      `,
      zh: `
        我发过哪些公告
        上次发的通知有多少人确认了
        已发送和定时待发的公告
        我发的announcement阅读情况
        已發公告的簽收率
      `,
      pl: `
        ogłoszenia które wysłałem
        ile osob potwierdzilo moj komunikat
        jakie komunikaty są zaplanowane do wysyłki
        do ilu ludzi dotarło moje ogłoszenie
        statystyki wyslanych ogloszen
      `,
    },
  ],
};
