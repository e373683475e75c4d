import type { ToolExamples } from '@atrium/mcp-kit';

export const inboxExamples: ToolExamples = {
  examples: {
    en: [
      'Show the help desk inbox',
      'Which tickets are waiting for us?',
      'What is in the IT queue?',
      'Show the facilities queue',
    ],
    zh: ['查看服务台收件箱', '有哪些工单等我们处理', 'IT 队列里有什么', '查看行政的待处理工单'],
    pl: [
      'Pokaż skrzynkę zgłoszeń',
      'Które tickety na nas czekają?',
      'Co jest w kolejce IT?',
      'Pokaż kolejkę administracji',
    ],
  },
  phrases: [
    {
      en: `
        helpdesk inbox
        ticket queue
        incoming tickets
        what faults have staff reported
        tickets i need to answer
        support backlog
        any new tickets come in
        unanswered tickets in our queue
      `,
      zh: `
        工单队列
        待处理的报修
        同事们报修了什么
        新进来的工单
        我要答复的工单
        服务台积压
      `,
      pl: `
        kolejka ticketów
        nowe tickety do obsługi
        jakie usterki zgłosili pracownicy
        tickety do odpowiedzi
        co wpadło na helpdesk
      `,
    },
    {
      arguments: { overdue: true },
      en: `
        overdue tickets
        which tickets are past their due time
        tickets that breached the sla
      `,
      zh: `
        逾期的工单
        哪些工单超时了
        超过时限的报修
      `,
      pl: `
        zaległe tickety
        które zgłoszenia są po terminie
        tickety z przekroczonym sla
      `,
    },
    {
      arguments: { mine: true },
      en: `
        tickets assigned to me
        which tickets am i handling
        my assigned tickets
      `,
      zh: `
        指派给我的工单
        我负责哪些工单
        分给我的报修
      `,
      pl: `
        tickety przypisane do mnie
        które zgłoszenia prowadzę
        przydzielone mi zgłoszenia
      `,
    },
  ],
};

export const answerExamples: ToolExamples = {
  examples: {
    en: [
      'Answer the printer ticket: the toner is replaced',
      'Answer a ticket',
      'Send the asker an answer',
      'Answer the request in our queue',
    ],
    zh: ['答复打印机的工单：硒鼓已更换', '答复工单', '给提交人发答复', '答复队列里的工单'],
    pl: [
      'Odpowiedz na zgłoszenie o drukarce: toner wymieniony',
      'Odpowiedz na ticket',
      'Wyślij odpowiedź zgłaszającemu',
      'Odpowiedz na zgłoszenie z kolejki',
    ],
  },
  phrases: [
    {
      en: `
        answer
        answer Ivan's ticket
        answer the laptop request
        respond to Dolores's ticket
        answer the vpn ticket in the inbox
        reply to the requester
        reply to Kareem's request
        answer her ticket
      `,
      zh: `
        答复
        答复卓玛的工单
        答复电脑那个报修
        回复报修人
        答复他的工单
        回复尚明的工单
      `,
      pl: `
        odpowiedz na ticket Ksawerego
        odpowiedz na zgłoszenie o laptopie
        odpisz zgłaszającej
        odpowiedz na jej zgłoszenie
        udziel odpowiedzi na ticket o vpn
      `,
    },
  ],
};

export const noteExamples: ToolExamples = {
  examples: {
    en: [
      'Add an internal note to the printer ticket: the part is ordered',
      'Add an internal note',
      'Leave a private note on the ticket',
      'Note for the other handlers',
    ],
    zh: ['给打印机工单加内部备注：配件已订购', '添加内部备注', '在工单上留个内部说明', '给其他处理人留备注'],
    pl: [
      'Dodaj notatkę wewnętrzną do zgłoszenia o drukarce: część zamówiona',
      'Dodaj notatkę wewnętrzną',
      'Zostaw prywatną notatkę w tickecie',
      'Notatka dla obsługi',
    ],
  },
  phrases: [
    {
      en: `
        internal note
        add a note
        add a note to the laptop ticket
        note on Ivan's ticket
        internal comment on the vpn request
        make a note on the ticket that only we see
      `,
      zh: `
        内部备注
        加个备注
        给电脑的工单加备注
        备注一下卓玛的工单
        写个只有我们能看的备注
      `,
      pl: `
        notatka wewnętrzna
        dodaj notatkę
        dodaj notatkę do ticketu o laptopie
        zanotuj w zgłoszeniu Ksawerego
        komentarz wewnętrzny do zgłoszenia
      `,
    },
  ],
};

export const figuresExamples: ToolExamples = {
  examples: {
    en: [
      'Show the help desk figures',
      'How fast do we answer tickets?',
      'How is the help desk rated?',
      'Ticket statistics for last month',
    ],
    zh: ['查看服务台统计', '我们答复工单有多快', '服务台的评分怎么样', '上个月的工单统计'],
    pl: [
      'Pokaż statystyki zgłoszeń',
      'Jak szybko odpowiadamy na tickety?',
      'Jak oceniany jest helpdesk?',
      'Statystyki ticketów za zeszły miesiąc',
    ],
  },
  phrases: [
    {
      en: `
        helpdesk stats
        time to first response
        ticket satisfaction score
        support metrics
        sla report for our queue
      `,
      zh: `
        工单数据
        首次响应时间
        工单满意度
        服务台报表
      `,
      pl: `
        statystyki helpdesku
        czas pierwszej odpowiedzi
        średnia ocena zgłoszeń
        raport sla naszej kolejki
      `,
    },
  ],
};
