import type { ToolExamples } from '@atrium/mcp-kit';

export const getCalendarFeedExamples: ToolExamples = {
  examples: {
    en: [
      'Show my calendar feed',
      'How do I get my room bookings into Outlook?',
      'Sync my reservations with Google Calendar',
      'What is my iCal link?',
      'I want to subscribe to my bookings on my phone',
      'Where is the ics subscription address?',
      'Is my calendar feed switched on?',
      'My calendar link has leaked',
    ],
    zh: [
      '查看我的日历订阅',
      '怎么把会议室预订同步到 Outlook',
      '我想在手机日历里看到我的预订',
      '我的 iCal 链接是什么',
      '日历订阅地址在哪里',
      '给我 ics 订阅链接',
      '我的日历同步开了吗',
      '我的日历链接泄露了',
    ],
    pl: [
      'Pokaż moją subskrypcję kalendarza',
      'Jak zobaczyć rezerwacje sal w Outlooku?',
      'Chcę synchronizować rezerwacje z Kalendarzem Google',
      'Jaki jest mój link iCal?',
      'Gdzie znajdę adres subskrypcji ics?',
      'Chcę mieć rezerwacje w kalendarzu w telefonie',
      'Czy mam włączoną synchronizację kalendarza?',
      'Mój link do kalendarza wyciekł',
    ],
  },
  phrases: [
    {
      en: `
        sync my room bookings to outlook
        ical link please
        how do i get my bookings in google calendar
        calendar subscription url
        can my reservations show up in apple calendar
        revoke my calendar feed
        i need a new ics feed address
        subscribe to my meeting rooms from my phone's calendar
        calendar feed
        sync calendar
        tell me the link to subscribe to my bookings
        i need to know how to see my reservations in outlook
        i'd like to connect my meetings to google calendar
        what is the address of my calendar feed
        how do i export my room bookings to my calendar app
        what are the steps to add my bookings to my iphone calendar
        please give me a webcal link
        can you reset my calendar subscription
      `,
      zh: `
        怎么把会议室预订同步到outlook
        给我日历订阅链接
        想在手机日历里看到我订的会
        ics订阅地址
        预订能导进google calendar吗
        重置我的日历订阅地址
        行事曆訂閱連結
        把日历同步的链接作废
        同步日历
        订阅日历
        告诉我订阅我的预订的链接
        我需要知道如何在outlook里显示会议室预约
        我想把会议连接到谷歌日历
        我的日历订阅网址是什么
        如何把预订导出到日历应用
        把预约加到苹果日历的步骤是什么
        请给我一个ical链接
        能帮我重新生成日历订阅吗
      `,
      pl: `
        jak dodać rezerwacje sal do outlooka
        link do subskrypcji kalendarza
        chce widziec swoje salki w google calendar
        adres ical z moimi rezerwacjami
        synchronizacja rezerwacji z kalendarzem w telefonie
        wygeneruj nowy feed ics
        unieważnij mój link do kalendarza
        da sie podpiac bookingi pod kalendarz apple
        synchronizuj kalendarz
        subskrypcja kalendarza
        podaj mi link do subskrybowania moich rezerwacji
        muszę wiedzieć, jak wyświetlić rezerwacje w Outlooku
        chciałabym połączyć spotkania z kalendarzem Google
        jaki jest adres mojego kanału kalendarza
        jak moge wyeksportowac rezerwacje do aplikacji kalendarza
        jakie są kroki, żeby mieć rezerwacje w kalendarzu iPhone'a
        prosze o link webcal
        czy możesz zresetować moją subskrypcję kalendarza
      `,
    },
  ],
};
