import type { ToolExamples } from '@atrium/mcp-kit';

export const closeRoomExamples: ToolExamples = {
  examples: {
    en: [
      'Close a room for maintenance',
      'Close Birch on Monday for painting',
      'Take Atlas out of service for repairs',
      'Shut the whole office',
    ],
    zh: ['关闭会议室进行维修', 'Birch 周一停用，要粉刷', '封闭整个办公室'],
    pl: [
      'Zamknij salę na czas remontu',
      'Zamknij Birch w poniedziałek, malowanie',
      'Wyłącz Atlas z użytku z powodu awarii',
    ],
  },
  phrases: [
    {
      en: `
        close the Atlas room tomorrow for maintenance
        take Birch out of service next week
        block all warsaw rooms on friday for cleaning
        mark the boardroom unavailable, it's being painted
        there's a leak in Cedar, shut it until monday
        put a closure on room Maple 2-5 for av repairs
        nobody should be able to book Hudson during the refurb
        shut every meeting room in shanghai for the power outage
        close the Cedar room friday for painting
        take room B2-10 out of service until monday
        Ralph is replacing the projector, shut the Atlas room 1 to 4
        make all warsaw rooms unbookable on the 9th, power cut
        leak in Birch, nobody can use it this week
        mark the third floor conference room as under maintenance tomorrow
        Nadine says the aircon's dead in Maple, take it offline today
        block all bookings in Hudson during the carpet cleaning
        ceiling's leaking in Atlas, stop people booking it till friday
        painters are in Maple on the 4th and 5th, shut it
        the aircon in the boardroom has packed up and the engineer can't come before tuesday, so mark it out of order
        Cedar offline for av upgrade tmrw
        put conference hall under maintenance for 3 days
        cordon off Juniper, broken glass
        no bookings in Birch during the deep clean saturday
        clsoe Aspen next wk
        room Hudson is defect, block it for everybody until monday
        new carpet is being laid while everyone's on holiday, make Bamboo unavailable from the 27th to the 30th
        pest control friday arvo, the training room is off limits
        temporarily disable Maple, electrics
        painters are in Kestrel on thursday, block it off
        shut Marlin until the aircon is fixed on the 14th
        there's water coming through the ceiling in Foxglove so stop anyone reserving it for the rest of the week
        mark Saffron out of order tomorrow
        Quartz is off limits 3-7 june, new carpet
        no bookings in Nimbus monday morning, av install
        put a maintenance closure on Heron
        deep clean in Tamarind friday, make it unavailable
        take Pelican offline for two days
        cordon off the boardroom next wed, electricians
        broken glass door, close Larkspur to everyone today
        suspend reservations for Zephyr during the rewiring
      `,
      zh: `
        Atlas会议室下周装修，暂停使用
        周五封闭上海所有会议室，消杀
        空调漏水，把302停用到明天
        Cedar会议室维修，周三上午禁止预订
        临时关闭大会议室，换投影仪
        把Birch这个room block掉做maintenance
        會議室施工，封閉三天
        大楼停电，周六全部房间设为不可用
        周五关闭Cedar会议室，要刷墙
        B2-10停用到下周一
        王师傅换投影仪，Atlas会议室一点到四点封了
        9号停电，上海所有会议室设为不可预订
        Birch漏水，这周谁都不能用
        三楼会议室明天标记为维修中
        阿芬说Maple空调坏了，今天先下线
        清洗地毯期間暫停開放Bamboo會議室
        Atlas下周装修，封掉别让人订
        大会议室天花板漏水，物业说要修三天，从今天起先停用
        把Birch设成维修中，到周五
        9号停电，上海所有会议室关闭预订
        培训室除甲醛，暂停使用一周
        Maple空调坏了，挂个不可用
        block掉Cedar，明天换投影
        间会议室要维修，封两日
        会议是停用 洽谈室 周三 消杀
        小黑屋门锁坏了，这两天谁都不许约
        會議室換地毯，週一暫停開放
        刷墙味儿太大，Hudson月底前不对外开放
        听澜周四刷墙，封一天
        望岳空调坏了，停用到14号
        栖霞厅天花板在漏水，这周剩下几天别让任何人预订了
        把沐阳标成明天维修中
        青岚6月3到7号换地毯，不对外开放
        周一上午星河厅装设备，禁止预约
        给白鹭设个维护停用
        临溪周五消杀，设为不可用
        云杉下线两天
        下周三电工进场，大会议室锁掉
        玻璃门碎了，揽月今天关闭
        改线路期间暂停松涛的预订
      `,
      pl: `
        zamknij salę Atlas na remont od poniedziałku do środy
        wylacz salke z uzytku, malowanie
        wszystkie sale w Warszawie nieczynne w piątek, brak prądu
        zalało konferencyjną, zablokuj ją dla wszystkich do 20go
        serwis klimatyzacji jutro 8-12, sala ma byc niedostepna
        wstrzymaj rezerwacje sali Cedar na czas wymiany wykładziny
        ustaw przerwę techniczną dla sali
        oznacz sale jako out of order do konca tygodnia
        zamknij salę Cedar w piątek na malowanie
        wyłącz B2-10 z użytku do poniedziałku
        pan Rysiek wymienia rzutnik, zamknij salę Atlas od 13 do 16
        9go nie ma pradu, zablokuj rezerwowanie wszystkich sal w Warszawie
        w sali Birch cieknie, w tym tygodniu nikt nie może z niej korzystać
        oznacz konferencyjną na trzecim piętrze jako w remoncie jutro
        wedlug Nadii padla klima w Maple, wylacz sale na dzis
        sala Hudson nieczynna na czas prania wykładzin
        zamknij Atlas na przyszly tydzien, malowanie
        w Cedar cieknie z sufitu, wyłącz ją z rezerwacji
        Ekipa wymienia klimę w dużej konferencyjnej od poniedziałku do środy, nikt nie może jej w tym czasie bookować
        sala Birch nieczynna do odwolania
        zablokuj wszystkie salki 9-go, nie będzie prądu
        wylacz Maple z uzytku na piatek
        remont szkoleniowej 1-15 sierpnia, oznacz jako niedostępną
        szyba pekla w akwarium, nie wpuszczac tam nikogo do czwartku
        przerwa techniczna w Hudson jutro 8-12
        pranie wykladzin, zdejmij boardroom z bookowania na wtorek
        Juniper out of order na dwa dni
        dezynsekcja w sali narad, ma byc zamknieta dla wszystkich 20go
        w czwartek malują Pustułkę, zablokuj ją
        zamknij Wydmę do 14 aż naprawią klimę
        w Jarzębinie cieknie z sufitu więc niech nikt jej nie rezerwuje do końca tygodnia
        oznacz Szafran jako nieczynny jutro
        Kwarc wyłączony 3-7 czerwca, nowa wykładzina
        zakaz rezerwacji Nimbusa w poniedziałek rano, montują sprzęt
        ustaw przerwę techniczną na Czapli
        w piątek pranie krzeseł w Przystani, ma być niedostępna
        wyłącz Pelikana z użytku na dwa dni
        w środę elektrycy, zamykamy dużą konferencyjną
        stłuczone drzwi, Ostródka dziś zamknięta dla wszystkich
        wstrzymaj rezerwowanie Zefira na czas remontu
      `,
    },
  ],
};
