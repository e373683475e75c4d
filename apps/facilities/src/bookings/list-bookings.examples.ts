import type { ToolExamples } from '@atrium/mcp-kit';

export const listBookingsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my room bookings',
      'What rooms have I booked this week?',
      'List my reservations',
      'Do I have a room tomorrow?',
      'Which room did I reserve for Friday?',
      'My upcoming bookings',
      'When is my next room booking?',
      'Did my room reservation go through?',
      'Where is my meeting today?',
      'What did I book last month?',
      'Check my meeting room reservations for next week',
      'Have I already got Atlas booked?',
      'What meetings do I have tomorrow?',
      'Are there any meetings on my calendar today?',
      'What time is my meeting with Nora?',
      'Show my meeting schedule',
      'Do I have a meeting between 2 and 3?',
      'Who am I meeting this afternoon?',
      'Am I meeting Colin today?',
      'Is a meeting scheduled for me on Friday?',
      'When does the team meeting start?',
      'How many meetings are planned for today?',
      'What is on my agenda?',
      'Are there any meetings this morning?',
    ],
    zh: [
      '查看我的会议室预订',
      '我这周订了哪些会议室',
      '列出我的预约',
      '我明天有订会议室吗',
      '我周五订的是哪个房间',
      '我的预订记录',
      '我下一个会议室预订是什么时候',
      '我的会议室订上了吗',
      '我今天的会在哪个会议室开',
      '上个月我预定过哪些会议室',
      '查一下我下周已经约好的会议室',
      '我今天有哪些会议',
      '看看我明天的日程',
      '我下周的会议安排',
      '我几点开会',
    ],
    pl: [
      'Pokaż moje rezerwacje sal',
      'Jakie sale mam zarezerwowane w tym tygodniu?',
      'Lista moich rezerwacji',
      'Czy mam jutro salę?',
      'Którą salę zarezerwowałem na piątek?',
      'Moje nadchodzące rezerwacje',
      'Kiedy mam następną rezerwację sali?',
      'Czy moja rezerwacja salki się zapisała?',
      'W której sali mam dziś spotkanie?',
      'Co rezerwowałam w zeszłym miesiącu?',
      'Sprawdź moje rezerwacje na przyszły tydzień',
      'Jakie mam dziś spotkania?',
      'Co mam jutro w kalendarzu?',
      'O której mam spotkanie z Anną?',
    ],
  },
  phrases: [
    {
      en: `
        my bookings
        what meetings do i have today
        which room did i book for tomorrow
        when's my meeting with Gemma
        where is my 3pm
        show my room reservations
        do i have a room on friday
        what's on my calendar this week
        next meeting?
        did my room booking go through
        list rooms i've reserved
        what time is the retro
        which room is the standup in
        am i invited to any meetings tomorrow
        have i got anything booked this afternoon
        upcoming reservations
        my agenda for monday
        remind me where the budget review is
        did i book the Cedar room or not
        my bokings next week
        how many meetings have i got thursday
        what rooms are under my name
        Could you list my meetings for the rest of the week?
        where am i meant to be at 11
        when do i have Atlas
        what did i book last tuesday
        is my room for the interview still reserved
        what's in my diary tomorrow
        show my recurring meetings
        until when do i have the room
        am i in any meetings after 4
        where are Isaac and i meeting
        first meeting tomorrow morning
        check my conference room reservation
        i forgot which room i reserved
        todays meetigns
        do i already have a room for the workshop
        when's my next 1:1
        who's coming to my 2 o'clock meeting
        how packed is my day with meetings
        my meetings
        check my reservations
        meetings today
        tell me what meetings i have tomorrow
        i need to know when my next meeting is
        i'd like to know if i have a meeting with Stella
        what is the time of my meeting with Alvin
        what is the status of my conference room reservation
        how do i check my meetings
        what are the steps to see the rooms i booked
        can you tell me where my 10 am meeting is
        please give me my meeting schedule for friday
        help me find out which room i reserved
        i want to see my scheduled meetings
        do i meet Harriet today
        let me know if i have any meetings between 1 and 4
        am i meeting with Dennis this week
        I wish to enquire which meetings I am due to attend on Monday.
        is there a meeting on my calendar at noon
        look up my booking for room C1-08
        what time do i see Yvonne tomorrow
        are any meetings scheduled for me
        which floor is my afternoon meeting on
        when does my meeting with the sales team begin
        read me today's meetings
        which room am i in at 2
        i know i reserved something for the client visit but can't for the life of me remember where or when
        my rooms this wk
        did my boardroom booking go through
        where's my next meeting
        what have i got on this arvo
        any reservations under my name
        before i ask for friday off, do i have any meetings booked that day
        what halls have i blocked
        remind me where the retro is
        my bookngs tmrw
        am i invited to anything monday
        do i still have Atlas at 11
        what time did i book Cedar for
        in which room is my appointment today
        how packed is my meeting diary thursday
        just landed from the berlin trip and my head's a mess, run me through the rooms i've got lined up
        have i got a room for the interview or did i forget
        upcoming mtgs
        rooms i had last week
        till when is my Maple slot
        anything booked for me after lunch
        show my booking on 9 october
        show me the room i have on 21 september
        my reservation for 3 november
        display my meeting from 16 july
      `,
      zh: `
        我订了哪些会议室
        今天我有什么会
        我的预订
        明天的会在哪个房间
        我跟石磊的会是几点
        下一个会是什么时候
        这周我的会议安排
        我周四订会议室了吗
        下午的评审在哪开
        我订的是哪间来着
        看看我名下的会议室预约
        今天有啥meeting
        我的booking列一下
        我的1on1在哪个room
        我今天有哪些會議
        查我預約的會議室
        我的会议室预定纪录
        明天有什么会义
        有谁拉我开会吗这周
        会议室订上了没
        我明早有会吗
        下周会多不多
        周会是几点到几点
        我在Atlas会议室有预约吗
        待会儿去哪开会
        我今天的日程
        我被邀请参加的会议有哪些
        请帮我列出本月所有的会议室预订
        周五下午我有没有会要开
        面试那场我订的几点
        上周我用过哪些会议室
        今朝还有几个会
        我占着几间会议室
        三点那个会都有谁参加
        我的例会后面还排了几次
        客户那场会安排在哪天了
        今天最后一场会几点结束
        确认下我后天的房间还在不在
        我约过的房间
        接下来要开的会
        我的会议
        查我的预约
        告诉我明天我有哪些会议
        我需要知道下一场会议的时间
        我想了解我和司马青有没有会
        我的会议室预订是什么状态
        如何查询我的会议
        查看我已订会议室的步骤是什么
        能告诉我十点的会在几楼吗
        请给我周五的会议日程
        我今天要见欧阳雪吗
        我一点到四点之间有没有会议
        本人欲查询周一需出席的会议
        我几点和丁立碰面
        請告訴我C1-08是不是我訂的那間
        我今天有啥会
        明天我约了几个会议室
        客户已经到楼下了，我突然想不起来自己订的是几点哪个房间，快帮我看下
        下一场会在哪儿开
        我的预定
        这周我名下的会议室列一下
        下午还有会没
        我听日有咩会
        今天是不是又一整天的会
        看下我的booking
        周四那间我订上了没有
        想周五请假，先看看那天我有没有会要开
        我的会义安排
        评审会是几点，在哪个屋
        下礼拜我都得开哪些会
        三点那场我是在Atlas吗
        我明早第一个会几点
        我預約了哪些會議室
        有人拉我进今天的会吗
        本人 会议 后天
        我手上还占着几间房
        看下我10月9号的预订
        显示9月21日我订的会议室
      `,
      pl: `
        moje rezerwacje
        jakie mam dziś spotkania
        w ktorej sali mam spotkanie o 14
        kiedy mam spotkanie z Patrycją
        co mam zarezerwowane na jutro
        pokaż moje salki w tym tygodniu
        czy mam sale na piatek
        gdzie jest nasze retro
        o której mam następny meeting
        lista moich bookingow
        czy rezerwacja na czwartek się zapisała
        na jakie spotkania jestem zaproszona
        co mam w kalendarzu na poniedzialek
        zapomniałem którą salę wziąłem
        do której mam salę Atlas
        moje rezerwcje sal
        czy zaklepałam już coś na warsztaty
        ile mam spotkan jutro
        nadchodzące rezerwacje
        gdzie mam iść na 11
        kiedy widze sie z klientem i w jakiej salce
        plan moich spotkań na środę
        mam coś po południu?
        jakie sale rezerwowalem w zeszlym tygodniu
        moje cykliczne spotkania
        przypomnij gdzie jest rozmowa z kandydatem
        czy moja rezerwacja jest nadal aktualna
        o ktorej zaczyna sie planning
        chciałbym zobaczyć wszystkie sale zapisane na mnie
        kiedy najbliższe 1:1 z szefem
        jakie mam calle w salkach dzisiaj
        czy mam jakąś rezerwację 12 czerwca
        agenda na dzis
        na którą zabukowałam salę
        kto jest zaproszony na moje jutrzejsze spotkanie
        w jakiej sali siedzimy z Gosia
        sprawdź moje terminy w sali Hudson
        pierwsze spotkanie jutro o której mam
        czy jestem gdzies wpisany na 15
        moje meetingi na przyszły tydzień
        moje spotkania
        sprawdz moje rezerwacje
        powiedz mi, jakie spotkania mam jutro
        muszę wiedzieć, kiedy jest moje następne zebranie
        chciałabym poznać godzinę spotkania z Albertem
        jaki jest status mojej rezerwacji sali
        jak moge sprawdzic swoje spotkania
        jakie są kroki, żeby zobaczyć sale, które zarezerwowałem
        czy mozesz mi powiedziec na ktorym pietrze mam spotkanie
        proszę podać mój harmonogram spotkań na piątek
        czy spotykam się dziś z Honoratą
        czy mam jakieś spotkania między 13 a 16
        Zwracam się z pytaniem, w jakich zebraniach uczestniczę w poniedziałek.
        pomoz mi znalezc moja rezerwacje sali C1-08
        czy widzę się w tym tygodniu z Dominikiem
        jakie mam dzis spotkania
        w której salce ja mam to o 14
        Pamiętam, że przed urlopem coś klepałem na ten czwartek, ale za nic nie wiem, którą salę i na którą
        co mam jutro w kalendarzu
        czy ja zarezerwowałam coś na piątek
        gdzie mam nastepny meeting
        agenda na ten tydzień
        o ktorej mam te konferencyjna
        pokaż sale zaklepane na moje nazwisko
        duzo mam dzis calli w salkach?
        weszła mi ta rezerwacja Atlasa?
        chce sie urwac do dentysty po 13, mam wtedy jakies spotkania
        moje bookingi na przyszły tydzień
        do ktorej mam sale
        stoję przy windzie i nie wiem, dokąd iść na swoje spotkanie
        co mnie czeka w poniedzialek z nasiadowek
        Proszę o wykaz moich narad na jutro
        mam cos jeszcze po poludniu zabookowane
        na jakie zebrania jestem wpisany w środę
        moje spotaknia dzis
        przypomnij, gdzie robię ten warsztat 18-go
        pokaż moją rezerwację z 9 października
        pokaz moja sale z 21 wrzesnia
        wyświetl rezerwację na 3 listopada
        jaką mam rezerwację 16 lipca
        pokaż moje spotkanie z piątku
      `,
    },
  ],
};

