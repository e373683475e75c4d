import type { ToolExamples } from '@atrium/mcp-kit';

export const delegateApprovalsExamples: ToolExamples = {
  examples: {
    en: [
      'Delegate my approvals to Colin next week',
      'Let Nora approve requests while I am away from Monday to Friday',
      'Make Emma my stand-in for approvals tomorrow',
      'Hand over my approvals to a colleague',
      'Set up a deputy approver',
      'Colin covers my sign-offs until Friday',
      'I need someone to approve things during my holiday',
      'Forward my approval duties to Hanna',
    ],
    zh: [
      '下周把我的审批委托给小沪',
      '我休假期间让小沪代批',
      '设置审批代理人',
      '明天的审批转交给同事',
      '周一到周五由他代我审批',
      '授权别人替我审批',
      '我出差了，找人代理审批',
      '委托审批权限',
    ],
    pl: [
      'Przekaż moje akceptacje Colinowi na przyszły tydzień',
      'Niech Nora zatwierdza wnioski pod moją nieobecność',
      'Ustaw zastępstwo w akceptacjach na jutro',
      'Deleguj zatwierdzanie wniosków',
      'Wyznacz mojego zastępcę',
      'Od poniedziałku do piątku zastępuje mnie Emma',
      'Ktoś musi akceptować wnioski podczas mojego urlopu',
      'Upoważnij Hannę do zatwierdzania za mnie',
    ],
  },
  phrases: [
    {
      en: `
        delegate my approvals to Martin next week
        let Sabrina approve requests while i'm away
        i need someone to cover my approvals
        make Douglas my stand-in until the 20th
        hand my sign-offs to Keisha for august
        set up a deputy approver
        Ewan will handle my team's requests from monday to friday
        route approvals to Carla during my holiday
        give Vince authority to approve for me
        how do i delegate approvals
        delgate to Nadia till friday
        appoint Howard as acting approver
        forward leave and expense requests to Irene while i'm ooo
        I would like Bernard to decide on my behalf from 3 to 14 July.
        my backup for approvals is Tamsin this week
        assign a proxy for my approval queue
        have Luis sign things off in my absence
        pass my approver duties to Abigail tomorrow
        add Graham as my delegate
        temporary approval cover by Renee through month end
        i'm trekking in nepal from the 5th to the 20th with no signal, so Dana should sign things off for me
        Raj is my stand in for approvals next week
        hand my sign offs to Colin till monday
        give approval rights to Neha in my absence
        deputise Fran for leave and expenses
        deligate to Omar 1-15 aug
        my 2IC Bec can ok stuff while i'm gone
        having surgery on tuesday and don't want the team's holiday requests stuck, send them to Ivan for two weeks
        make Lucy acting approver
        Piotr will replace me for accepting the requests in july
        proxy my queue to Wen friday
        need someone covering my approvals, use Harriet
      `,
      zh: `
        下周我休假，审批交给洪涛
        让翟颖代我审批到月底
        设置审批代理人
        我不在的时候由安琪批
        把审批权限临时转给颜丹
        出差期间组里的单子让倪虹处理
        授权严宽代批，3号到10号
        找人替我批假和报销，就牛莉吧
        approval delegate给Chris，到周五
        我OOO期间Linda做我的审批backup
        簽核代理人設為溫嵐
        审批委拖给芦苇
        怎么把审批委托给别人
        季晓帮我顶两周审批
        产假期间审批由俞飞负责，到明年三月
        麻烦将本人的审批事项委托章程办理，截至20日
        明天一天的审批转给副手
        让鲁宁替我签单子
        我要离开几天，想指定个人代审
        这周流程都走葛亮那边，他替我批
        我休假期间审批交给老刘
        下周让王芳替我批单子
        月底要去住院做个小手术，怕组里的请假报销没人管，20号到30号让陈晨代签
        设个审批代理人，李娜
        我放假嗰阵俾阿强帮我批
        approval delegate给Kevin，到周五
        出差这三天签字权给副班长小赵
        审批转受权给周婷
        產假期間簽核代理人設為雅婷
        我不在，流程都转到张伟那儿
        国庆后那周找孙工顶我审批
        飞机上没网，明天的单子由吴昊代我拍板
      `,
      pl: `
        przekaż moje akceptacje Edycie do piątku
        ustaw zastepstwo na czas mojego urlopu
        niech Karol zatwierdza wnioski za mnie
        deleguj approvale na Martynę
        od 5 do 16 sierpnia zastępuje mnie Waldek
        kto inny musi klepac urlopy jak mnie nie bedzie, ustaw Roksane
        upoważnij Antka do akceptowania wydatków zespołu
        jak wyznaczyć zastępcę do akceptacji
        oddaj moja kolejke wnioskow Danucie na tydzien
        moim backupem do zatwierdzeń będzie Nina
        przekieruj wnioski zespołu do Mariusza
        chcę scedować uprawnienia akceptanta
        delegacja uprawnien na Ilone do konca miesiaca
        wyjeżdżam, decyzje o wnioskach przejmuje Franek
        ustaw zastepswto
        daj Hani prawo zatwierdzania w moim imieniu
        jutro wnioski podpisuje za mnie Ludwik
        proszę ustanowić panią Wójcik moją zastępczynią do 30 września
        przepnij akceptacje na mojego zastepce
        dodaj osobę zatwierdzającą pod moją nieobecność
        niech Ania klepie wnioski za mnie do piatku
        ustaw zastępstwo w akceptacjach na Roberta
        Jadę na dwa tygodnie w góry bez zasięgu, więc od 5 do 19 sierpnia urlopy i paragony moich ludzi ma zatwierdzać Monika
        przekieruj approvale do Wojtka
        na czas mojego L4 podpisuje Grażyna
        deleguj moje akceptacje na Filipa w przyszlym tygodniu
        moim backupem do zatwierdzania będzie Ewa
        daj brygadziscie Jankowi prawo podpisu wnioskow pod moja nieobecnosc
        Upoważniam panią Teresę do rozpatrywania wniosków w moim imieniu w dniach 2-9 maja
        zeby nic nie wisialo jak bede w delegacji, decyzje przejmuje Artur
        scedować zatwierdzanie na Sylwię od jutra
        proxy do approvali Konrad 10-14.03
      `,
    },
  ],
};

