import type { ToolExamples } from '@atrium/mcp-kit';

export const changeLeaveExamples: ToolExamples = {
  examples: {
    en: [
      'Change the dates of my leave',
      'Move my day off to next Thursday',
      'Reschedule my vacation to 10 to 14 August',
      'Extend my leave by a few days',
      'Shorten my holiday, I am coming back early',
      'Edit the leave request I sent',
      'Postpone my time off to the week after',
      'I put the wrong dates in my vacation request',
      'Amend my PTO request',
    ],
    zh: [
      '修改我的请假日期',
      '把我的假改到下周四',
      '年假改期到8月10日至14日',
      '我想延长休假',
      '我要提前回来上班，把假期缩短',
      '请假单的日期填错了，改一下',
      '把休假往后推一周',
      '调整一下已提交的请假申请',
    ],
    pl: [
      'Zmień termin mojego urlopu',
      'Przenieś mój dzień wolny na przyszły czwartek',
      'Przełóż urlop na 10–14 sierpnia',
      'Chcę przedłużyć urlop',
      'Skróć mój urlop, wracam wcześniej',
      'Popraw daty w moim wniosku urlopowym',
      'Przesuń moje wolne o tydzień',
      'Edytuj złożony wniosek o urlop',
    ],
  },
  phrases: [
    {
      en: `
        move my day off from friday to monday
        extend my holiday by two days
        shorten my vacation, i'm back on the 12th
        change my leave dates to 5-9 may
        push my pto back a week
        swap my thursday off for tuesday
        make my day off a half day
        i need to start my leave a day earlier
        reschedule my annual leave to september
        prolong my sick leave until friday
        coming back from holiday early, end it wednesday
        switch my leave on the 3rd to unpaid
        got the dates wrong on my time off request, should be the 16th
        can i edit a vacation request
        tack monday onto my existing holiday
        postpone my week off until after the launch
        bring my leave forward to the 2nd
        turn my half day into a full one
        chnage my pto to next wednesday
        i was ill on my day off, convert it to sick leave
        flight got changed so my vacation now ends on the 21st
        update the note on my leave request
        cut my holiday down to three days
        my morning off should be the afternoon instead
        amend my july leave so it runs to the 25th
        shift my time off one day later
        Would you mind adjusting my booked leave to finish on Tuesday?
        staying a bit longer, stretch my vacation through sunday
        change vacation
        move pto
        i'd like to change the dates of my time off
        i need to extend my leave by one day
        what are the steps to modify a vacation request
        tell me how to reschedule my pto
        can you move my vacation to the following week
        please make my time off end on the 9th
        I hereby request that my approved holiday be deferred to May.
        how do i shorten my leave
        flight back got moved so i need my holiday to end on the 19th rather than the 17th
        make friday's leave a half day
        prepone my leave by two days
        the cottage was double booked and they've offered us the week after, so slide my time off to 14-18 july
        coming back early, trim my vacation to wednesday
        swap my day off from mon to tues
        put the wrong dates on my pto, should be 3rd to 7th
        chnage my hols to start on the 10th
        stuck at native place, kindly extend my leave till monday
        doc added three more days, lengthen my sick leave
        i want prolong my vacation one week
        switch the 22nd from annual to unpaid
        there's a board meeting on the first day of my break that i can't miss, so start the leave a day later
        push my august fortnight into september
        knock the last day off my booked leave
        reschedule my time off
        my leave on the 5th should be the afternoon not the morning
        add the thursday onto the holiday i already have
        amend AL, new end date 30th
        exam's been rescheduled so my day off needs to hop from the 8th to the 15th
        only need two of the four days i requested, keep the first two
        update the note on my vacation request
        i'm coming back from holiday early, on wednesday
        make the 18th the last day of my leave
        my vacation will start two days later than booked
        flight got moved so my time off now begins on the 7th
        it has rained all week and we're giving up on the campsite, so end my leave on thursday
        back at my desk monday rather than wednesday, shorten my pto
        cut my hols short, finishing the 21st
        push the start of my annual leave to tuesday, same end date
        last day off should be friday not the monday after
        feeling better, end my sick leave today
        doc signed me off longer, the sick leave i logged now runs to the 30th
        i'll return a week sooner from parental leave
        trim my break so it ends on the 4th
        handover is dragging on and i can't get away on monday, have my holiday kick off on wednesday
        return date for my vacation is now 12 aug
        stuck abroad, ferry cancelled, stretch my leave to tuesday
        start my a/l a day sooner
        new first day for my booked time off: the 10th
        wrap my leave up a day early pls
        can my october holiday finish on the 24th instead
        home earlier than planned, update my leave, i'm in tomorrow
        delay the beginning of my vacay till the 3rd
        my leave ends on the 15th in the system but i'm really back on the 14th
        comming back erly from pto, last day thurs
        not going away until the weekend now so my leave should only run from friday
      `,
      zh: `
        把周五的假改到下周一
        年假往后推一周
        休假想多延两天
        我的假提前一天结束
        请假日期填错了，应该是16号
        明天的全天假改成半天
        病假延长到周四
        那天的年假换成病假
        假期缩短到三天
        上午的假挪到下午
        改一下我的请假单
        我的leave要reschedule到下个月
        假想extend一天
        把我的休假改期到下週三
        請假時間要修改
        休假严长到20号
        机票改签了，假也跟着提前两天开始
        回程买不到票，已请的假续一天
        调休换个日子，换到28号
        请假备注改成回老家
        已经批的假能改时间吗，我想挪到月底
        原来请的3到7号，现在想变成5到9号
        休不了那么久，假只休到周二
        事假改为无薪假
        麻烦把我八月的休假整体顺延三天
        假的起始日调成周三
        想早点回来上班，把假的结束日期改成12号
        续假，在原来那张单子上加到下周五
        修改休假
        假期改期
        我想更改休假的日期
        我需要把假期延长一天
        变更请假申请的步骤是什么
        告诉我怎么调整年假时间
        能帮我把假期移到下一周吗
        请把我的带薪假改为九号结束
        本人申请将已批休假推迟至五月
        如何縮短我的假期
        假往后挪一天
        年假多续两天，到周五
        台风把回程航班取消了，人困在三亚，原来休到周二的假得延到周四
        请的周三改成周四
        假条日期写错了，应该是15号
        提前回来上班，假改到10号结束
        全天假改成只请下午
        我个假想改去下个礼拜
        休假整体推迟一周
        烧还没退，病假再延一天
        那笔事假改成年假
        改假 8号换9号
        俺家活没干完，原先请的三天改五天
        vacation的结束日期改成22号
        只抢到早一天的火车票，已经请好的假要提前一天开始
        五天太多了，假缩成三天
        特休日期想換到下週五
        跟小王的假撞了，我的错开到下下周
        修改下我那张请假单
        驾考改期了，那半天假跟着挪到20号上午
        婚假起始日调到11月8号
        把月底的假往前串两天
        我提前结束休假，周三就回来
        假期最后一天改成18号
        年假比原来晚两天开始
        航班改签了，我的假改从7号休起
        这边天天下雨实在没啥可玩的，我们打算早点回，假就休到周四为止
        周一就返岗不等周三了，假缩短一下
        假不休那么长了，21号结束
        休假开始日推到周二，结束不变
        最后一天应该是周五，不是下周一
        好得差不多了，病假到今天截止
        医生让多养几天，之前那个病假延到30号
        产假想早一周回来上班
        把假收短点，休到4号
        交接还没弄完周一走不开，我的假改成周三再开始
        休假返岗日期变成8月12了
        没抢到回程票困在老家，假续到周二
        年假早一天开始休
        已请的假起始日改10号
        假提早一天收尾
        十月那个假能改成24号结束吗
        比计划早到家，明天就上班，假期帮我改下
        晚点再走，假期开头顺延到3号
        系统里我的假到15号，其实14号就回来了
        题前返岗，假休到礼拜四
        周末才出发，所以那个假从周五算起就行
      `,
      pl: `
        przesuń mój urlop o tydzień
        chce przedluzyc urlop do srody
        skróć mi wolne, wracam dwa dni wcześniej
        zamiast piątku wolę mieć wolny poniedziałek
        zmien termin urlopu na 10-14 czerwca
        lekarz przedłużył mi L4 do 20go
        pomyliłam daty we wniosku urlopowym
        przeloz wakacje z lipca na sierpien
        dołóż jeszcze jeden dzień do mojego urlopu
        zrób z jutrzejszego wolnego tylko pół dnia
        edytuj wniosek o urlop
        urlop ma sie zaczynac od wtorku a nie od poniedzialku
        zamień mi wczorajszy wypoczynkowy na chorobowe
        czy mogę przenieść zatwierdzone wolne na inny termin
        przesun urlpo na po swietach
        update mojego urlopu, koniec 22 zamiast 19
        zostaję nad morzem dłużej, wydłuż wolne o 3 dni
        połówkę urlopu przerzuć z rana na popołudnie
        popraw notatke w moim wniosku urlopowym
        chciałbym zacząć urlop dzień wcześniej
        utnij mój urlop na czwartku
        zmien typ mojego wolnego na bezplatny
        jak zmienić daty urlopu
        wracam ze zwolnienia wczesniej, ustaw koniec na jutro
        przebukuj mi wolne z 5 na 12 października
        z tej połówki w piątek zrób cały dzień urlopu
        ferie wypadaja inaczej niz myslalem, trzeba przestawic moj urlop
        proszę o modyfikację terminu mojego wypoczynku
        zmień urlop
        przenies wolne
        chciałbym zmienić daty dni wolnych
        muszę wydłużyć urlop o jeden dzień
        jakie sa kroki zeby zmodyfikowac wniosek urlopowy
        powiedz mi, jak przełożyć urlop
        czy mozesz przesunac moje wakacje na kolejny tydzien
        proszę ustawić koniec mojego wolnego na dziewiątego
        Niniejszym wnoszę o przesunięcie zatwierdzonego urlopu na maj.
        jak mogę skrócić swój urlop
        przesun mi urlop o tydzien
        przedłuż moje wolne do środy
        Linia przełożyła nam lot powrotny na poniedziałek, więc muszę dociągnąć urlop o jeden dzień dłużej
        zamiast piatku chce miec wolny czwartek
        skróć mi wakacje, wracam 18-go
        pomylilem daty we wniosku, ma byc 10-14 a nie 3-7
        przełóż sierpniowy urlop na wrzesień
        edytuj moje pto, start od wtorku
        z całego dnia wolnego 5 maja zrób połówkę
        zona dostala urlop w innym terminie, przerzuc moj na 15-26 lipca
        zacznę wolne dzień wcześniej, popraw wniosek
        kierownik prosi zebym poszedl na urlop po audycie, zmien na ostatni tydzien miesiaca
        dociągnij mój urlop do końca tygodnia
        zmiana terminu urlopu
        Proszę o przesunięcie urlopu z dnia 6 listopada na 13 listopada
        tak tu ladnie ze zostajemy jeszcze dwa dni, wydluz mi to wolne
        utnij z mojego urlopu ostatni piątek
        update dat wakacji na 1-12.08
        remont się opóźnia, ekipa wchodzi tydzień później, moje wolne też musi się przesunąć
        przeloz urlpo z pon na wt
        da się zmienić daty w już zaakceptowanym urlopie? chcę od 9 do 11
        offa z 22go daj na 29go
        wracam z urlopu wcześniej, już w środę
        niech ostatnim dniem urlopu będzie 18
        urlop zacznę dwa dni później niż we wniosku
        przełożyli mi lot więc wolne zaczyna się dopiero siódmego
        leje cały tydzień i zwijamy się z kempingu, zakończ mój urlop w czwartek
        będę w robocie w poniedziałek zamiast w środę, skróć mi wolne
        ucinam wakacje, koniec 21go
        przesuń początek wypoczynkowego na wtorek, koniec bez zmian
        ostatni dzień wolnego to ma być piątek a nie poniedziałek
        już mi lepiej, zakończ moje chorobowe na dzisiaj
        lekarz przedłużył, to wpisane L4 trwa teraz do 30
        wrócę z rodzicielskiego tydzień szybciej
        przytnij urlop tak żeby kończył się czwartego
        przekazywanie obowiązków się wlecze i w poniedziałek się nie wyrwę, niech urlop rusza od środy
        nowa data powrotu z urlopu 12 sierpnia
        utknąłem za granicą, prom odwołany, pociągnij mi urlop do wtorku
        chcę zacząć zaklepany urlop dzień wcześniej
        pierwszy dzień mojego wolnego zmienia się na 10
        kończę urlop o dzień prędzej
        czy październikowy urlop może się kończyć jednak 24
        jestem w domu przed czasem, popraw urlop, jutro przychodzę
        opóźnij start moich wakacji do trzeciego
        w systemie mam urlop do 15 a naprawdę wracam 14
        wracam wczesniej z urlpu, ostatni dzien czwartek
        wyjeżdżamy dopiero w weekend więc mój urlop ma lecieć od piątku
      `,
    },
  ],
};
