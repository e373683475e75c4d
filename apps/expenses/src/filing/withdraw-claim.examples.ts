import type { ToolExamples } from '@atrium/mcp-kit';

export const withdrawClaimExamples: ToolExamples = {
  examples: {
    en: [
      'Withdraw my expense claim',
      'Cancel the claim I just submitted',
      'Delete my last expense',
      'I claimed that twice, remove one',
      'Take back my reimbursement request',
      'I no longer need that expense paid back',
      'Cancel my mileage claim',
      'Retract the expense that I filed by mistake',
    ],
    zh: [
      '撤回我的报销单',
      '取消刚才提交的报销',
      '删除我上一笔报销',
      '报销重复了，撤销一张',
      '这笔费用我不报了',
      '把报销申请撤回来',
      '作废那张误提交的报销单',
      '取消我的里程补贴申请',
    ],
    pl: [
      'Wycofaj mój wniosek o zwrot',
      'Anuluj rozliczenie, które właśnie złożyłem',
      'Usuń mój ostatni wydatek',
      'Zgłosiłam ten wydatek dwa razy, usuń jeden',
      'Rezygnuję ze zwrotu kosztów',
      'Cofnij wniosek o zwrot wydatku',
      'Skasuj wydatek dodany przez pomyłkę',
      'Anuluj moją kilometrówkę',
    ],
  },
  phrases: [
    {
      en: `
        withdraw my taxi claim
        cancel the expense i submitted yesterday
        delete my lunch expense
        i claimed that twice, remove the duplicate
        hotel refunded me so drop the claim
        pull my reimbursement request
        that was on the company card, take the expense back
        retract my mileage claim
        don't want to claim the dinner any more
        scrap the $40 expense
        how do i cancel a claim
        withdrw my last expense
        submitted a personal receipt by mistake, get rid of it
        Please disregard and withdraw my claim for the train fare.
        void my expense report
        bin the parking claim
        unsubmit my per diem
        client paid me back directly, cancel my expense
        cancel expense report
        delete claim
        i'd like to withdraw my expense report
        i need to cancel my reimbursement request
        what are the steps to withdraw a submitted expense
        tell me how to take back an expense report
        can you remove my expense for $73
        please delete the expense report i filed on monday
        I hereby withdraw my claim of 11 August.
        let finance know i no longer want that reimbursement
        turns out the client paid for that dinner, pull my claim
        put the same taxi in twice, remove one
        the hotel refunded me directly after i complained, so i shouldn't be claiming that 140 any more
        scrap my mileage from tuesday
        kindly take back my reimbursement request
        that was on the company card, oops, kill the expense
        widthdraw my lunch claim
        don't want the 12 quid back after all, drop it from expenses
        i want annul my expense of train
        accidentally expensed my own groceries, get rid of that before my boss sees it
        retract the per diem, trip never happened
        yank my pending parking claim
      `,
      zh: `
        撤回我的报销
        打车那笔不报了
        报销单提重了，删一个
        那顿饭是私人的，报销撤掉
        取消昨天提交的报销申请
        酒店退款了，那笔报销作废
        withdraw我那个claim
        把expense撤了，86那笔
        撤銷我的報帳申請
        撤消报销单
        客户把钱付了，我的餐费单不用报了
        报错了，整张报销单不要了
        提交了的报销怎么撤
        麻烦撤回本人5日的差旅费报销
        鼠标退货了，报销也取消吧
        同事已经报过这张票，我的那单拿掉
        算了这钱我自己出，报销收回
        里程报销那条删掉
        取消报销
        删除费用单
        我想撤回我的费用报告
        我需要取消报销申请
        撤回已交报销单的步骤是什么
        告诉我怎么收回费用申请
        能帮我删除73元那笔费用吗
        请告诉财务那笔钱我不再报销
        本人申请撤销8月11日的报销
        如何取消已送出的核銷
        昨天那笔报销撤回
        报重了，删掉一张打车的
        客户后来把饭钱转给我了，那张六百八的报销单就不要了，帮我撤下来
        抱销单作废
        那笔不报了，算我自己的
        张claim唔要啦，取消佢
        私人的票混进去了，把那单抽回来
        withdraw我的酒店expense
        东西退货了，键盘那笔费用申请取消
        趁领导还没批，把我那张报账单拿掉
        請款單幫我抽單
        撤 报销 46块那个
      `,
      pl: `
        wycofaj mój wniosek o zwrot
        anuluj rozliczenie taksowki
        zgłosiłem ten paragon dwa razy, usuń duplikat
        skasuj wydatek na 86 zł
        jednak nie chce zwrotu za obiad
        to był prywatny zakup, wywal go z rozliczeń
        hotel oddał mi pieniądze więc wniosek o zwrot nieaktualny
        cancel ostatniego expense
        zaplacilam jednak firmowa karta, wycofaj ten koszt
        rezygnuję z refundacji za kurs
        usun kilometrowke z wtorku
        jak wycofać zgłoszony wydatek
        wycofja rozliczenie
        klient pokrył bilety, nie rozliczajcie mi ich
        cofnij fakture ktora wczoraj wyslalem do zwrotu
        proszę o anulowanie mojego rozliczenia delegacji
        ten claim poszedł przez pomyłkę
        wykreśl parking z moich wydatków
        anuluj wydatek
        usun rozliczenie
        chciałbym wycofać swój raport wydatków
        muszę anulować prośbę o refundację
        jakie sa kroki zeby wycofac zgloszony koszt
        powiedz mi, jak zrezygnować ze zwrotu
        czy mozesz usunac moj wydatek na 73 zl
        proszę skasować raport kosztów z poniedziałku
        Niniejszym wycofuję rozliczenie z 11 sierpnia.
        przekaż finansom, że już nie chcę tego zwrotu
        wycofaj moje rozliczenie za taxi
        usuń ten paragon, wysłałem go dwa razy
        Okazało się, że hotel poszedł ze służbowej karty, więc mój wniosek o zwrot jest bez sensu, skasuj go
        anuluj expense z wczoraj
        nie chcę już zwrotu za ten obiad
        wywal kilometrowke z 5 maja
        klient sam oddał mi za bilet, zabierz to z rozliczeń
        przez pomylke wrzucilam prywatne zakupy z biedry do kosztow, usun
        rezygnuję z tego claima na 89 zł
        Prosze o wycofanie wniosku o refundacje kursu
        sklep przyjął zwrot myszki, więc ten wydatek do kosza
        odwolaj zgloszone diety za Prage
      `,
    },
  ],
};
