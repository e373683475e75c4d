import type { ToolExamples } from '@atrium/mcp-kit';

export const listBatchesExamples: ToolExamples = {
  examples: {
    en: ['What is ready to be paid out?', 'List the reimbursement batches', 'How much do we owe staff?'],
    zh: ['有哪些报销可以付款了', '列出付款批次', '待打款的有多少'],
    pl: ['Co jest gotowe do wypłaty?', 'Pokaż paczki przelewów', 'Ile jesteśmy winni pracownikom?'],
  },
  phrases: [
    {
      en: `
        show reimbursement batches
        which batches are still open
        list past payout runs
        any batch awaiting payment
        total due for payout by currency
        has last week's batch been marked paid
        expense payment run history
        how much do we need to pay out in the next batch
        reimbursement runs so far
        treasury is asking what's due to go to the bank this week, which expense batches are unpaid
        payout batches list
        did the eur batch go out
        what was the total of the last claims payment run
        open bathces
        history of expense payment files
        status of batch 14
        how many reimbursement runs did we do in may
        auditor wants to see all the claim payouts we sent last quarter, batch by batch
        any payment lots not yet settled
        most recent pln batch
        what's ready to be paid out
        how much do we owe staff in approved claims by currency
        list the reimbursement runs
        did the euro batch go out yet
        before i talk to the bank i need to see which expense payouts are due and which runs are unpaid
        past payout batches pls
        approved but not yet reimbursed totals for everyone
        status of batch 7
        what's approved and ready to be paid out
        which signed off claims are waiting for finance to pay
        how much do we owe staff in approved expenses right now
        show reimbursements cleared for payment but not sent yet
        anything ready for this week's payout run
        total of approved unpaid claims by currency
        I'm doing the bank transfers this afternoon and need to see which employee expenses are good to go
        payable claims not yet in a batch
        who is due a reimbursement from us in the next run
        finance here, whats ok'd and still needs paying
      `,
      zh: `
        报销付款批次列表
        哪些批次还没打款
        各币种待付总额是多少
        上一个付款批次是什么时候
        有open的batch吗
        歷次撥款批次
        这周财务要付出去多少报销款
        已付的批次给我看看
        报销付款批次有哪些
        上周那批报销款标记已付了吗
        出纳问我还有几批没打给银行，帮我把没结的报销批次列出来
        未支付的batch
        12号批次总额多少
        这个月跑了几批报销打款
        付款批此列表
        美元那一批现在啥状态
        历史报销打款批次查一下
        還有哪些撥款批次沒結
        最近一批里包含多少张单
        有没有建好了还没付的批次
        哪些报销可以打款了
        按币种看下已批待付的总额
        欧元那批付出去没
        跟银行对接之前我想先看看哪些报销款该付了、哪些批次还没结
        历史打款批次
        全员批了还没付的有多少
        第7批现在啥状态
        哪些报销已经批完可以打款了
        财务这边现在有多少已审批待支付的单子
        审核通过等着出款的批次列一下
        这周该付给员工的报销款有哪几批
        已批未付 报销 汇总
        出纳下午要去银行，看看哪些款项已经可以付了
        全公司批好了还没放款的报销合计多少
        月底关账前我想核一下，还有哪些过了审批的报销在等我们财务付钱
        有没有ready to pay的报销batch
        待发放的报销款按币种各有多少
      `,
      pl: `
        lista paczek zwrotów
        ktore partie czekaja na zaplate
        otwarte batche
        historia paczek przelewów dla pracowników
        jaka kwota jest do spakowania w każdej walucie
        status ostatniej transzy zwrotow
        czy zeszłotygodniowa paczka została opłacona
        przeglad partii platnosci
        ktore paczki zwrotow sa jeszcze otwarte
        lista batchy do wypłaty
        Bank pyta o zbiorczy przelew za rozliczenia, sprawdź, czy paczka z zeszłego piątku jest oznaczona jako zapłacona
        transze refundacji z tego miesiaca
        czy jakiś batch czeka na przelew
        historia paczek platnosci za wydatki
        status paczki nr 14
        ile zbiorczych wyplat expensow poszlo w maju
        niezapłacone partie zwrotów w euro
        pokaz payment runy rozliczen
        na ile opiewa ostatnia paczka zwrotów
        batche rozliczeniowe otwarte i zamkniete
        co jest gotowe do wypłaty ze zwrotów
        ile wisimy ludziom za zatwierdzone wydatki według walut
        lista paczek przelewów za koszty
        czy paczka w euro już poszła
        zanim zadzwonię do banku chcę zobaczyć które zwroty są do zapłaty i które partie nieopłacone
        poprzednie transze zwrotów
        suma zaakceptowanych a niewypłaconych rozliczeń wszystkich
        status partii nr 7
        co jest zatwierdzone i gotowe do wypłaty
        Które zaakceptowane zwroty czekają już tylko na przelew?
        ile mamy łącznie do wypłacenia ludziom z zatwierdzonych rozliczeń
        pokaż co księgowość może dziś puścić do banku
        Robię piątkowe przelewy i potrzebuję zobaczyć, jakie wydatki pracowników przeszły akceptację, a nie zostały jeszcze opłacone.
        zatwierdzone niewypłacone zwroty wg walut
        czy coś klepniętego wisi jeszcze do zapłaty po stronie finansów
        jakie paczki zwrotów są gotowe do realizacji
        Co wejdzie do najbliższej transzy wypłat za koszty?
        approved rozliczenia do payoutu ile tego jest
        które zwroty można już wypłacić
        ile możemy dziś wypłacić pracownikom
        czy jest coś, co da się już wypłacić
      `,
    },
  ],
};
