import type { ToolExamples } from '@atrium/mcp-kit';

export const requestCorrectionExamples: ToolExamples = {
  examples: {
    en: [
      'Correct my attendance for yesterday: I worked from 9:00 to 17:00',
      'I forgot to clock out yesterday, I left at 17:30',
      'I forgot to clock in on Monday, I arrived at 8:55',
      'Add a missing punch for Friday',
      'Request an attendance correction',
      'Fix my clock-in time for this morning',
      'I was marked absent on Thursday but I was at work',
      'The badge reader was broken, please amend my timesheet',
      'Submit a missed punch request',
    ],
    zh: [
      '帮我补昨天的卡，9:00 上班，17:00 下班',
      '昨天下班忘记打卡了，17:30 走的',
      '周一早上忘打卡，8:55 到的',
      '我要申请补卡',
      '补一下周五的下班卡',
      '更正我今天的上班打卡时间',
      '周四被记成缺勤了，其实我来了',
      '打卡机坏了，帮我补签',
    ],
    pl: [
      'Skoryguj moją wczorajszą obecność: praca od 9:00 do 17:00',
      'Zapomniałem wczoraj odbić wyjście, wyszedłem o 17:30',
      'W poniedziałek nie odbiłam wejścia, przyszłam o 8:55',
      'Dodaj brakujące odbicie za piątek',
      'Złóż wniosek o korektę czasu pracy',
      'Popraw godzinę mojego dzisiejszego wejścia',
      'Mam nieobecność w czwartek, a byłem w pracy',
      'Czytnik nie działał, uzupełnij moją ewidencję',
    ],
  },
  phrases: [
    {
      en: `
        forgot to clock in this morning
        i didn't badge out yesterday, left at 6
        card reader was broken, i got here at 8:45
        fix my punch for monday
        my clock-in is wrong, should be 9:00
        missed a punch on the 4th
        left my badge at home, worked 9 to 5:30
        it says i was absent tuesday but i was here
        correct my attendance for friday, 8am to 4pm
        i'm marked late but i was on time
        need to amend my timesheet
        forgot to swipe on the way out
        add a clock out of 17:15 for wednesday
        was at a client site all day so never clocked in
        the turnstile didn't register me
        forgt to clok out last night
        submit a time correction
        i clocked out by accident at noon, actually finished at 6pm
        followed someone in and didn't tap my card
        how do i fix a missed clock-in
        my start time yesterday was really 7:30
        time clock was down on thursday
        please adjust my hours for the 19th, i stayed until 8
        backdate my clock in to 8:50
        Apologies, I neglected to sign out on Monday; I left at half past five.
        my time card's missing an out punch, put 4:45
        i've been here since 8 but only just remembered to punch
        attendance shows an early departure that isn't right
        regularise my attendance for 2 may
        badge wouldn't scan today
        manual punch for yesterday 9-6
        went straight to a meeting and forgot to check in
        system has me leaving at 3 but it was 5
        oops never clocked off friday
        the app crashed when i tried to punch in at 9
        can you change my arrival time on the 10th
        no record of me on wednesday, i worked a full day
        raise a missed swipe request
        wrong clock out time needs corecting
        fingerprint scanner didn't take, in at ten past eight
        worked from home monday and forgot to log my start and finish
        clock me in for 8:30, i forgot earlier
        i want to dispute the late mark on the 7th
        power cut meant i couldn't badge out
        set yesterday's finish to 19:00
        walked in chatting with Dave and clean forgot to swipe, i was here from 7:50
        biometric didn't take my thumb yesterday, please regularise 9:30 to 6:30
        missed punch tues out 17:15
        system says i was absent on the 4th but i worked the full day
        left my badge in my other jacket so monday has no times, should be 8 to 4
        clock machine was down at gate 2, started at 6 this morning
        had to rush off to pick up my sick daughter from school yesterday and never clocked out, it was about 2:40
        fix my timecard for friday, finished at 10pm
        attendance regularization for 12th
        it shows me late but i was on time, the queue at the turnstile was huge, make it 9:00
        forgot to bundy off last night, knocked off at 11
        my out time is wrong for wednesday, actual 7:05 pm
        i have forgot to stamp in the morning, i came 8h15
        drove straight to the customer site on thursday so there's no clock in, i began at half eight and don't want my pay docked
        frgot to clock in today, 9am
        apparently i worked 23 hours on monday lol, really left at 5
        amend my start on the 16th to 7
        punched out by accident at lunch yesterday, stayed till 6
        raise a mispunch request
        app crashed when i tapped in earlier, can you backdate it to 8:30
        was wfh friday and never logged my start or finish, 9 till 5:30
        my overtime from saturday is missing because i didn't scan out, ended at 3
        need my clocking put right for the 2nd
        fire drill meant we all left by the side door and nobody tapped out, mine should say 16:45 for yesterday
        add the missing swipe for last thursday morning, 05:55
        phone was dead so no check in, arrived ten past nine
        the timesheet has me in at 10 but it was 8, get that changed
        whoops never signed off yesterday evening
        ask my supervisor to correct my hours for the 20th, 2pm to 10pm
        card reader ate my punch this am
        I regret that I neglected to record my departure on Monday, which was at a quarter to six
        came back from holiday and my fob had expired so tuesday's entry wasn't recorded, in at 8:45
        in punch not captured on 7th, kindly rectify
        been here since 7 but only just remembered to clock on, change the time
        half day showing wrongly for yesterday, i was there 9 to 6
      `,
      zh: `
        早上忘打卡了
        昨天下班忘了刷卡，18:30走的
        补卡
        帮我补个周一的上班卡，9点到的
        打卡机坏了，我其实8点50就到了
        工牌落家里了，今天没刷上
        考勤记错了，我周三没迟到
        申请补签
        昨天漏打卡
        上周五实际是九点到七点，麻烦更正
        直接去客户那了，早上没法打卡
        系统显示我缺勤，可我那天明明在
        下班卡打早了，实际干到晚上九点
        补卡怎么弄
        门禁没识别出我，到岗时间是9:05
        昨天忘记clock out了
        早上miss了punch，9点进的
        忘了check in，帮我补一下
        昨天忘記打卡了
        我要補登週二的下班時間，六點半
        忘记打咔了
        帮我不卡，昨天早上九点
        12号上下班都没打，9:00-18:00
        手机没电没签上到
        走得急，前天没签退
        把我昨天的上班时间改成8点45
        考勤异常申诉，3号那天
        人脸识别死活刷不出来，害我记了迟到
        跟着同事进的门，自己没刷
        周四少一条下班记录，七点一刻走的
        上班卡错打成下班卡了
        提个考勤修正单
        您好，本人6日因外出办事未能打卡，申请补录
        到了半小时才想起来打卡，其实九点就在了
        昨天的早退是误判，我六点才走
        卡忘记敲了，今朝八点半到的
        停电了考勤机用不了，早上的记录帮我补上
        又忘刷卡了，救命
        打卡时间不对，要改
        周二缺卡，处理一下
        加班到十一点忘了打卡就回去了
        定位飘了没打成功，人是准时到的
        补上班卡 10/9 08:55
        昨天的离开时间没记上
        工卡消磁了，周一那天的考勤得补
        早上忘打卡了，九点到的
        昨晚走得急没刷脸，实际六点半下班
        一早直接去客户那边开会，压根没进公司，周二的上班卡帮我补成八点半
        打卡机抽风没识别上，给我补一下今早的
        补个卡，上周五下班，19:10
        漏打卡了咋整，昨天早上的
        工牌落家里了，今天八点五十就到了但没刷上
        系统记我迟到，其实我八点五十五就在工位了，申请更正
        卜卡 3号 上班 9点
        寻日唔记得打卡，六点走嘅
        昨天搞忘打卡咯，帮我补起
        手机没电了下班卡没打成，七点走的
        考勤显示周三缺卡，我明明来了，九点到六点
        指纹磨没了按不上，俺今早七点半进的车间，给补上
        下夜班困迷糊了直接回了宿舍，早上八点那个卡没刷，别给我算旷工
        提个考勤异常申诉，12号签退时间应是20点
        我把下班卡打早了，实际干到九点，改下
        定位飘了打成外勤，帮我修正昨天的记录
        昨天忘了clock out，大概six thirty
        周一上下班两个卡都漏了
        补签申请，本月8日上午
        全勤要没了，救命，前天的卡给我补一个
        送完孩子冲进来就开晨会，到中午才想起来没签到，到岗是八点四十
        昨天停电闸机没记录，我五点半离厂
        我要補登昨天的下班時間
        又双叒忘记签退了，昨晚十点
        上周四打卡时间不对，应该是8:58
        buka 昨天 18:00
        加班到十一点那天没有下班记录，给添上
        填张未打卡说明，周五早上的
        网断了app一直转圈，今天的上班卡没成功，九点整到的
        陪客户吃完饭直接回家了，昨天下班时间按八点补
        帮我找领导补个昨儿的卡
        我前天的签到漏了，走个补录流程
      `,
      pl: `
        zapomniałem się odbić rano
        nie odbilam wyjscia wczoraj, wyszlam o 17
        czytnik nie działał, byłem od 8:30
        korekta czasu pracy za poniedziałek 9-17
        popraw mi godzine wejscia na 8:00
        system pokazuje spóźnienie a byłam punktualnie
        zostawiłem kartę w domu, pracowałem od 7 do 15
        brakuje mi odbicia z wtorku
        źle mi zapisało wyjście, powinno być 18:15
        jak poprawic bledne odbicie
        weszłam za kimś i nie piknęłam karty
        zapomnialem o clock out w piatek
        mam nieobecność 5 marca a normalnie pracowałem
        proszę o uzupełnienie wejścia w dniu wczorajszym, godz. 8:45
        bramka nie zlapala mojej karty
        odbiłem się dopiero o 11 a siedzę od 9
        wniosek o korektę rcp
        zapomnaialm sie wybic
        byłem rano u klienta i nie miałem jak się odbić, start 8:00
        dopisz mi wyjscie 16:30 za srode
        przez pomyłkę kliknęłam koniec pracy w południe, pracowałam do 17
        terminal przy wejściu wisiał cały ranek, nie mam wejścia
        wczoraj nie zarejestrowalem ani wejscia ani wyjscia
        moje godziny z czwartku się nie zgadzają, trzeba to naprawić
        skoryguj ewidencję, 14go skończyłam o 19
        nie wylogowalem sie z pracy i nabilo mi cala noc
        wyleciało mi z głowy odbicie karty
        missing punch z 3 czerwca, wejście 9:10
        zaczelam dzis o 7:45 tylko sie nie odkliknelam
        chciałbym sprostować godzinę zakończenia pracy
        na zdalnej zapomniałam włączyć start, od 8 przy kompie
        odbij mnie wstecznie na 9
        karta się rozmagnesowała i nie mam zapisanego wtorku
        w obecnosci jest 10:20 a przyszedlem 8:20
        wybiegłem na pociąg bez odbicia, było koło 16
        korekta wejsica
        uzupełnij mi dziurę w ewidencji z zeszłego piątku
        odbilo mnie dwa razy i wyszlo ze pracowalem minute
        ochrona mnie wpuściła bez identyfikatora, trzeba dopisać początek pracy
        zgłaszam błąd w rejestracji czasu pracy
        wczoraj realnie 8:15-16:40, popraw prosze
        nie zrobiłam check-inu rano
        awaria pradu, czytniki lezaly, wyszedlem 17:30
        da się ręcznie wpisać wczorajsze wyjście?
        znowu sie nie podbilem przy wejsciu
        zapomnialem sie odbic rano, bylem od 6
        wczoraj nie odbiłam wyjścia, wyszłam 16:20
        karta zostala w drugich spodniach, wpisz mi wtorek 7-15
        Czytnik na bramie nie działał i ochroniarz wpuścił nas bokiem, przez to nie mam wejścia w poniedziałek, a byłem 5:50
        korekta rcp za 12.05
        system pokazuje spóźnienie, a byłam punkt ósma, popraw to
        nie piknalem sie na koniec nocki, zszedlem o 6
        dopisz brakujące odbicie z piątku, 17:00
        pojechalem prosto do klienta i nie mialem jak sie zalogowac, zaczalem 8:30
        źle mi zapisało godzinę wyjścia w środę, powinno być 18
        wniosek o poprawke czasu pracy
        Leciałam po dziecko do przedszkola, bo dzwonili, że chore, i z tego wszystkiego nie odklikałam wczoraj końca o 14
        odbilem wyjscie zamiast wejscia, trzeba to odkrecic na 7:00
        fix timesheetu za czwartek, start 9 koniec 17:30
        mam nieobecnosc 3go a normalnie bylem w robocie od 14 do 22
        na HO zapomniałam kliknąć start, siedzę od 8
        nie podbilem karty wczoraj
        uzupełnij mi godziny za zeszły wtorek, od 10 do 18
        wszedlem za Mirkiem przez bramke i mnie nie zlapalo, 6:55 bylo
        wychodzi, że pracowałem 23 godziny, bo się nie wybiłem, skończyłem o 15
        Proszę o sprostowanie ewidencji z dnia 9 października, pracę rozpocząłem o godzinie 7.00
        zostalem dluzej przy awarii do 20 a w systemie jest 18, do poprawy
        brak odbica dzis rano 7:45
        zgubiłam identyfikator i przez to wczorajszy dzień jest pusty, byłam 8-16
        kierownik kazal zglosic korekte za sobote
        zagadałem się przy kawie i odbiłem dopiero 9:40, a przyszedłem o 9
        pradu nie bylo i zegar nie chodzil, koniec zmiany mialem o 22, wpiszcie
        da się wstecznie dodać wejście na poniedziałek 8:15
        missed punch wczoraj, out 17:10
        Zaraz zamykają miesiąc do wypłat, a mnie brakuje wyjścia z dwudziestego, było równo o szesnastej
        nie odfajkowalem sie w srode na starcie, 6 rano
        apka się zawiesiła i nie złapała mojego clock-inu o 8:05
        skoryguj moje wczorajsze przyjscie na 7:30
        znowu skleroza, piątek bez odbicia, robiłem normalnie od szóstej do drugiej
        wyszlam przez magazyn gdzie nie ma czytnika, wczoraj 15:30
      `,
    },
  ],
};

