import type { ToolExamples } from '@atrium/mcp-kit';

export const getTeamAttendanceExamples: ToolExamples = {
  examples: {
    en: [
      "Show my team's attendance today",
      'Who on my team has clocked in?',
      'Was anyone in my team late this morning?',
      'Which of my reports are working remotely today?',
      'Did any of my people not show up yesterday?',
      'Team attendance overview',
      'Who in my team is in the office?',
      'Does anyone on my team have missing punches?',
    ],
    zh: [
      '看看我团队今天的考勤',
      '我的下属都打卡了吗',
      '今天组里谁迟到了',
      '团队里谁在远程办公',
      '昨天我们组有人缺勤吗',
      '团队出勤概览',
      '组员今天到岗情况',
      '下属有没有缺卡的',
    ],
    pl: [
      'Pokaż dzisiejszą obecność mojego zespołu',
      'Kto z zespołu odbił już wejście?',
      'Czy ktoś z moich ludzi się dziś spóźnił?',
      'Kto z zespołu pracuje dziś zdalnie?',
      'Czy wczoraj ktoś z podwładnych nie przyszedł?',
      'Frekwencja zespołu',
      'Kto z mojego zespołu jest w biurze?',
      'Komu w zespole brakuje odbić?',
    ],
  },
  phrases: [
    {
      en: `
        who on my team was late today
        has everyone clocked in
        my team's attendance
        which of my reports hasn't badged in
        team overtime this month
        how many hours has my team worked
        who's in, remote or absent among my reports
        any no-shows on my team this morning
        lateness across my directs
        who of my people is wfh today
        did my staff all turn up yesterday
        team timesheets
        who keeps coming in late
        what time did my team get in
        roll call for my team
        team attendence for monday
        is anyone under me doing too much overtime
        Could you show me my direct reports' punctuality this month?
        who hasn't punched in yet
        how many of my team are on site
        who left early on my team friday
        check-in status of my crew
        are my people putting in their hours
        tardiness report for my group
        who's still on the clock in my team
        my reports' clock-ins today
        has my report Quentin clocked in today
        did Lorna on my team show up on time
        is Ezra in yet, and the rest of my team
        were Hattie and Moses late this morning
        which of my people rolled in after nine, was it Sven
        show Ursula's clock-in next to my other reports
        did Cyrus and the rest of my crew badge in yesterday
        tell me if my employees are at work, especially Bethany
        is my direct Aldo on site or a no-show
        who on my team has more overtime, Gwen or Tyrone
        are all my lot in yet
        the line starts in ten minutes and it looks thin out there, who on my crew hasn't badged in
        who rocked up late today in my team
        my reportees login times
        how much OT have my guys done this month
        any no shows on my shift
        which of my people are remote and which on site today
        team atendance
        has Jake punched in this morning
        got one to ones coming up and want to see how punctual each of my reports has been this month
        roll call for my staff
        who from my subordinates is present
      `,
      zh: `
        我组里今天谁迟到了
        团队考勤
        下属都打卡了吗
        我的人今天到齐没
        组员这个月的工时
        谁还没签到，我们组的
        我团队里谁加班最多
        昨天部门里有人缺勤吗
        手下这个月迟到情况
        今天我的组谁在公司谁远程
        team今天的attendance
        我team的OT情况
        我的團隊今天出勤狀況
        团队考琴看下
        组里谁老是晚到
        下面的人早上都几点来的
        我带的人有没有早退的
        请提供本组周一的出勤情况
        我们小组今天到岗率
        直属下级的打卡记录
        组里有人没来又没请假吗
        小朋友们今天都来上班了吗，我组里的
        我团队本月出勤汇总
        周五我的组员谁没打下班卡
        点个名，看看我的团队谁到了
        下属里有工时不够的吗
        我下属屈原野今天打卡了吗
        我组的蒙恩准时到了没
        小滕和组里其他人都来了吗
        今早谷雨和裘力迟到没
        我的人里谁九点后才到，是老佟吗
        把卓然和其他组员的到岗时间列一下
        昨天吉祥他们几个我的下属都刷卡了吗
        告诉我员工是否都在岗，尤其是我组的连城
        我手下的Neo今天到岗还是旷工
        我们组麦琪和荣光谁加班多
        我们组人都到齐了没
        今天手下谁迟到了
        八点半就要开线了，帮我看看我班上还有哪几个没打卡
        组员今早都几点来的
        我的team谁还没clock in
        我班伙计返齐未
        小李今天打卡了吗，他是我组的
        我带的人昨天几点走的
        团队考琴 今天
        我部門同仁今天的出勤狀況
        底下人今天谁在公司谁远程
        我那帮兄弟还有谁没签退
      `,
      pl: `
        kto z mojego zespołu się dziś spóźnił
        frekwencja zespolu
        kto z moich ludzi już się odbił
        godziny pracy moich podwładnych w tym miesiącu
        ile nadgodzin ma moj team
        kto u mnie jeszcze nie zaczął pracy
        obecność zespołu wczoraj
        kto z podwladnych jest w biurze a kto zdalnie
        team attendance
        kto u mnie najczęściej się spóźnia
        czy wszyscy moi przyszli na czas
        o ktorej przyszli dzis moi ludzie
        lista obecności mojego działu
        spoznienia w zespole w marcu
        kto z ekipy nie odbił wejścia
        czy mój zespół wyrabia godziny
        frekwencaj moich pracownikow
        kto ode mnie siedzi po godzinach
        raport czasu pracy podległych mi osób
        ilu moich jest teraz w pracy
        czy ktoś z teamu wyszedł wcześniej w piątek
        punktualnosc mojej grupy
        odbicia mojego zespołu z poniedziałku
        kto z moich nie pojawil sie bez slowa
        jak wygląda dziś obsada u mnie, kto zalogowany
        podsumowanie godzin moich directow
        czy mój podwładny Kwiryn odbił się dzisiaj
        czy Laura z mojego zespołu przyszła punktualnie
        jest juz Ernest i reszta mojej ekipy?
        czy Hela i Maurycy spóźnili się dziś rano
        kto z moich wpadl po dziewiatej, Sławek?
        pokaż wejście Uli na tle reszty zespołu
        czy Cyryl i pozostali moi ludzie odbili się wczoraj
        powiedz mi, czy moi pracownicy są w pracy, zwłaszcza Bożena
        co z Aleksym z mojego teamu, dotarl czy nie
        kto u mnie ma więcej nadgodzin, Gienia czy Tytus
        czy wszyscy moi sie odbili
        kto z brygady się dziś spóźnił
        Zaraz ruszamy z linią, a coś mi mało ludzi na hali, sprawdź, kto z mojej zmiany już podbił kartę
        o ktorej przyszedl dzis moj zespol
        odbicia moich ludzi z wczoraj
        kto z teamu jeszcze sie nie zalogowal
        ile nadgodzin mają moi podwładni
        obecnosc mojej ekipy dzisiaj
        kto u mnie już zszedł ze zmiany
        clock-iny directow
        czy ktoś z moich dalej siedzi w robocie
        godziny pracy mojego dzialu w tym tygodniu
      `,
    },
  ],
};
