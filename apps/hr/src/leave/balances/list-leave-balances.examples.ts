import type { ToolExamples } from '@atrium/mcp-kit';

export const listLeaveBalancesExamples: ToolExamples = {
  examples: {
    en: ["Show all employees' leave balances", 'Company-wide report of unused leave'],
    zh: ['查看全员假期余额', '全公司未休假统计'],
    pl: ['Pokaż salda urlopowe wszystkich pracowników', 'Raport niewykorzystanych urlopów w firmie'],
  },
  phrases: [
    {
      en: `
        how much leave does my team have left
        everyone's pto balances
        leave balances for my reports
        who has the most unused holiday
        remaining vacation days per employee
        which of my people still have lots of days to take
        company wide annual leave balance report
        sick days used by each person
        team holiday allowance overview
        who's about to lose days at year end
        has anyone on the team run out of pto
        all staff leave balences
        Could you list the outstanding leave entitlement for all employees?
        days left for each of my directs
        table of accrued vacation for everybody
        who hasn't used any of their allowance
        export time off balances for 2025
        anyone with a negative leave balance
        vacation balances for Myra, Abel and the rest of the team
        who has more pto left than Sheldon
        list everyone's remaining leave, starting with Opal
        compare Ivan's days left with the whole department
        besides Roxanne, who still has unused vacation
        tell me the time off balance of every employee including Chester
        how many days has each of my team got left
        i don't want everyone vanishing in december, so show me who's still sitting on loads of unused holiday
        reportees leave balance
        who's hoarding pto
        how much annual has Callum got remaining
        staff holiday entitlement left, whole dept
        anyone on my crew run out of days
        team leav balances
        rest vacation of all my employees
        finance needs the untaken days per person for the year end accrual, pull them for the warsaw office
        does Rina have enough days for two weeks
        rank my people by unused leave
      `,
      zh: `
        我们组每个人还剩几天年假
        团队假期余额
        全员年假余额表
        下属里谁的假剩得最多
        哪些人年假还没休完
        组员的病假各用了多少
        全公司未休年假统计
        team的leave balance
        所有人的PTO还剩多少
        團隊每個人的特休餘額
        大家的年假于额
        年底了，看看手下谁还攒着一堆假
        部门里有谁假快用光了
        请导出全体员工本年度的剩余假期
        我的人各自还有多少假
        员工去年的年假结余一览
        组里谁的假要过期了
        各人可休天数列个表
        褚健、卫兰和其他组员各剩几天假
        谁的年假比窦骁勇剩得多
        列出所有人的假期余额，从艾青青开始
        把敖翔的剩余年假和全部门比一下
        除了景天还有谁的假没用完
        告诉我包括全慧在内每位员工的可休天数
        组里每个人还剩几天假
        谁的年假快过期了
        年底前得催大家把假休掉，给我一份下属的剩余年假清单
        全员假期余额表
        有没有人假已经透支
        team的PTO balance
        我班伙计各自仲有几多假
        小李还剩几天年假
        部门里谁攒的假最多
        车间所有人年家余额
        同仁特休剩餘天數一覽
        手下哪些人今年一天假都没动过
      `,
      pl: `
        ile urlopu zostało każdemu w moim zespole
        salda urlopowe wszystkich pracownikow
        kto ma najwięcej niewykorzystanego urlopu
        zaległe urlopy w zespole
        zestawienie dni do wykorzystania dla calej firmy
        pto balance całego teamu
        komu z moich ludzi zostało ponad 10 dni
        raport sald urlopowych
        kto juz wyczerpal pule urlopu
        ile wolnego mają jeszcze moi podwładni
        stan urlopow zalogi na koniec roku
        kogo muszę wysłać na zaległy
        tabela wykorzystania urlopu per osoba
        salda urlpowe dzialu
        ile dni chorobowego wykorzystał każdy z pracowników
        limity urlopowe wszystkich na 2026
        czy ktos w zespole jest na minusie z urlopem
        niewybrane dni wolne u moich pracowników
        salda urlopowe Mai, Adama i reszty zespołu
        komu zostało więcej urlopu niż Sylwestrowi
        wypisz pozostaly urlop wszystkich, zaczynajac od Oliwii
        porównaj dni Iwa z saldami całego działu
        kto poza Różą ma jeszcze niewybrany urlop
        podaj pule wolnego kazdego pracownika, z Czeslawem wlacznie
        ile urlopu maja moi ludzie
        salda urlopowe całego działu
        Wrzesień za pasem, a inspekcja lubi się czepiać, pokaż, kto ma jeszcze niewybrany zaległy urlop
        kto w zespole ma najwiecej dni do wziecia
        komu przepadnie wolne z końcem roku
        czy ktos z brygady jest na minusie z urlopem
        zestawienie pozostałych dni wszystkich pracowników
        pto balance teamu
        kogo muszę wygonić na urlop, bo chomikuje dni
        stany urlopow na produkcji
        ile wolnego zostało każdemu z moich directów
        kto juz wyzerowal pule urlopowa
      `,
    },
  ],
};