export const withdrawCorrectionExamples: ToolExamples = {
  examples: {
    en: ['Withdraw my attendance correction', 'Take back my punch correction'],
    zh: ['撤回我的补卡申请', '取消补卡'],
    pl: ['Wycofaj moją korektę obecności', 'Anuluj korektę odbicia'],
  },
  phrases: [
    {
      en: `
        withdraw my attendance correction
        cancel the punch fix i sent for tuesday
        delete my time correction, the original was right
        i don't need that clock-in correction any more
        take back my missed swipe request
        retract yesterday's timesheet amendment
        sent a correction for the wrong day, remove it
        scrap my pending clock out adjustment
      `,
      zh: `
        撤回我的补卡申请
        补卡单填错了，撤掉
        昨天那个补签不用了
        原来卡打上了，补卡取消吧
        把待审的考勤更正删了
        cancel我提的补卡
        撤銷補卡申請
        周二的考勤申诉我不提了
      `,
      pl: `
        wycofaj moją korektę
        anuluj wniosek o poprawke odbicia z wtorku
        korekta niepotrzebna, odbicie się znalazło
        usun zgloszona korekte godzin
        wysłałam korektę na zły dzień, skasuj ją
        rezygnuję ze sprostowania czasu pracy
        cancel tej korekty rcp
        godziny jednak były dobre, cofnij prośbę o ich poprawienie
      `,
    },
  ],
};

