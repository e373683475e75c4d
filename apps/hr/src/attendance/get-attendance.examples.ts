import type { ToolExamples } from '@atrium/mcp-kit';

export const getAttendanceExamples: ToolExamples = {
  examples: {
    en: [
      'How was my attendance this month?',
      'Show my attendance record for May',
      'Have I been late recently?',
      'On which days did I arrive late?',
      'Did I leave early at all in April?',
      'How many days was I present last month?',
      'Was I marked absent on any day?',
      'How many hours have I worked this month?',
      'Check my timesheet',
      'Did I forget to clock in or clock out?',
      'List my punches and missed check-ins',
      'How much overtime have I done?',
      'Am I on time for work, or is there any lateness?',
      'How many days of work did I miss?',
      'What time did I clock in yesterday?',
      'When did I get in on Monday?',
    ],
    zh: [
      '我这个月的考勤怎么样？',
      '看看五月份的出勤情况',
      '我最近迟到过几次',
      '上个月有没有早退',
      '本月出勤了多少天',
      '我有缺勤或者旷工吗',
      '帮我查打卡记录',
      '有没有哪天漏打卡、缺卡',
      '这个月的工时是多少',
      '我上个月上了几天班',
      '考勤有异常吗',
      '我这个月是全勤吗',
      '一共工作了多少小时',
      '我加班了多久',
      '我今天几点打卡的',
    ],
    pl: [
      'Jak wygląda moja obecność w tym miesiącu?',
      'Pokaż listę obecności za maj',
      'Ile razy się spóźniłem?',
      'Ile mam spóźnień w kwietniu?',
      'Czy spóźniłam się ostatnio do pracy?',
      'Czy wychodziłem wcześniej z pracy?',
      'Ile dni byłam w pracy w zeszłym miesiącu?',
      'Czy mam jakieś nieobecności?',
      'Ile godzin przepracowałem w tym miesiącu?',
      'Sprawdź moją ewidencję czasu pracy',
      'Jaka jest moja frekwencja?',
      'Czy zapomniałam odbić kartę?',
      'Ile mam nadgodzin?',
      'Moje wejścia i wyjścia z biura',
      'O której wczoraj odbiłem kartę?',
    ],
  },
  phrases: [
    {
      en: `
        how many hours have i worked this month
        my overtime
        what time did i clock in today
        was i late this week
        show my timesheet
        attendance for february
        how many times have i been late
        did i badge out yesterday
        my punches
        do i have any missing clock-ins
        am i short on hours
        how much ot did i rack up in june
        did my swipe register this morning
        days i was present last month
        when did i leave on tuesday
        am i clocked in right now
        pull up my time card
        any unexplained absences on my record
        my attendence
        have i been marked tardy
        total hours logged in october
        how many extra hours have i put in
        show my in and out times
        did i leave early any day this month
        Could I see my attendance record for last month, please?
        how's my punctuality
        how long did i work yesterday
        what does the system have for me on the 6th, clock wise
        Leon's attendance this month
        did i remember to punch in
        hours so far
        how many minutes late was i monday
        check my clocking history
        am i over or under my contracted hours
        overtme last month
        what time did i get in on friday
        was i marked absent on the 11th
        how many days did i work in april
        my work time log
        is my timesheet complete
        how long have i been on the clock today
        list my late arrivals
        what's my flexitime looking like
        how much overtime did Carmen do in may
        have i done my 40 hours
        hours worked
        check attendance
        overtime total
        tell me how many hours i worked last week
        i need to know how much overtime i have
        i'd like to know my clock-in time for today
        what is the amount of time i worked in may
        what is the status of my attendance this month
        how do i check my hours worked
        what are the steps to see my time card
        can you tell me if i was late yesterday
        please give me my attendance report
        help me find out when i clocked out
        i want to see my recorded hours
        do i have any late days
        let me know how many days i came to work
        what is the count of my tardies
        have i worked any overtime
        I wish to enquire about my recorded working time for March.
        how many hours did i put in this pay period
        is there a missing punch on my record
        look up my arrival times
        how long have i worked this week
        what time did i start work on monday
        how often did i miss work last month
        how many hours have i racked up this week
        what time did i badge in this morning
        my payslip looks light and i reckon they missed some overtime, show me the hours i actually clocked in march
        OT so far
        did my punch register today
        was i marked late on tuesday
        my in time out time for last week
        show my biometric log
        am i short on hours this month
        flexi hours, am i up or down
        the gaffer reckons i've been late three times this month and i want to see what the clock says
        timecard pls
        have i got any missing swipes
        when did i knock off yesterday
        my atendance for sept
        how many days i was present in this month
        any tardies on my record
        i stayed back every night during the stocktake while the others were on holiday, how much extra time did that add up to
        am i still clocked in
        hrs worked mon to thurs
        pull up my timesheet for the last fortnight
        did i remember to tap out friday
        how many late marks do i have
        have i hit 40 yet
        i want see my worked hours of october
        the reader beeped weird when i came through the gate, am i showing as in
        my average start time lately
        how many days did i log as remote last month
        was i put down as absent any day
        my clockings
        need my total hours for the month because the childcare subsidy form asks how much i actually worked
        did i do a full eight on the 6th
        how often have i left early this quarter
        my swipe history since the 1st
        did my punch go through this morning
        has my clock in registered
        not sure the badge reader got me, can you check
        the terminal beeped twice and went red when i tapped and there was a queue behind me, did it record anything
        did i remember to clock out yesterday
        is there a swipe for me today
        what time did it log me in at
        did that check-in save
        can u see my tap from 7ish
        was friday's punch out picked up
        am i showing as present
        app froze while i was punching, did it count
        just checking my fob scan landed
        are both my stamps there for tuesday
      `,
      zh: `
        我这个月的考勤
        今天我几点打的卡
        这个月迟到了几次
        上个月加班多少小时
        我的工时有多少了
        看下打卡记录
        我早上打上卡了吗
        昨天几点下的班
        本月出勤天数
        我有没有缺卡
        九月我有早退吗
        我的考勤有异常吗
        这周一共干了多少个钟头
        我上月是全勤吗
        今天算我迟到了没
        这个月OT多少
        查下我的attendance
        我的timesheet
        我這個月的出勤紀錄
        上個月加班時數
        我的考琴
        这个月迟倒几回了
        我哪几天漏打卡了
        系统有没有记我旷工
        平均每天上几个小时班啊我
        周二的签到时间是多少
        累计加班时长
        我工时够不够，有没有欠
        麻烦导一下我八月份的出勤明细
        最近天天加班，看看我到底加了多少
        我这个月居家了几天
        刚才刷卡有记录吗
        我晚到总共多少分钟
        上礼拜五我几点到公司的
        我的上下班时间记录
        考勤月报给我看看
        这月我来了几天
        今天到现在上了多久班了
        我有被记缺勤吗
        我这个月准点率咋样
        昨晚下班卡打上没有
        我的刷卡流水
        核对一下我三月的考勤
        我迟到过伐
        罗斌上个月的考勤给我看下
        查考勤
        加班时长
        告诉我我上周工作了多少小时
        我需要知道我加了多少班
        我想了解我今天的到岗时间
        我五月的总工时是多少
        我本月的出勤是什么情况
        如何查询我的打卡时间
        查看个人考勤的步骤是什么
        能告诉我昨天是否迟到吗
        请给我我的出勤报告
        我有没有迟到记录
        本人欲查询三月的实际工作时长
        帮我看看我缺勤了几次
        請告訴我週一幾點簽退的
        我这个月加了多少班
        今早我的卡打上没
        这周迟到了几回
        早上刷脸的时候机器嘀了一声也没显示名字，心里没底，看看有没有我的记录
        上月考勤拉出来瞅瞅
        我昨儿几点走的
        本月工时够了没
        考琴记录
        我的全勤还在不在
        看看我有没有缺卡
        这个月OT几个钟
        俺上个月出了多少个工
        快算工资了，我想先对一下自己这月的出勤天数和加班小时，别又少算
        我今天干了几个小时了
        周二我几点到的公司
        查 打卡 上周 本人
        我有早退记录吗
        系统里我有没有被记旷工
        我今个月迟到几多次
        卷了一个月，看看我累计肝了多少小时
        我的timesheet给我看下
        上礼拜六来加的那个班记上了没得
        这月我哪几天考勤异常
        我平均每天几点下班
        昨晚下班卡我打过了吧
        大卡明细发我
        老婆说我这个月天天半夜回家，我不服，把我每天的下班时间调出来
        我还欠多少工时
        九月我在家办公了几天
        我现在是已签到状态吗
        这礼拜我拢共上了多少钟头
        我的出缺勤紀錄
        月初到现在我晚到总共多少分钟
        班长说我3号没刷卡，我查查是不是真的
        个人考勤月报
        早上的卡打上了没
        我的签到记上了吗
        不确定闸机刷到我没，帮我查查
        我现在是已打卡状态吗
        刚才考勤机滴了两声亮红灯，后面排着队我就走了，到底有没有记录
        昨天下班我打卡了没来着
        今天有我的刷卡记录不
        系统记的我几点到
        刚那下签到成功了吗
        七点多按的指纹能看到吗
        周五的签退录进去没
        我显示出勤了吗
        打卡时app卡死了，算上没有
        确认下人脸识别上了没
        周二上下班两次卡都在吧
      `,
      pl: `
        ile godzin przepracowałem w tym miesiącu
        moje nadgodziny
        o ktorej sie dzis odbilam
        ile razy się spóźniłem w marcu
        pokaż moją ewidencję czasu pracy
        czy mam jakies braki w odbiciach
        moja frekwencja za zeszły miesiąc
        o której wczoraj wyszedłem
        ile mam nadgodzinek nabitych
        czy zarejestrowało mi dzisiejsze wejście
        timesheet za luty
        ile dni bylam obecna w pazdzierniku
        czy wyrabiam normę godzin
        mam niedogodziny?
        historia moich wejść i wyjść
        czy system policzyl mi spoznienie we wtorek
        ile już dziś siedzę w pracy
        moje rcp
        karta czasu pracy za wrzesień
        ile overtime mi wyszlo
        czy mam jakąś nieusprawiedliwioną nieobecność
        ile razy wyszłam przed czasem
        moja obecnsoc
        podsumuj mi przepracowany czas w tym tygodniu
        jak u mnie z punktualnością
        o ktorej zaczalem w poniedzialek
        bilans godzin
        ile wyszło mi ponad etat w styczniu
        czy ja się dzisiaj w ogóle odbiłem
        lista obecnosci, tylko moja
        ile godzin wyrobił Damian w kwietniu
        chciałabym sprawdzić swoje godziny za poprzedni miesiąc
        logi z mojej karty
        w które dni przyszłam po czasie
        ile minut spoznien mi sie uzbieralo
        jestem na plusie czy na minusie z godzinami
        nadgodizny w maju
        co mam zapisane w obecności za 12 czerwca
        do ktorej siedzialam w czwartek
        raport mojego czasu pracy
        czy zdążyłem dziś na czas według czytnika
        ile dniowek mam zaliczonych
        sprawdź mój attendance
        spóźnienia Roberta w tym miesiącu
        duzo sie nasiedzialem po godzinach ostatnio?
        przepracowane godziny
        sprawdz obecnosc
        powiedz mi, ile godzin pracowałem w zeszłym tygodniu
        muszę wiedzieć, ile mam godzin nadliczbowych
        chciałabym poznać godzinę swojego dzisiejszego przyjścia
        jaka jest suma moich godzin w maju
        jaki jest stan mojej obecności w tym miesiącu
        jak moge sprawdzic swoj przepracowany czas
        jakie są kroki, żeby zobaczyć moje odbicia
        czy mozesz mi powiedziec czy wczoraj sie spoznilam
        proszę podać mój raport obecności
        czy mam zapisane jakieś spóźnienia
        Zwracam się z pytaniem o mój zarejestrowany czas pracy za marzec.
        pomoz mi ustalic kiedy wyszedlem w srode
        jak często opuszczałem pracę w lutym
        ile mam nadgodzin nabite
        o której się dziś odbiłem
        moje rcp za wrzesien
        Majster twierdzi, że się w tym miesiącu trzy razy spóźniłem i poleci mi po premii, chcę zobaczyć swoje odbicia
        ile godzin natrzaskalem w tym tygodniu
        czy zaliczyło mi rano wejście
        pokaz moja ewidencje czasu pracy
        ile nadgodzinek uzbieralam od stycznia
        mój timesheet z zeszłego tygodnia
        czy ja sie wczoraj w ogole odbilam na wyjsciu
        ile dziś już siedzę w robocie
        przed wyplata chce sobie policzyc czy sie wszystko zgadza, daj moje przepracowane godziny z maja
        spóźnienia moje ile
        karta pracy za ten miesiac
        ile dniówek przerobiłem w lutym
        mam jakies braki w odbiciach?
        o ktorej wyszedlem w ostatni wtorek
        Żona mówi, że mieszkam w pracy, więc sprawdźmy, ile faktycznie wyrobiłem ponad normę w październiku
        moj overtime w q2
        ile dni byłam na HO w zeszłym miesiącu
        wejscia wyjscia moje od poniedzialku
        czy wyrobiłam etat w tym miesiącu
        ile mi brakuje do 40h
        czytnik piknął jakoś dziwnie, zobacz czy mnie zarejestrowało
        moja lista obecnosci
        ile szycht mam zapisanych w grudniu
        bilans godzin poprosze
        nadgodizny stan
        Robiłem dwie soboty przy inwentaryzacji i jestem ciekaw, czy te godziny są widoczne na moim koncie
        jak stoje z frekwencja
        średnio o której przychodzę do biura
        czy system pokazuje mi spoznienie za czwartek
        Proszę o zestawienie mojego czasu pracy za ubiegły miesiąc
        ile mi nabilo wczoraj
        czy rano weszło mi odbicie
        zarejestrowało moje wejście?
        nie wiem czy czytnik mnie złapał, sprawdzisz
        jestem teraz odbity czy nie
        czytnik piknął dwa razy i zaświecił na czerwono a za mną była kolejka, zapisało się cokolwiek
        odbiłam się wczoraj na wyjściu?
        jest dziś moje piknięcie w rcp
        o której mnie wbiło
        zapisał się ten check-in
        widzisz moją kartę koło siódmej
        czy piątkowe wyjście się nabiło
        pokazuje mnie jako obecnego?
        apka się zawiesiła przy odbijaniu, zaliczyło?
        tylko sprawdzam czy brelok zadzialal na wejsciu
        są oba moje odbicia z wtorku
      `,
    },
  ],
};
