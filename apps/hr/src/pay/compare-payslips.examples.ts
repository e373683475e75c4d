import type { ToolExamples } from '@atrium/mcp-kit';

export const comparePayslipsExamples: ToolExamples = {
  examples: {
    en: [
      'Why is my pay different from last month?',
      'Why did I get less money this time?',
      'My salary went down, what changed?',
      'Compare my last two payslips',
      'How come my paycheck is higher than usual?',
      'What is the difference between my April and May pay?',
      'Why did my deductions go up?',
      'Explain the change in my net pay',
    ],
    zh: [
      '为什么我的工资和上个月不一样？',
      '这个月工资怎么少了',
      '对比一下最近两期工资条',
      '我的实发为什么变多了',
      '四月和五月的工资差在哪',
      '扣款为什么比上次多',
      '工资有什么变化',
      '解释一下工资的差额',
    ],
    pl: [
      'Dlaczego moja wypłata różni się od poprzedniej?',
      'Czemu dostałem mniej niż miesiąc temu?',
      'Porównaj moje dwa ostatnie paski',
      'Co się zmieniło w moim wynagrodzeniu?',
      'Skąd wyższa pensja w tym miesiącu?',
      'Jaka jest różnica między wypłatą za kwiecień i maj?',
      'Dlaczego wzrosły moje potrącenia?',
      'Wyjaśnij, czemu moje netto jest niższe',
    ],
  },
  phrases: [
    {
      en: `
        why is my pay lower this month
        compare my last two payslips
        i got paid more than usual, how come
        what changed between march and april pay
        my paycheck looks short
        why did my tax go up this month
        difference between this payslip and the previous one
        take-home dropped by 200, why
        salary's not the same as last time
        explain the change in my net pay
        june vs july pay
        why was i paid less
        did my raise show up compared to last month
        my deductions jumped, what happened
        where did the extra £150 in my wages come from
        pay seems off compared to normal
        why's my salery diffrent
        Could you explain why my December pay was higher than November's?
        i think i've been underpaid versus last month
        put january and february paystubs side by side
        has my pay gone down
        which line changed on my payslip
        smaller check than i expected this time
        what's behind the dip in my salary
        how does this month's pay stack up against may
        i'm missing money from my pay relative to august
        why do my wages keep changing
        is my net the same as last month
        why's my pay short this month
        got 200 less than usual and the rent is going to bounce, what changed from last month
        salary came less, why
        paycheck's bigger than normal, what gives
        diff between april and may slips
        how come more tax came out this time
        my wages have dropped and i dunno why
        i did loads of overtime in march but took home about the same as february, explain the difference line by line
        pay looks off vs last time
        why i received fewer money than in september
        which deduction went up
        been stiffed 80 bucks compared with my previous check, where'd it go
        net pay change oct to nov
        is this slip the same as the one before
        in hand reduced suddenly, what is the reason
        ever since i came back from unpaid leave my take home is different, show me what moved
        compair last 2 paystubs
        pay packet's lighter than before
        what's new on this payslip that wasn't on the last
        am i up or down on last month's wage
        why the jump in my december earnings
      `,
      zh: `
        这个月工资怎么少了
        为啥比上个月多发了
        对比下八月和九月的工资
        到手少了八百，差在哪
        这个月个税怎么突然变高了
        工资跟上月不一样
        薪水变动的原因是什么
        是不是多扣我钱了，比平时少
        这两个月工资条哪里不同
        工资缩水了咋回事
        这个月pay怎么变少了
        compare一下最近两张payslip
        為什麼這個月薪水比較少
        工资怎么边少了
        多出来的一千二是什么钱，上月没有
        社保比上个月扣得多，为什么
        一月和去年十二月实发差多少
        涨薪后工资比之前多了多少
        麻烦解释一下本月薪资与上月的差异
        工资数不对啊，以前都比这多
        到账金额怎么越来越低
        工资环比
        哪一项导致我这次收入下降
        这月发多了吧，比往常高一截
        钞票哪能少了嘎许多
        六月七月薪资逐项比一下
        同样上班，怎么这次拿的和上次不一样
        这次工资和上回比有变化吗
        这个月咋比上个月少了五百
        对比下八月九月工资
        我也没请假也没迟到，到手的钱却比上回少一截，到底差在哪一项
        工资怎么突然变多了
        最近两张工资条有啥不一样
        点解今个月份粮少咗
        这月啷个比上月少发了
        调薪前后两个月比一比
        个税比上月多扣了多少
        payslip diff 6月 7月
        工资缩水了，哪儿变了
        俺这回开的钱咋跟上回不一般多
        薪资 环比
        一月跟十二月的明细摆一块儿看
        说好这个月涨薪的，跟上个月比到底涨了没
        公积金是不是比上期扣得多
        這個月薪水跟上個月差在哪
        两个月加班费差多少
        工姿对比一下
        实发为啥和上次对不上
        今年三月和去年三月工资比较
        同样上二十二天班，五月咋比四月拿得少
      `,
      pl: `
        czemu dostałem mniej niż zwykle
        dlaczego wyplata jest nizsza
        porównaj pasek z marca i kwietnia
        skąd ta różnica w pensji
        przyszlo mi wiecej kasy niz ostatnio, czemu
        co się zmieniło w moim wynagrodzeniu od zeszłego miesiąca
        brakuje mi 400 zł względem poprzedniej wypłaty
        netto mi spadlo, o co chodzi
        pensja styczeń vs luty
        dlaczego w tym miesiącu zabrali mi więcej podatku
        wypłata jakaś chuda tym razem
        wyjasnij roznice miedzy dwoma ostatnimi paskami
        o ile wzrosła mi pensja w porównaniu z majem
        czemu mniejsza wyplta
        compare payslipów za czerwiec i lipiec
        kwota wypłaty nie zgadza mi się z poprzednią
        ktos mi obcial pensje?
        z czego wynika wyższe wynagrodzenie w grudniu
        zawsze mam 7200 a teraz przyszło 6650
        zestaw mi dwa ostatnie odcinki
        dlaczego składki są inne niż miesiąc temu
        dostalam mniej na reke choc brutto to samo
        czy to przez L4 mam niższą wypłatę niż poprzednio
        która pozycja na pasku się zmieniła
        uprzejmie proszę o wyjaśnienie spadku mojego wynagrodzenia
        skad nagle dodatkowe pieniadze w pensji
        czy zarobiłam tyle samo co we wrześniu
        pensja mi skacze z miesiaca na miesiac, dlaczego
        czemu dostalem mniej niz w zeszlym miesiacu
        porównaj mi paski z marca i kwietnia
        Robiłem tyle samo nocek co zwykle, a przelew jest o cztery stówy chudszy niż poprzedni, skąd ta różnica
        maj vs czerwiec wyplata
        co się zmieniło na pasku względem ostatniego
        wpadlo wiecej kasy niz zwykle, z czego to
        o ile wzrosło mi netto po podwyżce
        diff dwoch ostatnich payslipow
        dlaczego listopadowa pensja niższa od październikowej
        zestaw mi kwitki styczen luty
        czy potrącenia mi urosły w stosunku do poprzedniego miesiąca
        po L4 wyplata jakas cienka, pokaz roznice do normalnego miesiaca
        netto spadło, a brutto to samo, co się ruszyło
        ucieli mi cos? miesiac temu bylo 5200 teraz 4850
        grudzień tego roku kontra grudzień zeszłego, moje zarobki
        Proszę o wyjaśnienie rozbieżności między dwoma ostatnimi odcinkami płacowymi
        ktora wyplata byla wieksza, lipiec czy sierpien
        pensja miesiąc do miesiąca
        chyba wpadlam w drugi prog bo nagle mniej na koncie, porownaj z poprzednim paskiem
        dwa ostatnie odcinki obok siebie
        porownaj wyplty
        żona zauważyła, że przynoszę mniej niż we wrześniu, która pozycja zmalała
      `,
    },
  ],
};