export const decideCorrectionExamples: ToolExamples = {
  examples: {
    en: [
      'Approve the attendance correction',
      'Reject that punch correction',
      "Accept Agata's missed punch request",
      'Decline the timesheet correction',
      'Sign off the clock-out fix',
      "Turn down Bartosz's attendance correction",
      'Approve the forgotten clock-in',
      'Deny the request to change the punch',
    ],
    zh: [
      '批准这条补卡申请',
      '驳回补卡',
      '同意他的补卡',
      '不同意这个考勤更正',
      '通过下属的补签申请',
      '拒绝她的补卡申请',
      '把那条漏打卡申请批了',
      '审批补卡单',
    ],
    pl: [
      'Zatwierdź korektę obecności',
      'Odrzuć tę korektę odbicia',
      'Zaakceptuj korektę czasu pracy Agaty',
      'Odmów poprawki w ewidencji',
      'Akceptuję brakujące odbicie Bartosza',
      'Odrzucam wniosek o korektę',
      'Zatwierdź poprawioną godzinę wyjścia',
      'Rozpatrz korektę wejścia',
    ],
  },
  phrases: [
    {
      arguments: { decision: 'approve' },
      en: `
        approve Tina's attendance correction
        ok the missed punch from Jamal
        accept his clock-in fix
        sign off Greta's timesheet amendment
        yes Rory was here at 9, approve the correction
        confirm the clock out adjustment Adele asked for
        Edgar's time correction is approved
        lgtm on Polly's punch fix
        wave through Santiago's missed swipe
        thumbs up to Thea's clock-out change
        i'd like to approve the time card correction from Wesley
        i can vouch for Imani, accept her forgotten badge request
        green light Lars's timesheet fix
        grant Cora's request to amend her start time
        Baz's clock fix is legit, pass it
        i saw Nia on the floor at six myself so go ahead and accept her missed punch
        approve Amit's regularisation
        sign off Joy's timecard change
        yep to the swipe correction from Leo
      `,
      zh: `
        同意乔安的补卡
        贺兰那条考勤更正通过
        他那天确实在，补签批了
        approve赖伟的补卡申请
        核准龔琳的補卡
        组员漏打卡的申请给过
        盛楠的补卡准了
        给童飞的补签放行
        老耿忘打卡那条OK，过
        小涂改下班时间的申请点个同意
        我想批准靳东明的考勤更正
        我能作证，焦阳的漏卡申请批了
        Mia的补卡没毛病，通过
        鄔倩的補登照准
        小李的补卡通过
        同意王芳改下班时间
        那天老张确实跟我一起在客户现场，他的补签给过了吧
        阿强补嘅卡批咗佢
        陈晨的卜卡 准
      `,
      pl: `
        zatwierdź korektę Malwiny
        akceptuje poprawke odbicia Tobiasza
        potwierdzam że była od 8, przyjmij jej korektę
        klepnij korekte godzin Ryska
        approve korekty czasu pracy Kornelii
        zgoda na uzupełnienie jego wyjścia z wtorku
        korekta Edka zatwierdzona
        okejka na poprawkę odbicia Poli
        przyklep Sewerynowi zapomniane wejscie
        przepuść korektę wyjścia Tosi
        chciałbym zatwierdzić sprostowanie godzin Wiesława
        ręczę za Irminę, uznaj jej korektę
        zaapprovuj Lucjanowi korekte rcp
        poprawka ewidencji Kaliny jest git, akceptuj
        klepnij korekte odbicia Mirka
        zatwierdzam poprawkę godzin Agaty
        Widziałem Janusza na hali od szóstej, faktycznie tylko zapomniał karty, zaakceptuj mu tę korektę
        approve fixa timesheetu Klaudii
        zapomniane wyjscie Tadka uznaje
      `,
    },
    {
      arguments: { decision: 'reject' },
      en: `
        reject Kyle's time correction
        decline the punch fix from Bianca
        deny that attendance correction, he wasn't in
        refuse Stuart's clock-in change
        Milton's time correction is denied
        nope on Daria's punch change
        turn down Reggie's missed swipe request, the times are wrong
        i'd like to reject the time card fix from Sybil
      `,
      zh: `
        驳回文博的补卡
        庞龙那天没来，补签不批
        这条考勤更正时间对不上，拒绝
        reject樊星的补卡申请
        舒畅的补卡不准
        否了柯南星改打卡时间的申请
        老鲍的补签毙掉，时间不实
        我想拒绝毕然的考勤更正
      `,
      pl: `
        odrzuć korektę Błażeja
        nie akceptuje poprawki godzin Jagody
        nie było go o 8, odmów korekty wejścia
        reject tej korekty rcp pracownika
        korekta Miłosza odrzucona
        nie ma mowy o zmianie odbicia Dagmary, odmów
        odwal Remkowi korekte, godziny sie nie zgadzaja
        chciałabym odrzucić sprostowanie wejścia Stefanii
      `,
    },
  ],
};

