import type { ToolExamples } from '@atrium/mcp-kit';

export const listLeaveExamples: ToolExamples = {
  examples: {
    en: [
      'Show my leave requests',
      'Has my vacation been approved?',
      'What is the status of my time off request?',
      'List the days off I have booked',
      'When is my next holiday booked for?',
      'Do I have any leave coming up?',
      'Did my manager sign off my PTO yet?',
      'Show my leave history',
      'Which days was I on leave last month?',
      'Is my leave request still waiting?',
      'Did my days off get the OK?',
      'Any update on the vacation I requested?',
      'Have you approved my time off?',
      'Am I good to go on my vacation?',
      'Tell me whether my PTO request was accepted or rejected',
      'When will I know if my vacation is approved?',
      'What happened to the leave I put in for?',
      'Has there been an answer to my vacation request?',
      'Has my leave been processed?',
      'Is my leave all set?',
      'Am I allowed to go on the vacation I asked for?',
    ],
    zh: [
      '查看我的请假记录',
      '我的年假批了吗',
      '请假申请审批到哪一步了',
      '我请过哪些假',
      '接下来我有哪些休假安排',
      '领导同意我的休假了没有',
      '列出我提交的请假单',
      '上个月我哪几天休假了',
      '我的请假状态',
    ],
    pl: [
      'Pokaż moje wnioski urlopowe',
      'Czy mój urlop został zatwierdzony?',
      'Jaki jest status mojego wniosku o urlop?',
      'Kiedy mam zaplanowany urlop?',
      'Lista moich urlopów',
      'Czy szef zaakceptował już moje wolne?',
      'Historia moich nieobecności',
      'W które dni byłam na urlopie w zeszłym miesiącu?',
      'Czy mój wniosek urlopowy nadal czeka?',
    ],
  },
  phrases: [
    {
      en: `
        was my leave approved
        status of my vacation request
        what holiday have i got booked
        show my time off requests
        has my boss signed off my pto yet
        when's my next vacation
        did my friday off go through
        list the leave i took this year
        is my august holiday still pending
        which days did i book off at christmas
        any news on the days off i asked for
        my upcoming leave
        did i already request the 14th off
        were any of my leave requests rejected
        pto history
        when was i last off sick
        remind me what dates i'm away in july
        am i good to go for my week off, has it been okayed
        still waiting to hear about my annual leave
        did my sick day get recorded
        show Marcus's leave requests
        what leave do i have awaiting approval
        Could you confirm whether my holiday application has been accepted?
        leave reqest status
        when did i last take a day off
        have i got anything booked off in march
        did they turn down my vacation
        approved time off
        who's sitting on my leave request
        i put in for a half day last week, what happened to it
        dates of my past holidays
        can i buy the flights, is my leave confirmed
        my cancelled leave
        pull up my absence record
        which day does my vacation end
        do i have pto scheduled next month
        was my unpaid leave granted
        list all my sick days with dates
        has my holliday been aproved
        what time off have i put in for
        check that my leave is in the system
        where did my a/l request get to
        view planned vacations
        did i get the green light for easter week off
        what days was i on leave in q1
        vacation status
        check pto request
        time off requests
        tell me if my vacation was approved
        i need to know whether my pto request went through
        i'd like to know the status of my time off
        what is the status of my request for days off
        how do i check on my vacation request
        what are the steps to see if my leave was accepted
        can you tell me which days i have requested off
        please give me the dates of my vacation
        help me find out if my time off was denied
        i want to see the leave i have scheduled
        do i have any pto requests pending
        let me know when my vacation starts
        has a decision been made on my vacation
        is my time off still under review
        have they processed my pto request
        I wish to enquire about the outcome of my leave application.
        when will my vacation request be approved
        is there an update on my holiday request
        look up the vacation i asked for
        did my supervisor say yes to my days off
        am i cleared for vacation in june
        confirm that my pto has been authorized
        has the gaffer ok'd my hols
        flights are going up by the hour and i daren't buy them until i know whether my july leave got approved
        my leave is sanctioned or not
        any word on my pto
        did friday off go through
        what days have i got booked off
        leave aplication status
        was my christmas request knocked back
        remind me which dates i put in for in august
        my vacation is already confirmed?
        i asked for the 12th off before my manager went on her business trip and never heard back, where's it at
        sick days i've taken this year, with dates
        is my half day still pending
        when's my next holiday booked for
        did i ever submit that easter week
        who's sitting on my time off request
        my leave history
        am i good to go for next week's vacay
        why did my annual leave get refused
        the kennels need to know when to take the dog, what are the exact dates of my approved holiday
        is yesterday's sick day on my record
        AL approved yet
        has my holiday been signed off
        did the boss ok my week in july
        i want to buy the flights tonight while they're cheap but i don't know whether my leave went through
        is my pto still pending
        remind me when my next time off starts
        list my sick days this year
        did i ever put in for the 24th
        was my a/l knocked back
        any movement on the vacay i asked for
        which dates did i request for easter
        when am i due back from my booked leave
        who's sitting on my day off request
        upcoming hols of mine
        show my leave on 9 october
        show me my request for 21 september
      `,
      zh: `
        我的假批了吗
        请假申请到哪一步了
        老板同意我下周的休假没
        看下我的请假记录
        我今年都哪几天请过假
        上次休假是什么时候
        我接下来安排了哪些假
        周五那个假通过没有
        假条有没有提交成功
        还在待审的请假单
        我的年假申请是不是被拒了
        被驳回的休假有哪些
        十二月我请的是几号到几号
        昨天提的病假有结果了吗
        休假历史
        我的leave approve了吗
        leave request什么status
        PTO申请过了没
        我的假單核准了嗎
        查詢我的請假紀錄
        请假审皮过了吗
        我的请假纪录
        假怎么还没批下来
        调休单卡在谁那
        我下个月有请假吗
        忘了自己春节前请没请假，帮我看看
        列一下我已批准的休假
        想订机票了，假到底准了没
        上半年的病假单都调出来
        我撤销过的假有哪几条
        事假流程走完了吗
        领导看我的请假单了没
        我下一次休假是哪天开始
        麻烦确认一下我八月的休假是否已获批准
        我提过的假都列出来
        3号那天我请的是什么假
        假批下来了伐
        休假审批进度
        刘洋提过哪些请假申请
        我那半天假登记的是上午还是下午
        去年暑假我休的是哪一段
        国庆前那两天的假有戏吗，批了没
        我的休假单号是多少
        系统里有我明天的假吗
        我这次的假请到几号结束
        休假状态
        查请假单
        告诉我我的假期是否获批
        我需要知道休假申请有没有通过
        我想了解我的请假审批结果
        我的带薪假申请是什么状态
        如何查询请假进度
        查看休假申请结果的步骤是什么
        能告诉我我申请了哪几天的假吗
        请给我已安排的休假日期
        我有没有待批准的假期
        本人欲查询年假申请的处理情况
        我的休假什么时候能批下来
        帮我确认主管是否已受理我的假
        請告訴我假單有沒有被退
        我的假批了没
        领导点了我的年假没有
        机票眼看要涨价，我不敢下手，上周提的那个休假到底过了没
        请假单走到哪了
        我个假批咗未
        假批下来没得
        今年我都请过哪些假
        上回休假是啥时候
        我请的是几号到几号来着
        清假记录
        leave approve了吗
        俺的假条班长给签了不
        我那个调休是不是被驳了
        昨天的病假提交上了吧
        我后面还有哪些已经定好的假
        老板嘴上说没问题，系统里我国庆那三天假显示通过了吗
        休假申请 进度
        我的假單簽過了嗎
        周五那天假准了伐
        三月份我请过病假没
        婚假还在审批中？
        假提了三天没动静，卡谁那了
        我的假批下来没
        我都请了哪几天
        七月那周假老板点头了吗
        今晚机票便宜想赶紧买，可是不知道我的年假到底过了没有
        我的休假还在审批中吗
        我下一次假几号开始来着
        列下我今年请过的病假
        24号我提过假没有
        我的假是不是被打回了
        本人请假记录
        上回提的假有动静吗
        春节我申请的是哪几天
        我请的假是休到哪天
        假条卡在谁那了
        我后面还有哪些已请的假
      `,
      pl: `
        czy mój urlop został zatwierdzony
        status wniosku urlopowego
        szef klepnal mi juz wolne?
        moje urlopy
        kiedy mam zaplanowany najbliższy urlop
        co z moim wnioskiem o wolne na piatek
        pokaż historię moich nieobecności
        w jakich terminach brałam wolne w tym roku
        czy urlop na sierpien przeszedl
        wniosek o wakacje dalej wisi?
        lista wnioskow urlopowych
        od kiedy do kiedy mam wpisane ferie
        czy ja w ogóle złożyłem ten wniosek na majówkę
        mam approve na urlop?
        które moje urlopy zostały odrzucone
        kiedy ostatnio bylem na l4
        czy moje zwolnienie jest już w systemie
        jakie dni wolne mam zaklepane
        dzień dobry, czy jest już decyzja w sprawie mojego urlopu
        czy urlop zakceptowany
        chcę kupić bilety, mam już zgodę na te wolne dni?
        oczekujace wnioski o urlop, moje
        przypomnij mi kiedy idę na wakacje
        czy mam wpisane wolne na 14go
        dlaczego odrzucono mi urlop
        kto zatwierdził moje wolne w lipcu
        kiedy bralem uz
        moje anulowane urlopy
        wysłałam wniosek o urlop tydzień temu i cisza
        status mojego leave requestu
        czy mam coś urlopowego zaplanowane na grudzień
        wypisz wszystkie moje wolne z zeszlego roku
        którego wracam z urlopu według wniosku
        czy bezpłatny został mi przyznany
        na jakim etapie jest moj wypoczynkowy
        jakie wnioski urlopowe składał Patryk
        sprawdz czy przelozona podpisala mi urlop
        nadchodzące moje dni urlopu
        ta połówka dnia w środę jest zaakceptowana?
        moje wnisoki o wolne
        w które dni byłam na chorobowym
        doszedl moj wniosek o dzien wolny?
        zestawienie złożonych przeze mnie urlopów
        kiedy ja ostatnio miałem urlop
        dostane to wolne o ktore prosilam czy nie
        status urlopu
        sprawdz wniosek urlopowy
        powiedz mi, czy zatwierdzono moje wakacje
        muszę wiedzieć, czy prośba o wolne została przyjęta
        chciałabym poznać decyzję o moim urlopie
        jaki jest status mojego podania o dni wolne
        jak moge sprawdzic czy mam zgode na urlop
        jakie są kroki, żeby zobaczyć złożone wnioski urlopowe
        czy mozesz mi powiedziec o ktore dni wolne prosilem
        proszę podać daty mojego urlopu
        czy mam jakiś urlop w trakcie rozpatrywania
        Zwracam się z pytaniem o wynik mojego wniosku urlopowego.
        pomoz mi ustalic czy odmowiono mi wolnego
        kiedy mój urlop zostanie zaakceptowany
        potwierdź, że moje wolne jest przyznane
        klepneli mi urlop?
        co z moim wnioskiem o wolne
        Tanie bilety zaraz znikną, a ja dalej nie wiem, czy szefowa zatwierdziła mi ten sierpień
        kiedy mam najblizszy urlop
        moje urlopy w tym roku
        czy majster podpisal mi piatek
        status pto requestu
        kiedy ostatnio bylem na wolnym
        przeszło to moje na żądanie?
        czy ja w ogole zlozylam wniosek na majowke
        historia moich nieobecności
        u kogo lezy moj urlop
        odrzucili mi wolne na święta czy jeszcze wisi
        zona pyta na kiedy ma rezerwowac kwatere a ja zapomnialem jakie daty urlopu podalem
        czy moje L4 jest już widoczne w systemie
        w ktore dni chorowalam w tym roku
        Uprzejmie pytam, czy moje podanie o urlop zostało rozpatrzone pozytywnie
        mam zgode na 14go czy nie
        jakie mam zaplanowane offy
        urlop zaakcpetowany juz?
        mogę się pakować czy wniosek urlopowy dalej bez decyzji
        klepnęli mi urlop?
        jakie dni mam zaklepane jako wolne
        szef zatwierdził mój tydzień w lipcu?
        chcę dziś kupić bilety póki tanie ale nie wiem czy mój urlop przeszedł
        mój wniosek urlopowy dalej wisi?
        przypomnij kiedy zaczynam najbliższe wolne
        wypisz moje chorobowe z tego roku
        czy ja w ogóle składałem o wolne na 24
        uwalili mi urlop czy nie
        historia moich urlopów
        ruszyło się coś z tym wolnym o które prosiłam
        o jakie daty wnioskowałem na Wielkanoc
        do kiedy mam wpisany urlop
        u kogo leży mój wniosek o dzień wolny
        moje nadchodzace urlopy
        pokaż mój urlop z 9 października
        pokaz moj wniosek na 21 wrzesnia
      `,
    },
  ],
};
