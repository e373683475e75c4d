import type { ToolExamples } from '@atrium/mcp-kit';

export const getSpendExamples: ToolExamples = {
  examples: {
    en: [
      'Show spend by category',
      'How much did my team spend last month?',
      'What did the company spend on travel this year?',
      'Break down expenses by project',
      'Total team expenses in euros',
      'Which project costs us the most in expenses?',
      'Spending report for the last quarter',
      'How has our spending changed month by month?',
    ],
    zh: [
      '按类别统计费用',
      '我的团队上个月花了多少钱',
      '公司今年的差旅支出是多少',
      '按项目汇总报销金额',
      '用欧元统计团队的总费用',
      '哪个项目的开销最大',
      '上季度的费用报表',
      '看看每个月的支出趋势',
    ],
    pl: [
      'Pokaż wydatki według kategorii',
      'Ile wydał mój zespół w zeszłym miesiącu?',
      'Ile firma wydała w tym roku na podróże?',
      'Podziel koszty według projektów',
      'Suma wydatków zespołu w euro',
      'Który projekt generuje największe koszty?',
      'Raport wydatków za ostatni kwartał',
      'Jak zmieniały się nasze wydatki z miesiąca na miesiąc?',
    ],
  },
  phrases: [
    {
      en: `
        how much has my team spent on expenses
        team spend this quarter
        company travel costs this year
        expenses by category
        what did we spend on meals last month
        spend on project Orion
        total claims across the company in euros
        monthly expense trend for my team
        where is our expense money going
        how much are my reports claiming for hotels
        t&e totals for q2
        spending breakdown by project
        what's our biggest expense category
        department expence totals
        Could you give me a summary of company reimbursements over the last twelve months?
        software spend ytd
        are we spending more on travel than before
        training costs for my group
        spend report
        how much did the business pay out in claims in 2024
        our burn on taxis and flights
        expense analytics for the team
        how much has my lot blown on taxis this year
        budget meeting is tomorrow and i need the department's expense totals split by category
        who's our biggest spender
        t&e burn month by month
        hotel costs q2 vs q1
        what are we forking out on meals
        dept wise reimbursement totals
        expence breakdown by office
        is travel spending going up
        my director thinks we overdid the client dinners since summer, give me the figures for the team
        total outlay on training claims
        how much costed the trips of my team in march
      `,
      zh: `
        我们团队今年报销了多少
        部门费用统计
        公司上季度差旅花了多少
        按类别看下组里的支出
        Orion项目花了多少费用
        团队每月开销趋势
        全公司餐饮招待总额
        哪类费用花得最多
        我下面的人上个月一共报了多少钱
        team的spend多少
        Q3的travel expense总数
        部門今年的費用總額
        团队费用汇种
        各项目的报销支出对比
        公司在软件订阅上一年花多少
        近十二个月费用报表
        组里住宿费累计多少了
        请按美元汇总上半年的公司费用
        我们部门钱都花哪了
        团队培训支出有多少
        这个月整体报销额比上月高吗
        费用分析
        我们部门这季度花了多少
        钱都花哪儿去了，按类别看看
        下周要跟老板过明年预算，先给我拉一下团队今年差旅和招待各用了多少
        组里谁报销最多
        全公司软件支出 ytd
        费用按月的趋势
        上个月team的spend
        各部门报销总额排个名
        今年光打车烧了多少钱，整个组的
        部門費用統計
        招待费开销是不是涨了
        车间上半年开消汇总
      `,
      pl: `
        ile mój zespół wydał w tym kwartale
        wydatki firmy wedlug kategorii
        ile poszło na podróże w tym roku w całym dziale
        koszty projektu Orion z rozliczeń
        raport wydatkow zespolu
        na co wydajemy najwięcej
        team spend za marzec
        suma zwrotów dla pracowników miesiąc po miesiącu
        ile kosztowaly nas hotele
        łączne koszty posiłków w firmie w euro
        trend wydatków służbowych
        ile moi ludzie przepalili na taksowki
        podział kosztów na projekty
        wydatki zespou w zeszlym roku
        czy wydajemy więcej niż w poprzednim kwartale
        ile firma wydala na szkolenia
        statystyki rozliczeń działu
        ile nas kosztują delegacje
        analiza kosztow pracowniczych za 12 miesiecy
        który projekt generuje największe wydatki
        ile schodzi nam na licencje w zespole
        total expenses całej spółki
        ile moj dzial przepalil w tym kwartale
        na co idzie najwięcej kasy z expensów
        Jutro bronię budżetu przed dyrektorem i potrzebuję sumy wydatków zespołu na podróże od stycznia
        koszty hoteli rok do dzis
        wydatki teamu w podziale na kategorie
        kto u nas najwiecej wydaje w delegacjach
        ile poszło na taksówki w marcu
        spend na licencje q3
        raport kosztów pracowniczych miesiącami
        ile przejedlismy na lunchach z klientami
        czy wydajemy więcej na szkolenia niż rok temu
        suma rozliczonych wydatkow sprzedazy
      `,
    },
  ],
};
