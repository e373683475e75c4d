import type { ToolExamples } from '@atrium/mcp-kit';

export const changeClaimExamples: ToolExamples = {
  examples: {
    en: [
      'Change my expense claim',
      'Correct the amount on my claim to 54 PLN',
      'I entered the wrong date on an expense',
      'Edit the claim that I already submitted',
      'Add this receipt to my existing claim',
      'Resubmit my returned expense',
      'Fix the claim that my manager sent back',
      'Update the category of my last claim',
      'There is a mistake in my reimbursement request',
    ],
    zh: [
      '修改我的报销单',
      '把报销金额改成54元',
      '报销单的日期填错了',
      '我要更正已经提交的报销',
      '给之前的报销单补一张发票',
      '重新提交被退回的报销',
      '经理退回的报销单我改一下',
      '更改上一笔报销的类别',
    ],
    pl: [
      'Zmień mój wniosek o zwrot',
      'Popraw kwotę w moim rozliczeniu na 54 zł',
      'Wpisałem złą datę wydatku',
      'Edytuj złożony już wniosek o zwrot kosztów',
      'Dołącz ten rachunek do istniejącego wniosku',
      'Wyślij ponownie odesłane rozliczenie',
      'Chcę poprawić wydatek cofnięty przez kierownika',
      'W moim rozliczeniu jest błąd',
    ],
  },
  phrases: [
    {
      en: `
        change my taxi claim to 32
        wrong amount on my lunch expense, should be 18.50
        add a receipt to my hotel claim
        edit my last expense
        the date on my claim should be the 5th
        my claim should be in euros not dollars
        recategorise my uber expense as travel
        fix and resubmit the claim that was returned
        update the description on my dinner expense
        put my flight claim against project Orion
        typo in my expense, it's 54 not 45
        forgot to attach the invoice to my claim
        ammend my expense claim
        Could you correct the merchant on yesterday's claim to Hilton?
        i left the tip off my meal claim, make it 66
        manager sent my expense back, need to update it
        modify the reimbursement i filed monday
        lower my supplies claim to £20
        edit expense report
        correct claim amount
        i'd like to change my expense report
        i need to update the date on my reimbursement request
        what are the steps to amend a submitted expense
        tell me how to add a receipt to an existing claim
        can you change the amount of my expense to $73
        please revise the category on my expense report
        I hereby correct my claim of 2 June to £48.
        how do i fix a mistake in my expense report
        the taxi i put in yesterday was really 32, fix it
        filed my hotel under meals by mistake
        i was going through my bank statement and noticed the dinner i claimed was on the 6th not the 8th, can you alter it
        edit my exp, currency should be euros
        forgot the tip on that lunch claim, bump it to 48
        kindly modify bill amount to 1800 in my submitted claim
        add the client name to my train expense
        manager sent my claim back wanting a better description, put workshop materials
        my mileage claim says 15, meant 51
        i did mistake in the expense of monday, the sum is 70
        chnage merchant on my claim to Hilton
        tweak the date on my parking reimbursement
      `,
      zh: `
        报销金额填错了，应该是168
        改一下我的报销单
        打车那笔报销的日期改成3号
        给酒店报销补张发票
        报销类别选错了，改成餐饮
        被退回的报销我改好重新提交
        那笔报销币种应该是美元
        报销说明改成拜访客户
        update一下我的claim金额，450
        给那个expense加上receipt
        修改報銷金額為320
        报销单金额写措了，少写个零
        把餐费报销挂到Orion项目下
        报销单上商户名称不对，是全季
        发票传错了，报销附件换一张
        财务让我补小票，加到那张报销单上
        麻烦将高铁票报销由535更正为553
        提交过的报销还想改下事由
        修改报销
        更正费用金额
        我想更改我的费用报告
        我需要更新报销申请上的日期
        修改已交报销单的步骤是什么
        告诉我怎么给已有的报销补收据
        能帮我把那笔费用改成73元吗
        请调整我报销单的类别
        本人申请更正6月2日的报销内容
        如何修正填錯的費用單
        报销金额填错了，应该是145
        打车那单日期改成3号
        财务说我那笔餐费的类别选错了给退了回来，帮我改成交通再交上去
        抱销单多打了个零，是80
        酒店那笔备注加上客户名字
        张claim个银码错咗，改做260
        昨天那张费用单币种该是美元
        修改已提交的报销
        发票实际是318，我报成381了，改过来
        报账单事由写拐了，改成展会物料
        請款金額要更正為900
        饭钱那单少算了饮料，加到96
      `,
      pl: `
        popraw kwotę w rozliczeniu taksówki na 54 zł
        zla data w moim wydatku, powinno byc 3 maja
        dołącz paragon do wniosku o zwrot za obiad
        zmień kategorię wydatku na podróże
        edytuj moje rozliczenie hotelu
        pomyliłam walutę w zwrocie, to było w euro
        cofneli mi rozliczenie, chce poprawic i wyslac ponownie
        przypisz mój ostatni wydatek do projektu Lyra
        zmien opis w claimie za kolacje
        zapomniałem dodać faktury do zgłoszonego kosztu
        update kwoty w expense na 130
        w rozliczeniu biletu wpisałem 96 zamiast 69
        podmien zalacznik w moim wniosku o zwrot
        uzupełnij nazwę sprzedawcy w wydatku z piątku
        jak poprawić wysłane rozliczenie
        popraw wydatke za parking
        skoryguj zgłoszony rachunek, doszedł napiwek 15 zł
        mam juz brakujacy paragon do zwroconego rozliczenia
        edytuj wydatek
        popraw rozliczenie
        chciałbym zmienić swój raport wydatków
        muszę zaktualizować datę we wniosku o refundację
        jakie sa kroki zeby zmodyfikowac zgloszony koszt
        powiedz mi, jak dodać rachunek do istniejącego rozliczenia
        czy mozesz zmienic kwote mojego wydatku na 73 zl
        proszę poprawić kategorię w moim raporcie kosztów
        Niniejszym koryguję rozliczenie z 2 czerwca na 48 zł.
        jak mogę naprawić błąd w raporcie z wydatków
        w rozliczeniu za taxi dalem 74 a ma byc 47
        popraw kwotę na wczorajszym paragonie za obiad
        Księgowa zauważyła, że przy hotelu wpisałam złotówki zamiast euro, trzeba to zmienić w tym zgłoszonym wydatku
        zla data w moim expensie, powinno byc 3 kwietnia
        zmień kategorię tego wydatku na szkolenia
        dopisz do zlozonego rachunku za kolacje ze byl z klientem
        edytuj claima za pociąg
        czeski blad w zwrocie za parking, 36 nie 63
        w wysłanej kilometrówce zaniżyłem, było 148 km
        cofneli mi rozliczenie do poprawy, zmien opis na toner do drukarki
        zapomniałam doliczyć napiwku, podbij ten zgłoszony lunch do 110
        korekta sumy na fakturze co ja podalem do zwrotu
      `,
    },
  ],
};
