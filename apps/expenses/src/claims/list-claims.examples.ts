import type { ToolExamples } from '@atrium/mcp-kit';

export const listClaimsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my expense claims',
      'What is the status of my reimbursement?',
      'Was my hotel expense approved?',
      'List my expenses from last month',
      'Which of my claims are still pending?',
      'How much have I claimed this year?',
      'When do I get my money back for the flight?',
      'Have I been reimbursed yet?',
      'Were any of my expenses rejected?',
      'My expense history',
      'Did I already submit the dinner from last week?',
      'How much does the company still owe me for expenses?',
      'Check whether my last claim was paid out',
      'Has my lunch claim been paid?',
      'Did finance pay me back for the taxi?',
    ],
    zh: [
      '查看我的报销单',
      '我的报销到哪一步了',
      '酒店那笔报销批了吗',
      '列出我上个月的报销记录',
      '我还有哪些报销在审批中',
      '我今年一共报销了多少钱',
      '机票的报销款什么时候到账',
      '报销的钱打给我了吗',
      '我有被驳回的报销吗',
      '查一下报销进度',
      '上周的餐费我报过了没有',
      '我的费用申请是什么状态',
    ],
    pl: [
      'Pokaż moje wnioski o zwrot wydatków',
      'Jaki jest status mojego rozliczenia?',
      'Czy mój wydatek za hotel został zaakceptowany?',
      'Lista moich wydatków z zeszłego miesiąca',
      'Które moje wnioski o zwrot jeszcze czekają?',
      'Ile wydatków rozliczyłem w tym roku?',
      'Kiedy dostanę zwrot za bilet lotniczy?',
      'Czy zwrócono mi już koszty?',
      'Czy któryś z moich wydatków odrzucono?',
      'Historia moich rozliczeń',
      'Czy zgłosiłam już kolację z zeszłego tygodnia?',
      'Co z moim zwrotem kosztów?',
    ],
  },
  phrases: [
    {
      en: `
        my expense claims
        have i been reimbursed yet
        status of my taxi claim
        how much am i owed in expenses
        was my hotel expense approved
        show pending reimbursements
        when will i get my expenses back
        did my lunch claim get paid
        any of my claims rejected
        what did i expense last month
        still haven't seen the money for my flight
        list my submitted expenses
        where's my reimbursement
        did i already claim that uber
        total i've claimed this year
        why was my claim sent back
        has finance looked at my expense report
        outstanding claims of mine
        expense history
        my expences status
        is my mileage claim through
        which of my expenses are unpaid
        Could you check on the claim I submitted on 3 April?
        has my manager okayed my receipts
        how much have i spent on meals in claims
        what's happening with the £87 train ticket i put in
        my travel claims from june
        is my refund for the conference scheduled
        does the company still owe me anything
        show claims returned to me
        my last expense
        did the per diem get paid out
        chasing my expenses from two weeks ago
        how many claims do i have open
        paid claims only, mine
        track my reimbursment
        did my receipt submission go through
        who's holding up my expense
        find my claim for the keyboard
        any movement on my out of pocket stuff
        expense status
        check expense report
        my reimbursements
        tell me if my expense report was approved
        i need to know whether my reimbursement went through
        i'd like to know the status of my expenses
        what is the status of my expense report
        what is the amount of my pending reimbursements
        how do i check on my expense claim
        what are the steps to see if my expenses were paid
        can you tell me which expenses i have submitted
        please give me a list of my expense reports
        help me find out if my claim was denied
        i want to see the expenses i filed in may
        do i have any expense reports pending
        let me know when my reimbursement will be paid
        has a decision been made on my expenses
        is my expense report still under review
        have they processed my reimbursement
        I wish to enquire about the outcome of my expense claim.
        when will my expense report be approved
        is there an update on the receipts i turned in
        look up the reimbursement i asked for
        how much have i been reimbursed so far
        confirm that my expense report was received
        sent in the taxi receipts a fortnight ago and my credit card bill is due friday, any sign of that money
        wheres my reimbursement at
        has the boss signed off my hotel expense
        conveyance bill submitted on 5th still not credited, what is the status
        still out of pocket for the leeds trip, what's the holdup
        my exps, paid or not
        did finance knock back my lunch claim
        how much does the company still owe me for stuff i put through
        i filed mileage right before going on holiday and have completely lost track of whether anyone looked at it
        claim staus pls
        did that uber one go through
        everything i've expensed since january
        why was my dinner receipt bounced
        any of my claims sent back for changes
        salary landed but i can't see the conference refund with it, has that claim been paid out
        who is sitting on my expense report
        i have send the invoice of train last week, it is accepted?
        not sure if i already claimed the parking from the 3rd, can u look
        reimbursements outstanding to me
        any joy with my petrol money claim
        chasing up the 86 quid i claimed for toner
        kindly update on my TA DA claim
        did my per diem for chicago get the ok
        my wife keeps asking when we'll see the 400 dollars i fronted for flights, i submitted it ages ago, where has it got to
        rejected expenses of mine
        is the keyboard refund still pending
        last five claims i lodged
        have accounts processed my bills yet
        what happened to the receipts i uploaded monday
        am i getting that cab fare back or was it declined
        my manager was off sick all last week so i wonder if my expense is still stuck in her queue
        expense history mine
        been 3 wks since i claimed, nothing in the bank
        what's the total of my approved but unpaid claims
        did the course fee i put in for get reimbursed in the end
      `,
      zh: `
        我的报销到哪了
        报销款到账了吗
        上周的打车费批了没
        公司还欠我多少钱
        看下我的报销记录
        报销什么时候打给我
        我有哪些报销还没付
        酒店那笔报销通过了吗
        今年我一共报了多少
        被退回的报销单
        我的报销为啥被拒了
        报销进度
        财务审到我的单子了吗
        我的expense approve了吗
        claim什么status
        reimbursement到了没
        我的報銷進度
        報帳的錢下來了嗎
        报消批了吗
        我的报销记路
        垫的钱怎么还没回来
        上个月我提了几笔报销
        那张680的餐费单现在啥情况
        我的差旅报销都列一下
        还在审批中的报销有多少钱
        已打款的报销
        那张高铁票我报过没有
        报销卡在老板那还是财务那
        请帮我查询九月份提交的费用报销状态
        报销钞票下来了伐
        等了半个月了报销还没影
        我最近一笔报销
        里程补贴那单批下来没
        我名下待收的报销款
        昨天的报销提交成功了吗
        我的费用单据
        出差补贴的单子付了没
        搜下我报销里带滴滴的
        有没有需要我修改的报销单
        我餐费总共报了多少了
        报销状态
        查报销单
        告诉我我的费用报告是否获批
        我需要知道报销申请有没有通过
        我想了解我的报销审批结果
        我的费用申请是什么状态
        我待报销的金额是多少
        如何查询报销进度
        查看报销结果的步骤是什么
        能告诉我我提交过哪些费用吗
        请给我我的报销清单
        我有没有待批准的费用单
        本人欲查询垫付款的返还情况
        帮我确认财务是否已受理我的报销
        請告訴我核銷款何時撥下來
        上个月垫的钱到现在没影儿
        我那笔打车费报下来没
        报销走到哪个节点了
        信用卡后天就到还款日了，出差垫的四千多还没回来，单子到底卡在谁那儿
        财务给我打报销款了吗
        抱销进度
        报消批了没有
        交上去的那堆发票有下文了不
        我的报销单是不是被打回来了
        公司还欠我多少垫付款
        上礼拜那张酒店的单子过了伐
        我张claim批咗未
        报账的钱啷个还没下来
        查下我今年提过的所有报销
        expense那单approve了没
        请客户吃饭那680，领导签了没
        我有几笔费用还在审
        工资倒是到了，可是里面好像没有那笔高铁票的钱，帮我看看报了没有
        报销 状态 3月
        为啥我的餐费单被拒了
        记不清键盘那张票提没提过，翻一下
        油费那单啥时候能回款
        贷款上班第三周，我的报销呢
        等报销等得花儿都谢了
        卡里进来三百二，是我哪笔报销
        我最近一次报销付款了没
        深圳那趟的差旅费审完了么
        已经报回来的有哪些
        老板说他早点了同意，可我这边还没见到钱，那张培训费单子现在啥情况
        我的請款單跑到哪一關了
        昨天提的费用单提交成功了吧
        给我瞅瞅没到账的报销
        这季度我自己一共报了多少钱
        出差补贴申请交了十天了，有动静没
        被退回要补材料的是我哪张报销单
      `,
      pl: `
        moje wydatki
        czy dostałem już zwrot za taksówkę
        status rozliczenia hotelu
        ile firma mi jeszcze wisi
        kiedy oddadzą mi za bilety
        lista moich wnioskow o zwrot
        czy mój expense został zaakceptowany
        co z moim paragonem za obiad
        które rozliczenia czekają u szefa
        ile mam do odzyskania
        odrzucone zwroty kosztow
        czy zgłosiłam już tę fakturę za kurs
        pokaż co rozliczałem w marcu
        kasa za delegacje dalej nie przyszla
        historia zwrotów
        ile mi łącznie zwrócono w tym roku
        moje claimy
        czy finanse zatwierdzily moj wydatek
        dlaczego cofnięto mi rozliczenie
        status zwortu
        na jakim etapie jest refundacja za szkolenie
        wysłałam rachunki dwa tygodnie temu i nic
        niewyplacone rozliczenia, moje
        ile wydałem na przejazdy według moich zgłoszeń
        czy kilometrówka została już wypłacona
        mam jakies wydatki do poprawy?
        dzień dobry, chciałbym zapytać o stan mojego wniosku o zwrot kosztów
        przeszło to 240 zł za kolację?
        ostatnie zgloszone koszty
        czy zwrot za ubera jest już w przelewie
        znajdź moje rozliczenie z Poznania
        suma moich oczekujacych zwrotow
        gdzie są moje pieniądze za nocleg
        czy ktoś klepnął moje faktury
        reimbursement status
        wszystkie moje posilki zgloszone do zwrotu
        czy dieta za wyjazd została zaakceptowana
        za co mi już oddali a za co nie
        jestem z firma rozliczona na zero?
        zestawienie moich kosztów służbowych z kwartału
        status wydatków
        sprawdz rozliczenie
        powiedz mi, czy zatwierdzono mój raport wydatków
        muszę wiedzieć, czy prośba o zwrot została przyjęta
        chciałabym poznać decyzję o moich kosztach
        jaki jest status mojego raportu z wydatków
        jaka jest kwota moich niewypłaconych zwrotów
        jak moge sprawdzic czy zwrocono mi koszty
        jakie są kroki, żeby zobaczyć złożone rozliczenia
        czy mozesz mi powiedziec ktore wydatki zglosilem
        proszę podać listę moich refundacji
        czy mam jakieś rozliczenie w trakcie rozpatrywania
        Zwracam się z pytaniem o wynik mojego wniosku o refundację.
        pomoz mi ustalic czy odmowiono mi zwrotu
        kiedy mój raport wydatków zostanie zaakceptowany
        co z moim zwrotem za taxi
        kasa za hotel juz poszla?
        Wysłałem rozliczenie delegacji trzy tygodnie temu, wypłata w międzyczasie przyszła, a tamtych pieniędzy dalej nie widzę, na czym to stoi
        czy szef klepnal moje paragony
        status expensów
        wisicie mi jeszcze za paliwo czy juz oddane
        pokaż wszystkie moje rozliczenia z tego kwartału
        ile firma ma mi jeszcze do oddania
        kilometrówka z marca przeszła czy nie
        u kogo utknela moja faktura za kurs
        odrzucili mi jakiś wydatek?
        karta kredytowa mi sie konczy a wylozylam za konferencje z wlasnych i zlozylam wszystko w maju, kiedy to wroci
        czy ja już zgłaszałem ten obiad z Poznania, bo nie pamiętam
        księgowość ruszyła mój rachunek za nocleg?
        ani widu ani slychu o tych 340 zl co podalem do zwrotu
        diety za Berlin zatwierdzone już
        historia zwrotow kosztow
        czemu mój expense report dalej pending
        sprawdz czy doszlo to rozliczenie co wczoraj wyslalam
        Żona pyta, kiedy odzyskam pieniądze za bilety do Gdańska, a ja nawet nie wiem, czy kierownik to w ogóle podpisał
        ktore moje wydatki sa juz wyplacone
        jakiś update w sprawie refundacji za monitor
        oddadza mi w koncu za te wiertla? kwit poszedl dawno
        lista moich nierozliczonych rachunków
        zwrot za parking zaakceptowny?
        czy finanse cofnęły mi coś do poprawy z kosztów
        na jakim etapie jest moj reimbursement
        Przed urlopem wrzuciłam pięć paragonów, właśnie wróciłam i chcę zobaczyć, co się z nimi stało
        ile hajsu mam zamrozone w zlozonych rozliczeniach
        dlaczego nie uznali mi kolacji z 12 kwietnia
        co tam z moja delegacja, rozliczyli?
        Proszę o informację, czy mój wniosek o zwrot kosztów przejazdu został rozpatrzony
        ostatni zgloszony wydatek jaki ma status
        czekam i czekam na te piniądze za pociąg, widać coś w systemie
      `,
    },
  ],
};