export const correctAttendanceExamples: ToolExamples = {
  examples: {
    en: [
      "Correct an employee's punches for them",
      "Fix Colin's missing punch, he left at 17:00",
      "Enter Nora's clock-in on her behalf",
    ],
    zh: ['代员工更正打卡', '替小沪补上他的下班卡', '直接修改她的考勤'],
    pl: [
      'Popraw odbicia za pracownika',
      'Uzupełnij Colinowi brakujące odbicie, wyszedł o 17:00',
      'Wpisz Norze godzinę wejścia',
    ],
  },
  phrases: [
    {
      en: `
        set Lydia's clock out to 17:00 for monday
        fix an employee's missing punch directly
        override Alvin's attendance on the 3rd, he was in 9 to 5
        enter a clock-in of 8:30 on behalf of Josie
        mend his time record for yesterday as hr, the reader was down
        set Vernon's clock-in to 8:30 for monday
        fix Estelle's missing punch, she left at 5
        Gideon forgot to badge yesterday, enter 9 to 6 for him
        overwrite Lucille's clock out on the 4th with 18:00
        amend Percy's attendance record, the reader was down
        set Wayne's clock out to 4pm yesterday
        Rosa has no login and her badge snapped, so put 6 to 2 on her timesheet for monday from our side
        overwrite Karthik's in time on 8th as 9:15
        admin edit of Gus's punches for friday
        key in the missing swipe for Elena, 7am
      `,
      zh: `
        直接把谷雨周一的下班时间改成18点
        替员工祁峰补上3号的上班卡
        以HR身份修正时光的考勤记录
        帮Peter把漏掉的punch补录进去，9点
        更正員工舒暢昨天的出勤
        把路遥远周一的上班时间改成8:30
        修正喻言的缺卡，她五点走的
        老晏昨天忘刷卡，直接给他录九点到六点
        将霍然4号的签退时间更正为18:00
        考勤机故障，替Hugo把记录改了
        帮小李把昨天的卡补上，九点到六点
        早上闸机坏了，我以人事身份直接把王芳的上班时间改成八点半
        代改考勤 张伟 3号 下班18点
        孙师傅不会弄手机，替他录下周二的打卡
        直接修正Kevin周五的签退记录
      `,
      pl: `
        popraw Jolancie wejście z wtorku na 8:00
        uzupelnij pracownikowi brakujace wyjscie, 16:30
        wpisz za Alberta godziny 9-17 za wczoraj
        jako kadry koryguję odbicie Marleny z 4 maja
        napraw mu ewidencje za piatek, czytnik nie dzialal
        ustaw Wincentemu wejście na 8:30 w poniedziałek
        uzupełnij brakujące odbicie Estery, wyszła o 17
        Gerard zapomnial wczoraj karty, wpisz mu 9-18
        nadpisz wyjście Ludmiły z czwartego na 18:00
        popraw ewidencje Pankracemu, czytnik nie dzialal
        wpisz Zenkowi wczoraj 6-14, nie mial karty
        popraw pracownicy Nowak wyjście z wtorku na 16
        Czytnik na magazynie padł, więc jako kadry uzupełnij ręcznie Adamowi wejście o 7 w poniedziałek
        dopisz za Marzene brakujace odbicie 22:00
        zmień bezpośrednio w rcp godziny Sławka za piątek
      `,
    },
  ],
};
