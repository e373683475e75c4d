import type { ToolExamples } from '@atrium/mcp-kit';

export const adjustLeaveBalanceExamples: ToolExamples = {
  examples: {
    en: [
      "Adjust an employee's leave balance",
      'Grant Colin two extra days',
      "Deduct a day from Nora's balance",
    ],
    zh: ['调整员工的假期余额', '给小沪多加两天额度', '扣减他一天额度', '给员工增加年假天数'],
    pl: [
      'Skoryguj saldo urlopu pracownika',
      'Przyznaj Colinowi dwa dodatkowe dni',
      'Odejmij Norze dzień z puli',
    ],
  },
  phrases: [
    {
      en: `
        add 2 days to Melissa's leave balance
        deduct a day from Boris's allowance, entered in error
        credit an employee three extra vacation days for long service
        top up Harriet's pto by 1.5
        manually adjust someone's holiday balance
        add 2 days to Cedric's vacation balance
        dock one day from Loretta's pto
        credit Amos an extra day for working the weekend
        top up Juliet's allowance by 3
        Fabian's balance is 1.5 days too high, deduct it
        bump Rosalind's leave entitlement by five for long service
        give Nadia two extra days on her balance
        Owen covered the whole bank holiday weekend and we promised him time back, so top up his allowance by three days
        dock half a day from Phil's pto total
        credit 1 comp off to Sanjay
        Tess's carry over is wrong, add 4
        bump Hugh's holiday pot by one
        ajust Mona's leave balance minus 2
        long service award, five bonus days to Irene
        correct the vacation account of Jakub, plus 1.5
        the migration from the old system double counted Ellie's annual leave, take six days off her remaining figure
        lieu day onto Mick's balance
        manual debit of one EL for Kavya
      `,
      zh: `
        给梅婷加两天年假，奖励加班
        扣掉莫凡一天假期额度，之前多算了
        手动调整员工的年假余额
        给Oscar的leave balance补3天
        幫員工莊敏增加特休額度
        给匡正的年假余额加两天
        从丛珊的假期里扣一天
        老仲周末加班，奖他一天假期额度
        把蔺茹的年假额度上调三天
        巩汉的余额多算了1.5天，减掉
        Zoe满十年了，给她多补五天年假
        给小李加一天年假，周末顶班了
        把王芳的余额扣掉两天，之前录多了
        老张工龄满十年了系统没算上，手动给他的年假额度补五天
        调整陈晨的假期余额
        Kevin的PTO balance加0.5
        帮阿强加返一日大假额度
        赵敏调休额度 +8小时
        年会抽中的带薪假，给周婷账上加三天
        修正刘洋的年家天数，减一
        幫志明的特休額度補兩天
        吴昊去年结转漏了，给他添四天
        把孙工的剩余假改成7天
      `,
      pl: `
        dodaj Kamili 2 dni urlopu za pracę w weekend
        odejmij pracownikowi dzien z puli
        skoryguj saldo urlopowe Wacława o plus 6, staż pracy
        dolicz jej dodatkowy dzień do limitu w nagrodę
        reczna korekta salda urlopu dla Leona, minus 3
        dodaj 2 dni do salda urlopu Cypriana
        odejmij Lucynie jeden dzień z puli
        dolicz Ambrozemu dzien urlopu za prace w weekend
        podbij Julii limit wolnego o 3
        saldo Fabiana jest zawyżone o 1,5 dnia, zmniejsz
        zwieksz pani Rogalskiej wymiar urlopu o 6 dni za staz
        dodaj Markowi 2 dni do puli urlopu
        odejmij Celinie dzień z salda, źle naliczone
        Pan Józef doniósł świadectwo pracy i wychodzi mu wyższy staż, więc dopisz mu sześć dni do wymiaru
        reczna korekta salda urlopowego pracownika
        dolicz Bartkowi dzień wolny za pracującą sobotę
        zwieksz limit urlopu Ilony o 3
        wyrównaj Norbertowi stan urlopu do 14 dni
        zdejmij 8 godzin z konta urlopowego Patrycji
        w nagrodę za wdrożenie dorzuć Oskarowi ekstra dzień do balansu
        przy migracji zginelo Renacie 4 dni zaleglego, przywroc je na saldo
        adjust pto Daniela +1
        pomniejsz pule Edyty o pol dnia
      `,
    },
  ],
};
