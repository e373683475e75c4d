import type { ToolExamples } from '@atrium/mcp-kit';

export const setRemoteExamples: ToolExamples = {
  examples: {
    en: [
      "I'm working from home tomorrow",
      'Mark Friday as a remote day',
      'WFH today',
      "I'll work remotely from Monday to Wednesday",
      'Put me down for home office next Thursday',
      'Register remote work for next week',
      'Cancel my remote day on Friday',
      "I'm not coming in tomorrow, I'll be teleworking",
    ],
    zh: [
      '我明天在家办公',
      '周五登记远程办公',
      '今天居家办公',
      '下周一到周三远程工作',
      '申请下周远程',
      '取消周五的远程办公',
      '后天不去公司，线上办公',
      '帮我报备居家',
    ],
    pl: [
      'Jutro pracuję zdalnie',
      'Zaznacz piątek jako pracę zdalną',
      'Dziś jestem na home office',
      'Od poniedziałku do środy pracuję z domu',
      'Zgłoś pracę zdalną na przyszły tydzień',
      'Anuluj pracę zdalną w piątek',
      'W czwartek będę pracować z domu',
      'Wpisz mi zdalną na pojutrze',
    ],
  },
  phrases: [
    {
      en: `
        wfh today
        working from home tomorrow
        plumber's coming so i'll work from home
        mark me remote thursday and friday
        my daughter's sick, i'll be working from the house today
        trains are cancelled, logging on from home
        home office on monday
        i'll be remote all next week
        waiting in for a delivery, will work from my flat
        not coming into the office but i'm online as usual
        snowed in, working remotely
        set my location to home for wednesday
        can i wfh on the 12th
        bit of a sniffle so i'll work from home to be safe
        car won't start, i'll do today from here
        telework tuesday
        let my manager know i'm remote today
        wrking from hom tmrw
        i'll dial in from home for the rest of the week
        staying home to focus on the report, still working
        put me down for a remote day
        school's closed, need to work from home
        tube strike thursday so i'm skipping the commute and working at home
        I would like to register remote work for 3 to 5 June, please.
        working from my parents' place on friday
        boiler engineer due between 8 and 12, wfh
        log a work from home day
        switch tomorrow from office to remote
        dog had surgery, i'll keep an eye on him and work from the sofa
        remote mon-wed
        how do i mark myself as working from home
        telecommuting today
        traffic's insane, turning round and working from home
        doing my hours from the kitchen table tomorrow
        no childcare on the 7th so i'll be home based
        i'm virtual today
        twisted my knee, can work fine but not travel in
        flag me as wfh pls
        contractors at the house all week, i'll work from there
        won't be on site friday, working remote
        little one's got a temperature and can't go to nursery, so i'll be logging on from home today
        wfh fri
        trains are on strike thursday, i'll work from my flat
        boiler man is coming sometime between 8 and 1 tomorrow so put me down as remote
        home office on monday pls
        kindly mark work from home for today due to heavy rain and waterlogging
        not coming in but i'm online all day
        bit of a sniffle, fine to work, just keeping my germs at home today
        dialling in from the kitchen table wednesday
        teleworking 12th and 13th
        snowed in, laptop's with me, will work from here
        tomorow i make homeoffice
        waiting on a sofa delivery tues, remote that day
        no meetings and no rooms booked on thursday so i'm skipping the commute and doing my hours at home
        flag me as offsite working from my parents place next mon
        gonna work from my couch today
        set my location to home for the rest of the week
        the dog had surgery and needs watching, i'll be on slack as normal from the house tomorrow
        remote tmrw
        wrking frm home 2day
        sparky's coming round this arvo so i'm working at mine
        I shall be carrying out my duties from home on the 21st
        my son is off school sick, i don't need leave, i'll just work remotely
        swap my office day on wednesday for a home day
        flat tyre, doing today virtually
        log a telecommute day for the 3rd
        landlord's inspection is friday at eleven and somebody has to let him in, so i'll work from the apartment
        availing wfh on thursday and friday
        need to focus on the report so staying home to work monday
        ankle's in a boot, can type but can't drive, remote all next week
        can i wfh tomorrow, put it in
        motorway's shut, turned round, logging in from home
        i won't be at my desk on the 9th, working from the house
        mark today wfh not office
        flight gets in at midnight after the client trip so i'll do the next day's work from home, tuesday that is
        wfh tmrw
        WFH fri pls
        wfh 2day
        put me down as remote mon + tue
        HO on thursday
        home office on the 14th
        teleworking wednesday
        wah today, boiler man coming
        my little one has a temperature so i'll be on the laptop at home today, still working normal hours
        tube strike, logging on from the flat tomorrow
        rmt thurs
        w/h next monday
        kitchen table office for me today
        waiting in for a sofa delivery friday so mark me as home based
        wfh all nxt wk
        dialling in from my parents' place on the 22nd
        bit of a sniffle, fine to work, just doing it from home
        snowed in, telecommuting
        im wfh this arvo
      `,
      zh: `
        今天在家办公
        明天居家
        周五远程
        师傅上门修水管，我上午起就在家干活了
        孩子发烧，我在家边带娃边上班
        台风天不去公司了，线上办公
        下周一到周三申请远程办公
        要等家具送货，明天在家上班
        帮我标一下今天居家办公
        地铁停运，今天就在家里连线了
        今天wfh
        明天WFH一下
        周四remote
        这周都work from home
        明天在家工作
        週三申請遠距上班
        今天在家办工
        明天局家办公
        有点咳嗽但能干活，今天就不进办公室了
        雨太大了，我在家做事
        回老家远程一周，工作照常
        燃气公司来安检，后天得守在家里办公
        不去公司了，有事线上找我
        晚上要跟纽约开会，周二白天在家上
        小区封路出不去，改远程
        幼儿园停课，这两天只能宅家办公
        想安静写方案，明天在家写
        脚崴了不方便通勤，本周居家工作
        居家办公怎么登记
        麻烦将我14日的办公地点设为家里
        今朝在屋里厢办公
        家里装宽带，周一人不到公司但在线
        猫刚做完手术要看着，我远程办公一天
        车坏了，今天云上班
        报备一下，明后天不到岗，在家正常工作
        周五我能在家上班吗，帮我登记
        把我状态改成远程
        今天在咖啡馆办公，不去办公室
        工位那边装修太吵，下周在家干
        懒得跑了，今天家里上班
        明天居家办公
        娃发烧没法送幼儿园，我今天在家一边看着他一边干活，会照常开
        今儿不去公司了，线上干
        周五wfh
        雪太大车出不了库，今天远程
        师傅上午来修热水器，家里得留人，我电脑带回来了，登记下在家上班
        下周二周三标成remote
        有点咳嗽怕传染大家，活照干，人就不过去了
        居家半公 后天
        听日喺屋企做嘢
        今天在屋头办公哈
        明朝我在屋里厢上班
        地铁停运了，改在家工作
        等个大件快递，周四宅家搬砖
        把我今天的办公地点改成家里
        限号，明天不进城了，在家连vpn
        脚崴了走不了路但是不耽误敲代码，这周剩下几天都远程吧
        报备一下，周一线上办公
        不请假，就是明天换到家里上班
        节前最后两天我在老家远程，记一下
        台风天，今天家里蹲办公
        给我挂个居家状态
        明天全是电话会，懒得通勤，在家开
        小区封路出不去，我搁家干一天
        申请本周三远程办公一天
        18号 在家 办公
        我妈刚出院需要人照应，下周我在家里上班，有事飞书找我
        今天云上班
        明天work from home帮我mark一下
        我週四在家工作，幫我登記
        工位那片在装修，周五我回家办公
        远成办公，今天
        跟老大说好了后天不到岗在家写方案，你系统里标下
        今天人在咖啡馆干活，不进办公室
        昨晚出差半夜才落地，今天就在家处理工作了
        明天wfh
        周五WFH哈
        今儿居家
        周一周二给我登记远程
        周四HO
        14号home office
        周三线上办公
        今天在家干活，等人修热水器
        孩子发烧了我今天在家开电脑，正常上班不请假
        地铁停运，明天在家上线
        礼拜四remote
        人不去公司但全天在线
        下周一居办
        今天工位在我家餐桌
        周五要在家等沙发送货，帮我标个居家办公
        下周整周soho
        22号在老家远程接入
        有点流鼻涕，活能干，就不去办公室了
        台风出不了门，云办公
        下午回家wfh
      `,
      pl: `
        dziś pracuję z domu
        jutro zdalnie
        ho w piatek
        wpisz mi home office na środę i czwartek
        czekam na hydraulika, popracuję z mieszkania
        dziecko mi sie rozchorowalo, bede pracowac zdalnie
        wfh today
        biorę zdalną do końca tygodnia
        pociągi stoją, zostaję na home office
        zaznacz prace zdalna 14 marca
        kurier ma przywieźć lodówkę więc robię dziś z chaty
        nie przyjadę do biura ale będę online
        chciałabym w poniedziałek popracować z domu
        auto nie odpalilo, lacze sie z domu
        zdalka jutro
        mam lekki katar, nie chcę zarażać, będę pracował zdalnie
        cały przyszły tydzień remote
        pracuje zdlanie we wtorek
        przedszkole zamknięte, siedzę z laptopem w domu
        zgłaszam pracę zdalną okazjonalną na 3 dni od jutra
        ale sniezyca, dzis dzialam z domu
        ustaw mi status na zdalny
        w czwartek będę pracować od rodziców
        potrzebuje skupienia, jutro nie w biurze tylko u siebie
        jak zgłosić dzień pracy zdalnej
        mam ekipę remontową, pon-śr robię z domu
        hołm ofis dzisiaj
        daj znac szefowi ze dzis jestem zdalnie
        pies po operacji, muszę go pilnować, pracuję normalnie tylko z domu
        moge jutro zostac na ho?
        przegląd gazu w mieszkaniu, będę pod slackiem z domu
        oznacz 20 i 21 jako dni zdalne
        dzis nadaje z kanapy
        w piątek pracuję z działki
        zamien mi jutro biuro na dom
        miasto zakorkowane, nie jadę, odpalam kompa tutaj
        uprzejmie informuję, że 8 maja wykonuję pracę w trybie zdalnym
        homeoffice pojutrze
        monter od internetu przychodzi w srode wiec bede na zdalnym
        wbij mi HO na dziś bo zapomniałam zaznaczyć
        dzis robie z chaty
        Młody ma gorączkę i nie pójdzie do żłobka, ale ja normalnie pracuję, tylko z domu, zaznacz to na dziś
        wpisz mi zdalna na czw i pt
        home office w środę poproszę
        auto nie odpalilo, odpalam lapka w kuchni i dzialam stad
        kurier z lodówką ma być między 8 a 16, więc we wtorek pracuję z mieszkania
        wfh pon
        zdalka do końca tygodnia
        mam lekki katar, nie biore L4, ale zeby nie zarazac popracuje zdalnie
        ustaw mi remote na 14 marca
        nie jadę dziś do biura, będę pod teamsem cały dzień
        houm ofis jutro
        okazjonalna zdalna na piątek
        pociagi stoja, zasypalo tory, loguje sie z domu
        Jadę do rodziców na Podlasie, mają tam światłowód, więc od poniedziałku do środy pracuję od nich
        przerzuc mi czwartek z biura na dom
        biorę hołm ofisa pojutrze
        hydraulik przychodzi w srode, musze byc na miejscu ale calle ogarne normalnie
        oznacz że dziś pracuję zdalnie
        praca z domu 3-5 lutego
        jutro klepię kod z kanapy
        zglos mi telepracę na przyszly tydzien
        Uprzejmie informuję, że w dniu jutrzejszym będę wykonywać obowiązki w trybie zdalnym
        pies po operacji i nie moge go zostawic samego, dzisiaj robota z domu
        w piątek działam z działki, laptop biorę ze sobą
        zdlanie dzis
        daj mi HO na 22go
        nie mam jutro żadnych spotkań na miejscu, to zostanę w domu i tam porobię
        most zamkniety, korek na dwie godziny, zawracam i pracuje u siebie
        zmień moją lokalizację na home na wtorek
        wracam z delegacji pozno w nocy wiec czwartek zdalnie
        dziś tryb dresowy, czyli praca z domu, wpisz
        czy mozesz mi zaznaczyc homeoffice na poniedzialek i wtorek
        skręcona kostka, chodzić nie mogę, ale pracować tak, cały tydzień online z domu
        w pt ho pls
        dzis wfh
        wpisz mi zdalną pon + wt
        hołm ofis w czwartek
        home office 14go
        w środę telepraca
        dziś zdalka, przychodzi gość od pieca
        mała ma gorączkę więc siedzę dziś z laptopem w domu, pracuję normalnie
        tramwaje nie jeżdżą, jutro loguję się z mieszkania
        czw remote
        do biura nie dojadę ale jestem online cały dzień
        PZ w przyszły poniedziałek
        dzisiaj robię z chaty
        w piątek czekam na dostawę kanapy, zaznacz że pracuję z domu
        caly nast tydz na HO
        22go łączę się od rodziców
        lekki katar, pracować mogę, tylko zdalnie
        zasypało mnie, biorę okazjonalną zdalną
        po południu h.o.
      `,
    },
    {
      arguments: { place: 'office' },
      en: `
        i'm coming in after all
        cancel my wfh tomorrow
        switch thursday back to office
        not remote on friday any more
        plumber rescheduled so i'll be on site
        remove my work from home day
        mark me as in the office today
        home internet's down, heading to the office instead
        take back my remote days next week
        change of plan, i'll work in person monday
        undo home office for the 12th
        scrap wfh, i'll be at my desk wednesday
        plumber cancelled so i'll come in tomorrow after all
        office on thursday not home
        my broadband is down and the neighbours are drilling, so forget remote today, i'm heading to the office
        wfo monday
        scrap friday's home office
        back on site wednesday, update it
        kindly revert my wfh, i will be attending office
        i'll be in the building on the 6th instead
        tomorow i come to bureau, not remote
        the client wants to meet face to face on tuesday so flip my remote day to in person
        unmark me as remote
        kid's better, coming in today rather than working at home
      `,
      zh: `
        明天还是来公司吧
        取消周五的居家办公
        今天不远程了，我去办公室
        维修改期了，周三照常到公司上班
        wfh撤掉，我进office
        把下周一改回现场办公
        明天改回進辦公室
        在家办公那天不算了，我到岗
        家里断网，还是去单位上班
        客户要来，周四的远程登记帮我去掉
        取销居家，我回工位
        这周不在家干了，恢复坐班
        明天不居家了，去公司
        取消周五的wfh
        家里网断了，孩子又闹得没法干活，今天我还是回办公室吧，把远程去掉
        周三改回到岗
        听日返office，唔在家做啦
        老板要当面聊，后天的远程撤了
        居家半公取消
        今天改成onsite
        维修师傅不来了，周四我正常来单位
        週一改進辦公室
        把我的办公地点切回公司
        下周那两天在家办公不要了，我来现场
      `,
      pl: `
        jednak przyjdę jutro do biura
        anuluj home office w piatek
        dziś będę stacjonarnie, nie zdalnie
        zdejmij mi zdalną ze środy
        hydraulik odwolal, wpadam normalnie do firmy
        rezygnuję z ho w tym tygodniu
        zmień czwartek z domu na biuro
        cofnij wfh, bede na miejscu
        w poniedziałek mimo wszystko pracuję z biura
        nie mam neta w domu, jade jednak do biura
        usuń pracę zdalną z 14go
        wracam od jutra onsite, zdalne dni niepotrzebne
        jednak bede jutro w biurze
        anuluj mi HO w czwartek
        Sąsiad od rana wierci, nie da się tu pracować, więc zdejmij mi dzisiejszą zdalną, jadę do firmy
        piatek stacjonarnie zamiast z domu
        wycofaj home office z 14-go
        net w domu padl, przyjezdzam na miejsce
        szef chce mnie widzieć na żywo we wtorek, przestaw na biuro
        skasuj zdalke na przyszly tydzien
        w środę onsite
        kurier byl wczesniej wiec nie musze jutro pracowac z chaty, wpisz biuro
        rezygnuję z wfh w poniedziałek
        zmien mi dzis z remote na office
      `,
    },
  ],
};
