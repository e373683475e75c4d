import type { ToolExamples } from '@atrium/mcp-kit';

export const requestLeaveExamples: ToolExamples = {
  examples: {
    en: [
      'Request leave for next Friday',
      'I would like to take 3 to 7 August off',
      'Book annual leave from Monday to Wednesday',
      'Can I have tomorrow off?',
      'I need a day off on Thursday',
      'Put in a vacation request for next week',
      'Apply for unpaid leave on 12 June',
      'Take a half day on Tuesday afternoon',
      'I am ill and cannot come to work today',
      'Call in sick for tomorrow',
      'Log a sick day for yesterday',
      'Submit PTO for 20 July',
      'I am going on holiday from 6 to 10 July',
      'I want some time off next Monday',
      'Let work know that I will be on holiday from 2 to 4 June',
      'How do I request time off?',
      'I need to make a vacation request',
      'Help me ask for some days off',
      'I want to use my PTO on 12 and 13 May',
      'Schedule my vacation for the second week of June',
      'Is it possible to put in for leave on 9 April?',
      'How can I get vacation time?',
      'Set up a PTO request from 2 to 6 November',
    ],
    zh: [
      '我想下周五请一天年假',
      '帮我请假，8月3日到7日',
      '申请下周的年休假',
      '明天想休息一天',
      '周二下午请半天假',
      '我今天生病了，去不了公司',
      '身体不舒服，明天请病假',
      '补一下昨天的病假',
      '6月12日请事假',
      '提交一个休假申请，周四到周五',
      '后天我要休假',
      '家里有事，周三请个假',
      '从下周二开始休三天假',
      '怎么申请休假',
      '我要请假',
    ],
    pl: [
      'Złóż wniosek o urlop na przyszły piątek',
      'Chciałbym wziąć wolne od 3 do 7 sierpnia',
      'Poproszę o urlop wypoczynkowy w przyszłym tygodniu',
      'Czy mogę mieć jutro wolne?',
      'Potrzebuję dnia wolnego w czwartek',
      'Biorę pół dnia urlopu we wtorek po południu',
      'Jestem dziś chory i nie przyjdę do pracy',
      'Zgłoś L4 od poniedziałku do środy',
      'Jestem chora, zostaję jutro w domu',
      'Wpisz mi urlop bezpłatny na 12 czerwca',
      'Idę na urlop od 6 do 10 lipca',
      'Zaplanuj mi urlop na 20 lipca',
      'Chcę wolne w poniedziałek',
      'Jak złożyć wniosek urlopowy?',
      'Źle się czuję, biorę dziś chorobowe',
    ],
  },
  phrases: [
    {
      en: `
        i'd like next friday off
        book me annual leave 12-16 august
        pto for the 3rd and 4th pls
        can i take tomorrow afternoon off
        need a personal day on wednesday
        going to portugal for a fortnight from june 9, put it in as holiday
        how do I request time off
        dentist thursday morning so i'll need a half day
        put me down as ooo monday through wednesday
        taking a vacation day tmrw
        i want to use up three of my days before new year, 28th to 30th
        Hello, would it be possible to have the week commencing 7 July as annual leave? Many thanks.
        a/l 21st oct
        my sister's getting married on the 18th and i won't be working
        moving house tuesday, need the day
        gonna make it a long weekend and skip monday
        submit a vacation request for thanksgiving week
        reqest leave for next thrusday
        i have to go to the dmv friday am, need those hours off
        kids are on half term, i'll be off the whole of that week
        block out dec 22 to jan 2 as time away
        i need a break, give me the rest of the week off
        where do i apply for holiday
        half day friday pm
        log 2 days paid leave starting the 5th
        i won't be available on the 14th, family stuff
        can i book some hols
        take a day in lieu on monday
        burn a pto day for my birthday, march 6
        ask my manager for the first week of may off
        driving test on the 9th, i'll be out until lunch
        heading off on my honeymoon 2 to 20 sept
        i'd like to file for leave
        off tomorrow please, got errands to run
        any chance i could have christmas eve off
        sign me out for vacation all next week
        something came up at home and i can't work today
        vacay from the 10th, back on the 17th
        need the morning off for a passport appointment
        new leave request
        planning to be away mon and tue, please send it for approval
        i wanna take a couple days off after easter
        my son's graduation is friday so i'm taking the day
        use a floating holiday on the 26th
        bank appointment after lunch tomorrow, won't be back for the afternoon
        put in for five days starting monday
        just booked flights, need 3-11 feb off work
        anual leave tomorow please
        i'm taking wednesday as holiday
        could you arrange a day's leave for me on 30 april
        time off 7/14 - 7/18
        i'll be skiing the second week of january, get that on the books
        parents are visiting so i'd like thurs and fri free
        need to duck out for half a day to see the solicitor
        mark me on leave today
        what's the way to put in a pto request, i need one for next month
        staycation next week, take it out of my allowance
        i'd like to bridge the friday after the bank holiday with a day of leave
        optician's appointment monday, count me out for the morning
        let me have the day after tomorrow off
        request vacation
        request pto
        take time off
        apply for leave
        i'd like to request vacation from march 3 to march 10
        i need to put in a pto request for the 8th
        how do i make a vacation request
        what are the steps to request time off
        tell me how to schedule a vacation
        i need to know how to ask for days off
        can you submit a time off request for me
        please schedule my vacation for the last week of june
        help me set up pto for next monday
        i want to use my vacation days on april 4 and 5
        what do i have to do to take a vacation
        is it possible to get may 12 off
        let my employer know i want vacation from the 2nd to the 6th
        create a vacation request starting october 1 for one week
        i would like to take a holiday next month
        what form do i fill out to request pto
        I hereby request paid leave from 9 to 13 September.
        can you get me vacation time between christmas and new year
        i need to have time off approved for july 7, send the request
        walk me through requesting a day off
        reserve january 15 through 19 as my vacation
        we're driving down to cornwall with the kids on the 14th and won't be back till the 21st, so get that week booked off for me
        sister's getting hitched on 6 june, gonna need the friday and monday
        kindly grant me casual leave for tomorrow as i have some personal work
        going to native place for diwali 28 oct to 4 nov, pls do the needful
        chuck in annual leave for me thurs n fri
        pto 7/3 thru 7/7
        AL 12th-16th pls
        stick us down for a lieu day on the 9th
        the landlord is sending a plumber and the movers come the same morning, no way i can work wednesday, use one of my vacation days
        i want make holiday from 3 until 17 august
        flights to bali are paid for, 2nd to 19th feb, better make it official
        taking the arvo off friday
        half day tmrw morning, driving test
        apply EL 3 days from monday
        school's shut on the 22nd and there's nobody to mind the twins so i'll have to take it as holiday
        burn two of my remaining days on the 29th and 30th
        need a breather, gimme next week off
        can i have xmas eve off
        i would be grateful if you would enter my annual holiday for the fortnight commencing 8 September
        ooo may 5-9, vacay
        bok leav for nxt tuesday
        my manager already said yes in our meeting, just needs to go in the system, off 17 to 20 march
        personal day this thursday
        got glasto tickets!! wed to mon off please
        i shall not be attending office on 15th due to pooja at home, mark one PL
        long weekend coming up, tack a vacation day on monday for me
        won't be on the line for friday's shift, using a floater
        after the release ships and the client workshop is done i'm going camping, put me away from the 10th for five days
        time off for eid, 30 and 31 march
        daughter graduates on the 18th and i'm not missing it, day off pls
        is possible i take free day on monday
        put in for hols first two wks of july
        i'm moving flat on the 1st so count me out that day, annual leave
        deer season opens the 15th, i want that whole week
        need to be at the embassy all day on the 7th for my visa, take it from my allowance
        pencil me in for leave between christmas and new year
        wanna dip friday, use my pto
        raise a leave application 21/10 to 25/10 reason family function
        honeymoon sept 2 to 23, send it to my boss
        the bank wants us there in person to sign the mortgage on tuesday afternoon so i need a half day's holiday
        rec leave for the school hols, 8 to 19 april thanks mate
        my parents are flying in and i'd like to show them around wednesday through friday instead of working
        1 day vacation 11 nov
        ask the gaffer if i can have the 26th off
        i've got days to use up before they expire so let's take the last week of december
        requesting you to sanction two days leave from 4th
        second half leave today
        block out easter week as holiday for me
        heading up the coast for a fortnight from the 3rd, sort the leave out
        need off saturday the 12th, kid's tournament
        compassionate leave thursday please, it's my aunt's funeral
        start my paternity leave on 9 january for two weeks
        the car goes in for its service and i have a heap of errands, so i'll take tomorrow as a day's leave
        fancy a duvet day friday, out of my holiday pot
        i'd like to avail my comp off on 19th
        gone fishing june 10 and 11, log the time off
        new vacation request, aug 4, back at my desk aug 12
        let me get mon tues off
        ferry to france is on the 20th and we return on the 27th, i'll be completely offline, file the holiday
        staycation all next week, make it happen
        leave 9 october
        holiday on 21 september
        vacation 3 november please
        i want leave on 16 july
        i'd like holiday on the 2nd of december
        give me 28 august off
        mark 14 october as annual leave
        day off 6 november
      `,
      zh: `
        明天想请一天假
        下周三到周五休年假
        家里有点事，今天来不了了
        帮我提个休假申请
        周五下午请半天事假
        上周末加了班，想周一调休
        我要请假
        请假怎么请啊
        国庆后面想再连着歇三天
        后天上午去出入境办护照，中午才能到
        娃学校开家长会，周四下午得走开半天
        10月12号到16号出去玩，假帮我报上去
        下礼拜二不来上班了，算年假
        麻烦帮忙申请一下12月24日的带薪休假，谢谢
        明天take一天off
        下周想请两天PTO
        帮我apply一下annual leave，8号到10号
        我想請下週一的特休
        禮拜五有私事，要請半天假
        请个家，明天一天
        下周四修年假
        想休息两天缓一缓，就周四周五吧
        过年提前三天回老家，走年假
        周三要考科目三，请一天
        搬家，20号没法上班
        年假再不用就作废了，最后一周全给我休掉
        表妹结婚，下周一我得回去喝喜酒，扣年休
        明早去交易中心办过户，上午不在
        约了周二下午洗牙，请半天
        告假一日，本周五
        替我写张假条，事由私事，时间明天
        休假 3/5-3/7
        年假 明天 上午
        在哪里发起请假流程
        我能不能下周五休一天
        机票买好了，七月头两个礼拜去新疆，把假走一下
        今天下午想溜了，记半天假
        陪我妈去医院复查，周四请事假
        存的调休用掉一天，放在19号
        明朝屋里厢有事体，请一天假
        5号去领事馆面签，需要半天假
        给自己放个假，下周整周
        元旦前那两个工作日我要拼假
        爸妈来上海，想抽两天年假陪他们
        临时有急事，下午得请假
        补一个昨天的事假单
        这周五我不上班，帮忙登记下
        OA请假单帮我填一下，月底最后一天
        想从下周一开始休十个工作日
        周一赶不回上海了，请一天吧
        要去法院开庭，17号全天请假
        打算带孩子去迪士尼，申请周三休一天
        跟老板口头说好了，明后天休，系统里提一下
        孩子开学第一天要送，早上半天假
        年休假申请，十一月三日起共五天
        今儿个想歇一天
        周五换休
        预约了后天早上的体检，得请半天
        我想申请休年假该怎么操作
        下午三点要去银行签字，之后不回来了，请个假
        申请休假
        请年假
        我想申请三月三日到十日的假期
        我需要在八号休一天带薪假
        如何申请年假
        申请休假的步骤是什么
        告诉我怎么请事假
        我需要知道如何提交请假申请
        请帮我安排六月最后一周的休假
        能帮我提交一份休假申请吗
        我要用两天年假，四号和五号
        本人拟于9月9日至13日休假，特此申请
        可以给我请下周一的假吗
        新建请假单
        請幫我申請五月的假期
        下周三请一天年假
        闺女学校周五开家长会，她爸又出差了，只能我去，那天给我请个假
        打算自驾去川西，来回两千多公里，10月8号到12号就不来上班了，帮我走个流程
        俺家收麦子，得回去三天，下周一走
        节前两天我拼个假
        把五一后面那三天用年假连上
        明儿个家里有点事儿，告个假
        后天下半天要去趟银行办房贷，请半天
        清假 周四 一天
        请个家，下礼拜二
        我想攞两日大假，下个礼拜四五
        老子要切耍几天，20号到24号的假给我提起
        牛马要歇歇了，下周整周休掉
        抢到演唱会票了！！17号必须休
        机票酒店都订好了，就差假还没请，12月23到27
        年假再不用就清零了，月底最后三天给我安排上
        帮我跟老大申请下周五off
        take个annual leave，3号到5号
        下周一PTO 麻烦提下
        写张假条，本周五，理由搬家
        表弟结婚我当伴郎，周四周五人不在，报一下
        科目三约在9号上午，那半天得请假
        腊月二十六就想回老家，春运票只抢到那天的，到除夕这几天算年假
        上周末加的班换成这周五调休
        婚假从11月3号开始休十天
        媳妇快生了，陪产假给我从下周一请起
        奶奶昨晚走了，我得回去奔丧三天
        申请产假，6月1日起
        周二师傅上门装空调，我不干活了，直接休一天
        房东突然要卖房，让我月底前搬走，周三周四得出去看房，扣我两天年假吧
        孩子高考那三天我要陪考，6月7到9号休假
        明天想躺平一天，用年假
        给自己放个假，就这周四
        年假 8.12-8.16
        休 下周二 下午
        本人因私事需于本月15日请假一天，望批准
        幫我請下週三的特休
        跟班长说好了礼拜六不来，系统里假还没报，你给报上
        工头叫我自己在手机上请假，我要请初八初九
        带爸妈去三亚，下个月头一个礼拜休假
        明天下午两点以后溜了，算半天年假
        护照到期要去出入境，周一上午请掉
        我要休假
        假咋请啊，我想歇后天
        qingjia 明天一天
        手头项目总算上线了，老板也点头了，下周三到周五我出去散散心，提个单
        昨天临时有事没来，补一张年假单
        还剩两天假，全用在元旦后头
        周五整一天假，回趟屯子
        过两天老同学来，14号我想歇一天陪他逛逛
        幼儿园亲子运动会，明早的班上不了，走年假
        猫周四做绝育我得守着，那天休息不办公
        麻烦发起休假申请，起止是九月二日至九月六日
        想把中秋和国庆中间那几个工作日请了
        这个礼拜五放自己一马，请假
        钉钉上不会弄，你替我请下周一的假吧
        签证下来啦，7月10号飞日本，18号回来上班，中间的假帮我提了
        下周四再多请一笔假，去办过户
        想休个探亲假，从25号起五天
        10月9号年假
        9月21日休假
        我要11月3号的假
        给我7月16号放一天假
        我想休两天假
        想歇几天，帮我请个假
      `,
      pl: `
        chcę wziąć wolne w piątek
        urlop 12-23 sierpnia poproszę
        wpisz mi uż na dziś
        biore na zadanie
        dzień dobry, chciałabym złożyć wniosek o urlop wypoczynkowy od 3 do 14 lutego
        jutro mnie nie będzie, mam sprawę w urzędzie
        potrzebuje pol dnia wolnego w srode
        jak się składa wniosek urlopowy
        lecę do Grecji na dwa tygodnie od 7 lipca, ogarnij mi wolne
        we wtorek rano mam dentystę, będę dopiero po południu
        day off w poniedzialek pls
        mogę się urwać w czwartek po obiedzie?
        robię sobie długi weekend, dorzuć wolny piątek po Bożym Ciele
        wolne miedzy swietami a sylwestrem
        zaklep mi tydzień na ferie
        urlpo na jutro
        przeprowadzam się 15go i potrzebuję całego dnia
        chcialbym wykorzystac zalegly urlop w przyszlym tygodniu
        idę na urlop od poniedziałku do środy
        mam egzamin na prawko 9 maja, muszę wziąć dniówkę
        wrzuc mi pto na 20 i 21 marca
        dziś nie dotrę, awaryjnie biorę dzień na żądanie
        wesele siostry w sobotę więc piątek chcę mieć wolny
        poprosze o 3 dni wypoczynkowego od 18.11
        wypisz mi urlop
        gdzie zawnioskować o wolne
        musze odpoczac, daj mi wolne do konca tygodnia
        połówka urlopu jutro przed południem
        zgłaszam nieobecność 6 października, sprawy prywatne
        czy mogłabym dostać wolne na 2 maja
        wyjezdzam w gory czw-pt, nie bede pracowal
        UŻ jutro
        mam notariusza w środę o 13, biorę wolne popołudnie
        zarezerwuj mi wakacje na drugą połowę września
        wezme sobie jutro luz od roboty
        puść do szefa wniosek o pięć dni wolnego od 10 czerwca
        nowy wniosek urlopowy
        chce wolen w przyszly wtorek
        zakończenie roku u córki, rano w piątek mnie nie ma
        jestem off cały przyszły tydzień, wbij to do systemu
        potrzebuje dnia dla siebie, najlepiej pojutrze
        urlopik na majówkę bym prosił
        w czwartek odbieram klucze do mieszkania i nie przyjdę do pracy
        prosze o udzielenie urlopu w dniach 4-8 grudnia
        jadę na narty 20-24 stycznia
        wizyta kontrolna u okulisty w poniedzialek, pol dnia mi zejdzie
        odbiorę sobie dzień w ten piątek
        kacowe na dziś poproszę
        chciałem się urlopować przez ostatni tydzień lipca
        zaznacz mi wolne na urodziny, 17 kwietnia
        jak wziac dzien wolny
        złóż za mnie leave request na środę i czwartek
        muszę jutro zawieźć mamę do szpitala, wezmę dzień z puli
        wolne pn-sr
        pracuję dziś tylko do południa, resztę dnia biorę jako urlop
        mam rozprawe w sadzie 11go, potrzebne mi wolne
        bilety kupione, znikam od 1 do 15 sierpnia
        wnioskuje o urolp od jutra na 4 dni
        da radę jeszcze wcisnąć jeden dzień wolnego w tym tygodniu? najlepiej czwartek
        dopisz mi wypoczynkowy na dzien po powrocie z wesela, 22.09
        złóż urlop
        wez wolne
        chciałbym poprosić o urlop od 3 do 10 marca
        potrzebuję płatnego dnia wolnego ósmego
        jak mogę zawnioskować o urlop
        jakie sa kroki zeby wziac urlop
        powiedz mi, jak poprosić o dni wolne
        muszę wiedzieć, jak zgłosić urlop wypoczynkowy
        proszę zaplanować mi wakacje na ostatni tydzień czerwca
        czy mozesz zlozyc za mnie prosbe o wolne
        chcę użyć dwóch dni urlopu 4 i 5 kwietnia
        Niniejszym wnoszę o urlop w terminie 9-13 września.
        pomoz mi wypelnic podanie o urlop
        co muszę zrobić, żeby pójść na urlop
        utwórz wniosek o czas wolny na poniedziałek
        wpisz mi wolne od 14 do 25 lipca
        biore piatek, jade na ryby
        Jedziemy autem do Chorwacji, 1200 km w jedną stronę, hotel już opłacony, więc potrzebuję wolnego od 3 do 17 sierpnia
        urlopik na majowke poprosze, 2 maja
        wypoczynkowy 9-13.06
        wrzuc mi PTO na przyszly czw i pt
        chcę mieć offa w poniedziałek
        uż na dzis
        biorę dziś kacowe, czyli na żądanie
        siostra ma wesele w sobote a poprawiny do rana, w poniedzialek nie ma szans zebym przyszedl, daj dzien urlopu
        Uprzejmie proszę o udzielenie urlopu wypoczynkowego w dniach od 5 do 16 września
        machnij wniosek urlopowy na ferie, 20-24 stycznia
        między świętami a sylwestrem chcę leżeć pod kocem, załatw mi te dni
        mostek po bozym ciele dla mnie
        pół dnia wolnego w środę, od południa
        zniwa ida, musze ojcu pomoc w polu, caly przyszly tydzien wolne
        Szefowa na dailym powiedziała, że mogę lecieć na Kretę, tylko mam to wbić w system: 12 do 19 maja
        wypisz mi urlop na jutro bo mam przeprowadzke
        zasubmituj mi vacation request na ostatni tydzień października
        urlpo 7-8 listopada
        kadry cisną, żebym wybrał zaległy, to weź mi trzy dni od wtorku
        potrzebuje dniowki wolnej na 18go
        w czwartek mam notariusza i bank w sprawie kredytu, zejdzie cały dzień, więc wezmę go z urlopu
        jade w Bieszczady od srody do piatku, zglos to kierownikowi jako urlop
        chciałabym się urlopować przez pierwsze dwa tygodnie lutego
        zaklep mi dwa tygodnie wakacji od 1 lipca
        dej mi wolne na pyndziałek
        przedszkole zamkniete od 11 do 14 sierpnia i nie mam z kim zostawic malej, musze wziac wypoczynkowy
        długi weekend sobie robię, pt i pon
        mozesz puscic wniosek o wolne na 23 marca
        Mam dość po tym release, trzy tygodnie nadgodzin, znikam na cały następny tydzień, wypisz co trzeba
        zapisz ze 6 i 7 jestem na urlopie
        bilety na Openera kupione, od 2 do 4 lipca poproszę wolne
        nazadanie jutro
        odpoczęłabym od 10 do 12 kwietnia, złóż za mnie papier
        narty we Wloszech 8-15 marca, ogarnij urlop
        czy mógłbyś mi wystawić kartę urlopową na najbliższy wtorek
        ekipa wchodzi kuc lazienke i ktos musi ich pilnowac, zdalnie sie nie da w tym halasie, biore wolne wt-czw
        jeden dzionek wolnego 30.04
        na wszystkich swietych jade na groby pod Rzeszow, 31 pazdziernika chce miec wolny
        ooo od 22 do 26, holiday, wrzuć do akceptu
        zuzyj moje ostatnie dwa dni na 29 i 30 grudnia
        obrona magisterki 27 czerwca, ten dzień biorę z puli
        nie przyjde na jutrzejsza szychte, wypisz zwykly urlop
        Córka przylatuje z Anglii z wnukami, chciałbym z nimi pobyć od piętnastego do dwudziestego, proszę to zgłosić
        jade na dzialke, czwartek wolny poprosze
        zabookuj mi day off na urodziny, 19 lutego
        majster sie zgodzil na wolna srode, trza to tylko wklepac
        wczasy w Mielnie 4.08 - 15.08 wpisuj
        pasowaloby mi wziac wolne pojutrze
        babcia zmarła, pogrzeb w piątek, potrzebuję na ten dzień urlopu
        ide na urlop od poniedzialku na 10 dni, wyslij do przelozonego
        Wracam z delegacji w czwartek w nocy i nie dam rady normalnie funkcjonować, piątek wezmę sobie wolny
        wolne popoludnie dzis, 4h z urlopu
        podróż poślubna!!! 1-21 września, składamy wniosek
        chce wybrac reszte urlopu od 16 grudnia do wigilii
        wnioskuję o dwa dni robocze wypoczynku, 24 i 25 bm.
        egzamin na prawko mam 13go wiec daj mi wtedy wolne
        rzucam wszystko i jadę na Mazury, następny tydzień do urlopu
        urlop 9 października
        urlop 21 wrzesnia
        urlop na 3 listopada
        urlop 16 lipca prosze
        chcę urlop 2 grudnia
        chce urlop na 28 sierpnia
        chciałbym urlop 14 października
        daj mi urlop 6 listopada
        daj urlop na 11 września
        poproszę urlop 24 lipca
        wezmę urlop 7 sierpnia
        biorę urlop 19 października
        wpisz urlop 27 listopada
        potrzebuję urlopu 4 września
        wolne 10 lipca
        wolę wziąć urlop 13 sierpnia
        urlop w piątek
        urlop jutro
      `,
    },
    {
      arguments: { type: 'sick', from: 'today' },
      en: `
        woke up with a fever
        calling in sick
        not feeling well, won't make it today
        i've got the flu, out till thursday
        doctor signed me off for two weeks
        terrible migraine, can't look at a screen
        been throwing up all night
        sick day pls
        tested positive for covid this morning
        feeling poorly, staying in bed
        i'm under the weather and need to rest today
        food poisoning, no way i can work
        was off ill yesterday, need to log it
        put my back out and can barely move
        gp gave me a fit note until the 19th
        going home after lunch, i feel awful
        stomach bug
        im sik today
        having surgery on the 4th, medical leave for ten days
        came down with a nasty cold
        Good morning, unfortunately I am unwell and will be unable to work today.
        lost my voice and my throat is killing me
        still ill, won't be in tomorrow either
        report sickness absence monday to wednesday
        broke my ankle, doc says a week off
        i'm in hospital until friday
        feel like death, taking the day
        bad cramps, logging off to lie down
        temperature of 39 and shivering
        how do i report that i'm sick today
        caught whatever's going round, i'm out
        dizzy and nauseous, need the afternoon to recover
        strep, on antibiotics and off work for 3 days
        use a sick day for last friday
        splitting headache, signing off for today
        recovering from a wisdom tooth extraction, can't work tmrw
        got bronchitis and was told to stay in bed
        i think i'm coming down with somthing, not working today
        off with a chest infection
        feeling rough, count me out
        mark me as unwell
        at urgent care with a concussion, won't be working
        sick leave from the 8th through the 12th
        coughing my lungs up, need a day or two
        i'm not well enough to work
        report sick
        request sick leave
        take sick time
        i'd like to request a sick day for today
        i need to put in sick time for tomorrow
        how do i call out sick
        what are the steps to report an illness
        tell me how to take a sick day
        i need to know how to call in ill this morning
        can you submit a sick leave request for me
        please record that i am ill today
        help me enter sick leave for monday
        i want to use my sick days on the 4th and 5th
        what do i have to do to go on sick leave
        is it possible to get today off, i am sick
        let my employer know i am ill and not working
        create a sick leave entry starting today for three days
        i would like to take medical leave next week
        I hereby report my absence due to illness.
        tell my boss i'm home sick
        i need time off because i have an ear infection
        i can't come to work, i have a cold
        request time off for health reasons, doctor's orders
        i am sick
        notify work that i have the flu
        been up all night throwing up, no way i'm making it in
        crook as a dog, staying in bed today
        i am down with fever and body pain, kindly grant leave for today
        migraine. can't look at a screen. out today
        chucking a sickie
        gp has signed me off till the 18th
        tested positive this morning and feel like death, i was meant to be in the client meeting at ten but i can't work
        got the lurgy, not coming in
        SL today
        did my back in lifting boxes, can't do my shift
        food poisoning, count me out
        not keeping well, will take rest today
        i am ill and go to doctor, today no work
        calling out, strep throat
        thought i could manage working from home but my head is spinning, make today a sick day
        feeling rough as, put me off sick
        sik today sry
        man flu has got me, back thursday hopefully
        having loose motions since night, unable to attend office
        need a mental health day today
        in a&e with a busted wrist, won't be at work
        under the weather, logging off to sleep it off
        the kids brought a stomach bug home from school and now it's my turn, mark me ill for today and tomorrow
        wisdom tooth out this morning, dentist says two days rest
        lost my voice and got chills, tell the system i'm sick
        medical leave 3 days, have certificate
        really poorly today
        cramps are awful, can't work today
        I am afraid I have come down with bronchitis and shall be confined to bed for the week
        gastro, off today
        woke up with 39 degrees, staying under the blanket
        got as far as the station and nearly fainted, so i've gone home to bed, please record the sickness
        still unwell, off again today
        on mc today
        asthma flared up, won't make the night shift
        i was ill yesterday and never logged it
        forgot to put in my sick day on monday
        was in bed with a migraine yesterday, didn't tell the system
        need to backdate a sickie for last friday
        i spent all of yesterday throwing up and couldn't face a screen, so it hasn't been recorded anywhere yet
        off poorly tuesday, not entered yet
        yesterday shows as absent but i had the flu, put it down as sick
        retroactive sick day for the 6th
        was crook yesterday, forgot to book it
        texted my boss i was unwell on wednesday but didn't file anything
        log yesterday as illness pls
        back today after two days of fever, still have to register them
        missed my shift yesterday, food poisoning, no sick leave in yet
        sick yday forgot to report
        my back went last thursday and i stayed in bed, can you add that late
        I hurt my knee playing football and can't come in
        hurt my neck, staying in bed today
        I fell off my bike, need today off sick
        broke my wrist yesterday so I'm off
        I cut my hand cooking and need stitches, sick day please
        my back is killing me, I'm calling in sick
        the pain is too bad to work today
        this migraine is unbearable, I'm off
        I feel like death, sick today
        I took pills for the fever and am going back to bed
        burnt my arm on the oven, won't be in
        twisted my ankle on a hike, put me down as sick
        threw up all night and didn't sleep, not coming in
        I feel awful, must be flu
        I don't feel well
        feeling bad today, staying home
        I'm not well, won't be in
      `,
      zh: `
        早上起来发烧了
        今天请病假
        感冒了，浑身没力气，去不了公司
        拉了一晚上肚子，今天歇了
        头疼得厉害，下午想回去躺着
        医生开了三天病假条
        阳了，这两天上不了班
        中招甲流，要休到周五
        身体不舒服，请一天
        姨妈痛到起不来床
        腰闪了，动不了
        38度9，今天不来了
        急性肠胃炎在挂水
        嗓子哑了还一直咳，明天也得休息
        下周二做个小手术，医嘱休一周
        今天sick leave
        有点不舒服，下午take个sick day
        我生病了，今天沒辦法上班
        發燒喉嚨痛，請病假兩天
        请病价一天
        感帽了想休息一天
        昨天病了没来，补个病假
        住院了，估计下周三才能出院
        刚拔完智齿脸肿了，下午干不了活
        吃坏东西上吐下泻
        打球脚骨折了，大夫让卧床半个月
        人不太舒服，上午先去看个急诊
        偏头痛又犯了，今天扛不住
        病假 周一到周三
        我病倒了
        天旋地转的，没法工作，请个假
        过敏全身起疹子，今天休一下
        烧还没退，今天继续病休
        查出来是肺炎，建休十天
        胃疼，请半天
        帮我报个病假
        重感冒怕传染大家，今天休息不干活了
        人难过煞了，今朝请病假
        得了红眼病，医生不让上班
        不好意思，身体抱恙，今日需告假一天
        颈椎病发作，想在家养两天
        诺如了，人已经虚脱
        生病了怎么提病假申请
        低血糖差点晕倒，我先回去休息了
        鼻塞流涕还发冷，今天真上不动了
        申请病假
        报病假
        我想申请今天的病假
        我需要因病休息两天
        如何请病假
        申请病假的步骤是什么
        告诉我生病了怎么请假
        我需要知道如何登记今天的病假
        请帮我记录今天因病缺勤
        能帮我提交一份病假申请吗
        我要用一天病假，明天
        本人因患中耳炎无法出勤，特此请假
        请告诉我的经理我病了
        我生病了
        身體不適，請幫我請假
        发烧39度，今天来不了
        昨晚吃了顿烧烤，上吐下泻折腾一宿，现在腿都是软的，今天的会和班都上不了了
        请个病假
        阳了，歇三天
        甲流中招，医生让休到周五
        姨妈痛得起不来床，今天休了
        头疼得要炸，今儿不去了也干不了活
        俺闹肚子，今天上不了工
        脑壳痛得很，请天病假
        今日唔舒服，返唔到工
        今朝人不适意，请病假
        病家一天
        sick leave 今天
        腰闪了，动弹不得，给我报个病
        在医院挂水呢，今天算病假
        刚拔完智齿脸肿成猪头，下午休病假
        骑电驴上班路上摔了，拍片说骨裂，大夫开了两周假条，帮我交上去
        嗓子吞刀片，浑身疼，躺一天
        重感冒 请假
        急性肠胃炎，人在急诊
        今天烧得迷迷糊糊，别说居家办公了，屏幕都看不了，给我请假
        老毛病犯了，血压高头晕，跟厂里告个病假
        我不行了，病倒了，今天缺席
        下周二做个小手术，要住院三天，走病假
        浑身不得劲儿，今天得在炕上躺着了
        過敏超嚴重，今天請病假
        偏头痛又来了，上午先休半天
        昨天生病没来，病假单补一下
        窜稀窜到虚脱，今天告假
        得了红眼病，医生不让上班，两天
        脆皮打工人又倒下了，今天病休
        发骚了38度5，请假一天
        吃了药还是难受，撑不住了，下午回去躺着，记病假
        咳了一夜没合眼，今天得去看大夫，班上不成了
        今天MC，发烧
        昨天病了没来得及登记
        周一的病假忘了提
        昨天偏头痛躺了一天，系统里没填
        补个上周五的病假
        昨天上吐下泻一整天根本没力气看手机，到现在还什么都没报
        周二不舒服没来，还没录
        昨天显示缺勤，其实是得了流感，给我记病假
        6号病假后补
        昨儿个闹肚子歇了一天，忘请了
        周三生病只在微信跟领导说了声，没走流程
        把昨天记成生病
        烧了两天今天回来了，假还没补
        昨天的班没上，去挂水了，病假条还没交
        昨天sick忘报了
        上周四腰闪了下不了床，现在补登一下
        踢球把膝盖伤了，今天来不了
        脖子扭了动不了，请病假
        骑车摔了一跤，今天请个病假
        昨天手腕骨折了，要休病假
        做饭切到手要去缝针，请一天病假
        腰疼得要命，今天请病假
        疼得受不了，没法上班了，请病假
        头痛欲裂，今天不去了
        难受死了，发烧请假
        吃了药想再躺一天，病假
        胳膊烫伤了，今天不来
        吐了一晚上没睡，今天去不了公司
        身体不舒服
        今天不太舒服，不去了
        感觉很难受，今天在家休息
      `,
      pl: `
        obudziłem się z gorączką
        jestem chora, nie przyjde dzis
        mam L4 do piątku
        l4 od 3 do 10 marca
        lekarz wystawił mi zwolnienie na tydzień
        rozlozylo mnie totalnie
        źle się czuję, zostaję w łóżku
        zgłoś mi chorobowe
        migrena, nie dam rady dziś pracować
        zlapalam grype
        jelitówka, odpadam na dwa dni
        sick day dzisiaj
        wyszedł mi pozytywny test na covid
        cos mnie bierze, gardlo i katar, dzis odpuszczam
        dzień dobry, niestety się rozchorowałam i do środy mnie nie będzie
        zatrułem się czymś, całą noc wymiotowałem
        jestem na zwolnieniu lekarskim od wczoraj
        39 stopni i dreszcze
        chroy jestem
        złamałem nogę, ortopeda uziemił mnie do końca miesiąca
        angina, antybiotyk i lezenie do poniedzialku
        mam zabieg we wtorek i potem 5 dni zwolnienia
        wysiadł mi kręgosłup, nie mogę wstać
        dostalem e-zla na 3 dni
        boli mnie brzuch, kończę na dziś i idę się położyć
        wpisz sick leave na wczoraj, byłam przeziębiona
        leżę w szpitalu, wyjdę najwcześniej w czwartek
        zdycham, kaszel nie daje zyc, dzis nie pracuje
        idę na elkę
        jak zgłosić że jestem chory
        pani doktor kazała mi zostać w domu do 14go
        zapalenie oskrzeli, tydzien z glowy
        ledwo żyję, zatoki mnie wykończyły
        niedyspozycja zdrowotna, dzis nieobecna
        po wyrwaniu ósemki jestem nie do życia, jutro też poleżę
        mam goraczke i nie bedzie mnie jutor
        zwolnienie chorobowe 12-16.02
        skręciłam kostkę i siedzę na sorze, dziś nie dam rady
        dopadl mnie jakis wirus
        kręci mi się w głowie i mam mdłości, muszę odpuścić popołudnie
        pochorowałem się przez weekend
        biore chorobowe na reszte tygodnia
        jestem niezdolny do pracy do 20 listopada, mam papier od lekarza
        łeb mi pęka, biorę dzień na wykurowanie się
        zarazilam sie od dzieci i sama teraz leze
        zgłoś chorobę
        wpisz zwolnienie
        chciałabym wziąć dziś dzień chorobowy
        potrzebuje wolnego z powodu choroby
        jak mogę zgłosić zwolnienie lekarskie
        jakie sa kroki zeby pojsc na chorobowe
        powiedz mi, jak wpisać L4
        muszę wiedzieć, jak zgłosić dzisiejszą chorobę
        proszę odnotować, że jestem dziś chory
        czy mozesz zlozyc za mnie chorobowe na jutro
        chcę użyć dnia chorobowego w poniedziałek
        Niniejszym zawiadamiam o nieobecności z przyczyn zdrowotnych.
        pomoz mi wprowadzic zwolnienie na trzy dni
        przekaż szefowi, że zachorowałam
        nie mogę przyjść do pracy, mam zapalenie ucha
        jestem chory nie przyjde
        L4 do piątku
        rozlozylo mnie, 39 stopni, dzis odpadam
        Całą noc wisiałem nad kiblem, chyba po tym kebabie z delegacji, nie ma mowy, żebym dziś pracował
        mam zwolnienie od lekarza na tydzien
        jelitowka, leze
        migrena taka, że nie patrzę w ekran, dziś sick day
        strzelilo mi w krzyzu przy palecie, doktor dal dwa tygodnie
        dwie kreski na teście, covid, wypadam na pięć dni
        elcztery od dzis do 18go
        Myślałam, że dam radę chociaż zdalnie, ale gorączka rośnie i idę do łóżka, wpisz mi chorobę
        angina, antybiotyk, nie bedzie mnie do srody
        idę na chorobowe
        zdycham, nie dam rady wstac na zmiane
        e-ZLA już wystawione, od dziś 4 dni
        zlamalem reke na rowerze, gips i zwolnienie na miesiac
        coś mnie bierze, łamie w kościach, zostaję dziś w łóżku
        sick leave dzis i jutro
        Z przykrością zawiadamiam, że z powodu choroby nie stawię się dzisiaj w pracy
        jestem na sorze, zostawiaja mnie na obserwacji, do roboty nie dotre
        grypsko mnie dopadło
        po wyrwaniu osemki spuchlem jak chomik, dentysta wypisal wolne do czwartku
        chora jestm, dziś mnie nie ma
        zapalenie oskrzeli, przekaz majstrowi ze mam L4 na 10 dni
        Złapałam od dzieciaków jakiegoś wirusa, miałam dziś trzy spotkania, ale ledwo mówię, biorę chorobowe
        zle sie czuje, odpuszczam dzisiejsza prace
        lekarka z teleporady kazała leżeć trzy dni
        korzonki, nie moge sie wyprostowac, dzis nie robie
        wbij mi el4 na ten tydzień
        kaszel dreszcze temperatura, melduje niezdolnosc do pracy
        jestem niedysponowana i biorę dzień na zwolnieniu lekarskim
        pochorowalem sie, szychta beze mnie
        właśnie wyszedłem z przychodni, siedem dni zwolnienia
        zatrucie, dzis nie ma ze mnie pozytku, odnotuj chorobe
        wczoraj byłem chory i tego nie wpisałem
        zapomniałam zgłosić chorobowe za poniedziałek
        wczoraj leżałam z migreną, w systemie nic nie ma
        muszę wstecznie wbić L4 za zeszły piątek
        cały wczorajszy dzień wymiotowałem i nie miałem siły patrzeć w ekran, więc nigdzie to jeszcze nie jest odnotowane
        we wtorek mnie rozłożyło, jeszcze niewpisane
        wczoraj mam nieobecność a to była grypa, daj to jako chorobowe
        zaległe zwolnienie lekarskie za szóstego
        wczoraj zdychałem z gorączką, wyleciało mi zgłosić
        w środę napisałam tylko szefowi że jestem chora, wniosku nie składałam
        zapisz wczoraj jako chorobę
        wracam po dwóch dniach anginy, trzeba je jeszcze zarejestrować
        nie byłem wczoraj na zmianie, zatrucie, elki jeszcze nie ma w systemie
        wczoraj chory zapomnialem zglosic
        w zeszły czwartek strzeliło mi w krzyżu i nie wstałem z łóżka, dopisz to po czasie
        rozwaliłem kolano na piłce, dziś nie dam rady przyjść
        uraz szyi, zostaję dziś w łóżku
        spadłam z roweru, biorę chorobowe
        wczoraj złamałem nadgarstek, jestem na zwolnieniu
        skaleczyłam się w kuchni i jadę na szycie, dziś L4
        plecy mnie zabijają, biorę dziś chorobowe
        ból jest za silny, żeby dziś pracować
        migrena nie do wytrzymania, nie będzie mnie
        umieram na grypę, dziś chorobowe
        wziąłem tabletki na gorączkę i wracam do łóżka
        oparzyłam rękę, nie przyjdę
        całą noc wymiotowałem i nie spałem, zostaję w domu
        źle się czuję
        zle sie czuje, zostaje w domu
        kiepsko się czuję
        słabo się dziś czuję, nie przyjdę
      `,
    },
    {
      arguments: { type: 'unpaid' },
      en: `
        i'd like unpaid leave for the first two weeks of october
        take friday off without pay
        out of pto so put the 12th down as unpaid
        request lwop 3-7 march
        need a month away from june 1, no salary is fine
        book an unpaid half day tomorrow
        out of hols so i'll take the 19th unpaid
        i need three more weeks to look after my dad overseas and i'm fine with not being paid for them, from 2 june
        LOP leave for tomorrow
        no pay leave mon tues
        day off friday on my own dime
      `,
      zh: `
        下个月想请一周无薪假
        年假用光了，周五那天按不带薪的请
        申请停薪休假，6月1号到20号
        明后天请unpaid leave
        扣工资也行，帮我请三天没薪水的假
        我要請兩天無薪假
        请两天无薪假，周四周五
        年假用光了，可家里的事非回去不可，下周一到周三扣钱就扣钱吧
        明天不带薪休一天
        no pay leave 8号到10号
        俺请三天不要工钱的假
      `,
      pl: `
        chcę wziąć urlop bezpłatny na cały wrzesień
        bezplatny od 5 do 9 maja
        skończyły mi się dni, wpisz piątek jako niepłatne wolne
        proszę o dwa tygodnie wolnego bez wynagrodzenia
        unpaid leave na przyszly poniedzialek
        wnioskuję o bezpłatne na jutro, mogą mi potrącić z pensji
        bezplatny na caly sierpien poprosze
        chcę wolne bez wynagrodzenia 3-7 lutego
        Wypoczynkowy mi się skończył, a muszę jechać do mamy, więc wezmę trzy dni niepłatnego od środy
        unpaid leave na piatek
        daj mi jutro wolne bez kasy, trudno
      `,
    },
  ],
};
