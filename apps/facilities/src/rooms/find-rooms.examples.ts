import type { ToolExamples } from '@atrium/mcp-kit';

export const findRoomsExamples: ToolExamples = {
  examples: {
    en: [
      'Which rooms are free tomorrow at 10am?',
      'Find a meeting room for 8 people on Friday at 2pm',
      'Is there a room available this afternoon?',
      'Any free rooms right now?',
      'Show available conference rooms on Monday from 9 to 11',
      'What is open for a meeting of five at noon?',
      'Is Atlas free at 4pm?',
      'Look for a room with a projector on Wednesday morning',
      'Check room availability for tomorrow at 13:00',
      'Where can we meet at 11 today?',
      'Do we have an empty room with video in Shanghai at 3?',
      'Search for a vacant meeting space for twelve',
      'Are all the rooms taken at 2?',
      'Is anything free for five at 3?',
      'Find us a place to meet on Monday at 10',
      'Are any meeting rooms open between 1 and 2?',
    ],
    zh: [
      '明天上午10点有哪些会议室空着？',
      '找一间周五下午两点能坐8个人的会议室',
      '今天下午还有空的会议室吗',
      '现在有没有空闲会议室',
      '查一下周一9点到11点可用的会议室',
      'Atlas 下午4点有人用吗',
      '周三上午哪个带投影仪的房间没人',
      '看看明天下午会议室的空闲情况',
      '中午五个人开会，哪里有地方',
      '上海办公室三点有能开视频会议的房间吗',
      '两点的会议室都被占了吗',
      '后天还有哪些会议室可以订',
    ],
    pl: [
      'Które sale są wolne jutro o 10:00?',
      'Znajdź salę dla 8 osób w piątek o 14',
      'Czy jest jakaś wolna sala dziś po południu?',
      'Jakie salki są teraz dostępne?',
      'Pokaż dostępne sale konferencyjne w poniedziałek od 9 do 11',
      'Czy Atlas jest wolny o 16?',
      'Poszukaj sali z rzutnikiem na środę rano',
      'Sprawdź dostępność sal jutro o 13',
      'Gdzie możemy się spotkać dziś o 11?',
      'Jest coś wolnego dla pięciu osób w południe?',
      'Szukam pustej salki z wideo na 15:00',
      'Czy wszystkie sale są zajęte o 14?',
    ],
  },
  phrases: [
    {
      en: `
        any rooms free at 3
        is the Atlas room available tomorrow morning
        what's free right now
        which meeting rooms are open friday 2-4
        room availability for monday
        is there anything for 10 people at noon
        show me empty rooms
        is Birch taken at 11
        are there any rooms with a projector available this afternoon
        anywhere free for a call in ten minutes
        check if the boardroom is vacant
        what rooms could i get on thursday at 9
        is anyone using Cedar at the moment
        free rooms in warsaw tomorrow
        are all the rooms booked at 2
        when is the big room next free
        just checking what's available at 4, don't need it booked yet
        avaliable rooms 10am
        which spaces are unoccupied after lunch
        options for a six person room on wednesday
        is there a spare conference room
        Could you tell me which rooms are available between 1 and 3?
        any gaps in the Maple room today
        got anything with video conferencing open at 8
        is room 12 in use
        look for a free room on the 15th
        what's not booked at half four
        any huddle rooms going
        do we have a room free that fits 20
        search available meeting spaces
        is Juniper busy friday afternoon
        where's there an empty room with a whiteboard
        how many rooms are free at 10
        open slots for meeting rooms tomorrow
        anything availble in shanghai at 15:00
        is the small room occupied
        would there be a room at 5 if we needed one
        list vacant rooms for the next hour
        which room is free all day tuesday
        can you see if a phone booth is open
        available rooms
        check room availability
        find free room
        tell me which conference rooms are free at 2
        i need to know if a meeting room is available on friday
        i'd like to know what rooms are open at noon
        what is the availability of conference room A
        what is the status of room B3-201, free or taken
        how do i check if a room is free
        what are the steps to see available meeting rooms
        can you tell me if there is a room open from 9 to 10
        please give me a list of unreserved rooms
        help me find out which rooms are empty on the fourth floor
        i want to see the free rooms in building D
        do we have any conference rooms available tomorrow
        let me know if a meeting room is open at 5
        are there meeting rooms available between one and two
        I wish to enquire whether a conference room is vacant on 8 July.
        is there a free room in the north wing
        look up open conference rooms for monday
        is HQ-02-07 reserved at 11
        when will a meeting room become available
        what is the number of rooms still free today
        which rooms on level 6 have no meeting at 3
        does the main conference room have an opening this afternoon
        anything free on the 2nd floor around 3
        is anyone in Atlas rn
        before i send invites to the client i just want to see which rooms are open thursday morning
        empty rooms now
        boardroom taken at 11?
        whether any conference hall is vacant post lunch
        what's up for grabs room wise this arvo
        when does Cedar next free up
        room availabilty tmrw 9-12
        got anything that seats ten and isn't booked friday
        our usual room is shut for painting and half the team is visiting from warsaw, what else is open at two
        which spaces with a tv are unoccupied at 4
        is there a spare room going
        earliest slot Maple has on monday
        are all the rooms chockers today
        exists some free room at 13h
        dont book yet, just show me options for 6 people wednesday
        any phone booths not in use
        Birch busy or free at half three
        where could five of us squeeze in around noon, what's available
        open slots for Hudson this week
        i walked past Juniper and the lights were off, is it actually free or has someone got it till five
        check vacancy of meeting rooms on 17th
        what rooms r free
        is there a two hour window in any big room tomorrow
        look for an available room with video conferencing at 8
        anything left for friday afternoon or is it all booked up
        does new york have a room open at 10 their time
        i might have to do interviews when i'm back from leave on the 12th, how's room availability looking that day
        nearest vacant huddle space
        can you see if Aspen is clear between 1 and 2
        which of the small rooms has nobody in it
        free mtg rms 3pm
        is the training room spoken for on the 6th
        what times is the boardroom not reserved
        anything free at 3, don't book yet
        just looking, which rooms are empty tomorrow morning
        find me a room for eight and i'll decide later
        is Kestrel taken at 11
        what are my options for a space with a screen on thursday
        before i promise the client a time i'd like to see what rooms are open friday afternoon
        any vacant rooms rn
        when is Marlin next free
        search for a 12 seater on the 9th
        is there somewhere quiet going spare for half an hour
        check availability only, monday 10-12
        show what's unbooked after lunch
        would there be a room for 20 next wed
        where's free on the second floor
        look up open slots in Saffron
      `,
      zh: `
        现在有空的会议室吗
        明天下午哪些会议室空着
        Atlas会议室三点有人用吗
        查下周四上午的空闲会议室
        有没有能坐十个人的房间还空着
        两点到四点哪间没被订
        带投影的会议室周五还有吗
        会议室是不是都满了
        大会议室什么时候有空
        先看看明早有哪些房间可用
        哪个room现在available
        下午有free的meeting room吗
        現在有空的會議室嗎
        明天哪間會議室沒人
        有空的会义室吗
        那个会议室现在空这
        Cedar被占了吗
        会议室空档查询
        今天还剩什么房间
        纽约办公室周二十点有空房间开会吗
        哪里有地方能开个短会
        能开视频会的屋子四点有几间空的
        302明天中午空不空
        请问下周一上午是否还有可用的会议室
        会议室还有空的伐
        半小时后有没有小房间没人
        周三全天都空的会议室有哪间
        我就问问，五点以后会议室紧张吗
        Birch会议室下午订得到吗
        午休时间哪些房间闲置
        有白板又没人用的是哪间
        看看会议室的空余情况
        最早几点能有会议室空出来
        我们八个人，十一点有哪几间可选
        培训室后天有档期吗
        这会儿哪间屋没人开会
        可预订的会议室列一下
        电话间现在有人吗
        下礼拜四二十人的场地还有没有
        搜一下15:30空着的房间
        查空会议室
        可用房间
        告诉我两点哪些会议室空闲
        我需要知道周五是否有会议室可用
        我想了解中午有什么房间空着
        B3-201现在是什么状态，有人占吗
        如何查询会议室是否空闲
        查看可用会议室的步骤是什么
        能告诉我四楼哪间没人用吗
        请给我未被预订的会议室清单
        D栋明天有没有空会议室
        本人欲查询7月8日会议室有无空余
        2号楼六层的会议室什么时候空出来
        帮我查查北区还剩几间空房间
        請告訴我A座會議室三點是否有空
        这会儿哪间会议室空着
        下午还有空房吗
        Atlas三点有人用没
        先别订，我就看看明早有哪些能坐八个人的屋子没人占
        哪儿有没人的小黑屋
        周四会议室是不是全满了
        大会议室啥时候能空出来
        有冇吉嘅会议室
        还有空的会议是吗 两点
        带投影的 空闲 明天下午
        客户时间还没敲定，我想先摸个底，周三周四哪几个时段有空房间
        Maple今天有空档不
        现在有啥屋能用
        四点以后哪些room是available的
        瞅一眼培训室周五闲着没
        哪个会议室莫得人
        十个人的房间最早几点有
        电话间都被占了吗
        查查上海这边上午的空余会议室
        午休那阵有空屋子没
        下礼拜一早上Birch约得到吗
        能开视频会的房间还剩哪几个
        转了一圈每间都有人，到底还有没有一间是空的
        连着空两小时的会议室有吗
        会议室有空的伐
        明天九点到十点可选的房间列一下
        洽谈室这个点儿被人订走了么
        有没有捡漏的会议室，五点那场
        今天下午会议室紧不紧张，还有位吗
        請問現在還有哪間會議室沒人用
        我们被人从房间里赶出来了，附近哪间接下来半小时是空的
        小点的房间后天有富余吗
        Cedar是不是一整天都排满了
        找找周二有白板又没被约的
        晚上七点还有哪些会议室可约
        三点有空房间吗，先别订
        就看看，明早哪些会议室空着
        找找能坐八个人的，我回头再定
        听澜11点有人用吗
        周四带屏幕的会议室有哪些可选
        跟客户敲时间之前我想先看下周五下午还剩哪些会议室
        这会儿哪间没人
        望岳最早啥时候空出来
        搜下9号的12人间
        有没有能安静待半小时的空屋
        只查不订，周一10到12点
        午饭后还有哪些没被约
        下周三会有坐得下20人的地方吗
        二楼哪间闲着
        查查沐阳的空档
      `,
      pl: `
        jakie sale są teraz wolne
        czy jest cos wolnego o 14
        sala Atlas wolna jutro rano?
        dostępność salek w piątek
        która sala z rzutnikiem jest dostępna po 15
        gdzie jest teraz pusta salka
        sprawdz czy znajdzie sie sala na 10 osob w srode
        wolne konferencyjne 9-11
        czy ktoś siedzi teraz w sali Birch
        pokaż tylko co jest wolne, jeszcze nie wybieram
        sa jakies free roomy po poludniu
        o której zwolni się duża sala
        czy wszystkie salki są zajęte o 12
        wolne slae jutro
        w której sali zmieści się 15 osób we wtorek o 10
        jak wygląda dostępność sal po lunchu
        co mamy do wyboru na czwartek 13:00 z wideo
        czy sala Cedar jest zajeta o 16
        jest szansa na jakąś salkę w poniedziałek?
        niezajęte pomieszczenia na najbliższą godzinę
        kiedy najwczesniej bedzie wolna sala z tablica
        wolne sale w biurze w Nowym Jorku 3 marca
        zostało coś z salek na dziś?
        rozejrzyj sie za wolnym pokojem na 11
        czy są dwie godziny luzu w jakiejkolwiek sali
        dzień dobry, które sale konferencyjne są dostępne 20 maja
        gdzie da sie usiasc w czworke o 15
        lista wolnych salek
        sala Maple ma jakieś okienko dzisiaj?
        czy akwarium jest available o 10
        które salki stoją puste do 13
        wyszukaj dostepne sale z ekranem
        ciekawe czy o 8 rano jest wolna jakaś sala
        wolne terminy sal na pojutrze
        mała salka wolna na już?
        czy cos sie zwolnilo na 14:30
        jakie mam opcje sal na całodniowy warsztat w piątek
        zerknij czy konferencyjna nie jest zaklepana na 17
        dostepnosc sla na srode
        czy w Warszawie jest dziś wolne miejsce na spotkanie
        dostępne sale
        sprawdz wolne sale
        powiedz mi, które sale konferencyjne są wolne o 14
        muszę wiedzieć, czy w piątek jest dostępna sala
        chciałabym poznać dostępność sal w południe
        jaki jest status sali B3-201, wolna czy zajęta
        jak moge sprawdzic czy sala jest wolna
        jakie są kroki, żeby zobaczyć dostępne sale
        czy mozesz mi powiedziec co jest wolne na czwartym pietrze
        proszę podać niezarezerwowane sale
        czy mamy jutro wolną salę w budynku D
        Zwracam się z pytaniem o dostępność sali konferencyjnej 8 lipca.
        pomoz mi ustalic ktore sale w skrzydle polnocnym sa puste
        jaka jest liczba wolnych sal na dziś
        w której sali na poziomie 6 nie ma spotkania o 15
        jest cos wolnego z salek o 14
        która konferencyjna stoi teraz pusta
        Atlas wolny jutro rano?
        Jeszcze nic nie rezerwuj, bo klient nie potwierdził, tylko zobacz, jakie sale są dostępne w czwartek po 12
        gdzie sie zmiesci 12 osob w srode
        czy ktoś siedzi teraz w Cedar
        wolne salki dzis
        o której zwalnia się boardroom
        sa jakies okienka w Maple w piatek
        dostępność sal z rzutnikiem na wtorek
        wszystko pozajmowane na 10 czy cos zostalo
        szukam pustej budki na pietrze, jest jakas
        Wyrzucili nas z sali w połowie spotkania i stoimy z laptopami na korytarzu, co jest w tej chwili wolne
        sprawdz oblozenie Birch na dzis po poludniu, czy sie gdzies wcisne
        jakie mam opcje salek na 4 osoby koło 15
        free roomy na 11?
        kiedy najbliżej duża sala jest dostępna na dwie godziny
        szkoleniowa zajeta w poniedzialek?
        pokaż niezajęte pomieszczenia w Warszawie 9-10
        czy o 6 rano swietlica albo jakas sala jest wolna na odprawe
        rozglądam się za salą z wideo na przyszły tydzień, co jest do wyboru
        wolna slaka teraz
        Szef pyta, czy w ogóle byłoby gdzie zrobić warsztat dla dwudziestu osób czternastego, zanim zaczniemy zapraszać ludzi
        ktore pokoje spotkan nie maja rezerwacji po 16
        da radę znaleźć coś wolnego z whiteboardem przed lunchem
        jak wyglada jutro dostepnosc konfy
        w jakich godzinach Hudson jest do wzięcia
        zerknij czy akwarium puste
        jakieś wolne sloty w salkach między 13 a 15
        gdzie moge teraz na chwile wejsc z telefonem, ktora salka nie jest zajeta
        czy zostało cokolwiek na ósemkę ludzi w piątek rano
        Juniper o 12 dostepny czy ktos go ma
        wylistuj dostępne meeting roomy na pojutrze
        bede w biurze tylko w czwartek bo reszte tygodnia mam zdalna, ktore sale sa wtedy luzne
        Czy dysponujemy wolną salą konferencyjną w dniu 7 maja w godzinach porannych?
        coś wolnego o 15? jeszcze nie rezerwuj
        tylko patrzę, które sale są puste jutro rano
        poszukaj salki na osiem osób, zdecyduję później
        Pustułka jest zajęta o 11?
        jakie mam opcje z ekranem na czwartek
        zanim obiecam klientowi godzinę chcę zobaczyć które sale są dostępne w piątek po południu
        jakas pusta salka teraz
        kiedy Wydma się zwalnia
        wyszukaj dwunastoosobową na 9go
        jest gdzieś cichy wolny kąt na pół godziny
        sama dostępność sal, poniedziałek 10-12
        pokaż co niezaklepane po obiedzie
        znalazłaby się sala na 20 osób w przyszłą środę
        co stoi wolne na drugim piętrze
        sprawdź okienka w Szafranie
      `,
    },
  ],
};
