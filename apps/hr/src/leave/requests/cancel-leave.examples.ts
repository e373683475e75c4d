import type { ToolExamples } from '@atrium/mcp-kit';

export const cancelLeaveExamples: ToolExamples = {
  examples: {
    en: [
      'Cancel my leave',
      'Withdraw my vacation request',
      'I no longer need Friday off',
      'Call off my holiday in August',
      'Delete the time off I asked for',
      'I am not taking that leave after all',
      'Take back my PTO request',
      'Remove my day off next week',
      'Cancel the sick day I logged',
    ],
    zh: [
      '撤销我的请假',
      '取消下周的年假',
      '周五的假我不请了',
      '把休假申请撤回来',
      '我不休假了，帮我销假',
      '删掉我提交的请假单',
      '八月的假期取消吧',
      '病假登记错了，撤销掉',
    ],
    pl: [
      'Anuluj mój urlop',
      'Wycofaj mój wniosek urlopowy',
      'Nie potrzebuję już wolnego w piątek',
      'Odwołaj mój urlop w sierpniu',
      'Rezygnuję z urlopu',
      'Jednak nie biorę wolnego',
      'Usuń mój wniosek o dzień wolny',
      'Cofnij zgłoszone zwolnienie',
    ],
  },
  phrases: [
    {
      en: `
        cancel my leave on friday
        i don't need next week off any more
        withdraw my vacation request
        trip fell through, give me my days back
        delete the pto i put in for the 9th
        scrap my august holiday
        i'll work monday after all, remove the day off
        take wednesday out of my leave
        feeling better, drop tomorrow's sick day
        booked the wrong day off, get rid of it
        how do i cancel approved time off
        cancle my half day
        not going on holiday anymore
        please retract my pending annual leave application
        pull my pto request
        unbook my christmas leave
        wedding's been called off so i won't be taking those days
        i'd like to give back the 23rd from my vacation
        revoke my unpaid leave
        call off my time off in may
        bin that holiday request for june
        too much on at work, i'm giving up my day off thursday
        remove the duplicate leave entry
        Kindly cancel the annual leave I have booked for 4-8 November.
        no longer taking the afternoon off
        kill my vacay request
        i logged sick leave by accident, erase it
        appointment got cancelled so i don't need the morning off
        cancel vacation
        delete pto request
        i'd like to cancel my time off on the 6th
        i need to withdraw my request for leave
        what are the steps to cancel a vacation request
        tell me how to take back my pto
        can you remove my vacation in april
        please cancel the days off i requested
        I hereby withdraw my application for holiday.
        let my employer know i no longer want my vacation
        trip's fallen through so i'll be working the 12th to 16th after all
        scrap my hols in june
        the airline cancelled our flights and refunded everything, no point being off now, give me those days back
        unbook friday's pto
        kindly revoke my leave applied for 21st
        wedding's postponed, pull my time off
        cancle my anual leave
        not taking monday off anymore
        i want annul my vacation of august
        boss begged me to stay for the audit and i caved, so take next week's holiday out of the system
        withdraw the CL i put yesterday
        ditch my half day
        booked the same day off twice, delete one
        feeling fine now, remove tomorrow's sick day
        i'd rather save those days for christmas, drop the october request
        can the easter leave, we're not going
        I no longer require the absence arranged for 3 May
        take me off the holiday list for the 9th
        my mother's operation got called off so i won't be driving up there and don't need the three days i asked for
        rescind vacay
        plans changed, wipe my leave on the 27th
        call off my long weekend, i'll work it
        cancel just the wednesday of my leave next week
        take the 14th out of my holiday, keep the rest
        i have to come in on tuesday for the audit so remove that one day from the week i booked off
        drop thursday and friday from my pto
        cut a day out of my vacation, the 9th
        give me back the monday from my annual leave
        i'm off 3rd to 12th but want to unbook the 6th and 7th
        only cancel part of my time off, the middle two days
        knock the 22nd off my hols
        the customer moved their visit right into my break, so i'll work the 17th and stay off either side of it
        partial cancellation of leave 10-11 june
        don't need the tuesday of my week off any more, other days stand
        scrap one day of the approved holiday, aug 20
        can u carve wed out of my a/l
        remove dec 29 from my christmas leave
        leave stays except the 5th, cancel that
        of the five days i booked, bin the third
        un-take the 16th from my vacay pls
        i'll be working two days in the middle of my fortnight off, the 8th and 9th, put them back on my balance
        strike friday from the leave i've got booked
        my exam was called off so the 13th can come out of my study leave
        withdraw only tomorrow from my time off
        delete a single date from my holiday booking
        cancle the 27th only, not the whole vacation
        punch a hole in my july leave, i'm needed on the 15th
      `,
      zh: `
        取消我下周的假
        周五的假不休了
        撤回请假申请
        行程黄了，年假帮我退掉
        明天照常上班，假撤了吧
        我要销假，后天那天不请了
        请错假了，删掉那条
        三天假里把周三那天去掉
        项目太忙走不开，月底休假作废
        病好了，明天的病假用不上了
        帮我cancel掉下周的leave
        PTO不要了，withdraw一下
        取消我的休假申請
        下週的假不請了
        取销明天的年假
        已经批了的假怎么撤销
        签证没下来，十月的假全部取消
        调休单撤一下
        假单提重了，撤掉一张
        把15号那天的假还给我，我来上班
        家里事情解决了，事假不用了
        不去旅游了，请的假收回
        麻烦将我12月的休假申请予以撤销
        下午那半天假算了不请了
        休假中间的18号我要回来上班，那天单独取消
        还没批的那个假帮我拿掉
        航班取消了，假也不休了
        放弃这次休假
        取消休假
        删除请假单
        我想取消六号的假期
        我需要撤回带薪假申请
        取消年假的步骤是什么
        告诉我怎么撤掉请好的假
        能帮我删除四月的休假吗
        请告诉经理我不再需要那几天假
        本人申请撤销此前的休假
        如何取消已提交的請假
        下周的假不休了
        行程泡汤了，把我10号到12号的年假撤了
        项目突然提前上线，老板求我别走，机票我也退了，那几天假给我销掉吧
        假条撤回
        取肖周五的请假
        我唔放假啦，帮我cancel
        假不请咯，明天照常来
        病好得快，明天那天病假不用了
        请假单提错了，删掉
        演唱会取消，17号的假还给我
        那条还没批的休假申请不要了
        撤 年假 下周三
        家里事儿办妥了，俺后天不用歇了
        PTO withdraw一下
        家长会改线上晚上开了，周四那半天假作废
        不出去玩了，国庆后的假全退
        特休幫我取消
        想把假攒到过年用，这个月请的那天先撤销
        调休那单收回来
        对象请不到假，我一个人也不去了，休假取消
        月底的假我反悔了
        别让领导批了，那个假我不请了
        下周的假只取消周三那天
        把14号从我的年假里去掉，其他保留
        周二审计我必须到场，请好的那一周假里把这一天拿掉
        休假里的周四周五不休了，其余照旧
        从假期里抠掉一天，9号
        年假里周一那天退给我
        我请了3号到12号，6号7号想撤掉
        只销一部分假，中间那两天
        22号那天的假划掉，别的别动
        客户偏偏挑我休假中间来，17号我回来上一天班，前后还是照休
        部分销假 6月10到11日
        那周假里的周二用不着了，剩下的还要
        已批的假撤一天，8月20
        能把周三从我假里剔出来不
        春节前请的假去掉28号
        假都留着，就5号取消
        请的五天里第三天不要了
        16号单独销假
        两周假中间8号9号我要来上班，这两天退回余额
        已经请的那段假删掉周五
        考试取消了，13号那天可以从假里扣出来了
        这几天的假只撤明天的
        请假单里想单删一个日期
        只取肖27号，不是整个假
        七月的假中间挖掉15号，那天要值班
      `,
      pl: `
        anuluj mój urlop
        jednak nie biore wolnego w piatek
        wycofaj wniosek urlopowy na lipiec
        wyjazd nie wypalił, urlop do skasowania
        rezygnuję z wolnego 12 maja
        usun mi uz z dzisiaj
        chciałabym odwołać zatwierdzony urlop w przyszłym tygodniu
        cancel mojego pto
        wyrzuć środę z mojego urlopu, tego dnia pracuję
        jak anulowac wniosek o wolne
        złożyłem urlop przez pomyłkę, cofnij go
        nie potrzebuję już tego dnia wolnego
        skasuj chorobowe na jutro, wyzdrowialam
        anluj urlop na ferie
        oddaj mi dni za majówkę, nigdzie nie jadę
        plany sie zmienily, wakacji we wrzesniu nie bedzie
        zdejmij mi wolne z poniedziałku
        proszę o wycofanie wniosku o urlop bezpłatny
        wywal ten oczekujacy urlop
        wizyta odwołana więc połówka wolnego niepotrzebna
        jeden dzień z urlopu chcę anulować, 18go
        odwoluje swoje wolne
        mamy deadline, muszę zrezygnować z urlopu
        wykreśl mój wypoczynkowy 3-7 marca
        da sie jeszcze odkrecic ten urlop na czwartek
        unieważnij ostatni wniosek o dzień wolny
        lot mi skasowali, zostaje w pracy zamiast isc na urlop
        mój urlop w grudniu jest nieaktualny
        odwołaj urlop
        usun wolne
        chciałbym anulować dzień wolny szóstego
        muszę wycofać prośbę o urlop
        jakie sa kroki zeby anulowac urlop
        powiedz mi, jak zrezygnować z dni wolnych
        czy mozesz usunac moje wakacje w kwietniu
        proszę skasować wolne, o które prosiłam
        Niniejszym wycofuję podanie o urlop.
        przekaż szefowi, że już nie chcę tego urlopu
        anuluj moj urlop w lipcu
        jednak nie biorę tego piątku
        Biuro podróży splajtowało, z Egiptu nici, więc wycofaj mi te dwa tygodnie, przyjdę normalnie do pracy
        wolne na 12go już nieaktualne
        skasuj mi offa w poniedzialek
        rezygnuję z urlopu na ferie
        wesele odwolane, oddajcie mi te dwa dni do puli
        cancel PTO na przyszły tydzień
        szef ublagal mnie zebym zostal na inwentaryzacje, zdejmij mi urlop ze srody
        przez pomyłkę złożyłam wolne dwa razy, usuń jedno
        wywal to uz z dzisiaj, jednak dojade
        nie jadę w te góry, odkręć urlop
        Proszę o anulowanie urlopu wypoczynkowego zaplanowanego na 3-7 marca
        ma lac caly tydzien, szkoda dni, kasujemy moje wolne
        rozmyśliłem się z majówką, będę w robocie
        odwolaj urlpo sierpien
        wykreśl mnie z urlopu między świętami
        babcia jednak zajmie sie dziecmi wiec czwartkowy urlop mi niepotrzebny
        ten wniosek o wolne, co czeka u kierownika, do kosza
        odpuszczam wakacje we wrzesniu, usun z systemu
        cofnijcie mi zatwierdzony urlop z 20 października
        anuluj tylko środę z mojego urlopu w przyszłym tygodniu
        wyjmij 14 z urlopu, reszta zostaje
        we wtorek muszę być na audycie więc usuń ten jeden dzień z tygodnia który mam wolny
        wywal czwartek i piątek z mojego wolnego
        wytnij mi jeden dzień z urlopu, dziewiątego
        oddaj mi poniedziałek z wypoczynkowego
        mam wolne od 3 do 12 ale 6 i 7 chcę odwołać
        skasuj tylko część urlopu, dwa środkowe dni
        zdejmij 22go z moich wakacji
        klient przełożył wizytę na sam środek mojego urlopu, więc 17 przyjdę do pracy a przed i po dalej mam wolne
        częściowe anulowanie urlopu 10-11 czerwca
        wtorek z tego wolnego tygodnia już mi niepotrzebny, pozostałe dni bez zmian
        wycofaj jeden dzień z zatwierdzonego urlopu, 20 sierpnia
        da sie wykroic srode z mojego uw
        usuń 29 grudnia ze świątecznego urlopu
        urlop zostaje poza piątym, ten odwołaj
        z pięciu wziętych dni rezygnuję z trzeciego
        odpisz mi 16 z urlopu, tylko ten dzień
        w środku dwutygodniowego urlopu pracuję 8 i 9, niech te dni wrócą do puli
        wykreśl piątek z zaklepanego wolnego
        odwołali mi egzamin więc 13 może wypaść z urlopu szkoleniowego
        z całego wolnego cofnij samo jutro
        chcę skasować pojedynczą datę z wniosku urlopowego
        anuluj tylko 27 a nie caly urlop
        zrób dziurę w lipcowym urlopie, piętnastego jestem potrzebny
      `,
    },
  ],
};
