import type { Localized } from '@atrium/contracts';

/** What other assistants are asked. Each topic is an intent of its own, since together they have nothing in common. */
export const UNRELATED: Record<string, Localized> = {
  '@other/travel': {
    en: `
      book a flight to paris on friday
      reserve a hotel room in chicago for two nights
      cancel my flight
      get me a taxi to the airport at 6
      train times to edinburgh tomorrow
      i need a rental car in denver next week
      where should i go on holiday in october
      book a double room with a sea view
      cancel my hotel reservation
      is my flight on time
      cheap tickets to tokyo
      call me an uber
      change my seat to an aisle
      best beaches in greece
      any rooms available at the hilton on the 12th
      move my train booking to sunday
      how much luggage can i take on easyjet
      find an airbnb in lisbon for 4 people
      plan a 5 day vacation in italy
      check me in for my flight
      how many air miles do i have
      extend my hotel stay by one night
      do tourists need a visa for vietnam
      status of flight ba117
      book a cruise for august
      what to pack for iceland
      ferry to dublin saturday morning
      bok a cab for 7pm
      things to do in rome over a long weekend
      Could you find me a family suite near Disneyland?
      upgrade me to business class
      reserve a campsite for the bank holiday
      when's the next bus downtown
      show my airline reservations
      need somewhere to stay in seville from the 3rd to the 6th
      a room for two adults in prague next weekend
      book me a suite at the ritz for saturday night
      king bed at the marriott downtown, 2 guests, march 9-11
      twin room in amsterdam for three nights
      anything free at the premier inn in leeds tonight
      get us two adjoining rooms in orlando for easter
      reserve a single at the ibis near gare du nord
      a place to sleep in reykjavik under 120 a night
      b&b in the cotswolds for me and my partner
      hostel bed in budapest on thursday
      cabin by lake tahoe for 8 people
      book the hyatt in austin monday to wednesday
      room with a balcony in positano, checking in june 2
      pet friendly motel outside tulsa
      villa with a pool in crete for a fortnight
      i want a room in vegas for 4 people on new year's eve
      does the sheraton have vacancies on the 20th
      cancel my stay at the radisson
      what time is checkout at the novotel
      find lodging near yosemite for five
      ryokan in kyoto, one night, two of us
      nonsmoking queen in seattle arriving tuesday leaving friday
      honeymoon suite in bali please
      accomodation in cork for the wedding
      switch my holiday inn room to one with a bath
      how much is a night at the savoy
      put me up somewhere central in madrid
      reserve 3 rooms at the seabreeze lodge for the 14th
      ski chalet in verbier for february half term
      order a lyft to union station
      i need a ride home for 3 people
      get an xl to pick us up at 9
      send a car to 14 elm street
      how far away is my driver
      cancel the ride i ordered
      shared ride to the stadium, two seats
      arrange an airport shuttle for 5am
      can you hail a minicab
      how much would a cab to brooklyn be
      what's the fare from york to london
      off peak return to brighton price
      one way to nairobi, cheapest day
      how much is a weekly metro pass in vienna
      greyhound from dallas to houston sunday
      two eurostar seats on the 17th
      nonstop from sfo to honolulu in economy
      are airfares lower in january
      sleeper berth to inverness
      hire a campervan in new zealand
      somewhere warm for a week in december
      road trip route through the rockies
      romantic city break ideas
      is peru good with kids
      i have ten days in thailand, what should i see
      best month for a safari
      day trips from florence
      all inclusive deals to cancun
      which terminal does lufthansa use at heathrow
      Please find me a quiet guesthouse in Bruges for two nights.
      book a suite at the Hilton for our anniversary
      any double rooms free in Lisbon this weekend
      how much is a junior suite at the Ritz
      I need a room with a sea view for two adults and a child
      cancel my Marriott reservation
      what time is checkout at the Holiday Inn
      can I check in early at the Novotel
      upgrade us to a king bed with a balcony
      cheap hostel beds in Amsterdam
      does the Ibis allow dogs in the rooms
      honeymoon suites in the Maldives
      find adjoining family rooms near Disneyland
      is breakfast included at Premier Inn
      extend my stay at the resort by a night
      nightly rate for a penthouse in Vegas
      b&b availability Lake District 14 to 16 June
      we land in Rome after midnight with two tired kids, find somewhere by the airport with a 24 hour front desk
      deluxe vs superior room at the Sheraton
      hotel with a jacuzzi in the room
      all inclusive deals to Tenerife in October
      how many bags can I take on Ryanair
      is flight BA117 on time
      move my cruise cabin to a higher deck
      what does a business class seat to Dubai cost
      how many Hyatt points for a free night
      show my airbnb bookings
      is there a sleeper train to Vienna
      best month for a holiday in Greece
      motel vacancies off route 66 tonight
    `,
    zh: `
      帮我订明天去北京的机票
      订个酒店房间，周五入住两晚
      取消我的航班
      买张下午三点到南京的高铁票
      叫辆车去浦东机场
      我想租辆车，周末用
      三亚有什么好的度假酒店
      国庆去哪玩比较好
      把我的酒店预订退了
      机票改签到周日
      我的航班准点吗
      订一间大床房，两个人，含早
      杭州明晚还有空房吗
      春运火车票什么时候开抢
      帮我做个日本五日游攻略
      候补车票兑现了没
      帮我book个hotel，外滩附近
      查下去纽约的flight多少钱
      幫我訂去台北的機票
      預訂兩晚民宿
      定个酒店标见
      帮我叫个滴滴
      我的航空里程还有多少
      帮我值机选个靠窗的
      酒店延迟退房到两点
      预约明早六点的送机
      带娃休假去哪个海岛合适
      迪士尼门票订三张
      我订的酒店在哪条路
      去泰国旅游要签证吗
      邮轮还有舱位吗
      退掉周六的火车票
      把房间升级成套房
      行李能托运几公斤
      3号到6号在成都找个住的地方
      下周末厦门两个大人一间房
      订周六晚上和平饭店的套房
      全季，双床，9号入住11号走
      汉庭今晚还有房吗
      西安钟楼附近订三间，住两晚
      大理找个能看海的客栈
      莫干山包个别墅，八个人
      拉萨青旅一个床位
      亚朵周一到周三给我留一间
      希尔顿的亲子房，两大一小
      把如家那晚退了
      万豪几点退房
      青岛三百以内能带狗的住处
      京都温泉旅馆一晚两位
      book一间Hyatt的suite
      墾丁海景房兩個人住三晚
      定个苏州的名宿
      叫个快车回家，三个人
      来辆六座的到小区门口接我
      司机还有多久到
      刚叫的车不要了
      约个顺风车去无锡
      找个代驾
      打车去火车站大概多少钱
      广州到长沙二等座票价
      飞昆明单程哪天最便宜
      去哈尔滨的软卧还有吗
      香港地铁一日票多少钱
      十二月想去个暖和的地方
      川西自驾路线推荐
      在新疆待十天怎么玩
      带爸妈去桂林合适吗
      几月去看极光最好
      东航在哪个航站楼
      马尔代夫蜜月套餐
      订一间三亚的海景套房
      希尔顿行政套房一晚多少钱
      周六全季还有大床房空着吗
      帮我找个能住四个人的家庭房
      把我在亚朵订的房间退了
      酒店房间想多续一晚
      万豪能免费升级套房吗
      汉庭最晚几点退房
      迪士尼附近带早餐的亲子房
      莫干山有没有可以带狗的民宿
      蜜月想住马尔代夫水屋，推荐几家
      澳门威尼斯人的总统套房有多大
      携程上那间双床房改到18号入住
      要两间挨着的无烟客房，靠近西湖
      青旅八人间床位什么价
      带私汤的温泉旅馆还订得到不
      今晚机场旁边的钟点房
      爸妈下个月来北京玩五天，想给他们找个离地铁近又安静的宾馆
      香格里拉的客房里有浴缸吗
      爱彼迎上东京两室一厅的公寓
      邮轮阳台房和内舱房差多少钱
      国庆飞昆明的特价机票
      明早去南京的高铁还有座吗
      去泰国旅游要不要签证
      春秋航空能免费带几公斤行李
      大理丽江七日游怎么安排
      CA1831晚点了没
      在海口租辆车自驾三天
      叫个车去虹桥火车站
      寒假带娃去哪玩比较暖和
    `,
    pl: `
      zarezerwuj mi lot do Londynu na piątek
      pokój w hotelu w Krakowie na dwie noce
      zamow taksowke na 18
      anuluj mój bilet na samolot
      o której jest pociąg do Gdańska
      gdzie pojechać na urlop w październiku
      wynajmij auto na weekend
      tanie loty do Barcelony
      zabukuj dwuosobowy ze sniadaniem w Sopocie
      status lotu LO281
      odwołaj rezerwację hotelu w Rzymie
      co warto zobaczyć w Lizbonie
      kup bilet na pendolino na jutro
      ile bagażu podręcznego można w wizzair
      wezwij ubera pod dom
      last minute do Egiptu
      przebukuj moj lot na niedziele
      czy są wolne pokoje w Zakopanem na sylwestra
      ułóż plan wycieczki po Japonii na 10 dni
      czy do Turcji potrzebny paszport
      znajdz domek na mazurach dla 6 osob
      odprawa online
      moja rezerwacja na bookingu
      jak dojechać z lotniska do centrum Paryża
      co spakowac na tydzien w gorach
      przedłuż pobyt w hotelu o dobę
      prom do Szwecji cena
      book hotel w berlinie 12-14 maja
      pomysł na długi weekend z dziećmi
      ile mam mil w programie lojalnosciowym
      rozkład autobusów do Lublina
      najlepsze plaże w Chorwacji
      zarezrwuj kuszetke do Wiednia
      miejsce na kempingu na lipiec
      szukam noclegu we Wrocławiu od 3 do 6
      pokoj dla dwoch doroslych w pradze na weekend
      apartament w Bristolu na sobotnią noc
      Marriott w Poznaniu, 2 osoby, 9-11 marca
      czy w ibisie w Łodzi jest coś wolnego na dziś
      zarezerwuj trzy pokoje w Karpaczu na ferie
      jedynka w Novotelu od poniedzialku do srody
      pensjonat w Szczawnicy dla mnie i żony
      łóżko w hostelu w Budapeszcie
      agroturystyka na podlasiu z psem
      willa z basenem na Krecie dla ośmiu osób
      odwołaj mój pobyt w Radissonie
      do ktorej wymeldowanie w Sheratonie
      ile kosztuje doba w Gołębiewskim
      gdzie się przespać w Toruniu do 250 zł
      king room w Hiltonie, dwie noce
      kwatera w Łebie 2+2 na sierpień
      nocelg w kielcach na wesele
      zamów bolta na dworzec
      potrzebuje przejazdu do domu dla 3 osob
      podstaw auto na Polną 14
      gdzie jest mój kierowca
      anuluj zamowiony kurs
      transfer na Okęcie na piątą rano
      ile wyjdzie taryfa na Ursynów
      cena biletu z Katowic do Gdyni
      w jedna strone do Oslo, najtaniej
      flixbus do Drezna w niedzielę
      po ile dobowy na metro w Wiedniu
      gdzie jest ciepło w grudniu
      trasa kamperem po norwegii
      romantyczny city break, jakieś pomysły
      mam dziesięć dni w Gruzji, co zwiedzić
      kiedy najlepiej leciec na safari
      all inclusive na Rodos
      z którego terminala lata Lufthansa
      zarezerwuj apartament z widokiem na morze w Sopocie
      Czy w Hiltonie mają wolny pokój na sobotę?
      dwójka ze śniadaniem w Zakopanem na ferie
      ile kosztuje doba w apartamencie prezydenckim w Bristolu
      odwołaj mój nocleg na bookingu
      Szukam pokoju rodzinnego dla pięciu osób w Mikołajkach.
      od której zameldowanie w ibisie
      zmień mi w hotelu standard na junior suite
      pensjonat w Bieszczadach przyjmujący psy
      Mamy z żoną rocznicę w maju, znajdź coś z jacuzzi w pokoju, najlepiej niedaleko Kazimierza.
      przedłuż pobyt w Marriotcie o jedną noc
      tani hostel w centrum Budapesztu
      wolne kwatery Łeba lipiec
      Czy w Gołębiewskim basen jest w cenie pokoju?
      apartament dla nowożeńców na Santorini
      chcę późniejsze wymeldowanie z novotelu
      all inclusive Turcja dwa tygodnie last minute
      dokąd polecieć na urlop w listopadzie
      o której odjeżdża pendolino do Gdyni
      Ile waży bagaż podręczny w Ryanairze?
      znajdź lot z Katowic do Barcelony na piątek
      czy na wakacje w Egipcie potrzebna wiza
      domek nad jeziorem na majówkę dla ośmiu osób
      wypożyczalnia aut na lotnisku w Maladze
      Czy mój wizzair do Londynu jest opóźniony?
      prom do Szwecji kabina z oknem
      co zwiedzić w Rzymie w trzy dni
      airbnb w Lizbonie z dwiema sypialniami
      kuszetka do Wiednia cena
    `,
  },
  '@other/dining': {
    en: `
      book a table for 4 at 7pm
      reserve a table at an italian place friday
      order me a pizza
      cancel my dinner reservation
      recipe for banana bread
      good sushi near me
      any tables free at nando's tonight
      move my restaurant booking to 8:30
      what should i cook this evening
      get a burrito delivered at noon
      table for two on saturday, by the window
      how long do i boil an egg
      is the steakhouse open on monday
      add two people to our brunch reservation
      what wine goes with salmon
      vegan lunch ideas
      where's my doordash order
      how many calories in a big mac
      resturant for 10 people tomorrow at 1
      I'd like to reserve at the bistro for our anniversary.
      substitute for buttermilk
      order a large latte
      how long's the wait at the ramen place
      best curry house in town
      does that cafe take reservations
      how do i roast a chicken
      book luigi's for 6 at 8pm
      reserve the golden heron for four tomorrow at 7:30
      get us into olive garden tonight, party of 5
      2 people at the rusty spoon friday noon
      can you get me a spot at chez margot on saturday
      reservation for 3 at applebee's at 6
      book wagamama for 1pm, eight of us
      is there space at casa pepita for 7 this evening
      i'd like seats for two at sakura house at 9
      put my name down at the cheesecake factory for four
      does outback have anything open at 5:45
      a booth at denny's for sunday morning
      party of twelve at the jade dragon on the 16th
      reserve blue lobster for me and my wife
      book us in at pizza express after the film
      patio for 4 at el toro loco, 2 o'clock
      any openings at nobu thursday for 2
      dinner for six at the fox and hound, half seven
      make a resevation at ihop for 10am
      private dining at maison verte for mum's 60th
      we need a high chair and 3 seats at chili's at 5
      afternoon tea at bettys for three
      hold two stools at the oyster bar
      lunch at tandoori nights, 5 heads, 12:30
      is my reservation at red lobster confirmed
      what time did i book the copper kettle for
      check my booking at trattoria nonna
      did benihana get our party of 9
      look up my spot at smokey joe's tonight
      cancel my reservation at tgi fridays
      we can't make it to la petite maison, call it off
      drop the 8pm at ruth's chris
      scrap saturday's booking at the thai orchid
      push our dishoom booking to 9
      tell mama rosa's we'll be 4 not 6
      i'm starving
      craving dumplings so bad
      is a flat white stronger than a cappuccino
      pineapple on pizza yes or no
      what's in a negroni
      what's the soup of the day at panera
      got any ideas for leftover turkey
      best ipa for a barbecue
      tacos or burgers tonight
      how spicy is vindaloo
      two pad thai and spring rolls for pickup
      does five guys do gluten free buns
      i could murder a bacon sandwich
      what are the reviews like for the salty pig
      happy hour spots nearby
      how long to marinate ribs
      oat milk tastes like cardboard
      what dessert goes with paella
      is there a dress code at le bernardin
      I would like to book Osteria Bellini for seven guests at eight.
    `,
    zh: `
      订个今晚七点四个人的位子
      帮我订个包厢，周五晚上十个人
      取消餐厅的订位
      点份外卖
      附近有什么好吃的
      红烧肉怎么做
      中午吃啥
      帮我点三杯奶茶
      海底捞现在要排几桌
      把晚饭的订座改到八点
      那家日料明天中午还有位吗
      年夜饭订一桌
      推荐个适合请客的本帮菜馆
      大闸蟹蒸几分钟
      帮我book个table，两位
      周末brunch去哪家
      幫我訂位，六點兩個人
      番茄炒蛋的食譜
      定个餐听靠窗的位置
      我的外卖到哪了
      订个生日蛋糕，明天下午送到
      饭店预订再加两个人
      肯德基几点关门
      冰箱里只有鸡蛋能做什么
      来杯冰美式
      火锅店包间有最低消费吗
      订外婆家，六个人，晚上八点
      明天七点半翠湖轩四位
      今晚西贝帮我留五个人的
      周六想去老王记，两位
      鼎泰丰中午一点八个人
      聚福楼16号十二位
      绿茶今晚还坐得下七个人吗
      预约必胜客周日十一点，三大一小
      帮我在太二取个号
      给我妈过寿，订松鹤楼的雅间
      book一下Wagas，2位12点
      週五晚上春水堂四位
      定全聚得六点三个人
      我在南京大牌档订的是几点
      查下望江阁的预约成功没
      小南国那边确认了吗
      取消今晚蜀香园的预订
      巴奴去不了了，帮我退掉
      把大董的预约推到九点
      跟渔家灯火说一声我们改四个人
      饿死了
      好想吃小笼包
      拿铁和澳白哪个浓
      豆腐脑吃甜的还是咸的
      莫吉托里都有啥
      晚上烧烤还是麻辣烫
      螺蛳粉真上头
      排骨要腌多久
      两份炒河粉打包自取
      喜茶出什么新品了
      那家烤鱼评价怎么样
      吃羊肉配什么酒
      附近哪有夜宵
    `,
    pl: `
      zarezerwuj stolik dla 4 osób na 19
      zamów pizzę
      gdzie dobre sushi w okolicy
      przepis na żurek
      odwolaj rezerwacje w restauracji
      stolik dla dwojga na sobotę wieczór
      co zjeść na obiad
      jak zrobic ciasto na pierogi
      czy w tej knajpie jest wolny stolik o 20
      zamow mi kebaba z dostawa
      ile gotować jajko na miękko
      przesuń rezerwację stolika na 21
      wegańskie miejsca na Mokotowie
      do ktorej otwarta jest pizzeria
      co ugotować z cukinii
      zabukuj lożę w pubie na 8 osób
      jakie wino do ryby
      gdzie moje zamowienie z glovo
      sernik bez pieczenia
      poleć restaurację na rocznicę
      ile kalorii ma schabowy
      brunch w niedziele, miejsce dla 5
      czym zastąpić masło w cieście
      menu w barze mlecznym
      zamów tort na urodziny mamy
      przpis na nalesniki
      zarezerwuj U Stefana na 20 dla sześciu osób
      Złota Czapla jutro 19:30, cztery osoby
      wcisnij nas dzis do Sphinxa, bedzie piatka
      dwie osoby w Starym Młynie w piątek w południe
      rezerwacja w Pizza Hut na 18 dla trojga
      czy w Casa Pepita zmieści się dziś siedem osób
      zaklep Manekina na 13, osiem osob
      kolacja Pod Lipami dla dwunastu, szesnastego
      ogródek w Bella Napoli dla 4 na czternastą
      obiad po chrzcinach w Karczmie Sowa, 20 gości
      book Sakura na 21 dla dwojga
      zarezrwuj Zapiecek na niedziele
      na którą mam rezerwację w Miedzianym Garnku
      czy Trattoria Nonna potwierdziła
      sprawdz moja rezerwacje w Whiskey in the Jar
      anuluj dzisiejszą rezerwację w Czerwonym Wieprzu
      nie dotrzemy do Tajskiej Orchidei, odwolaj
      przełóż Bombaj Masalę na dziewiątą
      daj znać w Mamma Rosa że będzie nas czworo
      umieram z głodu
      ale bym zjadla pierogow
      flat white mocniejsze od cappuccino?
      ananas na pizzy tak czy nie
      z czego jest negroni
      burger czy ramen na wieczor
      jakie piwo na grilla
      jak długo marynować żeberka
      dwa pad thaie na wynos
      majonez kielecki rządzi
      jakie opinie ma Tłusta Gęś
      gdzie na drinka w poblizu
      co zrobić z resztek bigosu
      mleko owsiane smakuje jak karton
    `,
  },
  '@other/banking': {
    en: `
      what's my bank balance
      how much is in my checking account
      pay my electricity bill
      transfer $200 to savings
      when is my credit card payment due
      cancel my debit card
      status of my loan application
      tesla stock price
      convert 100 dollars to euros
      how much did i spend on groceries last month
      show my recent card transactions
      what's the mortgage rate right now
      send 50 quid to my brother
      what's my credit score
      bitcoin price today
      increase my overdraft limit
      dispute a charge on my visa
      how much do i owe on my car loan
      should i invest in index funds
      what's my routing number
      how much is an iphone
      set up a standing order for rent
      has my amazon refund hit my card
      acount balance savings
      how many reward points are on my amex
      nearest atm
      what's the pound worth in yen
      cancel my netflix subscription
      price of gold
      status of my car insurance claim
      freeze my mastercard
      what's the apr on my store card
      order a new chequebook
      how much interest did my isa earn
      move 300 from current to joint
      did my rent go out
      when is my water bill due
      minimum payment on my discover card
      i forgot my atm pin
      why was my card declined at the supermarket
      venmo 20 to my roommate
      how is my portfolio doing
      sell 15 shares of nvidia
      open a savings account for my daughter
      what's my daily withdrawal limit
      tell my bank i'm going abroad
      how long does a wire take to clear
      what's left on my student loan
      download my chase statement
      stop the direct debit to the phone company
      there's a payment i don't recognise on paypal
      redeem my cashback
      am i over my grocery budget
      how much is left on my gift card
      refinance my house
      swift code for barclays
      has my replacement bank card shipped
      does monzo charge foreign fees
      how many pesos for 80 dollars
      is the dow up
      deposit a check by photo
      pay off my klarna
      get me a quote for home insurance
      hw much is my gas bill
      am i preapproved for a mortgage
      move 200 from savings into my current account
      whats the minimum payment on my visa this month
      freeze my debit card i think i left it at the pub
      pay the gas bill from the joint account
      there's a 39.99 charge on my statement i don't recognise and i want to dispute it with the bank
      raise my overdraft limit
      how much is left on my mortgage
      venmo my sister forty bucks
      set up a standing order to my landlord on the 1st
      what's my credit score looking like
      need the routing number for my chase account
      atm swallowed my card
      cancel the direct debit for the gym
      how many reward points on my amex
      has the cheque i paid in cleared
      order me a new chequebook
      tell my bank i'll be in portugal so they dont block the card
      what apr am i paying on the car loan
      sell ten of my apple shares
      forgot my online banking pin
      what's my crypto wallet balance
      buy 200 dollars of bitcoin
      sell half my solana
      has my Coinbase withdrawal gone through
      move my usdt from Binance to my ledger
      how is my share portfolio doing
      what exchange rate does Revolut charge me
      send 500 euros to my brother through Wise
      order some Swiss francs from my bank
      does my Visa have foreign transaction fees
      was my mortgage application approved
      how much interest did my savings earn this year
      download last month's Barclays statement
      pay the electricity bill
      cancel the direct debit for Netflix
      freeze my debit card
      what's left on my Amazon gift card
      venmo Tasha 25 for the birthday present
      check my credit score
      how much do I still owe on my student loan
      there's a 90 dollar charge from a shop I've never been to, dispute it with Chase
      what's my daily atm limit
      status of my car insurance claim with Geico
      how much did I spend on groceries in May
      set up a standing order for the rent
      any pending transactions on my paypal
      how long does a cheque take to clear
      redeem my cashback rewards
    `,
    zh: `
      我银行卡里还有多少钱
      查下支付宝余额
      信用卡这个月要还多少
      给我妈转两千
      帮我交电费
      房贷利率现在多少
      茅台今天股价
      100美元换多少人民币
      我的基金亏了多少
      花呗几号还款
      挂失我的储蓄卡
      昨天那笔转账到了吗
      我的贷款申请批了吗
      取消自动扣款
      金价多少一克
      话费余额
      上个月我刷卡花了多少
      定期存款哪家利息高
      比特币涨了没
      我的credit card额度多少
      查下银行account balance
      我的帳戶餘額
      日幣匯率多少
      信用卡帐单察一下
      最新款iPhone多少钱
      交通卡里还剩几块
      怎么查个人征信
      淘宝退款到账没
      车贷还剩几期
      帮我买五百块理财
      冻结我的招行卡
      余额宝昨天收益多少
      房租扣了没
      燃气费哪天截止
      白条最低还款多少
      取款密码忘了
      超市刷卡为啥被拒
      微信转室友五十
      我的股票今天咋样
      卖掉两百股宁德时代
      给女儿开个储蓄账户
      ATM一天最多取多少
      跨境汇款几天到
      助学贷款还欠多少
      导出建行流水
      信用卡积分换礼品
      购物卡里还剩多少
      想提前还房贷
      工行的swift code
      大盤漲了嗎
      帐单分其手续费多少
      从余额宝转两千到银行卡
      信用卡这期最低还款多少
      储蓄卡好像丢了赶紧挂失
      帮我把家里电费交了
      招行账单上有一笔三百九十九的扣款我完全没印象，想找银行申诉
      花呗额度能提吗
      房贷还剩多少本金
      微信给我妹转五百
      每月一号自动给房东打房租
      查下我的征信
      我这张工行卡开户行是哪
      取款机吞卡了
      把视频会员的自动扣款关了
      信用卡积分能换啥
      我那笔定期啥时候到期
      想去银行换点日元要预约吗
      手机银行转账限额调高点
      车贷提前还要不要违约金
      把手里的基金赎回一半
      网银密码输错被锁了
      我招行卡里还剩多少钱
      给我妈转两千块
      这期信用卡账单哪天还
      花呗额度怎么提
      房贷提前还款要违约金吗
      工行三年定期利率多少
      余额宝昨天收益
      帮我买五百块的比特币
      把币安账户里的USDT提出来
      我的以太坊钱包余额
      用手机银行换一千美元现钞
      境外刷visa卡收多少手续费
      往英国汇学费几天到账
      淘宝退款怎么还没退到卡上
      储蓄卡丢了赶紧挂失
      查下我支付宝上个月花了多少
      微信零钱提现限额
      我买的基金今天亏了多少
      把手里的宁德时代全卖掉
      信用卡积分能兑什么礼品
      ATM一天最多取多少现金
      关掉视频会员的自动扣款
      有一笔888的消费不是我刷的
      想给闺女开个存压岁钱的账户
      个人征信报告在哪查
      交一下家里的电费
      建行网点周六能办开户吗
      我的车险该续保了，比比价
      借呗申请批下来没有
    `,
    pl: `
      ile mam na koncie
      saldo rachunku oszczędnościowego
      przelej 200 zl mamie
      zapłać rachunek za prąd
      zablokuj moją kartę kredytową
      kurs euro dzisiaj
      ile to 100 dolarow w zlotowkach
      jaka będzie rata kredytu na 400 tysięcy
      notowania Orlenu
      po ile bitcoin
      historia transakcji w mbanku
      status mojego wniosku kredytowego
      anuluj zlecenie stale
      jaki mam limit na karcie
      kod blik
      najlepsza lokata
      kiedy termin splaty karty
      ile wydałem w biedronce w tym miesiącu
      cena złota
      czy warto kupić obligacje
      zapomnialam pinu do karty bankowej
      gdzie najbliższy bankomat
      ile zostało mi do spłaty hipoteki
      czy sklep zwrocil mi juz pieniadze za buty
      wyciąg z banku za marzec
      ile kosztuje nowy iphone
      zrezygnuj z subskrypcji netflixa
      balance na revolucie
      kiedy zapłacić czynsz
      jakie sa stopy procentowe
      zastrzeż moją visę
      ile odsetek naliczyło mi konto
      czy czynsz juz zszedl
      do kiedy rachunek za wodę
      minimalna spłata kredytówki
      czemu odrzucilo mi karte w lidlu
      wyślij współlokatorce 50 na telefon
      jak stoi mój portfel akcji
      sprzedaj 15 akcji CD Projektu
      zaloz konto dla corki
      jaki mam dzienny limit wypłat z bankomatu
      ile idzie przelew zagraniczny
      pobierz wyciag z PKO
      cofnij polecenie zapłaty za kablówkę
      nie poznaję transakcji na paypalu
      odbierz cashback
      ile zostalo na karcie podarunkowej
      chcę nadpłacić kredyt
      kod swift ING
      wig20 rośnie?
      jaka mam zdolnosc kredytowa
      przerzuć 500 z oszczędnościowego na bieżące
      jaka minimalna spłata karty kredytowej w tym miesiącu
      zastrzeż mi kartę, chyba została w knajpie
      zapłać rachunek za gaz ze wspólnego konta
      na wyciągu z mbanku mam 149 zł których nie kojarzę i chcę to reklamować w banku
      zwiększ mi debet
      ile zostało do spłaty hipoteki
      wyślij siostrze stówę blikiem
      ustaw zlecenie stałe na czynsz
      sprawdź mnie w BIK
      podaj iban i swift mojego konta w pko
      bankomat połknął mi kartę
      wyłącz polecenie zapłaty za siłownię
      ile cashbacku mi się nazbierało
      kiedy kończy mi się lokata
      doładuj revoluta za 200
      podnieś limit płatności zbliżeniowych
      jakie mam oprocentowanie kredytu na auto
      sprzedaj moje akcje orlenu
      zablokowalem sobie logowanie do banku
      ile mam na koncie w mBanku
      wyślij blikiem pięć dych do Kaśki
      kup bitcoina za 500 zł
      pokaż saldo portfela na Binance
      jak wypłacić krypto z giełdy na rachunek
      sprzedaj połowę mojego ethereum
      Wymień 300 euro na złotówki w Revolucie.
      jaką prowizję bierze mój bank za przewalutowanie
      kiedy schodzi rata hipoteki
      ile mi jeszcze zostało kredytu do spłaty
      podnieś dzienny limit wypłat z bankomatu
      Czy zwrot z Zalando już wpłynął?
      historia transakcji z ING za marzec
      załóż lokatę na pół roku
      ustaw stałe zlecenie na czynsz
      Zapłać rachunek za gaz.
      anuluj wczorajszy przelew do spółdzielni
      zapomniałem pinu do debetówki
      jak złożyć wniosek o wakacje kredytowe w PKO
      ile wydałem kartą na zakupy spożywcze
      Ktoś mi ściągnął w nocy dwieście złotych z rachunku, a ja niczego nie kupowałam, jak to zareklamować w banku?
      jaki jest mój numer IBAN
      otwórz konto walutowe w dolarach
      ile zarobiły moje ETF-y na XTB
      dopłać tysiaka na moje IKE
      sprawdź moją zdolność w BIK
      Czy przyszło już 800 plus?
      gdzie najbliższy wpłatomat Santandera
      kiedy wygasa moja visa z Aliora
    `,
  },
  '@other/devices': {
    en: `
      set an alarm for 6:30
      timer for 10 minutes
      remind me to call mum at 5
      play some jazz
      call my wife
      text dad that i'm running late
      add milk to my shopping list
      what's on my to-do list
      turn off the living room lights
      set the thermostat at home to 21
      where's my amazon package
      cancel my 7am alarm
      skip this song
      turn the volume up
      status of my order
      track parcel 8841203
      remind me tomorrow to take the bins out
      lock the front door
      how much battery do i have left
      find my phone
      snooze for five more minutes
      clear my reminders
      start the robot vacuum
      read my latest texts
      cancel my shoe order
      set a remnder for friday
      put on my workout playlist
      cross laundry off my list
      email Priscilla that the photos are ready
      send an email to my landlord about the leak
      text Marcus happy birthday
      whatsapp my sister i'm outside
      reply to mum saying yes
      message Fiona and ask if she wants pizza
      any new mail in my gmail
      forward that picture to grandma
      shoot Desmond a text that i've got the keys
      facetime my nephew
      play my voicemail
      put granny's birthday in my calendar
      add yoga to my personal calendar on sunday
      delete the barbecue from my phone calendar
      when is the school play on the family calendar
      remind me to defrost the chicken
      nudge me in an hour to take my pills
      what reminders have i set for tonight
      wake me at quarter to six
      make a note that the spare key is under the pot
      start the car and warm it up
      how much fuel is in my tank
      check my tyre pressure
      where did i park
      is the car charged yet
      navigate home avoiding tolls
      pop the trunk
      close the bedroom blinds
      preheat the oven to 200
      did i leave the iron on
      dim the lamp in the dining room
      show the doorbell camera
      run the sprinklers for 20 minutes
      is the washing machine done
      arm the house alarm
      make the kids' room warmer
      switch the tv to channel 4
      pair my earbuds
      resume my podcast
      put my phone on do not disturb
      start a stopwatch
      how did i sleep according to my watch
      reorder dog food
      trun on the porch light
      share my location with my husband
      dim the living room lights to 30 percent
      wake me at quarter past six
      turn the heating down when i leave the house
      schedule the robot hoover for ten
      is the garage door shut
      skip this track
      put oat milk on the shopping list
      hands are covered in dough, ring mum on speaker
      how much battery has my watch got
      cancel tomorrow's alarm
      tv off
      lock the front door and arm the cameras
      switch my phone to do not disturb
      play the news on the kitchen speaker
      put mum's birthday in my phone calendar
      remind me to give the dog his tablet at eight
      wake me at half five on weekdays
      set the bedroom to 19 degrees
      email grandma the holiday photos
      read out my new gmail messages
      text Olly that I'm outside
      add wrapping paper to the shopping list
      how many steps have I done today
      what was my sleep score last night
      start the robot vacuum in the dining room
      where's the tv remote
      is the front door locked
      put on some study music
      skip this podcast episode
      how much battery is left on my earbuds
      switch my watch to a 24 hour clock
      call the vet on speakerphone
      clear all my alarms for Saturday
      open the calculator app
      turn on do not disturb until morning
      start a countdown to Christmas on my ipad
      warm up the car
    `,
    zh: `
      定个明早七点的闹钟
      倒计时十分钟
      三点提醒我喝水
      放首周杰伦的歌
      给我老婆打电话
      发短信告诉我爸我晚点回
      购物清单里加上牛奶
      把客厅灯关了
      我的快递到哪了
      取消明天的闹钟
      音量调大点
      我的待办清单上有什么，买菜那个
      家里空调开到26度
      淘宝订单发货了吗
      让扫地机器人开始扫
      下一首
      手机还有多少电
      set个timer，五分钟
      play一下我的歌单
      設定六點半的鬧鐘
      提醒我晚上倒垃圾
      订个闹中八点
      取消我的京东订单
      把闹钟往后推半小时
      打开手电筒
      我今天走了多少步
      备忘录记一下周六取干洗
      给我闺蜜发个微信
      发邮件给房东说水管漏了
      给阿芳发短信祝她生日快乐
      微信告诉我姐我到楼下了
      回我妈一句好的
      给赵磊写封email说照片洗好了
      跟外婆视频
      把奶奶生日加到我的日历
      手机日历里删掉周日的烧烤
      家庭日程里家长会是哪天
      一小时后叫我吃药
      今晚我设了哪些提醒
      五点三刻叫醒我
      远程启动车子热一下
      油箱还剩多少油
      我车停哪了
      导航回家不走高速
      打开后备箱
      拉上卧室窗帘
      烤箱预热两百度
      洗衣机洗完了没
      看下门口摄像头
      儿童房调暖和点
      电视换到中央五套
      连上我的蓝牙耳机
      手機開勿擾
      打开热水气
      把位置共享给我老公
      客厅灯调暗一点
      明早六点一刻叫我起床
      放首跑步听的歌
      我出门以后把空调关了
      让扫地机十点开始干活
      窗帘拉上
      切下一首
      连一下蓝牙耳机
      购物清单里加上酱油
      手上全是面，帮我开免提打给我妈
      手表还剩多少电
      明天的闹钟取消
      电视声音小点
      热水器提前烧上
      手机开勿扰模式
      定个明早六点半的闹钟
      提醒我晚上给猫喂药
      倒计时二十五分钟
      把卧室的灯调暗点
      客厅空调开到26度
      音量小一点
      给老婆打个电话
      发微信告诉我妈今晚不回去吃
      购物清单里加上鸡蛋和狗粮
      在手机日历上记一下奶奶的生日
      打开我的QQ邮箱
      手机还剩多少电
      让扫地机器人去打扫小房间
      手表上昨晚的睡眠数据
      导航去最近的加油站
      把电视切到新闻频道
      家里门锁好了没
      蓝牙连一下耳机
      周末的闹铃全部取消
      车子还能跑多少公里
      热水器预约到九点
      暂停播客
      到商场的时候提醒我买礼物
    `,
    pl: `
      ustaw budzik na 6:30
      minutnik na 10 minut
      przypomnij mi o 17 o odebraniu dziecka
      pusc jakas muzyke
      zadzwoń do mamy
      wyślij sms do żony że się spóźnię
      dodaj mleko do listy zakupow
      zgaś światło w salonie
      gdzie jest moja paczka z inpostu
      status zamówienia z allegro
      anuluj alarm na jutro
      co mam na liscie todo
      ścisz
      następna piosenka
      ustaw termostat w domu na 21 stopni
      ile mam baterii
      znajdź mój telefon
      wlacz odkurzacz
      skasuj przypomnienie o podlewaniu
      odpal playlistę na spotify
      przestaw budzik o pol godziny
      czy zamknąłem garaż
      anuluj zamówienie z zalando
      przeczytaj moje smsy
      wlacz tryb samolotowy
      ile kroków dziś zrobiłam
      set timer 25 min
      zrób zdjęcie
      wyślij maila do właściciela mieszkania że cieknie kran
      napisz do Bożeny sms z życzeniami
      daj znac siostrze na whatsappie ze stoje pod blokiem
      odpisz mamie że tak
      mail do Ryszarda: zdjęcia są gotowe
      odsluchaj poczte glosowa
      wpisz imieniny babci do mojego kalendarza
      usun grilla z kalendarza w telefonie
      kiedy jasełka w rodzinnym kalendarzu
      za godzinę przypomnij o tabletkach
      jakie mam remindery na wieczor
      obudź mnie za piętnaście szósta
      odpal auto i nagrzej
      ile mam paliwa w baku
      gdzie zaparkowałam
      prowadz do domu bez autostrad
      otwórz bagażnik
      opuść rolety w sypialni
      rozgrzej piekarnik do 200
      czy pralka skonczyla
      pokaż kamerę przy furtce
      podkręć ogrzewanie w pokoju dzieci
      przelacz tv na dwojke
      sparuj słuchawki
      wznów podcast
      wlacz zraszacze na kwadrnas
      udostępnij mężowi moją lokalizację
      przygaś światło w salonie
      obudź mnie kwadrans po szóstej
      puść coś do biegania
      skręć ogrzewanie jak wyjdę z domu
      zaplanuj odkurzanie na dziesiątą
      czy brama garażowa jest zamknięta
      dopisz masło do listy zakupów
      mam ręce w cieście, zadzwoń do mamy na głośnym
      ile baterii ma zegarek
      skasuj jutrzejszy budzik
      zgaś telewizor
      wycisz mi telefon
      nastaw budzik na 5:40
      Przypomnij mi wieczorem o tabletce dla psa.
      dopisz urodziny babci do kalendarza w telefonie
      odliczaj kwadrans na makaron
      zgaś światło w dużym pokoju
      ustaw w sypialni 20 stopni
      Puść radio z wiadomościami.
      ścisz głośnik
      wyślij smsa do mamy że się spóźnię
      otwórz gmaila na tablecie
      przeczytaj nowe wiadomości z whatsappa
      Dodaj papier do prezentów do listy zakupów.
      ile kroków dziś zrobiłem
      jaki mam puls według zegarka
      zadzwoń do weterynarza na głośnomówiącym
      włącz tryb nie przeszkadzać do rana
      ile zostało baterii w słuchawkach
      Niech odkurzacz posprząta pokój dzieci.
      zaplanuj pranie na szóstą
      wycisz powiadomienia z instagrama
      nagraj dzisiejsze Fakty na dekoderze
      następny kawałek na spotify
      Nagrzej auto, wychodzę za dziesięć minut.
    `,
  },
  '@other/world': {
    en: `
      what's the weather tomorrow
      will it rain on friday
      today's headlines
      who won the match last night
      how's traffic on the m25
      what time is it in tokyo
      what's today's date
      how much does a nurse earn on average
      how many vacation days do google employees get
      who's the ceo of microsoft
      when's the super bowl
      premier league table
      latest on the election
      is it snowing in boston
      average software engineer salary in london
      is amazon laying people off
      what time does walmart close
      when is sunset
      nba scores
      how hot is it outside
      any delays on the subway
      what's apple announcing this week
      wether forecast for the weekend
      time difference between sydney and la
      what do pilots get paid
      how long is the drive to philadelphia right now
      what's on at the cinema
      does netflix let its staff work remotely
      pollen count today
      what's the inflation rate
      do i need an umbrella today
      is it going to pour later
      chance of showers on tuesday
      when will this drizzle stop
      is it raining in manchester
      how much rain fell overnight
      any storms due this week
      should i wear a coat
      will monday be dry
      how windy is it at the coast
      frost tonight?
      what's the high in phoenix
      is it sunny out
      ten day outlook for oslo
      how humid is singapore right now
      will it clear up by the afternoon
      gonna rian tmrw?
      is the heatwave over yet
      uv index at noon
      wet weekend ahead?
      how many people live in jakarta
      what's the population of nigeria now
      how many residents does ohio have
      is india bigger than china by headcount
      number of inhabitants in zurich
      who is the prime minister of japan
      how old is taylor swift
      what is elon musk's net worth
      who is beyonce married to
      where is the king this week
      how much does ronaldo make a year
      who manages liverpool now
      is the pope ill
      who is the mayor of toronto
      what is barack obama doing these days
      when is diwali celebrated in india this year
      what are the national holidays in brazil
      when is golden week in japan
      is bastille day a big deal in france
      what date is canadian thanksgiving
      which country has the most public holidays
      when does mexico mark independence day
      do shops shut for songkran in thailand
      when is carnival in rio
      when are the next olympics
      who got best picture at the oscars
      was there an earthquake in chile
      unemployment figures for spain
      are french rail workers on strike
      who's on pole for the grand prix
      how bad is the m25 right now
      any accidents on my way to work
      is the brooklyn bridge closed this weekend
      traffic to the airport at 5ish
      roadworks on the a14 finished yet
      what time should i leave to beat rush hour on the 405
      been sat at the same junction for twenty minutes and nothing is moving, what's happened on the ring road
      are the motorways gritted this morning
      is the tunnel still backed up
      how long's the drive into town with current congestion
      do i need a brolly today
      temp outside rn
      is it gonna snow overnight in denver
      bank holiday weekend forecast
      pollen count tomorrow
      i've got washing on the line and won't be home till six, is it going to stay dry
      when does the heatwave break
      wind speed at the coast saturday
      has the hurricane made landfall
      what time is sunset this evening
      who won the arsenal game
      lakers schedule this week
      which team is top of the bundesliga
      is salah leaving liverpool
      f1 quali results
      cricket score pls
      what time's kick off for the england match
      who's the new manager at chelsea
      are the yankees playing at home tonight
      missed the tennis because of a late meeting, did alcaraz get through
      what's in the news this morning
      any breaking headlines from Europe
      is the story about the senator resigning true
      latest updates on the earthquake
      read me today's business news
      did the government announce anything about fuel tax
      was that celebrity death a hoax
      what's trending on twitter
      is Amazon hiring near me
      job openings at the BBC
      how do I apply to work at NASA
      what do Google engineers get paid
      does Starbucks give baristas health insurance
      how many people did Meta lay off
      warehouse vacancies in Leeds
      what are the perks of working for Emirates
      is Deloitte a good employer
      US unemployment rate right now
      how much did Tesla earn last quarter
      when does Nvidia report earnings
      Walmart annual revenue
      is Spotify profitable yet
      Microsoft share price
      what dividend does Shell pay
      who owns Instagram
      biggest company in the world by market cap
      how big was the Goldman Sachs chief's bonus
      who is the ceo of Coca-Cola
      who's the president of Brazil
      who heads the United Nations
      name the current German chancellor
      who manages Liverpool these days
      who works in the White House press office
      who is second in command at the Pentagon
      how many employees does Samsung have
      who sits on the board of Disney
      who's in charge of the World Bank
      who is Japan's finance minister
      where does Sundar Pichai work
      what's Messi's salary
      what's the date today
      what week number is it
      what time is it in Sydney
      when is the next full moon
      when do the clocks go back
      what day is the Super Bowl
      how long until the next Olympics
      price of gold per ounce today
      cheapest petrol around here
      how much is the new iPhone
      what's the dollar to euro rate
      convert 300 pounds to yen
      is the zloty getting stronger
      how many rupees for fifty bucks
      what is bitcoin trading at
      why is dogecoin down today
      ethereum price forecast this month
      what time does Costco close
      is Tesco open on Easter Sunday
      Ikea opening hours Saturday
      pharmacy open late near me
      does the post office shut for lunch
      when does the mall open on Boxing Day
      is Aldi working tomorrow
      are the train drivers still on strike
      is there a measles outbreak in Texas
      when are the Black Friday sales starting
      nearest emergency vet
      who won the election in Argentina
    `,
    zh: `
      明天上海天气怎么样
      今天会下雨吗
      台风什么时候登陆
      今天有什么新闻
      昨晚申花赢了吗
      延安高架堵不堵
      纽约现在几点
      今天几号
      程序员平均工资多少
      腾讯年终奖发几个月
      阿里有多少员工
      世界杯什么时候开赛
      今天空气质量
      二号线末班车几点
      苹果公司的CEO是谁
      热搜第一是什么
      美国大选结果
      NBA今天的比分
      周末的weather如何
      Google的员工有几天年假
      倫敦現在幾點
      今天氣溫幾度
      明天天汽
      上海的医生一年能挣多少
      特斯拉最近裁员了吗
      最近有什么电影上映
      油价又涨了吗
      华沙冷不冷
      开车到虹桥要多久
      今天几点日落
      出门要带伞吗
      这雨啥时候停
      周二降水概率多大
      杭州在下雨不
      晚点会不会有雷阵雨
      出梅了没
      要穿秋裤吗
      这周会降温吗
      海边风大不大
      下午能放晴吗
      明天有雪没
      週末會不會下大雨
      今天紫外现强吗
      重庆有多少人口
      雅加达住了多少人
      印度人口超过中国了吗
      日本首相是谁
      刘德华多大了
      马斯克身家多少
      C罗年薪多少
      国足现在主教练是谁
      Taylor Swift最近在干嘛
      印度排灯节是哪天
      巴西有哪些法定节日
      日本黄金周放几天
      哪个国家假期最多
      泰国泼水节什么时候
      下届奥运会在哪办
      智利是不是地震了
      法国铁路又罢工了？
      延安高架现在堵不堵
      上班路上有没有事故
      今天限行尾号是几
      五点去浦东机场路况咋样
      中环那段修路修完没
      几点出门能躲开晚高峰
      在这个路口趴了二十分钟一动不动，前面到底出啥事了
      大雾高速封了吗
      过江隧道通了没有
      国庆出城方向车多吗
      出门要带伞不
      外面现在几度
      哈尔滨今晚下雪吗
      五一那几天天气怎么样
      今天pm2.5多少
      被子还晒在阳台上，我六点才能到家，下午不会变天吧
      这波高温啥时候结束
      台风在哪登陆
      明天降温要穿秋裤吗
      今天几点天黑
      国足昨晚赢了没
      湖人这周赛程
      英超现在哪个队排第一
      姆巴佩转会去哪了
      f1上海站排位结果
      乒乓球男单决赛比分
      女排比赛几点开始
      申花新教练是谁
      cba今晚有直播吗
      昨天开会太晚没看成网球，郑钦文晋级了吗
      今天有什么国际新闻
      来点科技圈的最新消息
      微博热搜第一是啥
      网传某地明天地震是真的假的
      播一下早间财经头条
      那个明星离婚的消息被证实了吗
      美国大选最新民调
      央行今天发了什么公告
      昨晚欧冠谁赢了
      苹果上季度赚了多少钱
      腾讯最新财报营收多少
      英伟达市值现在几万亿
      茅台今年每股分红多少
      特斯拉什么时候公布业绩
      比亚迪一共有多少员工
      亚马逊又裁员了吗
      华为今年年终奖发了多少
      字节跳动是不是取消大小周了
      谷歌员工一周要去几天办公室
      胖东来的员工有多少天假
      京东给骑手交社保吗
      拼多多去年利润涨了没
      微软现在的CEO是谁
      阿里巴巴谁当家
      联合国秘书长叫什么名字
      日本现任首相
      法国总理换人了吗
      世卫组织谁负责
      OpenAI有哪些高管
      雷军手下都有谁
      马斯克管着几家公司
      皇马主教练是哪位
      谁在NASA当局长
      美联储主席年薪多少
      库克的老板是谁
      英国内阁成员名单
      小米最近在招什么岗位
      杭州有没有会计的招聘信息
      今年国考什么时候报名
      深圳程序员平均工资多少
      澳洲打工度假好找活吗
      附近哪家奶茶店招兼职
      空姐一个月能挣多少
      现在哪个行业最缺人
      今天美元兑人民币多少
      一万日元能换几块钱
      欧元最近是涨还是跌
      500港币折合多少人民币
      泰铢实时汇率
      比特币现在什么价
      狗狗币今天又跌了？
      以太坊这周行情
      今日金价多少一克
      92号汽油现在几块一升
      猪肉最近多少钱一斤
      新款iPhone卖多少钱
      成都二手房均价
      山姆超市几点关门
      宜家周日营业吗
      附近有没有24小时药店
      万达广场早上几点开门
      大年初一沃尔玛上班不
      邮局中午休息吗
      优衣库今天营业到几点
      故宫周一闭馆吗
      今年双十一活动几号开始
      世界杯赛程表
      伦敦现在几点了
      冰岛的人口有多少
      瑞典人平均每周工作几小时
    `,
    pl: `
      jaka jutro pogoda
      czy bedzie padac w weekend
      kto wygrał wczorajszy mecz
      wiadomości ze świata
      korki na trasie lazienkowskiej
      która godzina w Tokio
      jaki dziś dzień
      ile zarabia programista w Polsce
      kiedy gra Legia
      ile urlopu mają pracownicy google
      srednia krajowa
      co się dzieje w sejmie
      smog w Warszawie dzisiaj
      kto jest prezesem microsoftu
      wyniki lotto
      czy metro jezdzi normalnie
      o której zachód słońca
      tabela ekstraklasy
      jakie benefity daje amazon
      ile stopni na dworze
      pensja pielęgniarki w Niemczech
      kiedy sa wybory
      jak poszło Świątek
      czy w niedzielę sklepy są otwarte
      zwolnienia w tesli, o co chodzi
      co grają w kinach
      pogdoa w gdansku
      jaka data jest teraz w Australii
      breaking news
      ilu ludzi zatrudnia biedronka
      brać dziś parasol?
      kiedy przestanie lac
      jaka szansa na opady we wtorek
      czy w Olsztynie pada
      idzie burza?
      dlugo jeszcze ta mzawka
      trzeba ciepłą kurtkę?
      będzie w nocy przymrozek
      mocno wieje nad morzem?
      rozpogodzi sie po poludniu?
      sypnie jutro śniegiem
      kiedy koniec upałów
      bedzie dzis deszzc
      ilu mieszkańców ma Szczecin
      ile osob mieszka w Dzakarcie
      liczba ludności Nigerii
      kto jest premierem Japonii
      ile lat ma Maryla Rodowicz
      jaki majatek ma Elon Musk
      ile zarabia Lewandowski
      kto teraz trenuje Liverpool
      z kim jest Taylor Swift
      kiedy w Indiach jest Diwali
      jakie swieta panstwowe ma Brazylia
      kiedy golden week w Japonii
      który kraj ma najwięcej dni świątecznych
      kiedy karnawal w Rio
      gdzie następne igrzyska
      było trzęsienie ziemi w Chile?
      czy francuscy kolejarze strajkuja
      korki na zakopiance teraz
      jakieś wypadki po drodze do pracy
      czy most Poniatowskiego jest zamknięty w weekend
      jak się jedzie na Okęcie koło piątej
      skończyli już remont na A4
      o której wyjechać żeby ominąć szczyt
      stoję dwadzieścia minut w tym samym miejscu i nic nie rusza, co się stało na obwodnicy
      ślisko dziś na drogach?
      S8 dalej stoi?
      duża kolejka na bramkach na A2
      brać parasol
      bedzie sypac w nocy w Zakopanem
      prognoza na majówkę
      jaki dziś smog w Krakowie
      pranie wisi na balkonie a wrócę dopiero o szóstej, nie lunie do tego czasu
      kiedy odpuszczą te upały
      mocno wieje nad morzem w sobotę?
      idzie burza na Warszawę?
      o której dziś zachód słońca
      kto wygrał Legia Lech
      terminarz siatkarzy na ten tydzień
      który zespół prowadzi w bundeslidze
      czy Lewandowski odchodzi z Barcelony
      wyniki kwalifikacji f1
      jak poszło naszym w skokach
      o której mecz reprezentacji
      kto został trenerem Widzewa
      żużel dzisiaj wynik
      przez późne spotkanie przegapiłem tenis, Świątek przeszła dalej?
      co nowego na świecie
      Podaj najważniejsze wiadomości z kraju.
      co dziś ogłosił rząd
      są jakieś nowe doniesienia o powodzi na południu
      najświeższe newsy z Ukrainy
      Czy to prawda, że Sejm wczoraj przegłosował nowy podatek?
      nagłówki z onetu
      kto prowadzi w sondażach
      oferty pracy dla kierowcy w Poznaniu
      Czy Allegro teraz rekrutuje?
      ile zarabia kasjerka w Lidlu
      jakie benefity mają pracownicy Google
      Ile urlopu dają w Amazonie?
      czy w microsofcie wrócili do biur
      praca sezonowa w Norwegii stawki
      jakie podwyżki dostaną nauczyciele
      Czy górnicy z JSW dostali czternastkę?
      ile osób zwalnia Intel
      opinie o pracy w Comarchu
      wyniki Orlenu za trzeci kwartał
      Ile zarobiło Apple w zeszłym roku?
      kiedy Nvidia publikuje raport finansowy
      po ile akcje CD Projektu
      czy KGHM wypłaci dywidendę
      jak dziś zamknął się WIG20
      ilu ludzi zatrudnia Volkswagen
      Kto jest prezesem NBP?
      kto teraz rządzi we Włoszech
      kto szefuje OpenAI
      Jak się nazywa obecny kanclerz Niemiec?
      kto jest w zarządzie InPostu
      komu podlega dyrektor NASA
      kto trenuje reprezentację Polski
      Jaką pensję ma Lewandowski?
      kto pracuje w gabinecie prezydenta USA
      kto kieruje ministerstwem zdrowia
      gdzie jest siedziba Samsunga
      po ile dzisiaj euro
      Kurs franka szwajcarskiego na teraz
      250 dolców ile to złotych
      czy funt poszedł w górę od wczoraj
      Jadę w sobotę do Pragi i nie wiem, ile wymienić, po ile chodzi korona w kantorach?
      ile stoi bitcoin
      czemu ethereum dziś leci w dół
      cena złota za gram
      Ile kosztuje teraz litr diesla?
      jaka jest inflacja w tym miesiącu
      po ile metr mieszkania we Wrocławiu
      ile trzeba dać za nowego iphona
      do której otwarta Biedronka
      Czy najbliższa niedziela jest handlowa?
      o której otwierają Castoramę w sobotę
      godziny pracy poczty na Mokotowie
      czy żabka będzie czynna w boże ciało
      Która apteka ma dziś nocny dyżur?
      rossmann w galerii o ktorej zamykaja
      kiedy ferie zimowe w małopolskim
      która godzina jest teraz w Sydney
      Kiedy przestawiamy zegarki?
      w jakim terminie są tegoroczne matury
      dużo jest teraz zachorowań na covid w Polsce
      co aktualnie pyli
      Czy kolejarze jutro strajkują?
      jaki wynik meczu Legii
      kto dostał w tym roku Nobla z ekonomii
      jaka średnia pensja w Szwajcarii
      Czy w Hiszpanii skrócili tydzień pracy?
      kiedy rusza rekrutacja na Jagiellonkę
      będzie mróz w weekend?
    `,
  },
  '@other/knowledge': {
    en: `
      why is the sky blue
      when did world war two end
      what's 15% of 240
      how many days are in a leap year
      capital of australia
      how do vaccines work
      what are the symptoms of diabetes
      can dogs eat grapes
      how often should i change my car's oil
      how do i knit a scarf
      what does ubiquitous mean
      translate good morning into german
      what day of the week was 4 july 1776
      how many weeks in a year
      who wrote pride and prejudice
      how far away is the moon
      square root of 169
      how many hours of sleep do adults need
      why does my cat keep scratching the sofa
      how do i change a flat tyre
      best way to learn guitar
      how many km in a mile
      what's the origin of halloween
      who invented the telephone
      how do i get a wine stain out
      what is photosynthesis
      how much water should i drink a day
      when should i plant tomatoes
      rules of chess
      how do you spell necessary
      how do you say thank you in japanese
      tallest mountain in africa
      why do leaves change colour
      how to balance a chemical equation
      recommend a good book
      how many rooms are in buckingham palace
      why do we have daylight saving
      what mileage does a prius get
      how can i improve my balance for yoga
      how long do tortoises live
      is ibuprofen stronger than paracetamol
      what is a black hole
      how do i tie a tie
      population of canada
      what does my check engine light mean
      how do noise cancelling headphones work
      how to paint a small room
      why is february so short
      who painted the mona lisa
      train for a 10k in eight weeks, how
      convert 70 fahrenheit to celsius
      what's the difference between affect and effect
      how do i house train a puppy
      where does the word salary come from
      how many bones in the human body
      explian quantum computing simply
      what star sign is 9 november
      how does a pendulum clock work
      what caused the fall of the roman empire
      how many players on a rugby team
      how do i descale a kettle
      how do i get rid of fruit flies
      how do i become an air traffic controller
      how do i work out the area of a trapezoid
      how do i apply for a fishing licence
      how do i renew my library card
      how do i stop hiccups
      how do i register to vote
      how do i sharpen garden shears
      how do i read sheet music
      how do i report a pothole to the council
      how do i request a song on the radio
      how do i cancel out fractions
      how do i get a toddler to nap
      how do i change the strings on a violin
      how do i submit a short story to a magazine
      how do i check whether a diamond is real
      how do i make a paper crane
      how do i set up a fish tank
      how do i find true north without a compass
      how many days does it take a chick to hatch
      how many hours do koalas sleep
      how many people survived the titanic
      how many days until the winter solstice
      how many employees does ikea have
      how many teams are in the nhl
      how many minutes in a fortnight
      how many weeks is a horse pregnant
      how many ounces to a gallon
      how many days can a camel go without drinking
      how many people speak swahili
      how many seats does the us senate have
      how many hours did victorian miners work
      how many moons does saturn have
      how many years is medical school
      how many episodes of friends are there
      how many keys on a piano
      how mnay days did apollo 11 last
      how much does a blue whale weigh
      how much do plumbers charge an hour
      how much did the eiffel tower cost to build
      how much protein is in lentils
      how much is a first edition harry potter worth
      how much paint for a garden fence
      how much did roman soldiers get paid
      how much of the earth is ocean
      how much does it cost to raise a child
      how much should a six month old weigh
      how much money is there in the world
      how much time does light need to reach us from the sun
      how much does a vet charge for neutering
      how much screen time is ok for teenagers
      when is the next solar eclipse
      when was the last ice age
      when is the next full moon
      when was the last time vesuvius erupted
      when is halley's comet due back
      when was the weekend invented
      when did paper money first appear
      when is the best time to prune roses
      when was the last moon landing
      when do swallows migrate
      when do babies start crawling
      when is the next meteor shower
      when did the berlin wall come down
      when does a patent expire
      who is the greek god of the sea
      who is batman's butler
      who was the first woman in space
      who is the manager in fawlty towers
      who founded the red cross
      who is on the ten dollar bill
      who reports to a colonel in the army
      who discovered penicillin
      who approves a new pope
      who was in charge of the manhattan project
      who is the patron saint of workers
      who plays the boss in the office
      where can i buy sourdough starter
      where can i see wild puffins
      where can i recycle an old mattress
      where can i learn sign language
      where can i adopt a rabbit
      where can i get my ears pierced
      where do eels breed
      where is the pancreas
      where can i watch old westerns
      where was the first stock exchange
      what is the status of pluto as a planet
      what is the conservation status of the snow leopard
      what is the legal status of antarctica
      what is the best soil for blueberries
      what's the best breed for a small flat
      what is the best opening word in wordle
      what's the best career for an introvert
      what is the average lifespan of a parrot
      what's the average height of a dutch man
      what is the average depth of the atlantic
      what's the average resting heart rate
      what is the half life of carbon 14
      what is the oldest company still trading
      what does an actuary do
      what is the hardest job in the world
      what's a gig economy
      what does llc stand for
      what is the longest day on venus
      what's the history of labor day
      what are the primary colours
      what is a baker's dozen
      what does time is money mean
      can i freeze cooked rice
      can i wash wool at 40 degrees
      can i give my hamster celery
      can i grow an avocado from the stone
      can i swim after getting a tattoo
      can i take antihistamines with alcohol
      can i see mars without a telescope
      can i move a hydrangea in summer
      can i castle out of check
      can i donate blood twice in a month
      is there life on europa
      is there a cure for tinnitus
      is there a word that rhymes with orange
      is there gluten in oats
      is there a sequel to dune
      is there gravity on the space station
      is there a difference between a frog and a toad
      is there a biggest prime number
      find me a synonym for tired
      find me a crochet pattern for a hat
      find me a documentary about whales
      find me a good stretch for hamstrings
      find me a quote about teamwork
      find me a locksmith
      find me a present for a seven year old
      find me the chords to wonderwall
      tell me about the aztecs
      tell me how tides work
      tell me the plot of macbeth
      tell me why we celebrate easter with eggs
      tell me the history of nintendo
      tell me what a hedge fund is
      tell me the boiling point of ethanol
      my basil is turning yellow
      my dog ate a sock, what now
      my bike chain keeps slipping
      my bread never rises
      my son needs help with long division
      my jeans shrank in the wash
      my goldfish is floating sideways
      my dishwasher smells like eggs
      my horoscope for this week
      my grandad's watch loses five minutes a day, why
      my neighbour's tree hangs over my fence
      how long is flu contagious for
      why do people get seasick
      what causes migraines in general
      how long does concrete take to set
      which country first had a minimum wage
      do bees take days off
      list the planets in order
      show me how to juggle
      give me the formula for compound interest
      which team has won the most world cups
      do i need to soak chickpeas
      am i too old to learn ballet
      should i stretch before or after a run
      Could you explain how the Mayan calendar worked?
      whats the diffrence between a lawyer and a solicitor
      how long do you boil an egg for a runny yolk
      whats the offside rule
      my daughter has a school project due tomorrow and wants to know why the sky is blue
      how many ounces in a litre
      vlookup vs xlookup difference
      best way to get red wine out of a carpet
      what does ebitda stand for
      how do bees make honey
      meaning of serendipity
      we were arguing over lunch about whether a tomato is a fruit, settle it
      who invented the weekend
      why do leaves change colour in autumn
      origin of the word salary
      how to say good morning in polish
      17 percent of 340
      how does lbw work in cricket
      reverse a string in python
      my tomato plants have gone yellow while i was away on holiday, what causes that
      what causes inflation, explain like im five
      does intermittent fasting actually work
      what is the purpose of the appendix in the human body
      best sleep schedule for a four month old
      is it safe to leave rice out overnight
      why do leaves turn red in autumn
      who does gordon ramsay work for these days
      how much do premier league referees get paid
      what is monetary policy in simple terms
      which team discovered the structure of dna
      typeerror cannot read properties of undefined reading map
      git says detached head how do i get out of it
      python modulenotfounderror even though i pip installed it
      what causes a segmentation fault in c
      acceptance rate at stanford for international students
      does oxford accept the ib diploma
      which university has the best vet school
      difference between a masters and an mphil
      how do i stop biting my nails
      how many days does it take to form a habit
      do cold showers do anything for your immune system
      normal resting heart rate for a woman of 50
      can you take ibuprofen on an empty stomach
      my left eyelid has been twitching for three days and i've cut down on coffee already, what else causes that
      how long is a cold contagious
      why do cats get sick after eating grass
      foods high in iron vegetarian
      what's the workout split arnold used
      is melatonin habit forming
      how do i descale a nespresso machine
      dishwasher won't drain e24
      why does my roomba keep going back to its dock
      do air purifiers work on pollen
      we just moved into an old house and the radiators are hot at the bottom but cold on top, how do you bleed them
      is an air fryer cheaper to run than an oven
      what is the purpose of the little hole in a padlock
      how does a heat pump work below freezing
      what is a progressive tax
      who invented income tax
      vat vs sales tax whats the difference
      how does inheritance tax work on a house
      why do churches not pay taxes
      what is a tariff and who ends up paying it
      statute of limitations meaning
      can a landlord enter without giving notice
      what does power of attorney let you do
      how does a small claims court work
      is jaywalking illegal in canada
      how long does copyright last after the author dies
      what is double jeopardy
      who is the ceo of nvidia
      where did einstein work before he was famous
      what company does jony ive work at now
      who was the manager of the beatles
      did steve jobs really take a one dollar salary
      who's the head of the world health organization
      what did marie curie win her second nobel for
      who played the boss in the office
      why did britain leave the eu
      what was the open door policy
      were the workers who built the pyramids paid
      what did the marshall plan do
      why did the romans leave britain
      history of halloween as a holiday
      how did people tell the time before clocks
      what's the formula for work done in physics
      how do you balance a redox equation
      why is there a leap year every four years
      what is the purpose of mitochondria
      how do vaccines train the immune system
      how far is the nearest star in light years
      do worker bees ever sleep
      explain quantum entanglement like im five
      what temperature counts as room temperature
      why does salt melt ice
      how does round robin scheduling work in an operating system
      cors policy no access control allow origin header fix
      what is the purpose of a foreign key in sql
      docker container exits with code 137
      what's a pull request
      difference between http 401 and 403
      how do i reverse a linked list
      vlookup returns n/a but the value is there
      how long should i leave hair dye in
      feeding schedule for a labrador puppy
      how do i get red wine out of a wool carpet
      my nan's sourdough always rose beautifully and mine comes out like a brick every time, what am i doing wrong
      when to prune hydrangeas
      how do i tie a bowline
      can i use baking soda instead of baking powder
      how do you jump start a car
      what does pay it forward mean
      is it cancelled or canceled
      meaning of the phrase take french leave
      how many players on a water polo team
      what is a term life insurance policy
      how does the electoral college work
      what's the job of the speaker of the house
      what is a schedule 2 drug
      does the pomodoro method really help with revision
      is duolingo enough to get fluent
      what does a marine biologist do all day
      which country has the shortest working week
      most famous works of frida kahlo
      good book to start with for stoicism
      who founded the red cross and why
      my son asked me at breakfast why the moon is sometimes out in the daytime and i had no idea, why is it
      wat is the manhattan project
      do magnets stop working over time
      how can I tell if a news story is fake
      which news outlets are the least biased
      why does misinformation spread so fast
      how do fact checkers verify a viral photo
      who invented the newspaper
      what is a deepfake
      best careers for introverts
      how do I become an airline pilot
      which jobs will robots replace first
      what degree do you need to be an architect
      tips for a cv with no experience
      is nursing a good career
      good summer jobs for teenagers
      how much do truck drivers make in Canada
      how do I read an earnings report
      difference between revenue and profit
      what is a fortune 500 company
      how does an ipo work
      why did Kodak go bust
      what does a hedge fund manager actually do
      who was the first female prime minister
      who ran Apple before Tim Cook
      how is the pope chosen
      who reported to Eisenhower during the war
      what rank is above colonel
      how does the lunar calendar work
      who came up with the Gregorian calendar
      how many weeks in six months
      when is the winter solstice
      what date is 90 days after 3 May
      which months have 31 days
      where does the word Wednesday come from
      why does Easter move every year
      how many seconds are there in a week
      what year was the Mayan calendar supposed to end
      convert 26 miles to km
      how many ounces in a pound
      180 celsius in fahrenheit
      what's 15 percent off 80 dollars
      how many square feet is a 20 square metre room
      cups to millilitres
      how much did a loaf of bread cost in 1950
      what is 6 foot 2 in centimetres
      what does a gallon of water weigh
      how much should a new boiler cost
      why are eggs so expensive
      what makes exchange rates go up and down
      which currency does Hungary use
      what was the gold standard
      how long is flu contagious
      my dog has been sick twice since breakfast, what can I feed him
      is paracetamol safe for cats
      what is a normal resting heart rate
      how many hours should a toddler sleep
      symptoms of iron deficiency
      can I take ibuprofen on an empty stomach
      how long are rabbits pregnant
      why is my goldfish floating on its side
      home remedies for a sore throat
      how many days does chickenpox last
      how often do puppies need worming
      what causes migraines
      how long can I leave a cat alone
      is coffee bad for blood pressure
      what do studies say about screen time and teenagers
      what is a double blind trial
      how do I cite a paper in apa
      best way to memorise things for a test
      what does peer reviewed mean in science
      explain the marshmallow experiment
      is a philosophy degree worth it
      how does bitcoin mining work
      what's a blockchain in simple terms
      who is Satoshi Nakamoto
      are nfts a scam
      hot wallet versus cold wallet
      what is staking ethereum
      how do I start a formal email
      is kind regards too stiff as a sign off
      draft a message asking my landlord to fix the tap
      what does bcc mean
      write a complaint to the council about the bins
      help me word a thank you note to my son's teacher
      good subject lines for a bakery newsletter
      gift ideas for a 70 year old dad
      what do you give for a tenth wedding anniversary
      how do I wrap an odd shaped present
      how much cash is normal as a wedding gift in Italy
      birthday present for a girl who likes horses
      what flowers are right for a funeral
      my sister just had a baby and already owns everything, what could I bring when I visit on Sunday
      how do I get a wine stain out of a white shirt
      why do trees lose their leaves
      how does promotion and relegation work in football
      what's a bonus point in rugby
      how long is overtime in basketball
      how do I pair a universal remote
      what is the travelling rule in netball
      how do I make a small room look bigger
      do I need a licence to go fishing
      what happens if you swallow gum
      how do people break bad habits
      what causes nightmares
      how do I get better at public speaking
      what is insider trading
      how does a lie detector work
      tips for sleeping better on planes
      what does burnout mean in motor racing
      who wrote crime and punishment
    `,
    zh: `
      地球到月亮有多远
      秦始皇哪年统一六国
      125乘以38等于多少
      一公里等于多少英里
      感冒吃什么药好得快
      猫能吃巧克力吗
      汽车多久换一次机油
      怎么学吉他
      什么是区块链
      把这句话翻译成英文：很高兴认识你
      一年有多少个星期
      闰年是怎么算的
      端午节的由来
      天空为什么是蓝的
      澳大利亚的首都是哪
      人一天要睡几个小时
      多肉怎么养
      衣服上的油渍怎么洗
      红楼梦的作者是谁
      三百的百分之十五是多少
      狗一天遛几次
      轮胎胎压多少正常
      怎么减肥最快
      通货膨胀是什么意思
      人体有多少块骨头
      二月有几天
      今年是什么生肖
      光合作用的原理
      领带怎么打
      围棋规则
      跑半马要怎么训练
      正常血压范围
      世界上最高的山
      二战什么时候结束的
      balance这个词怎么翻译
      excel里vlookup怎么用
      GDP是啥的缩写
      恐龍為什麼滅絕
      怎麼挑西瓜
      一英吋是幾公分
      勾股定里是什么
      黑洞是怎么形城的
      双休日是谁发明的
      假字有几个读音
      会议用日语怎么说
      推荐几本历史书
      怎么提高平衡感
      宝宝几个月长牙
      马桶堵了自己在家怎么通
      拍夜景用什么参数
      一杯咖啡有多少咖啡因
      太阳系有几颗行星
      二十四节气有哪些
      1990年5月1日是星期几
      驾照扣满12分怎么办
      钓鱼用什么饵
      房间怎么收纳显大
      天蝎座是几月到几月
      中国有多少个省
      塞翁失马是什么典故
      怎么去除水壶里的水垢
      怎么才能当上飞行员
      怎么申请图书馆借书证
      怎么止住打嗝
      怎么看五线谱
      如何给杂志投稿
      怎么查玉镯是真是假
      怎么取消分母里的根号
      如何哄两岁的孩子睡觉
      怎么给自行车补胎
      毛笔字怎么入门
      小鸡孵出来要多少天
      考拉一天睡多少小时
      泰坦尼克号上有多少人
      离冬至还有几天
      宜家全球有多少员工
      中超一共几支球队
      一个时辰是几个小时
      大象怀孕几个月
      学医要读几年
      甄嬛传一共多少集
      钢琴有几个键
      蓝鲸有多重
      修故宫花了多少钱
      清朝县令的俸禄是多少
      养大一个孩子要花多少钱
      给猫绝育大概多少钱
      一斤等于多少克
      唐朝官员几天休一次假
      下一次日全食是什么时候
      上一个冰河期是多久以前
      下次满月是哪天
      纸币是什么时候出现的
      月季什么时候修剪
      大雁几月往南飞
      富士山上次喷发是哪年
      谁是第一个上太空的女性
      孙悟空的师父是谁
      水浒传里谁排第三
      古代丞相向谁汇报
      青霉素是谁发现的
      曼哈顿计划的负责人是谁
      五十元人民币背面是哪里
      哪里能看到野生丹顶鹤
      在哪可以学手语
      旧床垫去哪回收
      哪儿能领养兔子
      胰腺在什么位置
      雪豹现在的保护状态
      冥王星现在算什么级别
      种蓝莓最好用什么土
      内向的人最适合什么职业
      最好养的狗是哪种
      鹦鹉平均寿命多长
      荷兰人平均身高
      太平洋平均有多深
      世界上最老的公司是哪家
      精算师是干什么的
      劳动节是怎么来的
      零工经济是啥
      米饭可以冷冻吗
      羊毛衫能机洗吗
      我能给仓鼠喂芹菜吗
      刚纹身可以游泳吗
      吃了头孢能不能喝酒
      象棋里的兵可以后退吗
      火星上有没有水
      耳鸣有办法根治吗
      有没有最大的质数
      三体有续集吗
      空间站里有重力吗
      帮我找个疲惫的近义词
      帮我找一部讲鲸鱼的纪录片
      找个开锁师傅
      给我找句关于团队的名言
      帮我查下饕餮怎么读
      给我讲讲玛雅文明
      告诉我潮汐的成因
      说说任天堂的发家史
      介绍一下对冲基金
      我的绿萝叶子发黄
      我家狗吞了只袜子
      我蒸的馒头发不起来
      我儿子不会鸡兔同笼
      我的牛仔裤缩水了
      我这周的星座运势
      我家金鱼翻肚皮了
      流感一般传染几天
      人为啥会晕船
      水泥多久能干
      蜜蜂也会休息吗
      哪个队拿世界杯次数最多
      列一下唐宋八大家
      复利公式是什么
      三十岁学芭蕾晚不晚
      KPI这个词最早是谁提出的
      wifi信号的原理是电磁波吗
      python和java哪个出现得早
      為什麼過年要貼春聯
      企鵝有沒有膝蓋
      青蛙和蟾蜍有什么区憋
      请问时间就是金钱这句话出自哪里
      珠穆朗玛峰多高
      西红柿炒蛋先放哪个
      秦始皇哪年统一的六国
      儿子作业问为啥天是蓝的，我答不上来，你给讲讲
      一英里等于几公里
      辛苦了用英语咋说
      python怎么给列表去重
      衣服上的油点子咋洗掉
      黑洞是个啥
      红楼梦谁写的
      375乘以48
      猫为什么爱踩奶
      澳大利亚首都是哪儿
      通货膨胀啥意思
      端午节吃粽子的由来
      八小时工作制最早是哪个国家搞的
      多肉多久浇一回水
      麻将清一色怎么胡
      光速系几多
      领带咋打
      感冒病毒和细菌有啥区别
      古代当官的俸禄是发米还是发银子
      轻断食到底有没有用
      阑尾在人体里是干什么用的
      降噪耳机的工作原理
      三个月宝宝作息时间表怎么安排
      隔夜菜吃了真的会致癌吗
      秋天树叶为啥会变黄
      李开复现在在哪家公司
      中超裁判一场能拿多少钱
      货币政策和财政政策有什么区别
      青蒿素是哪个团队发现的
      java报空指针异常怎么排查
      git合并冲突了咋解决
      pip装完了还是提示no module named
      c语言段错误一般是什么原因
      浙大计算机考研分数线多少
      985和211差在哪
      国内哪个大学口腔医学最好
      学硕专硕哪个更适合读博
      怎么改掉熬夜刷手机的毛病
      养成一个习惯真的只要21天吗
      泡脚能祛湿是真的假的
      五十岁血压多少算正常
      布洛芬能空腹吃不
      右眼皮连着跳了三天了，咖啡也戒了觉也睡够了，还有可能是什么原因
      甲流一般几天就不传染了
      猫吃完草为什么会吐
      贫血吃啥补得快
      新手健身一周训练计划
      褪黑素吃多了有依赖吗
      烧水壶水垢怎么除
      洗衣机显示E3不脱水
      扫地机器人老找不到充电座是怎么回事
      空气净化器除甲醛管用吗
      刚搬进老小区，家里暖气片一半热一半凉，听说要放气，具体怎么弄
      空气炸锅是不是智商税
      挂锁底下那个小孔有啥用
      变频空调为什么省电
      累进税率是什么意思
      所得税最早是哪个国家发明的
      增值税和消费税的区别
      哪些国家征遗产税
      古代的人头税怎么收
      关税最后是谁在买单
      民事诉讼时效是几年
      房东不退押金可以起诉吗
      定金和订金法律上有啥不同
      离婚冷静期有多久
      正当防卫怎么认定
      作者去世多少年后作品进入公版
      取保候审是啥
      英伟达的老板是谁
      爱因斯坦成名前在哪儿上班
      雷军创办小米之前做什么工作
      周杰伦的经纪人叫什么
      乔布斯年薪真的只有一美元吗
      世卫组织现任总干事
      钱学森回国前在哪个学校任教
      董宇辉为什么离开东方甄选
      英国为啥要脱欧
      清朝闭关锁国政策的影响
      修金字塔的工人有工钱吗
      薪水这个词是怎么来的
      明朝的六部分别管什么
      寒食节的来历
      古人没有钟表怎么看时辰
      物理里做功的公式
      化学方程式配平有什么窍门
      为什么会有闰月
      线粒体的作用是什么
      疫苗是怎么起效的
      比邻星离地球多少光年
      工蜂需要休息吗
      量子纠缠通俗解释一下
      室温超导是个啥
      撒盐为什么能化雪
      操作系统时间片轮转调度算法
      前端请求跨域报错cors policy
      数据库外键存在的意义
      docker容器一启动就退出
      tcp为什么要三次握手
      502和504啥区别
      链表反转怎么写
      vlookup明明有值却匹配不到
      染发膏要在头上停留多久
      小狗打疫苗的时间安排
      我妈蒸的馒头又白又软，我照着做每回都塌下去硬得像石头，问题出在哪
      月季几月份修剪
      领带怎么打温莎结
      小苏打能代替泡打粉吗
      汽车电瓶没电怎么搭火
      朝三暮四的本义
      报销和报效的拼音一样吗
      假作真时真亦假出自哪里
      一支排球队上场几个人
      重疾险保单的现金价值是什么
      美国选举人团制度怎么运作
      联合国秘书长是干嘛的
      处方药和otc怎么区分
      番茄工作法对备考有效吗
      雅思口语自学怎么练
      考古学家平时都做些什么
      世界上哪个国家工时最短
      鲁迅的代表作有哪些
      哲学入门看什么书
      遵义会议的历史意义
      早上送孩子上学他问我为什么大白天也能看见月亮，我一下没答上来，到底为啥
      曼哈顿计划是谁负责的
      磁铁放久了会失效么
      怎么分辨一条新闻是不是假的
      假新闻为什么传得比真的快
      微波炉加热致癌是谣言吗
      家族群里转的那篇隔夜水有毒的文章靠谱不
      新闻的五要素是哪几个
      AI换脸视频如何识别
      通讯社和报社有啥区别
      辟谣网站有哪些
      一英里等于多少公里
      华氏98度是多少摄氏度
      一盎司合几克
      三亩地多少平方米
      五尺七换算成厘米
      一加仑是几升
      半杯面粉大概多少克
      美码8号鞋是中国多少码
      一千瓦时等于多少焦耳
      原价399打六五折是多少钱
      一万小时相当于多少天
      一克拉有多重
      为什么二月只有28天
      农历和阴历是一回事吗
      2035年是什么生肖
      公历是谁发明的
      二十四节气按顺序排一下
      1990年6月3号是星期几
      复活节的日期为啥每年都变
      玛雅历法一个周期多长
      一周七天的由来
      黑色星期五是啥意思
      天干地支怎么纪年
      国际日期变更线在哪
      狗吐黄水是什么病
      猫一天睡多少小时正常
      小狗几个月打第一针疫苗
      仓鼠能吃葡萄吗
      猫咪绝育后要休息几天
      金鱼翻肚皮还有救吗
      狗怀孕多久生
      布洛芬和感冒药能一起吃吗
      成年人正常血压范围
      甲流潜伏期几天
      宝宝烧到38度5怎么物理降温
      长期熬夜对肝有什么影响
      偏头痛是什么引起的
      一天喝几杯咖啡算过量
      骨折一般多久能长好
      体检报告上尿酸偏高说明啥
      孕妇可以吃螃蟹不
      我爸最近老说膝盖疼，上下楼都费劲，这个年纪一般是缺钙还是关节炎
      久坐腰疼做什么拉伸
      有研究证明午睡能提高记忆力吗
      双盲实验是什么意思
      哈佛那项关于幸福的研究结论是什么
      论文的文献综述怎么写
      雅思和托福哪个好考
      考研数学怎么复习
      背单词有什么高效方法
      去德国念硕士要读几年
      心理学专业都学些什么课
      样本量多大才有统计意义
      比特币挖矿的原理
      区块链通俗解释一下
      以太坊和比特币区别在哪
      稳定币为什么能锚定美元
      NFT到底是个啥
      冷钱包热钱包什么意思
      比特币减半几年一次
      给教授的套磁邮件怎么写
      英文邮件结尾用best regards合适吗
      帮我写封邮件跟房东说水管漏了
      邮件里cc和bcc的区别
      写一封给网店的投诉信
      给孩子班主任的感谢信范文
      第一封电子邮件是谁发的
      丈母娘六十大寿送什么好
      情人节给男朋友买啥礼物
      五岁小女孩喜欢什么玩具
      为什么送礼不能送钟
      朋友乔迁随多少份子合适
      礼物盒的蝴蝶结怎么系
      结婚十周年叫什么婚
      兽医这行要考什么证
      应届生简历模板
      去别家面试被问缺点该怎么答
      数据分析师和数据科学家有啥不同
      考公务员的行测考哪些内容
      想转行做咖啡师从哪学起
      市盈率怎么理解
      营收和净利润差在哪里
      上市公司的财报怎么看
      EBITDA是什么的缩写
      汇率为什么会涨跌
      通货膨胀是怎么产生的
      购买力平价啥意思
      CEO和董事长哪个大
      唐朝的宰相有哪些
      美国第一任总统叫什么
      谁发明了流水线
      套房和标间有什么不一样
      酒店星级是怎么评出来的
      世界上最早的公司是哪家
      章鱼有几颗心脏
      八小时工作制起源于哪个国家
      古代官员多久休沐一次
      怎么改掉坏习惯
      人为什么会做噩梦
      什么是内幕交易
      怎么提高演讲能力
      《罪与罚》是谁写的
    `,
    pl: `
      dlaczego niebo jest niebieskie
      kiedy była bitwa pod Grunwaldem
      ile to 17 razy 23
      stolica Kanady
      jak zbic goraczke domowymi sposobami
      czy pies może jeść winogrona
      co ile wymieniać olej w aucie
      jak zacząć grać na gitarze
      co znaczy slowo empatia
      przetłumacz na niemiecki dzień dobry
      ile dni ma rok przestępny
      skad sie wzial tlusty czwartek
      ile kilometrów ma mila
      kto napisał Lalkę
      jak usunac plame z wina
      objawy niedoboru witaminy d
      ile godzin powinno się spać
      15 procent z 240
      jak działa fotosynteza
      czemu kot mruczy
      jak zawiazac krawat
      ile tygodni ma rok
      pierwiastek ze 144
      najwyższa góra Afryki
      jak czesto podlewac storczyka
      co to jest inflacja
      jak się pisze na pewno, razem czy osobno
      ile ludzi zyje na ziemi
      zasady gry w szachy
      jak wymienić koło
      kto wynalazl telefon
      jaka jest odległość do księżyca
      czym różni się wirus od bakterii
      jak przygotowac sie do maratonu
      w jaki dzień tygodnia wypadł 1 stycznia 2000
      ile pali skoda octavia
      jak po angielsku jest urlop
      ile zyja zolwie
      co to czarna dziura
      jak pomalować pokój
      ile metrow kwadratowych ma hektar
      dlaczego luty jest krótszy
      kim był Piłsudski
      czy mozna laczyc ibuprofen z paracetamolem
      jaką książkę przeczytać
      jak nauczyć szczeniaka czystości
      wzor na pole kola
      co to jest bilans cieplny
      ile kości ma człowiek
      jak poprawic rownowage na desce
      jaki znak zodiaku ma ktoś z 5 maja
      na czym polega spalony
      ile to 70 fahrenheita
      jak odpowietrzyć kaloryfer w mieszkaniu
      co oznacza skrot np
      kiedy sadzić pomidory
      jak działa machine learning
      ile komnat ma Wawel
      dlaczgo ziewamy
      kto wymyślił ośmiogodzinny dzień pracy
      jak odkamienić czajnik
      jak zostac kontrolerem lotow
      jak wyrobić kartę wędkarską
      jak pozbyc sie muszek owocowek
      jak czytać nuty
      jak zgłosić dziurę w drodze do gminy
      jak sprawdzic czy bursztyn jest prawdziwy
      jak skrócić ułamek
      jak uśpić dwulatka
      jak zlozyc zurawia z papieru
      jak założyć akwarium
      ile dni kura wysiaduje jajka
      ile godzin spi koala
      ile osób przeżyło katastrofę Titanica
      ile dni zostało do przesilenia
      ilu pracownikow ma ikea
      ile drużyn gra w NHL
      ile minut ma doba
      ile miesiecy trwa ciaza slonia
      ile lat trwają studia medyczne
      ile odcinków ma Ranczo
      ile miejsc jest w senacie
      ile waży płetwal błękitny
      ile kosztowala budowa wiezy eiffla
      ile żołdu dostawał legionista
      ile kosztuje wychowanie dziecka
      ile bierze hydraulik za godzine
      ile białka ma soczewica
      po ile godzin pracowali górnicy w XIX wieku
      kiedy następne zaćmienie słońca
      kiedy byla ostatnia epoka lodowcowa
      kiedy najbliższa pełnia
      kiedy wynaleziono banknoty
      kiedy przycinac roze
      kiedy odlatują bociany
      kiedy ostatnio wybuchł Wezuwiusz
      kto jest greckim bogiem morza
      kto byl pierwsza kobieta w kosmosie
      kto jest na banknocie stuzłotowym
      komu podlega pułkownik w wojsku
      kto odkryl penicyline
      kto kierował projektem Manhattan
      kto jest patronem robotników
      gdzie zobaczę żubry na wolności
      gdzie moge nauczyc sie migowego
      gdzie oddać stary materac
      gdzie adoptowac krolika
      gdzie leży trzustka
      jaki jest status ochronny rysia
      jaki status prawny ma Antarktyda
      jaka ziemia najlepsza pod borowki
      jaki zawód jest najlepszy dla introwertyka
      najlepsza rasa psa do bloku
      jaka jest średnia długość życia papugi
      sredni wzrost holendra
      jaka jest przeciętna głębokość Bałtyku
      jaka firma jest najstarsza na świecie
      czym zajmuje sie aktuariusz
      skąd się wzięło Święto Pracy
      co to gig economy
      czy mogę zamrozić ugotowany ryż
      czy moge prac welne w 40 stopniach
      czy mogę dać chomikowi seler
      czy można pływać ze świeżym tatuażem
      czy moge przesadzic hortensje latem
      czy wolno zrobić roszadę w szachu
      czy jest woda na Marsie
      czy jest lek na szumy uszne
      czy istnieje największa liczba pierwsza
      czy jest sequel Diuny
      czy w owsie jest gluten
      znajdź mi synonim słowa zmęczony
      znajdz dokument o wielorybach
      znajdź mi ślusarza
      poszukaj cytatu o pracy zespołowej
      znajdz mi wzor na czapke na szydelku
      opowiedz mi o Aztekach
      powiedz mi skad sie biora plywy
      przybliż historię Nintendo
      wyjaśnij czym jest fundusz hedgingowy
      moja bazylia żółknie
      moj pies zjadl skarpetke
      mój chleb nie wyrasta
      moj syn nie rozumie dzielenia pisemnego
      moje dżinsy skurczyły się w praniu
      mój horoskop na ten tydzień
      spada mi lancuch w rowerze
      przez ile dni zaraża się grypą
      skąd się bierze choroba morska
      jak dlugo schnie beton
      czy pszczoły mają dni wolne
      która reprezentacja ma najwięcej mundiali
      wymień królów z dynastii Piastów
      pokaz jak zonglowac
      podaj wzór na procent składany
      czy jestem za stara na balet
      stretching przed czy po bieganiu
      który kraj pierwszy wprowadził płacę minimalną
      co znaczy czas to pieniadz
      czym sie rozni zaba od ropuhy
      Czy możesz wytłumaczyć, jak działał kalendarz Majów?
      dlaczego na Wielkanoc maluje się jajka
      kiedy byla bitwa pod Grunwaldem
      ile to 17 procent z 2400
      jak zrobic zurek na zakwasie
      Dziecko ma jutro kartkówkę, a ja nic nie pamiętam, na czym polega fotosynteza
      stolica Australii
      przetlumacz na niemiecki dziekuje za wspolprace
      czym się różni wirus od bakterii
      kto napisal Lalke
      jak wywabić smar ze spodni
      ile cali ma metr
      skąd się wzięło słowo urlop
      jak dziala silnik diesla
      co to jest inflacja tak po ludzku
      najwyzszy szczyt Tatr
      kiedy sadzic pomidory do gruntu
      zasady gry w tysiąca
      zalozylem sie z kolega na przerwie o piwo, ile nog ma kleszcz
      czemu niebo jest niebieskie
      domowy sposob na czkawke
      na co bierze szczupak jesienią
      czy post przerywany naprawdę działa
      po co człowiekowi wyrostek robaczkowy
      jak działają słuchawki z redukcją szumów
      plan dnia czteromiesięcznego niemowlaka
      czy można zostawić rosół na noc poza lodówką
      dlaczego liście żółkną jesienią
      gdzie teraz pracuje Tomasz Lis
      ile zarabia sędzia w ekstraklasie
      polityka pieniężna co to jest prostymi słowami
      jaki zespół nagrał Autobiografię
      nullpointerexception w javie jak znaleźć przyczynę
      git odrzuca push non fast forward co robić
      python nie widzi modułu mimo pip install
      skad sie bierze segmentation fault
      progi punktowe na informatykę na AGH
      czy na UJ są zaoczne studia z psychologii
      która uczelnia ma najlepszą weterynarię
      czym się różni licencjat od inżyniera
      jak przestać obgryzać paznokcie
      ile dni trwa wyrobienie nawyku
      czy morsowanie coś daje na odporność
      prawidłowe ciśnienie po pięćdziesiątce
      ibuprom na pusty żołądek można?
      od trzech dni drga mi powieka, kawę już odstawiłam i magnez biorę, od czego to jeszcze może być
      jak długo zaraża się przy ospie
      czemu kot wymiotuje po trawie
      co jeść na niedobór żelaza
      rozpiska treningu fbw dla początkujących
      czy melatonina uzależnia
      jak odkamienić ekspres octem
      pralka bosch błąd e18 nie odpompowuje
      dlaczego robot sprzątający nie trafia do bazy
      czy oczyszczacz powietrza działa na smog
      wprowadziliśmy się do starej kamienicy i kaloryfery grzeją tylko do połowy, jak się je odpowietrza
      frytkownica beztłuszczowa ile ciągnie prądu
      do czego służy ta dziurka w kłódce
      zasada pracy pompy ciepła
      na czym polega podatek progresywny
      kto wymyślił podatek dochodowy
      vat a akcyza jaka różnica
      jak działa podatek od spadku po dziadkach
      co to była dziesięcina
      kto tak naprawdę płaci cło
      po ilu latach przedawnia się mandat
      czy właściciel może wejść do wynajętego mieszkania bez zapowiedzi
      zadatek a zaliczka przy kupnie działki
      komu należy się zachowek
      czy wolno przechodzić przez jezdnię poza pasami
      kiedy wygasają prawa autorskie
      rękojmia co to
      kto jest szefem nvidii
      gdzie pracował Einstein zanim stał się sławny
      kim z zawodu był Wałęsa
      kto był menedżerem Beatlesów
      czy Steve Jobs serio brał dolara pensji
      kto kieruje światową organizacją zdrowia
      za co Skłodowska dostała drugiego Nobla
      kto grał dyrektora w Poszukiwany poszukiwana
      dlaczego Wielka Brytania wyszła z unii
      na czym polegała polityka appeasementu
      czy budowniczym piramid płacono
      skąd się wzięło słowo pensja
      co to był plan Balcerowicza
      praca organiczna i praca u podstaw definicja
      skąd pochodzi święto andrzejek
      jak mierzono czas przed wynalezieniem zegara
      wzór na pracę i moc fizyka
      jak zrobić bilans elektronowy reakcji
      po co jest rok przestępny
      jaką funkcję pełnią mitochondria
      w jaki sposób działa szczepionka mrna
      ile lat świetlnych do najbliższej gwiazdy
      czy pszczoły robotnice śpią
      wytłumacz splątanie kwantowe jak dziecku
      temperatura pokojowa to ile stopni
      czemu sól topi lód
      algorytm szeregowania round robin przykład
      blocked by cors policy jak naprawić
      jaki jest cel klucza obcego w sql
      kontener dockera pada z kodem 137
      co to jest pull request
      błąd 401 a 403 czym się różnią
      jak odwrócić listę jednokierunkową
      wyszukaj pionowo zwraca n/d a wartość jest
      ile trzymać farbę na włosach
      harmonogram szczepień szczeniaka
      czym sprać czerwone wino z dywanu
      babci sernik zawsze wychodził równy jak stół a mój za każdym razem opada i pęka, co robię źle
      kiedy przycinać hortensje
      jak zawiązać krawat krok po kroku
      soda zamiast proszku do pieczenia da się
      jak odpalić auto na kable
      co znaczy płacić frycowe
      pisze się na pewno czy napewno
      wyjść po angielsku znaczenie
      ilu zawodników liczy drużyna piłki ręcznej
      polisa na życie terminowa na czym polega
      jak działa metoda d'Hondta
      czym zajmuje się marszałek sejmu
      zespół Aspergera objawy
      czy pomodoro pomaga w nauce do matury
      da się nauczyć hiszpańskiego z samego duolingo
      jak wygląda praca archeologa
      w którym kraju pracuje się najkrócej
      najsłynniejsze prace Beksińskiego
      od jakiej książki zacząć Lema
      ile stron powinna mieć praca magisterska
      syn zapytał mnie przy śniadaniu czemu księżyc czasem widać w dzień i nie umiałem odpowiedzieć, no właśnie czemu
      co to byl projekt manhattan
      czy magnes z czasem przestaje dzialac
      jak rozpoznać fake newsa
      Czy ta wiadomość o wycofaniu gotówki to ściema?
      skąd się bierze dezinformacja w mediach
      które portale informacyjne są najbardziej wiarygodne
      Kto wymyślił komunikaty prasowe?
      jak sprawdzić czy filmik to deepfake
      jak zostać pilotem samolotu pasażerskiego
      Jakie studia trzeba skończyć, żeby pracować jako notariusz?
      czym się zajmuje aktuariusz
      najlepsze zawody dla introwertyka
      co wpisać w CV bez doświadczenia
      Jak odpowiedzieć rekruterowi na pytanie o wady?
      czy po czterdziestce da się przebranżowić na stolarza
      jak wygląda dzień pracy latarnika
      czym się różni przychód od dochodu
      Co to jest EBITDA?
      jak youtube zarabia pieniądze
      dlaczego upadł Kodak
      co oznacza skrót CEO
      Kto założył Ikeę?
      kto był pierwszym premierem III RP
      ile trwa kadencja senatora
      Kto dowodził pod Grunwaldem?
      jak się wybiera papieża
      czym zajmuje się sekretarz generalny ONZ
      Dlaczego luty jest najkrótszy?
      jaki dzień tygodnia był 4 czerwca 1989
      ile tygodni mieści się w kwartale
      Czym różni się kalendarz juliański od gregoriańskiego?
      skąd nazwa miesiąca listopad
      jak wyznacza się datę wielkanocy
      kiedy są imieniny Krystyny
      Ile godzin ma tydzień?
      jaki znak zodiaku ma ktoś z 23 sierpnia
      kiedy jest najdłuższy dzień w roku
      przelicz 70 mil na kilometry
      ile gramów ma uncja
      180 funtów ile to kilo
      Ile to jest 15 procent z 240?
      hektar ile to metrów kwadratowych
      98 fahrenheita na nasze
      ile mililitrów wchodzi do szklanki
      Ile kosztował chleb w PRL-u?
      czemu szafran jest taki drogi
      od czego zależą kursy walut
      jaką walutę mają w Wietnamie
      Na czym polegała denominacja złotego?
      czym się różni suite od zwykłego pokoju hotelowego
      co oznaczają gwiazdki hoteli
      Co znaczy half board?
      ile dni trwa grypa
      jak zbić gorączkę domowymi sposobami
      Czy ibuprofen można łączyć z paracetamolem?
      jakie ciśnienie jest prawidłowe u seniora
      objawy niedoboru żelaza
      jak długo zaraża ospa
      ile godzin snu potrzebuje nastolatek
      Od czego się robi migrena?
      ćwiczenia na rwę kulszową
      mój kot drugi dzień nie je co to może być
      jak wyciągnąć kleszcza labradorowi
      ile trwa ciąża u świnki morskiej
      Królik kicha i łzawi mu oko, a weterynarz przyjmuje dopiero w poniedziałek, czy to coś groźnego?
      jak często odrobaczać szczeniaka
      co mówią badania o piciu kawy
      na czym polega podwójnie ślepa próba
      Jak szybko nauczyć się do kolokwium?
      ile lat trwa medycyna
      jak zrobić przypisy w licencjacie
      czy naukowcy udowodnili że drzemki poprawiają pamięć
      co to są punkty ECTS
      jak działa blockchain
      Kim jest Satoshi Nakamoto?
      o co chodzi z halvingiem bitcoina
      czy kopanie krypto zużywa dużo prądu
      stablecoin co to takiego
      po co komu NFT
      jak zacząć oficjalnego maila do profesora
      Czy po pozdrawiam stawia się przecinek?
      czym się różni DW od UDW
      jak po angielsku napisać w załączeniu przesyłam
      wzór reklamacji butów do sklepu
      Kto wysłał pierwszy e-mail na świecie?
      co znaczy essa
      skąd się wzięło powiedzenie janusz biznesu
      co młodzi mają na myśli mówiąc rizz
      co kupić teściowej na sześćdziesiątkę
      Ile wypada dać do koperty na weselu?
      pomysł na prezent dla ośmiolatka do stówy
      jak ładnie zapakować butelkę wina
      jakie kwiaty nosi się na pogrzeb
      Siostra się wprowadza do nowego mieszkania, ma już chyba wszystko, co się przynosi na parapetówkę?
      jak się nazywa dwudziesta rocznica ślubu
      Skąd pochodzi słowo urlop?
      czym płacono rzymskim legionistom
      jak awansuje się pionka w szachach
      co to jest premia górska w kolarstwie
      ile trwa przerwa w meczu piłki ręcznej
      Jakie są zasady gry w makao?
      jak obliczyć pole pokoju pod panele
      ile lat żyje żółw grecki
      jak wywabić plamę z kawy z koszuli
      Czemu niebo wieczorem robi się czerwone?
      o czym jest serial The Office
      jak działa mechanizm zegara z kukułką
      co to jest bilans energetyczny organizmu
      Jaką hierarchię mają pszczoły w ulu?
      jak pozbyć się złych nawyków
      skąd się biorą koszmary
      co to jest insider trading
      kto napisał Zbrodnię i karę
    `,
  },
  '@other/chat': {
    en: `
      tell me a joke
      write a poem about mondays
      write a python function to reverse a string
      draft an essay on climate change
      what's your favourite colour
      are you conscious
      who made you
      do you ever get a day off
      asdfghjkl
      cats or dogs
      sing me a song
      flip a coin
      what's the meaning of life
      tell me a bedtime story
      fix this sql query for me
      lol
      how old are you
      do you get paid
      pretend you're a pirate
      give me a fun fact
      blah blah banana
      what do you think of modern art
      let's play twenty questions
      write a haiku about meetings
      brb
      lmao
      rofl
      afk
      😂😂
      🙃
      🔥🔥🔥
      👀
      :shrug:
      :partyparrot:
      ¯_(ツ)_/¯
      42
      1234567
      007
      99999
      3.14159
      test
      testing testing 123
      is this thing on
      ping
      bruh
      omg
      yeet
      meh
      ugh
      wowza
      sheesh
      oof
      smh
      no cap fr fr
      hmmmm
      ...
      ???
      xoxo
      woohoo
      zzz
      qwerty uiop
      lorem ipsum dolor
      whoops wrong window
      my cat walked on the keyboard
      knock knock
      roll a d20
      are you smarter than siri
      roast me
      do you have a boss
      give me a riddle
      will you marry me
      name my band
      beep boop
      write a limerick about a goose
      tell us a joke mate
      i've got ten minutes to kill before my meeting, entertain me with a riddle
      r u a real person
      hahaha dead
      make up a limerick about my boss's mug
      whats ur fave biscuit
      do they pay you anything, bot
      crikey
      sing me a song yaar
      yo hit me with a joke fam
      gimme ur dankest meme
      roast me bruh
      got any sick puns
      crack us a funny one mate
      spit some bars about pizza
      tell me a dad joke about accountants
      that joke was mid ngl
      bro has zero rizz
      say something unhinged
      go on then, make us laugh innit
      drop a cheesy pickup line
      talk like a pirate for a bit
      do robots get days off
      who's your boss, Siri or Alexa
      do they even pay you lol
      what do you want for your birthday
      make up a silly fake headline about penguins
      no cap you're kinda goofy
      gis a riddle
      would you rather be a duck or a horse
      spill the tea bestie
      know any crypto bro jokes
      im dead that was hilarious
    `,
    zh: `
      讲个笑话
      写首关于秋天的诗
      帮我写个python排序
      写一篇八百字作文
      你觉得猫好还是狗好
      你是真人吗
      你叫什么名字
      你几岁了
      谁把你做出来的
      你会做梦吗
      陪我聊会儿天
      哈哈哈哈哈
      啊吧啊吧
      asdfgh啥
      给我编个story
      你是ChatGPT吗
      說個冷笑話
      你喜歡什麼顏色
      讲个笑画
      来玩成语接龙
      人生的意义是什么
      你工资多少，有年假吗
      夸夸我
      帮我想个网名
      233333
      666
      笑死
      yyds
      绝绝子
      卧槽
      啊这
      emmm
      呵呵
      😂😂😂
      🐶
      [捂脸]
      [吃瓜]
      1234567
      520
      测试
      test一下
      喂喂试音
      。。。
      ？？？
      brb
      我去倒杯水
      发错窗口了
      芜湖起飞
      栓Q
      嚶嚶嚶
      出个脑筋急转弯
      你跟小爱同学谁聪明
      你有老板吗
      掷个骰子
      讲个段子听听
      写首打油诗吐槽周一
      你有对象没
      笑不活了
      等外卖等得无聊，你陪我唠五毛钱的呗，聊啥都行
      你钟意食咩
      夸我两句
      你是甜党还是咸党
      整个活儿呗
      来个段子乐呵乐呵
      讲个谐音梗
      有没有打工人的沙雕笑话
      给爷逗个乐
      哥们儿来点冷到发抖的笑话
      用东北话唠个嗑
      说句土味情话听听
      笑不活了家人们
      蚌埠住了哈哈哈
      尊嘟假嘟
      你这波操作666
      来段发疯文学
      编个老板和咸鱼的笑话
      写首关于摸鱼的打油诗
      出个脑筋急转弯考考我
      你们机器人会做梦吗
      夸我两句，彩虹屁那种
      freestyle一段rap
      玩成语接龙不
      来碗毒鸡汤
      学猫叫一个
      栓Q，我真的会谢
    `,
    pl: `
      opowiedz kawał
      napisz wiersz o jesieni
      napisz funkcje w pythonie do sortowania
      wypracowanie o Panu Tadeuszu
      wolisz koty czy psy
      czy jesteś człowiekiem
      kto cie stworzyl
      asdfghjkl
      masz uczucia?
      nudzi mi się
      zagrajmy w cos
      jaki jest sens życia
      ile masz lat
      wymyśl rymowankę o poniedziałku
      hahaha xd
      co sadzisz o polityce
      czy ty kiedyś bierzesz urlop
      zaśpiewaj coś
      bla bla bla
      fix tego sqla: select * form users
      rzuć monetą
      opowiedz bajke o smoku
      głupi jesteś
      udawaj pirata
      zw
      xDDD
      lol
      beka
      o kurde
      masakra
      sztos
      essa
      ojoj
      meh
      😂😂
      🙈
      :D
      :facepalm:
      2137
      123456
      test
      raz dwa trzy próba mikrofonu
      ...
      ???
      yyyy
      brb kawa
      sorki nie to okno
      kot mi wszedl na klawiature
      puk puk
      zadaj mi zagadkę
      jestes madrzejszy od siri?
      masz szefa?
      wymyśl nazwę dla kapeli
      rzuc kostka
      opowiedz kawal
      xD
      lubisz pierogi?
      Nudzi mi się na nocce, maszyna chodzi sama, pogadaj ze mną o czymkolwiek
      napisz wierszyk o kierowniku i kawie
      hehe dobre
      masz dziewczynę, bocie
      zagrajmy w panstwa miasta
      rzuć jakimś sucharem
      ale beka
      co ci się śni po nocach
      zapodaj kawał o teściowej
      Znasz dowcip o szefie i podwyżce?
      mordo rozbaw mnie czymś
      ale beka xDDD
      rzuć sucharem o informatykach ziom
      weź zarapuj coś o piątku
      Ułóż wierszyk na imieniny cioci Basi.
      napisz śmiesznego maila do kumpla że wisi mi piwo
      wymyśl fejkowy nagłówek o kosmitach w Radomiu
      zroastuj mnie bez litości
      no i git majonez
      a tobie to w ogóle płacą
      jaki prezent chciałbyś dostać pod choinkę
      pogadaj ze mną po śląsku
      hehe dobre, leżę i kwiczę
      Opowiedz coś o babie u lekarza.
      kek co za odklejka
      udawaj pirata który sprzedaje bitcoiny
      wolisz koty czy pieski
      walnij jakiś tekst na podryw
      Wymyśl głupie imię dla chomika.
      orzeł czy reszka, rzucaj
    `,
  },
};
