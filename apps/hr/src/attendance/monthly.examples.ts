import type { ToolExamples } from '@atrium/mcp-kit';

export const listAttendanceExamples: ToolExamples = {
  examples: {
    en: ['Show the company-wide attendance report', 'Overtime totals for all staff'],
    zh: ['查看全公司考勤汇总', '全员加班统计'],
    pl: ['Pokaż raport obecności całej firmy', 'Nadgodziny wszystkich pracowników'],
  },
  phrases: [
    {
      en: `
        company wide attendance for september
        attendance totals for all employees
        overtime across the whole shanghai office
        monthly lateness report for the operations department
        everyone's days present for payroll
        hours worked for all staff in may
        payroll needs the days present and overtime for every employee at the plant before they run wages
        muster roll for the month
        company wide timesheet summary
        late counts per person, all departments
      `,
      zh: `
        全公司上月考勤汇总
        导出所有员工的出勤统计
        上海办公室全员九月的迟到和加班合计
        各部门员工的attendance月报
        全體員工出勤總表
        全员上月考勤汇总
        各部门加班总时长
        算工资要用，把上海办公室每个人九月的出勤天数和迟到次数拉个表
        全厂工时统计
        运营部月度考琴报表
      `,
      pl: `
        frekwencja całej firmy za marzec
        nadgodziny wszystkich pracownikow
        miesięczne zestawienie obecności dla biura w Warszawie
        raport spoznien we wszystkich dzialach
        zbiorcza ewidencja czasu pracy do naliczenia płac
        godziny wszystkich pracownikow za maj
        nadgodziny w całym zakładzie, zestawienie
        raport spoznien dla produkcji za kwartal
        Do naliczenia płac potrzebuję zbiorczej ewidencji czasu pracy całego biura w Warszawie
        frekwencja firmowa miesiac po osobach
      `,
    },
  ],
};

export const listAttendanceExceptionsExamples: ToolExamples = {
  examples: {
    en: [
      'Who has missing punches?',
      'List the attendance exceptions',
      'Which employees forgot to clock out?',
    ],
    zh: ['谁有缺卡', '列出考勤异常', '哪些员工漏打卡了'],
    pl: [
      'Kto ma brakujące odbicia?',
      'Pokaż nieprawidłowości w ewidencji',
      'Którzy pracownicy nie odbili wyjścia?',
    ],
  },
  phrases: [
    {
      en: `
        who has missing punches this month
        attendance exceptions
        unexplained absences across the company
        list all employees who never clocked out
        timekeeping anomalies to clean up before payroll
        incomplete time records in the warsaw office
        company wide no-shows without leave in may
        which staff have gaps in their clockings
        who forgot to punch out this week, whole site
        payroll closes tomorrow and i need everyone whose timesheet still has holes in it
        mispunch report all employees
        unexplained no shows company wide
        dodgy clockings across the plant
        staff with a clock in but no clock out
        attendence anomalies for june
        which employees have unregularised days
        gaps in everybody's time records
        the gate reader was down on monday, show me all the people left with broken punches
        flagged timecards in shanghai
        anyone awol across the offices yesterday
      `,
      zh: `
        这个月全公司有哪些考勤异常
        所有缺卡的员工名单
        哪些员工无故缺勤
        算薪前看下还有谁的漏打卡没处理
        上海办公室的旷工和缺卡清单
        全员missing punch列表
        全公司出勤異常報表
        工程部上月打卡不完整的记录
        全公司考勤异常名单
        哪些员工有缺卡没处理
        明天就要封考勤算工资了，把所有只打了上班卡没打下班卡的人筛出来
        全厂上周漏打卡的
        上海办公室不完整的打卡记录
        attendance exception 本月 全员
        各部门没打卡也没请假的都有谁
        考琴异常汇总
        所有人里谁昨天没签退
        全公司出勤異常清單
        人事要核的问题考勤有几条
        整个华沙站点的单边卡列一下
      `,
      pl: `
        komu w firmie brakuje odbić
        nieusprawiedliwione nieobecnosci wszystkich w tym miesiacu
        anomalie w rcp do wyjaśnienia
        lista pracowników z niepełnymi odbiciami
        braki w ewidencji przed zamknieciem miesiaca
        wyjątki w obecności dla działu operacji
        missing punches w całym biurze
        kto z zalogi ma dni bez wyjscia
        kto w firmie nie odbil wyjscia
        braki w odbiciach całej załogi
        Jutro liczymy płace i muszę wyłapać wszystkich, którzy mają dziury w ewidencji za ten miesiąc
        anomalie rcp z zeszlego tygodnia
        niekompletne karty pracy w Warszawie
        lista pracownikow z niezamknietymi dniowkami
        wyjątki w czasie pracy, wszystkie działy
        u kogo na zakladzie jest wejscie bez wyjscia
        raport missing punchy
        nieusprawiedliwione nieobecnosci i bledne odbicia w calej firmie
        komu z pracowników nie spina się ewidencja
        nieprawidlowosci w rejestracji czasu za wczoraj
      `,
    },
  ],
};
