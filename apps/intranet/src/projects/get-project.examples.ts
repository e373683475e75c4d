import type { ToolExamples } from '@atrium/mcp-kit';

export const getProjectExamples: ToolExamples = {
  examples: {
    en: [
      'How is project Orion going?',
      "What's the status of the Orion project?",
      'Show the progress of project Lyra',
      'Is Orion on track?',
      'Which milestones are left in Orion?',
      'How far along is Lyra?',
      'Any news on the Orion project?',
      'When is the next milestone of Lyra due?',
      'Who owns project Orion?',
      'Where do we stand with Orion?',
      'Is the Lyra project behind schedule?',
      'How is Orion doing, what is the latest update?',
    ],
    zh: [
      'Orion 项目进展怎么样？',
      '查一下 Lyra 项目的进度',
      'Orion 项目现在是什么状态',
      'Orion 做到哪一步了',
      'Lyra 还剩哪些里程碑',
      'Orion 项目有没有延期',
      'Orion 项目的负责人是谁',
      'Lyra 项目完成多少了',
      '看看 Orion 的最新情况',
      'Orion 下一个里程碑是什么时候',
    ],
    pl: [
      'Jak idzie projekt Orion?',
      'Jaki jest status projektu Lyra?',
      'Pokaż postęp projektu Orion',
      'Na jakim etapie jest Orion?',
      'Czy projekt Lyra jest opóźniony?',
      'Jakie kamienie milowe zostały w projekcie Orion?',
      'Co słychać w projekcie Orion?',
      'Kto prowadzi projekt Lyra?',
      'Jak postępują prace nad Orionem?',
      'Czy Orion idzie zgodnie z planem?',
    ],
  },
  phrases: [
    {
      en: `
        how's project Orion going
        status of the Lyra project
        is Vega on track
        who owns project Lyra
        next milestone for the Orion project
        what's overdue on project Vega
        latest update on the migration project
        who's working on the website redesign project
        when is project Phoenix due
        how far along is the billing project
        Orion progress
        show the milestones for the mobile app project
        are we behind on the crm rollout
        give me a rundown of project Falcon
        what percent complete is the data warehouse project
        who's the lead on the rebrand project
        any blockers reported on Lyra
        projet status for Vega
        Could you summarise where the ERP project stands?
        did the payments project hit its beta milestone
        members of project Titan
        what's the deadline on the onboarding revamp project
        catch me up on the Orion project
        is the launch milestone slipping
        tell me about project Nova
        timeline for the office move project
        what's left to do on the portal project
        rag status of the security project
        what's new on the Lyra project this week
        open the project page for Apollo
        how's Lyra tracking
        i've been off sick for a fortnight and have a steering meeting at two, catch me up on the migration project
        is Vega gonna slip
        who's running the crm rollout
        next milestone on Orion
        rag status for the website rebuild
        where are we at with the warehouse automation project
        projct Phoenix latest
        when is go live of the erp project
        the client keeps asking me about the mobile app and i don't know what to say, is it on schedule
        any blockers on Apollo
        who's on the rebrand project
      `,
      zh: `
        Orion项目进展怎么样
        Lyra项目到哪一步了
        Vega项目谁负责
        看下Orion的里程碑
        官网改版项目什么状态
        数据迁移那个项目延期了吗
        这个项目有哪些成员
        Lyra项目最新动态
        支付项目完成百分之多少了
        新版app项目啥时候上线
        Vega项目的status
        Orion project有没有delay
        CRM项目下个milestone是什么
        Lyra專案進度如何
        Vega项目进渡
        会员系统项目还差哪些没做完
        给我讲讲Orion项目的情况
        仓储项目能按时交付吗
        品牌升级项目的owner是谁
        小程序项目最近有人更新吗
        请汇总一下年审项目目前的推进情况
        出海项目卡在哪了
        ERP项目哪些节点逾期了
        猎户座项目咋样了
        那个招聘系统项目的截止日期
        查项目详情
        风控项目还顺利吗
        Lyra做完了没
        机房搬迁项目的时间表
        客服平台项目上周有啥进展
        Lyra项目进展咋样了
        官网改版啥时候上线
        一会儿老板肯定要问，快告诉我数据迁移那个项目现在到哪一步，有没有延期
        Vega的milestone
        CRM项目谁在牵头
        个app项目搞成点
        新产线项目下个节点是哪天
        Lyra的ddl
        ERP那个项木黄了还是还在做
        Vega專案目前的狀況
        迁移项目最新一条周报写了啥
        小程序项目里都有哪些成员
      `,
      pl: `
        jak idzie projekt Orion
        status projektu Lyra
        co slychac w projekcie Vega
        kto prowadzi projekt migracji
        kamienie milowe Oriona
        czy projekt nowej strony ma opóźnienie
        kiedy deadline w projekcie crm
        ostatni update z projektu Lyra
        kto jest w zespole projektu aplikacji mobilnej
        na ile procent gotowy jest projekt Vega
        postęp prac nad wdrożeniem erp
        jaki jest nastepny milestone w tym projekcie
        co się sypie w projekcie płatności
        podsumuj mi projekt rebrandingu
        stauts projektu portal klienta
        zdążymy z projektem Orion na czas?
        kto jest ownerem projektu hurtowni danych
        na jakim etapie jest Vega
        co zostało do zrobienia w projekcie sklepu
        szczegoly projektu integracji
        o czym jest projekt Feniks
        które etapy projektu są już zamknięte
        kiedy go-live projektu Lyra
        wróciłam z urlopu, co się zmieniło w projekcie automatyzacji
        czy projekt platformy jest on track
        harmonogram projektu przeprowadzki
        jak stoimy z naszym projektem
        karta projektu Delta
        jakie zadania sa po terminie w projekcie api
        proszę o informację o zaawansowaniu projektu intranetu
        jak stoi projekt Lyra
        kiedy deadline migracji
        Za godzinę mam steering, a byłem tydzień na urlopie, streść mi, co się dzieje w projekcie Vega
        kto jest ownerem wdrozenia crm
        kamienie milowe apki mobilnej
        czy Orion sie slizga
        ostatni update w projekcie nowej strony
        na kiedy go live SAPa
        kto siedzi w zespole projektu Feniks
        modernizacja linii 2 na jakim etapie
        Lyra na zielono czy na czerwono
        co blokuje projekt onboardingowy
      `,
    },
  ],
};
