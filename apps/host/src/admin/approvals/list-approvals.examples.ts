import type { ToolExamples } from '@atrium/mcp-kit';

export const listExamples: ToolExamples = {
  examples: {
    en: [
      'What is waiting for my approval?',
      'Show my approvals',
      'Is there anything for me to approve?',
      'Open my approvals inbox',
      'Which requests do I need to sign off?',
      'Pending requests from my team',
    ],
    zh: ['有什么等我审批的', '查看我的待审批', '有需要我批的申请吗', '我的审批待办', '团队有哪些申请还没批'],
    pl: [
      'Co czeka na moją akceptację?',
      'Pokaż wnioski do zatwierdzenia',
      'Czy mam coś do zaakceptowania?',
      'Moje akceptacje',
      'Jakie wnioski zespołu czekają na decyzję?',
    ],
  },
  phrases: [
    {
      en: `
        what's waiting for my approval
        pending approvals
        anything i need to sign off
        my approval queue
        do i have requests to review
        has anyone on my team asked for leave that i need to decide
        expenses waiting on me
        anything waiting on me
        is there anything waiting on me
        what is waiting on me
        what needs my decision
        am i holding anyone up
        show what Oliver has sent me to approve
        any time off requests from my reports
        approvals inbox
        how many things are sitting with me
        anything to okay today
        timesheet corrections for me to look at
        aprovals
        who's waiting for an answer from me
        oldest request in my queue
        Could you list the items that require my authorisation?
        what do i have to approve
        team requests outstanding
        any claims to review
        what's on my plate as approver
        did Zara's request reach me
        backlog of sign-offs
        is there anything i haven't approved yet
        what came in for approval while i was out
        requests i'm covering as a delegate
        leave awaiting my ok
        show me my team's open requests
        anything need my blessing
        to approve list
        anything need my sign off
        i'm off on holiday from tomorrow and want to clear my desk, what are people waiting on me to approve
        whats in my queue to ok
        leave requests from my reportees pending with me
        has my team sent me stuff to rubber stamp
        aprovals waiting
        who's waiting on a yes from me
        any timesheet fixes for me to look over
        one of the lads says he put in for a week off and i haven't actioned it, show me what's sitting with me
        items awaiting my decision
        do i owe anybody an approval
        what must i still validate as manager
        expenses from my staff that need checking
        back from sick leave, what piled up for me to authorise
        how many requests are on my plate
        anything to sanction today
        payroll cutoff is tonight so let me see every claim and correction that still needs my signature
        did Noor's request reach me for approval
        sign offs outstanding from my end as approver
        got any holiday forms to okay
      `,
      zh: `
        有什么要我审批的
        待我审批
        我的审批待办
        有人等我批东西吗
        组里谁提了假还没批
        待审的报销单给我看看
        今天有几个单子要我签
        下属提交了什么申请
        哪些流程卡在我这
        审批箱
        有啥要我approve的
        我的pending approvals
        有什麼需要我簽核
        待我审皮的
        有补卡要我处理吗
        姚远有没有申请在等我
        我出差这几天积了多少审批
        压得最久的待批是哪个
        需要我拍板的申请
        请列出所有等待本人审核的事项
        我还欠谁审批没点
        有要我批的伐
        团队的请假申请列一下我来批
        审批都清完了吗我
        有新的单子流到我这吗
        轮到我审的有哪些
        我代别人审批的有几条
        手下人有没有催我批的
        打开审批列表
        有没有报销等我过目
        下班前还有啥要批
        待签核事项
        有啥要我批的
        手下人有没有提单子等我点
        出差一个礼拜没看系统，估计攒了一堆请假和报销等我签字，都列出来
        谁在等我签字
        有冇嘢等我批
        带审批的有几条
        哪些流程卡在我这儿
        小李说他的假在我这压了三天了，我看看
        我的approval queue
        今天有奏折要批吗
        组员交上来的补卡还有没处理的吗
        需要我过目的报销
        有没得要我签的单子
        下班前清一下待办审批，先给我看看都有啥
        待簽核的有哪些
        我是不是漏批了谁的申请
        轮到我审的
        工人们的假条有几张还没给批
        审批箱里还剩啥
        有人催我过单，是哪一条
        等我拍板的申请给我过一遍
      `,
      pl: `
        co czeka na moją akceptację
        mam cos do zatwierdzenia?
        wnioski do rozpatrzenia
        kto czeka na moją decyzję
        pending approvals
        urlopy do akceptacji
        jakie wydatki zespolu musze klepnac
        moja kolejka akceptacji
        czy ktoś z moich ludzi złożył wniosek
        co mam do podpisu
        korekty czekające na mnie
        do zatwierdzneia
        ile wniosków u mnie zalega
        czy Mateusz wyslal mi cos do akceptacji
        blokuję kogoś z jakimś wnioskiem?
        pokaż prośby od podwładnych
        co mam do zaapprovowania
        najstarsze nierozpatrzone wnioski zespołu
        wrocilem z urlopu, co sie nazbieralo do decyzji
        rozliczenia które mam sprawdzić
        kto prosi mnie o wolne
        skrzynka akceptującego
        czy zostalo mi cos do przyklepania
        sprawy wymagające mojej zgody
        nowe wnioski od zespolu
        dzień dobry, proszę o listę spraw oczekujących na moje zatwierdzenie
        co leży na moim biurku do decyzji
        jakie requesty na mnie wisza
        czy muszę dziś coś zaakceptować
        wnioski Klaudii czekające u mnie
        co powinnam rozpatrzyc jako kierownik
        akceptacje
        co mam do klepniecia
        wisi coś na mnie do akceptu?
        wnioski moich ludzi do zatwierdzenia
        Wróciłem po dwóch tygodniach urlopu i pewnie nazbierało się papierów czekających na mój podpis, pokaż je
        approvale
        mam jakies urlopy do podpisania
        czy blokuję komuś jakiś wniosek
        kolejka akceptacji
        chłopaki mówią, że wysłali mi korekty odbić, co tam leży
        sa jakies expensy teamu do przejrzenia
        co muszę zaapprovować przed końcem miesiąca
        ile spraw czeka na moje ok
        do rozpatrzenia przeze mnie
        Gosia marudzi ze od tygodnia nie zatwierdzam jej delegacji, co ja tam mam w skrzynce
        coś do przyklepania na dziś
        pending na moim approvalu
        Proszę wyświetlić podania podwładnych oczekujące na moją zgodę
        czy ktos z brygady prosil o wolne i czeka na mnie
        zaległe akceptacje
        mam piec minut miedzy callami, dawaj co trzeba zatwierdzic
        co do akcpetacji u mnie
      `,
    },
  ],
};