export const listAllBookingsExamples: ToolExamples = {
  examples: {
    en: ["Show everyone's bookings", 'List all bookings in the company'],
    zh: ['查看所有人的预订', '全公司的预订列表'],
    pl: ['Pokaż rezerwacje wszystkich osób', 'Wszystkie rezerwacje w firmie'],
  },
  phrases: [
    {
      en: `
        list everyone's room bookings
        all reservations company wide this week
        who has booked the Atlas room this month
        every booking by any employee for tomorrow
        search all staff bookings for workshop
        everybody's room bookings for friday
        someone left a laptop in Cedar yesterday and i need to see who had reservations in there
        who's hogging the boardroom this week
        full booking register all staff
        dump of all hall reservations in june
        show me everybody's room reservations for monday
        who's got which room today across the office
        full booking log, all staff, last week
        list every meeting held in Marlin and who organised it
        reception needs a rundown of all the rooms reserved on friday no matter whose they are
        not just mine, all room bookings
        what has the whole company reserved for the 12th
        whose names are on Saffron this week
      `,
      zh: `
        所有人的会议室预订
        这周全公司都是谁订了会议室
        Atlas会议室下周的全部预约记录，不限预订人
        导出全员的room booking
        全公司會議室預約清單
        全公司这周的会议室预订记录
        Atlas这个月都被谁订过
        有人把电脑落在大会议室了，查查昨天所有人的预约，看是谁用的
        所有员工明天的booking
        上海办公室全部预定明细导一下
        周一所有人的会议室预订给我看看
        今天全公司谁订了哪间
        上周全员订房记录
        望岳的全部预约和预订人列一下
        前台要一份周五会议室的预订清单，不管是谁订的都要
        不光我的，大家的预订都要看
        12号整个公司订了哪些会议室
        这周沐阳都被谁占了
      `,
      pl: `
        rezerwacje wszystkich pracowników na ten tydzień
        pelna lista rezerwacji w firmie
        kto rezerwował salę Maple w tym miesiącu
        wszystkie bookingi w biurze, nie tylko moje
        rejestr rezerwacji sal całej załogi
        wszystkie rezerwacje sal w firmie na jutro
        kto bookował Atlas w tym miesiącu
        pelna lista bookingow wszystkich pracownikow
        Ktoś zostawił wczoraj bałagan w konferencyjnej, pokaż, kto po kolei miał tam rezerwacje
        czyje sa rezerwacje salek w tym tygodniu, cale biuro
        pokaż rezerwacje sal wszystkich na poniedziałek
        kto ma dziś którą salę w całym biurze
        pełny rejestr rezerwacji pracowników z zeszłego tygodnia
        wypisz każde spotkanie w Wydmie z organizatorem
        recepcja potrzebuje spisu sal zaklepanych na piątek, obojętnie przez kogo
        nie tylko moje, wszystkie rezerwacje salek
        co cała firma ma zabukowane na 12
        na kogo jest Szafran w tym tygodniu
      `,
    },
  ],
};
