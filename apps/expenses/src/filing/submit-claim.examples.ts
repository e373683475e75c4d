import type { ToolExamples } from '@atrium/mcp-kit';

export const submitClaimExamples: ToolExamples = {
  examples: {
    en: [
      'Expense 35 EUR for a train ticket yesterday',
      'Submit an expense claim for a $60 client dinner on Monday',
      'I paid 180 PLN for a hotel last Thursday, please reimburse me',
      'Claim £12.40 for parking today',
      'I need to file an expense',
      'Log a 25 dollar lunch from Friday as an expense',
      'Add a new expense: keyboard, 149 zł, 3 March',
      'Can I get reimbursed for a 90 euro flight?',
      'I spent 48 yuan on a cab this morning',
      'Put in a reimbursement request for my training course',
      'Get my money back for the coffee I bought for a customer',
      'Record a business cost of 19.99 USD for software',
      "I'd like to claim back a taxi fare",
    ],
    zh: [
      '报销昨天的午餐费58元',
      '我要报销周一请客户吃饭的180块',
      '上周四住酒店花了450元，帮我报销',
      '提交一笔今天的停车费，20元',
      '我想申请报销',
      '帮我填一张报销单，高铁票553元',
      '新增一笔费用：键盘，199元，3月3日',
      '机票花了90欧元，帮我报一下',
      '今天早上坐出租车花了48块',
      '把培训费报了',
      '我垫付了19.99美元的软件订阅费',
      '登记一下前天的快递费',
    ],
    pl: [
      'Rozlicz 45 zł za taksówkę wczoraj',
      'Złóż wniosek o zwrot 160 zł za kolację z klientem w poniedziałek',
      'Zapłaciłem 180 PLN za hotel w zeszły czwartek, proszę o zwrot',
      'Zgłoś wydatek 12,40 zł za parking dzisiaj',
      'Chcę rozliczyć wydatek',
      'Dodaj nowy wydatek: klawiatura, 149 zł, 3 marca',
      'Poproszę o zwrot kosztów biletu lotniczego, 90 euro',
      'Wydałam dziś rano 48 zł na pociąg',
      'Wrzuć w koszty piątkowy lunch za 38 złotych',
      'Potrzebuję zwrotu pieniędzy za szkolenie',
      'Mam paragon za paliwo do rozliczenia',
      'Zapisz koszt służbowy 19,99 USD za licencję',
    ],
  },
  phrases: [
    {
      arguments: { category: 'travel' },
      en: `
        expense a taxi, £23 yesterday
        uber 18.50 monday
        paid $340 for a flight to chicago for the conference
        claim my train ticket to manchester, 87 quid
        cab from the airport was 55 euros, want it back
        parking at the client's office cost me $12
        lyft $27 last night
        reimburse my bus fare
        i bought a metro pass on the work trip, 14 eur
        put through 210 for the rental car
        amtrak 96 dollars on the 3rd
        baggage fee of £40 on my own card
        need my airfare refunded by the company
        tolls came to 9.75 on the way to the customer
        expence taxi 60 zł
        I would like to claim for a return rail fare of £112.40 on 6 May.
        didi 85 rmb to the supplier
        eurostar 189 out of my own pocket
        submit a travel expense
        took a black cab to the client meeting, 31 pounds
        ryanair €74 tuesday
        add a claim for the airport shuttle
        ferry ticket for the site visit, 28
        shelled out 45 bucks on rides to the trade show
        cab from heathrow was 68 quid, want it back
        ola to client office 450 rs
        my flight home from the conference got cancelled and i had to buy a new one on my own visa card, 312 dollars
        train tix 54.20 on the 7th
        airport parking 38, expense it
        lyft 23 bucks last night after the customer event
        paid tolls of 14.60 going to the site
        auto fare 180 rupees pls reimburse
        checked bag fee 45 on the work trip
        oyster top up £20 for client visits
        i payed the taxi 35 euro from station to fair
        amtrak to dc 129 claim
        the meeting overran so i missed the last bus and got a minicab, 27 pounds, receipt's in my bag
        hire car for two days 160 aud
        ferry crossing 52 for the supplier audit
        put my airfare on exes, 240
        subway and tram fares came to 11.50 tuesday
        forked out 19 for a coach to the other plant
        txi 16.80 yday
        rail return to manchester eighty four pounds, kindly refund
        shelled out 30 on the hotel shuttle to the airport on my way back from the sales kickoff, get that reimbursed
        didi ride 86 yuan to the factory
      `,
      zh: `
        昨天打车去客户那花了86，报一下
        报销高铁票553元
        滴滴 47 周二
        去北京的机票1380，我自己垫的
        出租车费报销
        机场大巴30块帮我报了
        拜访客户停车费25
        加班打车回家62.5
        出差坐地铁花了18元要报
        东航 2150 上周四
        报个交通费，120
        uber 35美元，纽约出差时打的
        taxi费用帮我claim一下，90块
        報銷計程車費 200元
        打的费报消 58
        杭州往返动车票一共146，走报销
        出差租车两天600，我先付的
        过路费45报掉
        改签手续费200也是公务的，报一下
        华沙机场到酒店的车费80兹罗提
        差头费73块帮我报脱
        麻烦提交一笔差旅交通费，虹桥到浦东网约车168元
        12306 318元 3号
        行李托运费自己掏了300，想报销
        打的花了46，报一下
        滴滴 38.5 昨晚
        高铁票553，上海到北京，帮我报销
        昨天见完客户已经没地铁了，只好叫了辆网约车回酒店，八十七块是我自己付的
        机票1280我垫的
        报个车费，去机场的，132
        搭的士去见客，用咗九十蚊
        差头费六十块报掉
        动车二等座 219 周三 抱销
        出差租车两天一共560
        停车费25加过路费40，走报销
        大巴票七十五，俺去分厂坐的
        uber 23刀 纽约出差
        地铁来回12块，蚊子腿也是肉，报了
        航班取消改签多掏了三百，提个交通费
        打车票一张，64元，6号的
        計程車350元要報帳
        加班到半夜打车回家58，给我报上
        去展会的往返火车票共436，发票开好了
        机场快线25 入差旅
        赶着去投标现场叫了个专车，一百一，找公司要回来
        打车去税务局办事遭了42块，报账
      `,
      pl: `
        zapłaciłem 48 zł za taksówkę do klienta
        uber 36 zl wczoraj
        rozlicz bilet pkp do Krakowa 169 zł
        bolt z lotniska 72,50
        kupiłam bilet lotniczy na konferencję za 890 zł, chcę zwrot
        parking pod biurem klienta 25 zl
        pendolino w obie strony 338 pln, z własnej kieszeni
        zwrot za taxi
        wrzuć w koszty przejazd 40 euro w Berlinie
        autostrada a2 bramki 96 zl sluzbowo
        wynająłem auto na delegacji za 420 zł
        ryanair 310 zł 4 marca
        bilety na metro w Londynie 18 funtów do rozliczenia
        taksowak 55 zl w poniedzialek
        dopłata za bagaż 140 zł na locie służbowym
        expense za flixbusa 59 zl
        wracałam w nocy z wdrożenia taryfą, 83 zł, oddacie?
        intercity 12.05 124 zł
        prosze o zwrot kosztow dojazdu pociagiem na szkolenie
        freenow 41 zł projekt Orion
        didi w Szanghaju 65 juanów
        wylozylem 30 dolarow na transfer z lotniska
        bilet ztm na dojazd do urzędu w sprawie firmowej 4,40
        mam fakturę za przelot do Monachium, 1250 zł, zgłoś ją
        taxi z dworca 47 zl
        bolt na lotnisko 62,50 do zwrotu
        Wracałam od klienta po nocy, tramwaje już nie jeździły, więc wzięłam taryfę za 88 zł ze swoich
        bilet pkp do Krakowa 169
        pendolino w obie strony 338 zł, rozlicz
        parking pod targami 40 zeta
        bramki na A2 wyszły 108 zł, płaciłem swoją kartą
        lot do Frankfurtu 920 pln z prywatnej karty
        wrzuć w koszty ubera z wczoraj, 31 zł
        wypozyczalnia aut w delegacji 450
        flixbus na konferencję 79 zł
        zlotowa skasowal mnie 55 za kurs do hotelu, mam kwitek
        dopłata za bagaż 35 euro, wyjazd służbowy
        bilety na metro w Londynie 18 funtow oddajcie
        zatankowałem wynajęte auto za 260, chcę to odzyskać
        spoznilem sie na pociag bo spotkanie sie przeciagnelo i musialem kupic nowy bilet za 120 zl
        freenow 12.04 44zl
        Proszę o zwrot kosztu przejazdu koleją na trasie Katowice-Gdynia, 189 zł
        pks do zakladu w Mielcu 28 zl
        expense za taksę, 70 pln, wtorek
        winieta na Czechy 50 zl jechalem do dostawcy
        intercity z miejscówką 94 zł wyłożyłam sama
      `,
    },
    {
      arguments: { category: 'meals' },
      en: `
        client lunch $86 yesterday
        expense dinner, 42 euros
        i paid for the team's pizza, £65
        starbucks 11.20 friday
        claim breakfast at the airport
        picked up the tab for drinks with a customer, 130 dollars
        coffee with a candidate 7.80
        reimburse my meal from tuesday's trip
        deliveroo £19 while working late
        took the new hire out to eat and spent 54
        sandwiches for the workshop came to 72 quid
        restaurant bill 380 pln, business dinner
        food expense 25
        chipotle $14.35 on the 8th
        Please reimburse me for a working lunch costing €38.
        bought donuts and snacks for the team meeting, want to claim it
        expnse lunch 16.50
        i covered the catering, 900 yuan
        pret 8.95 today
        put last night's supper with the vendor on expenses
        shouted the client lunch, 94 bucks
        pret sarnie and coffee 8.40 while travelling
        we were all stuck in the meeting room till ten doing the release so i ordered pizzas on my card, 76 dollars
        swiggy 620 rs for late night work, claim
        brekkie at the airport 17
        team curry came to £138, i paid
        food bill 1250 on 14th kindly reimburse
        coffees with a candidate 9.60
        doordash 31 during the outage
        i invited customer to restaurant, 112 euro, want money back
        maccas on the way to site 13.50
        hotel didn't include breakfast so i ate at the cafe next door both mornings, 22 pounds altogether
        dinr w supplier 85 tues
        sandwiches for the workshop 47 out of my pocket
        picked up the tab at the steakhouse with the acme folks, 260
        tea and snacks for auditors 340
        grub on the road yesterday fifteen quid
        put thursday's working lunch through, 28.90
        bacon rolls for the early crew, 24, expense that
        room service supper 33 on the trip
        took our new starter out for sushi on her first day as my manager suggested, bill was 58 and i need it refunded
        starbucks 6.75 client chat
      `,
      zh: `
        请客户吃饭花了680，报销
        昨晚加班餐45块
        团队聚餐我买的单，1260
        星巴克 76 昨天
        报一下午餐费
        出差晚饭92元
        给组里点了下午茶，238，我垫的
        海底捞 540 周五 招待客户
        业务招待餐费1800要报
        和候选人喝咖啡花了64
        team lunch 420帮我报一下
        client dinner 150美金
        報銷餐費350元
        餐废报销 88
        美团外卖加班点的，39.9
        瑞幸 32 今早 见供应商
        开会订的盒饭十份共300，钱是我出的
        在机场吃了碗面58，算出差餐费报了
        麻烦报销12日商务宴请费用2200元
        部门奶茶钱186找公司报
        请客户吃饭680，报销
        加班点的外卖35块报一下
        昨晚陪甲方撸串，本来说老板买单结果他先走了，四百二是我扫的码
        工作餐 28 周二
        星巴克跟候选人聊，两杯76
        团队聚餐海底捞1150我先付的
        同客饮茶用咗三百蚊，要claim
        招待客户整了顿火锅，五百六，报账
        出差在高铁上买的盒饭45
        报个饭钱，62
        餐费抱销 98元 9号
        给通宵上线的兄弟们买了夜宵，210
        team lunch 436 我垫的
        部门下午茶奶茶186块，提单
        跟供应商下馆子造了八百，有发票
        便當錢120要請款
        会议开过了饭点，我给一屋子人订了麦当劳，一共二百三十四，得报回来
        商务宴请一笔，1680，上周四
        出差早饭18块别忘了给我报
        美团订的会议午餐 315
        招待费录一下，昨天晚饭540
        夜饭请客人吃脱四百块，报销
      `,
      pl: `
        obiad z klientem 186 zł
        zaplacilam za lunch zespolu 340 zl
        kolacja służbowa wczoraj 95 euro, do zwrotu
        kawa z kandydatem 32 zł
        pizza na nadgodziny 128 zl, rozlicz
        starbucks 27 zł wtorek
        postawiłem kontrahentom kolację, rachunek 610 zł
        sniadanie w delegacji 45 zl
        chcę odzyskać kasę za jedzenie na wyjeździe
        pyszne.pl 214 zł dla teamu
        mam paragon z restauracji na 158 zł
        catering na warsztaty poszedl z mojej karty, 480 pln
        business lunch 60 usd
        pączki dla biura na tłusty czwartek 112 zł
        obaid sluzbowy 74 zl
        rozlicz posiłek na lotnisku 52 zł
        sushi z partnerami 3 kwietnia 390 zł
        kanapki i napoje na spotkanie, wydalam 88 zl
        mcdonalds w trasie 38,90
        proszę o refundację rachunku za poczęstunek dla gości
        obiad z klientem 230 zl
        lunch w delegacji 48,90 rozlicz
        Siedzieliśmy nad wdrożeniem do północy, więc zamówiłem ekipie pizzę za 186 zł i chciałbym to odzyskać
        kolacja sluzbowa wczoraj 315
        kawa i ciastko z kandydatem 42 zł
        hot dog i kawa na orlenie w trasie 24 zl, mam paragon
        pyszne.pl dla zespołu 270 z mojej karty
        sniadanie na lotnisku 14 euro
        wrzuć w expensy sushi z kontrahentem, 410 pln
        zarcie na wyjezdzie 65 zeta
        postawiłam audytorom obiad, rachunek 198 zł
        paczki na spotkanie dzialu 90 zl ze swoich
        schabowy w Warsie 52 zł, jechałem służbowo
        catering na warsztaty 540 do zwrotu
        kebsy dla chłopaków na sobotniej awarii, 150 zł wyłożyłem
        mcdonald 33,40 w drodze do klienta
        Proszę o refundację posiłku spożytego podczas podróży służbowej, kwota 74 zł
        team lunch 12 maja 620zl
        restauracja w Pradze 890 koron, chcę zwrot
        hotel nie mial sniadan wiec jadlam na miescie za 39 zl, dodaj do rozliczenia
        knajpa po targach, cztery stówy, płaciłem ja
        obaid wtorek 56 zl zwrot
      `,
    },
    {
      arguments: { category: 'lodging' },
      en: `
        hotel in berlin 2 nights 260 euros
        expense my hotel stay
        marriott $412 last week
        paid for an airbnb during the conference, 330
        claim accommodation £145
        premier inn 89 on the 12th
        i settled the hotel bill myself and need it back
        motel on the site visit was 78 bucks
        reimburse one night's lodging, 650 rmb
        b&b for the work trip cost me 95
        premier inn 2 nights 178
        the last train was cancelled after the client dinner so i had to get a room, 120 quid on my own card
        airbnb for the conference 340, reimburse
        oyo stay 2400 rs on 9th
        digs for the site week cost me 260
        marriott folio $412.60
        hotle 95 eur tuesday
        i payed the pension for one night in krakow, 280 zloty
        b&b in york eighty pounds, claim back
        guest house charges for the audit visit 3500
        crashed at an airport hotel when my work flight got bumped to the morning, 139 dollars, put it through
        accom in brissie 210
      `,
      zh: `
        酒店两晚980，报销
        出差住宿费报一下
        全季 429 上周三
        深圳住了三晚，房费1500我自己付的
        hotel费用320美元要claim
        報銷住宿費1200
        住宿费报肖 650
        展会期间住的民宿，760块帮我报
        亚朵一晚568，有专票
        在华沙住宾馆刷了自己的卡，900兹罗提
        酒店两晚760，报销
        住宿费 全季 389 周二
        会开得太晚没赶上末班高铁，只能在南京站旁边汉庭凑合一宿，二百六我自己付的
        房费1200是我垫的
        俺住招待所花了一百二，给报了
        hotel 3晚 450刀 提expense
        出差住的民宿538走报销
        住酒店用咗八百蚊，要claim
        住宿抱销，亚朵，459
        飯店住宿費2800要報帳
        宾馆发票开好了，三百一，录一下
        驻场多续了一晚房，298，报上
      `,
      pl: `
        hotel w Gdańsku 2 noce 780 zł, zapłaciłem sam
        rozlicz nocleg 320 zl
        airbnb na konferencji 210 euro do zwrotu
        ibis 289 zł 14 maja
        mam fakturę za zakwaterowanie w delegacji
        oplacilam pokoj hotelowy prywatna karta, 450 pln
        marriott 540 usd, wrzuć w expenses
        zwrot za spanie we Wrocławiu, pensjonat 240 zł
        doba hotelowa po targach 399 zl z mojej kieszeni
        apartament z bookingu na wyjazd służbowy kosztował mnie 610 zł
        hotel w Krakowie 2 noce 760 zl
        nocleg na delegacji 280, płaciłem swoją
        Odwołali ostatni pociąg i musiałam przespać się w ibisie przy dworcu za 340 zł, proszę o zwrot
        kwatera na montazu 90 zl za dobe, 4 doby
        airbnb na konferencji 210 euro do rozliczenia
        motel przy trasie 160 zeta
        wrzuć fakturę z Novotelu, 1120 pln
        spanie w Rzeszowie 220 ze swoich
        pensjonat podczas szkolenia, 450 zł
        booking sciagnal z mojej prywatnej karty 530 za pokoj sluzbowo
        zakwaterowanie 12-14 maja 890 zł zwrot
        hostel Berlin 65 eur expense
      `,
    },
    {
      arguments: { category: 'supplies' },
      en: `
        bought printer paper for $18
        expense a keyboard, 49 quid
        staples 32.10 wednesday
        claim for whiteboard markers and post-its
        paid 25 euros for an hdmi cable for work
        stationery £12 out of pocket
        got a mouse and usb hub off amazon for the office, 44, pay me back
        reimburse toner 160 zł
        printer ink 34 from officeworks
        my mouse died in the middle of a client demo so i ran out and bought one, 25 dollars, want it back
        hdmi cable 9.99 claim
        biros and notepads for the team 14 quid
        staples run, $41
        bought work gloves and tape for the line, 18
        xerox paper and files 650 rs pls reimburse
        headset 59 paid myself
        usb c dongle off amazon 22 expense it
        i buyed toner for office 48 euro
        we ran out of flipchart paper halfway through the workshop and i picked some up at lunch for 16.50
        laptop charger replacement 45, my card
      `,
      zh: `
        买了个鼠标129，报销
        办公用品花了85
        打印纸和墨盒260我垫付的
        京东 键盘 299 昨天
        白板笔便利贴一共43块报一下
        买了根HDMI线，39，帮我claim
        報銷文具費 120
        给工位配的转接头158想报掉
        买了个鼠标79，报一下
        A4纸两箱 210 我付的
        下午要培训才发现白板笔全干了，我跑楼下文具店买了一盒加便利贴，四十六块
        硒鼓168走报销
        京东买的转接头59，办公用的
        文具 32元 抱销
        给车间买了胶带和手套，八十五，俺垫的
        键盘坏了自己买了个199的，找公司报
        买文具用咗五十蚊，claim返
        办公耗材一笔，126
        資料夾跟原子筆共240要請款
        工位插排和网线一共68，报账
      `,
      pl: `
        kupiłem myszkę do pracy za 89 zł
        markery i karteczki na warsztat 46 zl
        toner do drukarki 210 zł, proszę o zwrot
        kabel hdmi media expert 39,99
        rozlicz artykuly biurowe 73 zl
        dokupiłam papier i segregatory za swoje
        ładowarka do służbowego laptopa 159 zł z allegro
        notesy z empiku 54 zl wczoraj
        myszka do kompa 89 zl rozlicz
        kupiłam papier do drukarki i segregatory za 76 zł
        Przed warsztatem okazało się, że wszystkie markery wyschły, więc skoczyłem do Empiku i zostawiłem tam 58 zł
        toner 210 z wlasnej kieszeni
        kabel hdmi i przejściówka 95 pln do zwrotu
        tasma, nozyki i rekawice na magazyn 64 zl
        słuchawki do calli 199, mam fakturę
        dlugopisy karteczki zszywki 37,20
        ładowarka do laptopa z x-komu 179 zł, oddajcie
        artykuly biurowe 120 zl wczoraj
        baterie do pilota w salce 18 zł wyłożyłam
        klawiatura z allegro 140 wrzuc w koszty
      `,
    },
    {
      arguments: { category: 'software' },
      en: `
        expense my figma subscription, $15
        paid for a jetbrains licence, 169 euros
        github copilot 10 dollars on the 1st
        claim the adobe renewal that hit my personal card
        bought an app for work for £29, want it reimbursed
        software license 240 to expense
        figma sub 15 bucks went on my own card
        the trial ran out in the middle of a deadline so i paid 99 for the licence myself, please reimburse
        zoom pro renewal 140 claim
        domain and hosting 36 expense it
        github copilot 10 usd monthly, want it back
      `,
      zh: `
        figma订阅15美元报销
        买了个软件授权，699
        JetBrains年费我自己付的，1400，报一下
        wps会员 89 上周
        報銷軟體訂閱費
        云服务器和域名续费320走报销
        WPS会员年费179，报销
        figma订阅扣了我自己的卡，15刀
        项目急用就先自己买了个IDE授权，1299，现在想报回来
        软件续费 298 抱销
        域名和云服务花了460，我垫的
      `,
      pl: `
        zapłaciłam za licencję figmy 15 dolarów
        subskrypcja chatgpt 99 zl do rozliczenia
        jetbrains 249 euro, poszło z prywatnej karty
        zwrot za abonament zoom
        kupilem program do pdfow za 120 zl
        odnowiłem domenę i hosting dla projektu, 180 zł
        licencja na figme 65 dolarow z mojej karty
        odnowił mi się IntelliJ za 780 zł, chcę zwrot
        subskrypcja canvy do pracy 55 zl rozlicz
        Potrzebowałem na wczoraj programu do PDF-ów, IT nie odpisywało, więc kupiłem sam za 129 zł
        abonament zoom 70 pln w koszty
      `,
    },
    {
      arguments: { category: 'training' },
      en: `
        expense a udemy course, $19.99
        paid 300 for the aws certification exam
        claim my conference ticket, €550
        bought a technical book for 42 and want it back
        reimburse the workshop fee i paid on monday
        coursera 49 usd yesterday
        udemy course 19.99 claim
        passed my forklift refresher on saturday and paid the 120 fee myself, boss said work would cover it
        pmp exam fees 32000 rs kindly reimburse
        seminar ticket 250 out of pocket
        first aid cert cost me 85, put it through
      `,
      zh: `
        报销培训费2800
        网课花了399，帮我报一下
        PMP考试费3900我先交了
        技术大会门票1200要报
        買專業書籍花了210，報銷
        报名workshop自己垫了800
        PMP考试费3900报一下
        买了两本技术书，138
        上个月自费报的网课学完了，证书也拿到了，899的学费帮我提个报销
        俺考叉车证交了六百，给报了
        培训报名费 1500 我垫付的
      `,
      pl: `
        kurs na udemy 59 zł, chcę zwrot
        oplacilem egzamin aws 150 usd
        wejściówka na konferencję 1200 zł z własnych pieniędzy
        rozlicz szkolenie z excela 650 zl
        książka branżowa helion 89 zł
        zapłaciłam za certyfikat scrum mastera, zgłoś do refundacji
        kurs na udemy 59 zl do zwrotu
        zapłaciłem 650 za egzamin na wózki widłowe, rozlicz
        ksiazka z Helionu do pracy 89 zl
        Zdałam w sobotę certyfikat ze scruma, opłata 200 dolarów poszła z mojej karty i chcę ją odzyskać
        szkolenie sep 400 zl wylozylem sam
      `,
    },
    {
      en: `
        i need to submit an expense
        how do i get my money back for something i bought for work
        new claim
        expense 40 dollars
        i paid for something out of pocket
        file a reimbursement for £75
        got a receipt to put through
        claim my phone bill, 35 this month
        roaming charges on the trip were €22, want them back
        spent 60 on flowers for a client
        used my personal card for a work thing
        submit expence report
        postage 8.40 yesterday, please reimburse
        I'd like to be reimbursed for a visa fee of $185.
        need to do my expenses
        fedex 31 dollars tuesday
        company owes me 20 for a leaving gift i bought, log it
        where do i upload a receipt to claim
        submit expense report
        request reimbursement
        file expenses
        i'd like to submit an expense report
        i need to put in an expense for $58
        how do i file an expense report
        what are the steps to get reimbursed
        tell me how to claim an expense
        i need to know how to turn in my receipts
        can you submit a reimbursement request for me
        please record a business expense of 120 dollars
        help me fill out an expense report
        i want to be paid back for a work purchase
        what do i have to do to claim a cost
        is it possible to get the 35 euros i spent yesterday reimbursed, please file it
        let my employer know i spent $90 and need it repaid
        create an expense report for march 4
        i would like to report a work expense
        what form do i fill out for reimbursement
        I hereby request repayment of £64 in business costs.
        start an expense claim
        add this receipt to my expenses, 27.40
        walk me through submitting expenses
        enter a new expense for shipping, 16 dollars
        send in my expense report for 210
        i'm 40 quid out of pocket for work stuff
        got a pile of receipts to put through
        the company card got declined at the counter so i used my own, 73 dollars, and need it back before rent is due
        lodge a reimbursement
        need to do my exes
        want to submit bills for reimbursement
        paid the courier 18 myself
        new expence 55 euro
        work owes me 26 for flowers for reception
        i have spend own money for the company, how to get back, 90 zloty
        here's a docket for 34.50
        visa fee for the business trip 115, claim it
        fronted the cash for Jo's leaving gift because the boss asked me to, sixty pounds, now i'd like repaying
        raise a voucher for 2000 rs
        chuck this on expenses
        postage 7.95 monday
        roaming charges 42 on my personal phone, refund pls
        file a claim
        just back from leave and found last week's receipt for getting keys cut for the store room, 12.50, put it in
        get me paid back for something i covered
        dry cleaning the booth tablecloths cost me 29
        start an expense for yesterday, amount 64
        i have a taxi bill to claim
        got a lunch receipt that needs putting through
        there's a hotel bill i need to get back
        have a cab fare to expense
        i paid for something for work and would like it refunded
        found a crumpled restaurant receipt from the client visit in my coat and i'd better claim it before i lose it again
        a bill to put in
        company owes me for a train ticket
        new expense pls
        i'm out of pocket from the trip, let's start a claim
        want to hand in a parking stub
        used my own card, need reimbursing
        got an invoice from the b&b to claim for
        ive a reciept to submit
      `,
      zh: `
        我要报销
        垫的钱怎么要回来
        帮我提个报销单
        报销200块
        有张发票要报
        昨天替公司付了350
        上个月话费128报一下
        顺丰寄合同23元
        给客户买花花了260，想报销
        怎么发起报销
        submit一个expense，75块
        我要報帳
        报消一笔费用
        出差办签证自掏腰包900，申请报销
        国际漫游流量包99元
        手上一堆票要贴，先报一张460的
        麻烦登记一笔因公支出，金额1050元
        印名片的钱是我出的，公司还我一下
        提交报销
        申请报销
        我想提交一份费用报告
        我需要报销一笔58元的支出
        如何填写报销单
        申请费用报销的步骤是什么
        告诉我怎么把发票交上去报销
        我需要知道如何申领垫付款
        请帮我记录一笔120元的业务开支
        能帮我提交一份报销申请吗
        我要申报昨天的工作花费
        本人因公垫付640元，特此申请报销
        新建费用单
        可以把这张收据给我报了吗
        請幫我申請費用核銷
        垫了笔钱，想找公司要回来
        顺丰寄合同23块
        手里攒了一沓发票，再不交就过期了，帮我起个报销单吧
        抱销 150
        提个费用单
        给客户买了束花，199，我自己掏的
        报账啷个整，我有张票要报
        有张单要claim
        替公司付了260，咋把钱拿回来
        新建expense
        展会上临时印了两百张名片，行政不在我就先扫码付了，八十块
        俺给厂里垫了九十块钱，给报了呗
        这张票帮我走下账
        baoxiao 75元 昨天
        签证费935走公司
        我要請款
        因公话费充了100，报一下
        来活了，贴票报销
        公证费三百是我出的，申请报回
        有一笔杂费47要入账报销
        同城闪送 32 今天 报
        我有张打车票要报
        有个午饭的发票得走一下
        手上有笔酒店的账要报销
        有个车费想报一下
        替公司垫了点钱想要回来
        从外套兜里翻出一张上次见客户的餐票，趁还没弄丢赶紧报了
        该贴票了
        有张单子要报
        公司还欠我一张高铁票钱
        新建个报销
        出差自己掏的腰包，起个单吧
        想交张停车票
        刷的自己的卡，要走报销
        民宿开了发票，我要报账
        有发票要抱销
      `,
      pl: `
        chcę rozliczyć wydatek
        jak odzyskac pieniadze ktore wylozylem za firme
        mam paragon do zwrotu
        nowy wniosek o zwrot kosztów
        wydałam 150 zł służbowo
        dodaj expense 75 zl
        zapłaciłem prywatną kartą za firmową rzecz
        kurier dhl 42 zł wczoraj
        kwiaty dla klientki 120 zl, oddajcie
        roaming na delegacji wyszedł mi 95 zł, do rozliczenia
        gdzie wrzucić fakturę żeby dostać zwrot
        zglos koszt 230 pln z piatku
        opłata za wizę 185 dolarów z mojej kieszeni
        rozlcz mi rachunek
        wydruk ulotek 310 zł, założyłam za firmę
        znaczki i polecony 19 zl
        proszę o refundację poniesionych kosztów w kwocie 64 zł
        doladowanie sluzbowej karty sim 50 zl
        zgłoś wydatek
        zloz raport wydatkow
        chciałbym złożyć rozliczenie kosztów
        potrzebuję zwrotu 58 zł za służbowy zakup
        jak mogę rozliczyć wydatki
        jakie sa kroki zeby dostac zwrot kosztow
        powiedz mi, jak złożyć raport z wydatków
        muszę wiedzieć, jak oddać rachunki do rozliczenia
        proszę zarejestrować koszt służbowy 120 zł
        czy mozesz zlozyc za mnie wniosek o refundacje
        chcę zgłosić wczorajszy wydatek firmowy
        Niniejszym wnoszę o zwrot wyłożonej kwoty 640 zł.
        pomoz mi wypelnic formularz wydatkow
        co muszę zrobić, żeby firma oddała mi pieniądze
        utwórz nowe rozliczenie na 210 zł
        chce rozliczyc paragon
        wyłożyłem z własnej kieszeni 120 zł na firmę
        mam fakture do zwrotu
        Szefowa poprosiła, żebym kupiła kwiaty na jubileusz pana Henia, zapłaciłam 150 zł i teraz chcę je odzyskać
        nowy expense
        kurier dhl 68 zl zaplacilem sam
        oddajcie mi 85 zł za wczorajsze zakupy do pracy
        gdzie wbic kwit zeby dostac kase z powrotem
        znaczki i polecony na poczcie 23,60
        zalozylam za firme dwie stowy
        wniosek o zwrot kosztów
        dorobienie kluczy do magazynu 45 zl, blikiem ze swojego
        mam plik rachunków w portfelu, pomóż mi je zgłosić
        wrzuc w koszty 310 pln z 6 czerwca
        opłata skarbowa 17 zł za pełnomocnictwo, poszło z mojego konta
        sluzbowa karta nie przeszla wiec zaplacilem prywatna 260 zl i jestem stratny
        zasubmituj mi claima na 40 euro
        Zwracam się z prośbą o zwrot poniesionego wydatku w wysokości 134 zł
        rozlicznie wydatku 99zl
        upominek dla kontrahenta 180, do refundacji
        firma wisi mi 75 zl za myjnie sluzbowki, jeszcze tego nie zglaszalem
        roaming na wyjeździe kosztował mnie 140 zł, dopisz do zwrotu
        mam rachunek za taksówkę do rozliczenia
        mam paragon z lunchu do wrzucenia
        jest faktura za hotel którą chcę odzyskać
        taksa do zwrotu
        wyłożyłem za firmę i chciałbym to z powrotem
        znalazłam w płaszczu pognieciony rachunek z restauracji po wizycie klienta i wolę go rozliczyć zanim znów zginie
        muszę wbić koszty
        mam kwit do oddania
        firma wisi mi za bilet na pociąg
        nowy wydatek poproszę
        na wyjeździe płaciłem ze swoich, zróbmy wniosek
        chcę zdać bilecik parkingowy
        poszło z mojej karty, potrzebuję zwrotu
        dostałam fakturkę z pensjonatu, do rozliczenia
        mam pargon do zgloszenia
      `,
    },
  ],
};
