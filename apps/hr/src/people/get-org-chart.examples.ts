import type { ToolExamples } from '@atrium/mcp-kit';

export const getOrgChartExamples: ToolExamples = {
  examples: {
    en: [
      'Who is my manager?',
      'Show the org chart',
      'Who do I report to?',
      "Who is Colin's boss?",
      'Who reports to Marta?',
      'List my direct reports',
      'Who is on my team?',
      'Who is my supervisor and who is above them?',
    ],
    zh: [
      '我的直属上级是谁？',
      '看看组织架构',
      '我向谁汇报',
      '小沪的领导是谁',
      '我的经理是哪位',
      '我有哪些下属',
      '我们团队有哪些成员',
      '我的主管和汇报线',
    ],
    pl: [
      'Kto jest moim przełożonym?',
      'Pokaż strukturę organizacyjną',
      'Komu podlegam?',
      'Kto jest szefem Colina?',
      'Kto raportuje do Marty?',
      'Lista moich podwładnych',
      'Kto jest w moim zespole?',
      'Jak nazywa się mój kierownik?',
    ],
  },
  phrases: [
    {
      en: `
        who's my manager
        org chart
        who does Felix report to
        who's on my team
        my direct reports
        who is my boss's boss
        who reports to Natalie
        show my reporting line
        who's Hassan's line manager
        list my teammates
        who do i report to now
        chain of command above me
        who's my skip level
        where do i sit in the organisation
        who is my supervisor
        who works under Gordon
        whos my manger
        how many people report to me
        team structure around Lucia
        Could you show me the hierarchy I belong to?
        who are my peers
        who manages Winston
        who does Meera report to
        my manager's away and i need to go one level up about a contract, who is her boss
        reporting structure of finance
        who's the gaffer over Liam
        list Anjali's reportees
        who heads up engineering
        organigram
        who is the chief of Pawel
        there's been so much reshuffling since i went on maternity leave that i honestly don't know who i report to now
        how many people sit under Denise
        who's the big boss
        who else has the same manager as me
        my RM is who
        is Trevor above or below Sonia
        team tree for marketing
        i want to send a thank you about the help Kai gave us on the project, who's his supervisor
        org chrt sales
        who's my foreman on paper
        who answers to the cfo
      `,
      zh: `
        我的直属领导是谁
        我汇报给谁
        余涛的老板是谁
        我们组都有谁
        组织架构
        谁向杜鹃汇报
        我下面有哪些人
        我老板的老板是哪位
        叶青手下几个人
        我的line manager是谁
        Grace report给谁
        看下org chart
        我的主管是誰
        我的汇报线
        程浩归谁管
        跟我同一个领导的同事有哪些
        从我往上到CEO都有谁
        我的直接下属名单
        苏明带的团队有谁
        请问我的上级主管是哪一位
        我的队友们
        魏然在架构里处于什么位置
        我的假是哪个上级管的
        我的直属上级是谁
        张伟归谁管
        组织架构图
        请假单要找王芳的领导加签，可我不知道她上面是哪位
        李总手底下都有谁
        我老板的老板是哪个
        小陈向谁汇报
        佢阿头系边个
        Kevin的line manager
        组织加构看一下
        俺们班长上头是谁
        研发的汇报线是咋样的
        谁跟我是同一个leader
        我名下有哪些下属
        刚调完架构，我都搞不清自己现在挂在谁下面了
        赵经理带几个人
        刘洋的顶头上司
        我的+1和+2分别是谁
        從我到執行長中間有幾層主管
        老周跟哪个老大混的
        公司上下级关系给我画一下
        CTO直管哪些人
      `,
      pl: `
        kto jest moim przełożonym
        komu podlega Monika
        moj zespol
        kto raportuje do Artura
        struktura organizacyjna
        kto jest szefem mojego szefa
        org chart
        kogo mam pod sobą
        kto jest managerem Filipa
        z kim jestem w teamie
        moi bezposredni podwladni
        do kogo raportuję
        ścieżka podległości ode mnie do prezesa
        kto jest nad Renatą
        ilu ludzi ma pod soba Jacek
        kto to mój line manager
        moj przelozny
        pokaż drzewko firmy
        gdzie jestem w hierarchii
        kto kieruje zespołem w którym jest Olga
        kto ma tego samego kierownika co ja
        czyim szefem jest Dawid
        kto jest szefem Marty
        pod kogo podlega utrzymanie ruchu
        struktura firmy
        Chcę eskalować temat, bo Darek od tygodnia nie odpisuje, tylko nie wiem, kto jest nad nim
        do kogo ja raportuje
        kogo ma pod sobą Nowicka
        drzewko organizacyjne
        kto jest moim n+2
        czyim czlowiekiem jest Adrian
        directy Pawła Górskiego
        kto rzadzi w logistyce
        po reorgu zgłupiałam, kto jest teraz moim przełożonym
        kto jest majstrem Wieska
        schemat organizacyjny działu sprzedaży
        szef mojego szefa to kto
        ilu podwładnych ma dyrektor Baran
        line manager Karoliny?
        kto stoi między mną a prezesem
        jestem nowy i nie lapie kto tu komu podlega
        Proszę o przedstawienie hierarchii służbowej w finansach
        kto jest team leadem u Szymona
      `,
    },
  ],
};
