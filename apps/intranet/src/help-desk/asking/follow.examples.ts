import type { ToolExamples } from '@atrium/mcp-kit';

export const listRequestsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my help desk tickets',
      'My IT tickets',
      'List my support tickets',
      'What have I reported to the help desk?',
      'Which faults have I reported?',
      'My tickets with facilities',
      'My help desk history',
      'All my help desk requests',
    ],
    zh: [
      '查看我的服务台工单',
      '我的 IT 工单',
      '列出我的报修单',
      '我向服务台提过哪些问题',
      '我报修过什么',
      '我给行政提的工单',
      '我的报修记录',
      '我所有的服务台工单',
    ],
    pl: [
      'Pokaż moje zgłoszenia w helpdesku',
      'Moje tickety w IT',
      'Lista moich zgłoszeń serwisowych',
      'Co zgłaszałem do helpdesku?',
      'Jakie usterki zgłosiłam?',
      'Moje zgłoszenia do administracji biura',
      'Historia moich zgłoszeń w helpdesku',
      'Wszystkie moje tickety',
    ],
  },
  phrases: [
    {
      en: `
        my tickets
        list my tickets
        helpdesk tickets i raised
        what IT tickets do i have
        show my service desk cases
        my past support tickets
        how many tickets have i logged
        my maintenance requests
      `,
      zh: `
        我的工单
        工单列表
        我提过的ticket
        我有哪些报修
        我的報修紀錄
        历史工单
        我一共提了几个工单
      `,
      pl: `
        moje tickety
        lista ticketow
        jakie mam tickety w helpdesku
        moje stare zgłoszenia do IT
        ile ticketów założyłem
        moje zgłoszone usterki
      `,
    },
  ],
};

export const replyExamples: ToolExamples = {
  examples: {
    en: [
      'Reply to my laptop ticket: it still does not start',
      'Reply to my ticket',
      'Add a comment to my ticket',
      'Write back to the help desk',
      'Add this to my IT ticket',
      'Attach this photo to my ticket',
      'Reply on my help desk request',
      'Add details to my printer ticket',
    ],
    zh: [
      '回复电脑那个工单：还是开不了机',
      '回复我的工单',
      '在我的工单里留言',
      '回复服务台',
      '把这个补充到我的 IT 工单',
      '把这张照片加到我的工单',
      '给我的报修补充说明',
      '补充打印机工单的信息',
    ],
    pl: [
      'Odpisz w zgłoszeniu o laptopie: nadal się nie włącza',
      'Odpisz w moim zgłoszeniu',
      'Dodaj komentarz do mojego ticketu',
      'Odpisz helpdeskowi',
      'Dopisz to do mojego zgłoszenia w IT',
      'Dołącz to zdjęcie do mojego zgłoszenia',
      'Uzupełnij moje zgłoszenie',
      'Dopisz szczegóły do zgłoszenia o drukarce',
    ],
  },
  phrases: [
    {
      en: `
        reply
        reply to IT
        reply to them
        tell them
        write back to them
        write back
        respond on my vpn ticket
        add to my request about the chair
        comment on my ticket
        update my ticket with this
        add this screenshot to my laptop request
        reply to my laptop request
        follow up on my ticket with a message
        answer IT's question on my ticket
      `,
      zh: `
        回复
        回复IT
        回复他们
        告诉他们
        在VPN工单下面回一句
        给椅子的工单追加留言
        工单里补一句
        截图加到电脑的工单里
        回覆我的工單
        补充工单
      `,
      pl: `
        odpisz
        odpisz IT
        odpisz im
        napisz im
        odpowiedz w moim tickecie o vpn
        dopisz do zgłoszenia o krześle
        skomentuj mój ticket
        dodaj zrzut ekranu do mojego zgłoszenia
        dopisz do ticketu
      `,
    },
  ],
};

export const rateExamples: ToolExamples = {
  examples: {
    en: [
      'Rate my laptop ticket 5 stars',
      'Rate my ticket',
      'Give the help desk 4 stars',
      'Rate the help that I got',
      'Rate the answer 3 out of 5',
      'Leave a rating for IT',
      'Give my printer ticket two stars',
      'Rate my help desk request',
    ],
    zh: [
      '给电脑那个工单打五星',
      '评价我的工单',
      '给服务台打 4 分',
      '评价这次服务',
      '这个答复我给三星',
      '给 IT 的服务评分',
      '打印机工单给两星',
      '给我的报修打分',
    ],
    pl: [
      'Oceń zgłoszenie o laptopie na 5',
      'Oceń moje zgłoszenie',
      'Daj helpdeskowi 4 gwiazdki',
      'Chcę ocenić pomoc',
      'Oceniam odpowiedź na 3',
      'Wystaw ocenę dla IT',
      'Daj dwie gwiazdki zgłoszeniu o drukarce',
      'Oceń obsługę mojego ticketu',
    ],
  },
  phrases: [
    {
      en: `
        rate it 5
        rate it
        5 stars
        four stars
        one star
        give it 3 stars
        i'd give them five stars
        rate the vpn ticket 2
        score the support 4/5
        1 star for that answer
        rate request #14 4 stars
        my rating is 5
      `,
      zh: `
        五星好评
        打5分
        给4星
        评分3分
        给个一星差评
        我要评价
        VPN工单评4分
        给这次维修打个分
        满分好评
        給工單評分
      `,
      pl: `
        oceń na 4
        daję 5 gwiazdek
        pięć gwiazdek
        jedna gwiazdka
        ocena 3
        ocen ticket o vpn na 2
        wystawiam piątkę za pomoc
        moja ocena to 4/5
        oceń to
        oceniam na 5
      `,
    },
  ],
};
