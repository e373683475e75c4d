import type { ToolExamples } from '@atrium/mcp-kit';

export const bookRoomExamples: ToolExamples = {
  examples: {
    en: [
      'Book a room tomorrow at 3pm',
      'Reserve a meeting room for 6 people on Friday from 10 to 11:30',
      'Book Birch on Monday at 9 for half an hour',
      'I need a room at 2pm today',
      'Get me a conference room with video for Thursday at noon',
      'Can you grab us a room for four at 11?',
      'Please reserve Atlas for the sprint review next Tuesday 14:00-16:00',
      'Make a room reservation for Wednesday at 4pm',
      'Schedule a meeting in Cedar tomorrow at 9:30',
      'Hold a room for an interview on Friday at 1pm',
      "I'd like to book a private meeting room for two hours from 10",
      'Set up a room for our team meeting on Monday at 10',
      'Put me down for Atlas at 5',
      'Book Cedar every Monday at 9 for 8 weeks',
      'Schedule a meeting with Nora at 2pm',
      'How do I arrange a meeting?',
      'Create a meeting for Thursday at 10',
      'I need a meeting with the design team set up for Monday',
      'Put a meeting on for tomorrow at 11',
      'Book a conference room on the second floor',
      'Plan a meeting',
      'Reserve a place for us to meet',
      'Add a new meeting at 4 with Colin',
    ],
    zh: [
      '预订明天下午3点的会议室',
      '订一间周五10点到11点半的会议室，6个人',
      '帮我预约周一9点的 Birch，半小时',
      '我今天下午两点需要一个会议室',
      '给我订个周四中午能开视频会议的房间',
      '11点四个人开会，帮忙定个会议室',
      '把下周二14点到16点的 Atlas 订下来',
      '我要预定周三下午四点的会议室',
      '安排一间会议室，明天九点半面试用',
      '帮我占个会议室，十点开始两个小时',
      '申请使用周五下午一点的会议室',
      '约一下后天上午十点的小会议室',
      '每周一上午九点订会议室，连续八周',
      '帮我安排明天十点和小王的会议',
    ],
    pl: [
      'Zarezerwuj salę jutro o 15:00',
      'Zarezerwuj salę konferencyjną dla 6 osób w piątek od 10 do 11:30',
      'Zabukuj Birch w poniedziałek o 9 na pół godziny',
      'Potrzebuję sali dziś o 14',
      'Załatw mi salkę z wideo na czwartek w południe',
      'Czy możesz zarezerwować nam salkę dla czterech osób na 11?',
      'Proszę o rezerwację sali Atlas na przyszły wtorek 14:00-16:00',
      'Zrób rezerwację sali na środę na 16',
      'Chcę zarezerwować pokój na spotkanie jutro o 9:30',
      'Zajmij salę na rozmowę rekrutacyjną w piątek o 13',
      'Zaklep salkę na dwie godziny od 10',
      'Umów spotkanie w sali Cedar w poniedziałek o 10',
      'Rezerwuj salę w każdy poniedziałek o 9 przez 8 tygodni',
      'Zorganizuj spotkanie z Anną jutro o 11',
    ],
  },
  phrases: [
    {
      en: `
        book a room tomorrow at 10
        need a meeting room for 6 at 2pm
        reserve the Atlas room friday 9-11
        grab me a room for half an hour
        set up a meeting with Eleanor on tuesday at 3
        schedule a sprint review thursday 14:00 for ten people
        how do i book a conference room
        i need somewhere quiet for a call at 4
        get us a space with a projector monday morning
        room for a 1:1 at noon
        book Cedar 3 to 4
        weekly standup every monday 9:30, need a room
        client's coming in wednesday at 11, sort out a room
        can i have the boardroom all afternoon
        hold a huddle room for me at 1
        put a retro in for friday at 4 with a whiteboard
        I would like to reserve a meeting room for eight people on 12 March from 10 to 12.
        bok a meetng room at 5
        interviewing a candidate at 2:30 and need a private room
        phone booth for 20 mins now
        book room 4B for tomorrow
        reserve the fishbowl at 11
        conf rm 210 at 3pm pls
        we need a place to run a workshop all day on the 18th
        arrange a catch-up with Darren and Sofia at half ten
        snag the biggest room for the all hands
        any room will do, 9 to 9:30, just book it
        make a room reservation
        lock in Maple for budget planning on the 6th
        video call with the shanghai team at 8am, get me a room with vc
        new booking thursday 1-2
        organise a kickoff next wednesday at 10 and invite Petra
        four of us need to sit down together after lunch
        book a room in the warsaw office for monday 12:00
        recurring room every other tuesday at 3 until june
        put my name on a small room at 16:30
        i want the Birch room for two hours from 1
        create a meeting called roadmap sync tomorrow at 9
        find a room and book it for 3pm
        need a room asap
        nab us a spot for a brainstorm at 2
        reserve a training room for 15 on the 24th
        book something with a speakerphone for 10:15
        can you get me a room from now until 12
        set up a daily scrum at 9 for the next two weeks
        private booking for a performance chat friday at 11
        i'm hosting a lunch and learn on the 9th, need space for 20
        meeting room, 5 ppl, tmrw 10am
        book the war room till 6
        resrve conference room for wendesday
        get a pod for my zoom at 3:45
        block a room for the auditors all day monday
        i'll take Hudson at 4 for an hour
        schedule time with Malik tomorrow 2pm in a room
        demo at 11, we need a big screen and seats for 7
        please book us in somewhere for the board meeting
        bagsy the corner room at ten
        put a design crit in the calendar for thursday 3-4
        need a breakout space this afternoon 2-5
        book Everest for a vendor pitch
        i'd like to use meeting room 3 on friday morning
        set aside a room each friday at 4 for team demos
        can we get a conference room for a quick sync in 15 minutes
        sort me a room in new york on the 2nd at 9 eastern
        book MR-02 13:00-13:45
        throw a 30 min meeting on for me and Tessa at 5
        what do i do to reserve a space for a meeting
        onboarding session monday 10 till 12, room needed
        secure a room for our quarterly review
        room pls 11-12
        book conference room
        schedule meeting
        reserve room
        i'd like to schedule a meeting with Roger at 2 pm
        i need to reserve a conference room for friday at 9
        how do i schedule a meeting
        what are the steps to reserve a conference room
        tell me how to set up a meeting
        i need to know how to get a meeting room
        can you schedule a meeting with Denise and Carl for tomorrow
        please book room B2-114 on monday from 1 to 2
        help me arrange a meeting for noon
        i want to meet with Lydia on thursday at 10, set it up
        what do i have to do to book a meeting room
        is it possible to book a room on the third floor at 4
        create a meeting with the sales team on june 6
        i would like the conference room in building C at 11 am
        I hereby request a meeting room for twelve persons on 5 May.
        schedule a meeting with Preston
        reserve HQ-05-12 for an hour at 3
        book a room in the east wing, 2nd floor, for six
        make me a meeting at 8:30 in conference room A
        get me tower 1 level 14 room 1402 tomorrow morning
        i need a meeting scheduled with accounting
        add a meeting with Mr Alvarez to wednesday at 1
        the auditors turn up tuesday at ten and i've nowhere to put them, five people, two hours
        grab us a room at 3
        nab Atlas for half an hour from 11
        need somewhere private for a 1:1 at 4
        kindly block conference hall tomorrow 2 to 4 for client visit
        bagsy the boardroom friday morning
        huddle rm 10:30 3 ppl
        candidate's flying in from denver for an interview on thursday at one, so get me a quiet room with a screen
        bok Maple 9-10 tmrw
        i want reservate a meeting room for monday 14h
        snag a phone booth for me right now
        lock in Birch for the arvo, 1 till 5
        toolbox talk at 6am for twelve of the lads, need a room
        put my name on Cedar at noon
        i'm working from home most of the week but coming in wednesday for the retro, reserve something for eight at 2
        hold the big room all day on the 19th for training
        gotta take a call with the bank at 12 and the open plan is too loud, get me a small room
        set up sprint planning in Hudson mon 10am with Raj and Mei
        any room will do, 20 mins, book it now
        one cabin required at 5 pm for appraisal discussion
        we'll take Juniper from 2 to 3
        reserve a space with a whiteboard for a brainstorm tomorrow at 11
        Would you be so kind as to secure the boardroom for the directors on the 8th at nine
        vc room for a zoom with shanghai, 8am thurs
        it's Nina's last day before maternity leave and we want to do cake at four, book a room that fits fifteen
        conf room asap for 4
        can i get Aspen 3-3:45
        workshop on the 23rd, 20 heads, projector, 9 to 1, sort a venue in the office
        we got kicked out of the kitchen, need four walls and a door for the next hour
        pop a booking in for Bamboo after lunch
        make a room reservation for the payroll review, wed 15:00
        supplier demo tomoro half ten, stick us in a meeting room
        my team needs a place to go through the quarterly expenses on friday at 10, six of us, please reserve one
        Maple. today. 4pm. one hour.
        schedule a catchup with Owen at 2 and get us a room for it
      `,
      zh: `
        订个会议室
        明天下午三点帮我订间会议室
        周四10点到11点，6个人，要个房间开会
        预约Atlas会议室，今天两点
        来个带投影的会议室，后天上午
        约吕方明天四点开个会
        每周一早上九点半开周会，固定订一间
        会议室怎么预订
        现在马上要个小房间打电话
        下午有面试，安排个安静的地方，两点到三点
        客户周五来，给我留间大的，十二个人
        帮我占个会议室，半小时就行
        定一下Cedar，周三全天
        需要能开视频会的房间，晚上八点连纽约
        安排一场需求评审，下周二14:00，两小时
        拉个会，明早十点，叫上丁宁和沈悦
        明天book个meeting room
        帮我约个1on1，周四下午四点半
        set up一个sync，今天5点，4个人
        下周三kickoff，要个有screen的room
        幫我訂明天早上的會議室
        預約一間八人會議室，要白板
        定个会议是，下午两点
        帮我预定会义室明天十点
        订3楼的大会议室
        302房间明天上午给我
        A-12 周五 15:00-16:00 订上
        把黄浦厅订下来，周二下午做培训
        我要用玉兰厅，今天四点到六点
        抢个会议室，一点半
        我们五个人午饭后要找地方碰一下，订一间
        头脑风暴需要有白板的屋子，周四下午
        每天早上站会十五分钟，帮我把房间订到月底
        隔周五下午开复盘，订个系列
        麻烦帮我预留一间可容纳二十人的会议室，时间为下月3日上午
        开会 明天 9点 8人
        建个会议，主题是季度预算，周一下午
        谈绩效用，订个房间，设成私密
        我下周去华沙，帮我在那边办公室订间会议室，周二十点
        弄间会议室，三点钟用
        锁一下Birch会议室，11点起一个钟头
        要个带八爪鱼的房间开电话会，五点
        随便哪间都行，明天中午给我订上
        供应商来谈合同，约个洽谈室，周三十点一刻
        申请使用培训室，18号一整天
        给我们组排个会，周五上午
        电话间帮我约二十分钟
        最小的那间给我，现在用
        十分钟后要开会，还没地方，快订一个
        我想组织一次分享会，下周四晚上七点，三十人
        新建会议室预约
        借用一下会议室，今天下班前一小时
        跟姜维约个时间过方案，就明天两点吧，带房间
        每月第一个周二开月度例会，把场地定了
        周三workshop，九点到五点，订个场地
        Maple会议室明早八点半我要了
        有大屏的会议室来一间，演示用，下午四点
        发个会议邀请给范佳，周一十一点，顺便订房间
        帮忙开个会议室，我们三个人对下数据
        明朝下半天帮我订间会议室
        董事会要用大房间，20号上午，帮忙安排
        想在公司订个房间开会要怎么操作
        二四下午两点都要一间会议室，连订六周
        找间空的直接订掉，四点到五点
        礼拜三早上排个项目启动会，十个人，要投影和视频
        需要一个地方做用户访谈，后天一点到三点
        把小会议室留给我，傍晚六点
        每周三的组会订到年底，国庆那周除外
        老板让我张罗明天的汇报会，十点，先把会议室落实了
        订Bamboo会议室 标题写新人培训
        预订会议室
        安排会议
        我想安排和罗杰下午两点的会议
        我需要预订周五九点的会议室
        如何安排一场会议
        预订会议室的步骤是什么
        告诉我怎么预约开会的房间
        能帮我和邓丽、柯伟安排明天开会吗
        请预订B2-114，周一一点到两点
        我要C栋三楼的会议室，十一点
        本人申请于5月5日使用2号楼1402会议室
        和销售部创建一个会议，六号上午
        帮我在东区五层订一间六人的
        安排我与霍先生会面
        請幫我預訂A座12樓會議室
        下午三点给我整个会议室，五个人
        客户明早十点到，一行六个人还要投屏，总不能让人家站走廊，帮我弄间屋
        定个会议是，周四两点到四点
        抢个小黑屋，现在，半小时
        把Atlas占上，明天九点
        我们仨吃完饭得找地儿对下需求，订一间
        book个room 4pm 8人
        帮我book间房开会，听日三点
        周五面试候选人，留个安静的小间，十点到十一点
        约 会议室 后天 上午 12人
        搞间能开视频的，下午一点半用
        跟老板one on one，四点，锁个房间
        工位太吵了，两点有个电话会，给我订个电话间
        大会议室下周一全天我要了
        班组明早八点开安全会，二十来号人，安排个屋
        给我们组周三复盘留个带白板的地方
        预定洽谈室今天16:00
        休假回来第一天就要给总监汇报，下周二上午九点半先把会议室定好
        Maple没人的话直接给我订了，三点到四点
        开会没地方，赶紧给我拿下一间
        培训室15号下午帮忙登记一下，新人培训用
        喊了小李和王姐明天两点碰头，房间你来订
        随便哪间都行，十一点，俩人，订上
        帮我订个开会的房间伐，下半天两点钟
        整个坝坝宽点的会议室，明天十个人要用
        上海办公室周四早上约一间，主题写预算评审
        审计的人要来待一天，21号给他们包一间会议室
        yuding会议室 明天10点
        幫我借一間會議室，禮拜五下午兩點
        十分钟后拉会，速度来个房间
        供应商来谈合同，需要有投影的房间，周二三点起一个半钟
        麻烦预留Birch，今晚七点跟纽约连线
        还是上回那间，明天下午再给我约一小时
        部门周五下午茶加分享会，得有个坐十五人的场地，定一下
        占个坑，Cedar，周一十点
      `,
      pl: `
        zarezerwuj salę na jutro na 10
        potrzebuje salki dla 6 osob o 14
        zabukuj mi coś z rzutnikiem w czwartek 9-11
        sala Atlas dziś 15:00 na godzinę
        ustaw spotkanie z Martą w piątek o 12
        jak zarezerwowac sale konferencyjna
        zaklep salkę na teraz
        przychodzi klient we wtorek o 11, musimy gdzieś usiąść
        book room jutro 13-14
        co poniedziałek o 9:30 sala na statusy
        wez mi jakas mala salke na calla za 10 minut
        dzień dobry, chciałabym zarezerwować pomieszczenie na szkolenie 12 marca od 9 do 16
        rezerwacja sali
        umów 1:1 z Hubertem na środę 16:00
        zarezeruj sale na popoludnie
        szukam miejsca na rozmowę rekrutacyjną jutro o 10, bierz cokolwiek
        zablokuj salę Cedar na cały piątek
        daily codziennie 9:15 na kwadrans, potrzebna salka
        konferencyjna na 12 osób z wideo, pojutrze od 13
        zorganizuj retro w czwartek o 15 dla osmiu osob
        muszę pogadać na osobności, daj mi pokój na pół godziny
        wrzuć meeting z zespołem na jutro rano i dobierz salę
        sala 2.14 na poniedzialek 8-9
        zajmij akwarium od 12 do 13
        poproszę największą salę na all hands 30go
        warsztaty z tablica, sroda, 3 godziny od 10
        zaplanuj zebranie działu na 5 listopada na 14
        chce salke
        zrób prywatną rezerwację na 17, tytuł rozmowa roczna
        budka do rozmow na 11:30
        załatw mi salę z telewizorem na demo
        sprint planning co dwa tygodnie we wtorki 10-12, załóż serię
        bede w Szanghaju 8go, zarezerwuj mi tam sale na rano
        spotkanie budżetowe, 4 osoby, jutro po lunchu
        biorę salę Birch na 16
        zabookuj konfe na piatek
        potrzebny kąt do wideokonferencji z Nowym Jorkiem o 15:30
        zwołaj naradę na dziś na 13, zaproś Leszka i Celinę
        salka dla dwojga na 45 min
        czy możesz mi zarezerwować B-203 na czwartek
        ogarnij miejsce na burze mozgow
        wpisz mnie do sali Maple na jutro 9:00
        mamy audyt w przyszłą środę, sala od rana do wieczora
        rezerwuje sale na prezentacje o 12
        pokój spotkań z zestawem głośnomówiącym na 14:15
        nowe spotkanie: kick-off, poniedziałek 11, 10 ludzi
        slaka na jutro na 8
        gdzie się rezerwuje salki
        przydziel nam jakas sale na przeglad kwartalny
        ustaw synca z marketingiem na wtorek o 10
        chciałbym zająć salę zarządu w piątek między 13 a 15
        w każdy pierwszy czwartek miesiąca sala na komitet
        dawaj pierwsza wolna sale na juz
        jest nas piątka i nie mamy gdzie się spotkać o 16, zarezerwuj coś
        zarezerwuj Kopernika na wpół do trzeciej
        meeting room na 2h od poludnia
        salę na onboarding nowych poproszę, 1 września
        umow nas w biurze na pogadanke o roadmapie, sroda 9
        trzymaj dla mnie salkę jutro od 10 do 11
        spotkanie z dostawcą 18.06 godz. 12, z ekranem
        potrzebuję cichego pomieszczenia na webinar
        zrob rezerwacje na szklana sale na trzecim pietrze
        Juniper 14-15 dla mnie
        chcę się spotkać z Norbertem jutro o 9, znajdź i zaklep salę
        cotygodniowy weekly w srody o 13 do konca roku, z sala
        proszę o rezerwację auli na szkolenie bhp
        zarezerwowałbyś mi coś na 3 osoby koło 11?
        wbij nam refinement w jakas salke na czwartek
        druga sala na dziś na 15, bo dzielimy się na grupy
        zaloz spotkanie na 20 minut o 12:40
        zarezerwuj salę konferencyjną
        zaplanuj spotkanie
        chciałbym umówić spotkanie z Romanem na 14
        potrzebuję zarezerwować salę na piątek na 9
        jak mogę zaplanować spotkanie
        jakie sa kroki zeby zarezerwowac sale
        powiedz mi, jak zorganizować zebranie
        czy mozesz umowic mnie jutro z Danielą i Karolem
        proszę zarezerwować B2-114 w poniedziałek od 13 do 14
        chcę salę w budynku C na trzecim piętrze o 11
        Niniejszym proszę o udostępnienie sali 1402 w wieży A w dniu 5 maja.
        pomoz mi ustawic spotkanie z dzialem sprzedazy
        utwórz spotkanie z panem Malinowskim w środę
        wez sale na parterze we wschodnim skrzydle dla 6 osob
        muszę wiedzieć, jak zamówić salę na naradę
        zaklep salke na 14 dla pieciu osob
        potrzebuję konferencyjnej jutro 10-11:30
        zabookuj mi cos z rzutnikiem na czwartek rano
        Przyjeżdża klient z Niemiec, hotel i taksówkę już ma, brakuje tylko miejsca, gdzie usiądziemy w ósemkę we wtorek o 9
        budka na calla za kwadrans
        weź Atlas na 13, godzinka
        musze pogadac z Jolka w cztery oczy o 15, zalatw jakis pokoj
        rezerwacja sali szkoleniowej 12.03 cały dzień
        salka na retro pt 11:00 7 os
        zajmij nam Cedar od teraz do południa
        na open space nie slysze wlasnych mysli a o 12 mam rozmowe z kandydatem, wez mi cos zamykanego
        odprawa brygady jutro o 6, trzeba pomieszczenia na 15 chłopa
        zarezrwuj sale na srode 16
        blokuj boardroom na poniedziałek od 9 do 12, zarząd przychodzi
        ogarniesz meeting room na 1:1 z Bartkiem po obiedzie
        Proszę o zarezerwowanie sali narad na dzień 18 listopada, godz. 10.00, dla dwunastu uczestników
        chce akwarium na pol godziny o 11
        audytorzy wchodzą w czwartek i muszą gdzieś siedzieć od 8 do 16, przydziel im salę
        ustaw spotkanie w Maple jutro o 10 i zapros Ole i Pawla
        byle jaka salka, byle na już
        wpisz mnie do Birch na 8:30
        Wracam z urlopu w środę i od razu robię planning z całym teamem, daj nam dużą salę na 10
        szkolenie bhp 20 osob piatek 7 rano, zaklepuj
        biorę tę małą na drugim piętrze od 15 do 16
        potrzebny kat z telewizorem na demo o 13:30
        warsztaty pojutrze, cztery godziny, z tablicą, rezerwuj
        zrob booking na kickoff 5 czerwca 9-11
        mamy się spotkać w szóstkę o drugiej i nie mamy gdzie, zarezerwuj coś
        salke poprosze dzis 17
        Normalnie siedzę na zdalnej, ale jutro wyjątkowo przyjadę na ocenę roczną, więc zajmij pokój dla dwojga na 12
        wideokonfa z Szanghajem o 8, trzymaj dla mnie sale z kamera
        przyklep Hudson na wtorkowe popołudnie
        czy mozesz mi zajac konfe na najblizsza godzine
        spotkanie związków w poniedziałek o 14, sala na dziesięć krzeseł potrzebna
        zanim ktos podbierze, bierz Juniper na jutro na 9
      `,
    },
  ],
};