export const endDelegationExamples: ToolExamples = {
  examples: {
    en: [
      'Cancel my approval delegation',
      "I'm back, stop delegating my approvals",
      'Remove Colin as my stand-in',
      'End the delegation',
      'Take my approvals back',
      'Revoke my deputy approver',
      'Nora should no longer approve for me',
      'Turn off approval cover',
    ],
    zh: [
      '取消我的审批委托',
      '我回来了，不用代批了',
      '撤销小沪的代理审批',
      '结束委托',
      '收回审批权限',
      '删除审批代理人',
      '不再让他替我审批',
      '停止代理审批',
    ],
    pl: [
      'Odwołaj moje zastępstwo',
      'Już jestem, zakończ delegowanie akceptacji',
      'Usuń Colina z zastępstwa',
      'Zakończ zastępstwo',
      'Przejmuję z powrotem akceptacje',
      'Cofnij upoważnienie do zatwierdzania',
      'Nora nie ma już zatwierdzać za mnie',
      'Wyłącz zastępstwo w akceptacjach',
    ],
  },
  phrases: [
    {
      en: `
        end my delegation
        i'm back, i'll do my own approvals again
        remove Clive as my delegate
        revoke Marta's right to approve for me
        cancel the approval cover for next week
        stop sending my approvals to my stand-in
        take back my sign-off authority
        turn off delegaton
      `,
      zh: `
        我回来了，审批收回来
        取消审批委托
        不用伍月代批了
        结束代理，以后我自己审
        把delegation撤掉
        取消簽核代理
        收回给韦婷的审批授权
        假不休了，下周的代审也停掉
      `,
      pl: `
        zakończ zastępstwo
        wrocilam, sama juz zatwierdzam wnioski
        cofnij delegację akceptacji dla Teresy
        Gustaw już mnie nie zastępuje
        odbierz zastepcy prawo zatwierdzania
        wyłącz delegowanie approvali
        anuluj zaplanowane zastępstwo w sierpniu
        przejmuje z powrotem swoje akceptacje
      `,
    },
  ],
};

export const listDelegationsExamples: ToolExamples = {
  examples: {
    en: ['Who is my stand-in?', 'List my delegations'],
    zh: ['我的审批代理人是谁', '我的委托列表'],
    pl: ['Kto mnie zastępuje?', 'Lista moich zastępstw'],
  },
  phrases: [
    {
      en: `
        who's covering my approvals
        show my delegations
        do i have a stand-in set up for next week
        who is my delegate at the moment
        until when is my deputy approving for me
      `,
      zh: `
        现在谁在代我审批
        我设置过哪些审批委托
        下周我的审批代理人是谁
        看下我的delegation
        我的代批授权到哪天结束
      `,
      pl: `
        kto mnie zastępuje w akceptacjach
        moje ustawione zastepstwa
        komu przekazałam zatwierdzanie wniosków
        do kiedy trwa delegacja moich uprawnień
        czy mam ustawiony backup do approvali
      `,
    },
  ],
};
