import type { ToolExamples } from '@atrium/mcp-kit';

export const postProjectUpdateExamples: ToolExamples = {
  examples: {
    en: [
      'Post an update to Orion: “The beta is ready for testers”',
      'Post a status update on project Lyra',
      'Add an update to the Orion project',
      'Write a progress note for Orion',
      'Log an update for Lyra',
      'I want to post a project update',
      'Add a note to project Orion',
      'Publish an update on Lyra',
    ],
    zh: [
      '给 Orion 发一条动态：“测试版已经就绪”',
      '在 Lyra 项目里发布动态',
      '帮我写一条 Orion 项目动态',
      '给 Orion 项目添加一条更新',
      '我要发布项目动态',
      '提交 Lyra 的项目更新',
      '在 Orion 项目里记一条动态',
      '更新 Lyra 的项目动态',
    ],
    pl: [
      'Dodaj wpis w projekcie Orion: „Wersja beta jest gotowa”',
      'Opublikuj aktualizację projektu Lyra',
      'Dodaj aktualizację do projektu Orion',
      'Napisz wpis w projekcie Lyra',
      'Chcę dodać wpis do projektu',
      'Dodaj notatkę do projektu Orion',
      'Zamieść aktualizację w projekcie Orion',
      'Dopisz notatkę w projekcie Lyra',
    ],
  },
  phrases: [
    {
      en: `
        post an update to project Orion: api work is finished
        add a status note to the Lyra project that testing starts monday
        update Vega: we're two days behind
        log progress on the migration project, 80% of data moved
        tell the Orion project that the design is signed off
        write on the project page that we're blocked on legal
        i want to post a project update
        share on project Lyra: beta shipped today
        put a note on the website project saying the vendor is late
        weekly status for project Vega, all green
        post to the billing projct that uat passed
        record in the project feed that the demo went fine
        log on Lyra that uat passed
        the vendor's engineer is off sick so we'll be a week late, put that on the migration project as an update
        mark Vega amber, waiting on parts
        progress note for Orion: 80 percent done
        kindly update project Phoenix that sign off is received
        jot on the rebrand page that the logo's final
        post updte crm rollout back on track
        Apollo's gone red, budget blown, record that
        i want write in the project website that design is finish
        we agreed in this morning's meeting to drop phase two, add that to the Lyra status log
        this week's check in for the app project, no blockers
        stick an update on the erp project saying training's begun
      `,
      zh: `
        给Orion项目发个进展：接口联调完成
        更新下Lyra项目动态，测试已通过
        在Vega项目里记一笔，上线推迟一周
        发项目周报：本周完成了原型设计
        项目进展同步一下，客户已经验收
        帮我在官网项目下写一句，文案已定稿
        post个update到Orion，bug都修完了
        更新專案近況：資料已搬遷完畢
        给项目发条进斩，等供应商回复中
        我要写项目更新
        往迁移项目里补一条状态，灰度到一半了
        请在支付项目发布最新情况：合同已签署
        给Lyra写条进展：联调完成
        Vega项目更新一下，卡在法务
        供应商那边芯片缺货要晚两周，把这个情况记到新产线项目的动态里
        项目周报发一条，官网改版一切正常
        Lyra status改成at risk，人手不够
        帮我喺项目页写低下周开始测试
        迁移项目 进度 80% 发上去
        在CRM项木下面留一句需求已冻结
        同步到项目主页：今晚灰度
        Vega專案更新進度，驗收通過
        小程序项目报个喜，提审过了
        把ERP项目标黄，备注接口延期
      `,
      pl: `
        dodaj update do projektu Orion: testy zakończone
        napisz w projekcie ze wdrozenie przesuwa sie o tydzien
        wrzuć status do projektu Lyra, makiety gotowe
        chcę opublikować aktualizację projektu
        odnotuj w projekcie migracji że czekamy na dostawcę
        projekt Vega: backend skonczony, zapisz to jako aktualizacje
        daj znać na stronie projektu że klient zaakceptował zakres
        nowy wpis w projekcie crm, mamy blokera na api
        zaraportuj postep w projekcie, 80 procent zrobione
        dopisz notatkę do projektu że ruszył pilotaż
        zapostuj w projekcie sklepu ze release poszedl
        zaktualizuj status projektu: wszystko zgodnie z planem
        dopisz w projekcie Lyra ze testy ruszaja w poniedzialek
        update do Vegi: wszystko zgodnie z planem
        Dostawca znowu nie dowiózł części, więc odnotuj na stronie projektu modernizacji, że mamy dwa tygodnie obsuwy
        wrzuc status migracji, 80 procent zrobione
        notka w Orionie, że czekamy na prawników
        oznacz crm na zolto z komentarzem brak ludzi
        tygodniowy raport do projektu Feniks: UAT zakończone
        zaraportuj w projekcie apki ze klient zaakceptowal makiety
        nowy wpis projektowy, budżet zatwierdzony
        daj na projekt Lyra info ze blocker zdjety
        w dzienniku wdrożenia SAP zapisz, że szkolenia za nami
        post statusowy Vega, dowiezlismy sprint
      `,
    },
  ],
};
