import type { ToolExamples } from '@atrium/mcp-kit';

export const getPaySummaryExamples: ToolExamples = {
  examples: {
    en: [
      'How much have I earned this year?',
      'Show my year-to-date pay',
      'What was my total income last year?',
      'How much tax have I paid so far this year?',
      'Add up my payslips for 2025',
      'What are my annual earnings?',
      'Total bonuses I received over the year',
      'Give me a yearly salary summary',
      'What is my salary per year?',
      'How much money did I make last year?',
    ],
    zh: [
      '我今年一共挣了多少？',
      '查看今年的累计收入',
      '去年全年工资总额',
      '今年到现在交了多少个税',
      '汇总一下2025年的工资',
      '我的年收入是多少',
      '全年奖金合计多少',
      '年度薪资汇总',
    ],
    pl: [
      'Ile zarobiłem w tym roku?',
      'Pokaż moje zarobki od początku roku',
      'Jaki był mój łączny dochód w zeszłym roku?',
      'Ile podatku zapłaciłam w sumie w tym roku?',
      'Zsumuj moje wypłaty za 2025',
      'Moje roczne wynagrodzenie',
      'Suma premii za cały rok',
      'Roczne podsumowanie zarobków',
    ],
  },
  phrases: [
    {
      en: `
        how much have i earned this year
        ytd earnings
        total tax paid in 2024
        year to date gross
        what did i make last year
        annual pay summary
        sum up all my payslips for this year
        how much pension have i paid in since january
        my total net income so far
        yearly income figure for my tax return
        how much has been withheld ytd
        total bonuses received this year
        cumulative pay
        what have my deductions come to over the year
        earnings for the whole of 2025
        how much tax so far this yr
        Could you give me my gross and net totals for last year?
        anual earnings total
        running total of my salary
        what's my take-home added up across the year
        how much has the company paid me since the start of the year
        full year social security contributions
        overtime pay total for the year
        my income year in review
        annual income
        tell me my total wages for the year
        i need to know how much i earned in 2023
        i'd like to know my year to date salary
        what is the amount of tax i have paid this year
        how do i check my yearly earnings
        please give me the sum of my paychecks since january
        can you tell me my income for last year
        I wish to enquire about my total remuneration for the calendar year.
        how much money have i made so far this year
        how much have i made so far this year
        doing my tax return and need my total gross and total tax for last year
        annual earnings total
        TDS deducted till now this financial year
        what have i pulled in since january
        all my pay for 2024 added up
        yr to date net
        pension contributions over the whole year
        how much i earned in total in last year
        the student finance form for my son asks for my income over the full year, not one month
        how much has the taxman had off me this year
        running total of wages
      `,
      zh: `
        我今年一共挣了多少
        去年全年收入
        今年累计交了多少个税
        年初到现在到手总共多少
        2024年税前总额
        年度薪资汇总
        今年公积金一共扣了多少
        个税汇算要用，看下去年总收入和已缴税额
        我这一年社保总共交了多少
        YTD收入
        今年total income多少
        今年的薪資總額
        全年工资合记
        把今年每个月工资加起来是多少
        我去年年薪实际拿了多少
        截至目前的累计应发
        今年奖金总共发了我多少
        忙活一年到底赚了几个钱
        请帮我统计本年度的税后所得
        前年一整年公司给我发了多少
        年收入过三十万了吗我
        全年扣款合计
        今年到目前为止的工资总数
        我的年度纳税总额
        年度收入
        告诉我今年的工资总额
        我需要知道2023年我赚了多少
        我想了解我年初至今的薪水合计
        我今年已缴税款的金额是多少
        如何查询全年所得
        请给我一月以来的薪资总和
        能告诉我去年的总报酬吗
        本人欲查询本年度累计收入
        請告訴我整年領了多少薪水
        今年到现在我一共挣了多少
        全年个税累计扣了多少
        要做个税汇算了，把我去年一整年的收入和扣税合计给我
        年度收入汇总
        ytd到手
        我今年总共出咗几多粮
        俺这一年拢共开了多少钱
        打了一年工攒不下钱，看看总共发了多少
        今年公积金累计从工资里扣了几万
        今年度薪資總額
        一月到现在税前加起来多少
        去年年收人合计
      `,
      pl: `
        ile zarobiłem w tym roku
        suma zarobkow za 2024
        ile podatku zapłaciłam od stycznia
        roczne podsumowanie wynagrodzenia
        mój dochód narastająco
        ile lacznie poszlo na zus w zeszlym roku
        zarobki ytd
        łączne brutto od początku roku
        ile wyszło mi netto za cały ubiegły rok
        podlicz wszystkie tegoroczne wyplaty
        ile mi brakuje do drugiego progu, ile mam już przychodu
        suma premii w tym roku
        roczny przychod
        ile w sumie odprowadzono za mnie zaliczek w 2025
        podsumowanie zarobkw za rok
        ile firma mi wypłaciła przez cały rok
        total moich pensji do dzis
        ile uzbierało się potrąceń w skali roku
        potrzebuję rocznej kwoty brutto i netto
        ile zarobilam do tej pory
        moje składki zdrowotne razem za poprzedni rok
        zsumuj paski od stycznia do teraz
        ile wyciągnąłem rocznie
        całoroczne zestawienie moich poborów
        roczne zarobki
        powiedz mi, jaka jest suma moich pensji w tym roku
        muszę wiedzieć, ile zarobiłem w 2023
        chciałabym poznać swój dochód od początku roku
        jaka jest kwota podatku zapłaconego przeze mnie w tym roku
        jak moge sprawdzic wynagrodzenie za caly rok
        proszę podać łączną wartość wypłat od stycznia
        czy mozesz mi powiedziec jaki mialam dochod w ubieglym roku
        Zwracam się z pytaniem o sumę poborów za rok kalendarzowy.
        ile pieniedzy dostalem lacznie w tym roku
        ile zarobilem od poczatku roku
        suma moich wypłat za zeszły rok
        Siadam do PIT-u i potrzebuję wiedzieć, ile łącznie miałam brutto i ile poszło podatku przez cały rok
        zarobki narastajaco
        ile mi brakuje do drugiego progu, podlicz tegoroczny dochód
        ile w sumie oddalem zusowi w tym roku
        moje ytd netto
        roczne podsumowanie pensji
        ile łącznie wpadło premii od stycznia
        do stypendium corki musze podac dochod za caly ubiegly rok, zsumuj
        ile hajsu wyciągnąłem tu przez ten rok
        wszystkie tegoroczne pobory razem
      `,
    },
  ],
};
