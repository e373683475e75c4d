import type { ToolExamples } from '@atrium/mcp-kit';

export const getRequestExamples: ToolExamples = {
  examples: {
    en: [
      'Any news on my laptop?',
      'Has IT answered my ticket?',
      'What happened with the leak that I reported?',
      'Show my ticket about the printer',
      'What did the help desk say?',
      'Is my chair fixed yet?',
      'What is the status of my VPN ticket?',
      'Any update on my monitor?',
    ],
    zh: [
      '我的电脑修得怎么样了？',
      'IT 回复我的工单了吗',
      '我报修的漏水有进展吗',
      '查看打印机那个工单',
      '服务台怎么说',
      '我的椅子修好了吗',
      'VPN 工单什么状态',
      '显示器的事有消息吗',
    ],
    pl: [
      'Co z moim laptopem?',
      'Czy IT odpowiedziało na mój ticket?',
      'Co z przeciekiem, który zgłaszałam?',
      'Pokaż zgłoszenie o drukarce',
      'Co odpisał helpdesk?',
      'Czy moje krzesło jest już naprawione?',
      'Jaki jest status zgłoszenia o VPN?',
      'Wiadomo coś w sprawie monitora?',
    ],
  },
  phrases: [
    {
      en: `
        any news about my computer
        any news on the broken tap
        any update on my badge
        news on the printer?
        any word from IT
        has facilities got back to me about the heating
        did anyone look at my keyboard problem
        is someone working on my wifi issue
        where are we with my new monitor
        heard anything about my screen repair
        what's happening with my laptop ticket
        has the aircon i reported been fixed
        status of my IT ticket
        how is my repair going
        when will IT get to my ticket
        did the helpdesk reply
        who is handling my ticket
        any progress on the access i asked for
        any updates on my chair
        still waiting on IT, anything?
        show the thread of my password ticket
        any joy with my phone
        update on the leak pls
        any news on my ticket
        show ticket #14
        view ticket 7
        show request #21
        what did IT say about my email
      `,
      zh: `
        我的电脑有消息吗
        笔记本的事有进展吗
        我报修的空调修好没
        水龙头那个报修怎么样了
        IT回我了吗
        行政有回复吗
        我的门禁卡办得怎么样了
        键盘的工单有人处理吗
        我的报修进度
        屏幕维修到哪一步了
        我申请的权限开了没
        那个工单谁在处理
        打印机的事有下文吗
        服务台答复了没
        我的筆電修好了嗎
        上次报的网络问题有更新吗
        看下密码那个工单的回复
        查看14号工单
        看下工单 #7
        IT那边有信儿没
      `,
      pl: `
        co z moim komputerem
        są jakieś wieści o moim laptopie
        wiadomo coś o kranie który zgłaszałem
        co z moją kartą dostępu, jest odpowiedź
        czy IT się odezwało
        administracja odpisała w sprawie ogrzewania?
        czy ktoś zajął się moją klawiaturą
        jak idzie naprawa ekranu
        status mojego ticketu w IT
        kto prowadzi moje zgłoszenie
        pokaż zgłoszenie nr 14
        pokaz ticket #7
        czy klima którą zgłosiłam jest naprawiona
        jest cos nowego w sprawie drukarki
        co z dostępem o który prosiłem
        helpdesk odpisal?
        na jakim etapie jest naprawa
        co słychać z moim krzesłem
        jakieś nowości w sprawie monitora
        co informatyk napisał o mojej poczcie
      `,
    },
  ],
};

export const closeRequestExamples: ToolExamples = {
  examples: {
    en: [
      'Close my laptop ticket',
      'Close the ticket',
      'My ticket is solved',
      'Cancel my help desk request',
      'Mark the printer ticket as resolved',
      'I no longer need help from IT',
      'Withdraw my ticket',
      'The tap is fixed, close the ticket',
    ],
    zh: [
      '关闭电脑那个工单',
      '关闭工单',
      '我的工单已经解决了',
      '取消我的报修',
      '把打印机工单标记为已解决',
      '不需要 IT 帮忙了',
      '撤回我的工单',
      '水龙头修好了，关单吧',
    ],
    pl: [
      'Zamknij zgłoszenie o laptopie',
      'Zamknij ticket',
      'Moje zgłoszenie jest rozwiązane',
      'Anuluj moje zgłoszenie do helpdesku',
      'Oznacz zgłoszenie o drukarce jako rozwiązane',
      'Nie potrzebuję już pomocy IT',
      'Wycofaj mój ticket',
      'Kran naprawiony, zamknij zgłoszenie',
    ],
  },
  phrases: [
    {
      en: `
        it works now, you can close my ticket
        close the vpn ticket
        resolve my IT ticket
        sorted it myself so cancel the ticket
        close my request about the chair
        ticket can be closed
        close my helpdesk case
      `,
      zh: `
        已经好了，工单可以关了
        关掉VPN的工单
        结单
        我自己弄好了，撤销报修
        椅子那个工单关闭
        把工單關閉
      `,
      pl: `
        już działa, można zamknąć zgłoszenie
        zamknij ticket o vpn
        sam naprawiłem, anuluj ticket
        zamknij sprawę krzesła w helpdesku
        zgloszenie do zamkniecia
      `,
    },
  ],
};

export const reopenRequestExamples: ToolExamples = {
  examples: {
    en: [
      'Reopen my laptop ticket',
      'Reopen the ticket',
      'Open my closed ticket again',
      'That ticket was closed too early',
      'Reopen my help desk request',
      'The fix did not help, reopen it',
      'Reopen the printer ticket',
      'My ticket should not be closed',
    ],
    zh: [
      '重新打开电脑那个工单',
      '重开工单',
      '把已关闭的工单再打开',
      '那个工单关早了',
      '重新打开我的报修',
      '没修好，重开工单',
      '重开打印机的工单',
      '我的工单不该关',
    ],
    pl: [
      'Otwórz ponownie zgłoszenie o laptopie',
      'Wznów ticket',
      'Otwórz jeszcze raz zamknięte zgłoszenie',
      'To zgłoszenie zamknięto za wcześnie',
      'Wznów moje zgłoszenie w helpdesku',
      'Naprawa nie pomogła, wznów zgłoszenie',
      'Wznów zgłoszenie o drukarce',
      'Mój ticket nie powinien być zamknięty',
    ],
  },
  phrases: [
    {
      en: `
        re-open the vpn ticket
        reopen my IT case
        the tap is leaking again, reopen the ticket
        wifi is down again so please reopen my ticket
        still broken, reopen it
        reopen it
        reopen #14
        please reopen my request about the chair
        they closed my ticket but nothing is fixed
      `,
      zh: `
        VPN工单重新开启
        椅子的报修重新激活
        工单被关了但问题还在
        空调又坏了，重新打开工单
        又连不上了，把工单重开
        重新開啟工單
      `,
      pl: `
        reopen ticketu o vpn
        przywróć zamknięty ticket
        kran znowu cieknie, wznów zgłoszenie
        znowu nie działa, otwórz ponownie zgłoszenie
        zamknęli mi zgłoszenie a nic nie naprawili
        otworz ponownie sprawe krzesla
      `,
    },
  ],
};
