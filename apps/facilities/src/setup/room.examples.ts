import type { ToolExamples } from '@atrium/mcp-kit';

export const addRoomExamples: ToolExamples = {
  examples: {
    en: ['Add a newly built room to the inventory'],
    zh: ['在台账里新增会议室'],
    pl: ['Dodaj nową salę do spisu'],
  },
  phrases: [
    {
      en: `
        add a new meeting room called Willow with 8 seats
        create a room in the warsaw office
        we've built a new huddle space, put it in the system
        register a 12 seater with a projector as bookable
        set up another conference room in the room list
        new room called Willow, seats 6
        we've turned the old storage cupboard into a two person booth and it needs to appear in the booking system
        add conference hall B to shanghai, capacity 30
        list the new pod as a bookable space
        set up another meeting room on level 4 with a tv
      `,
      zh: `
        上海办公室新增一间会议室，叫梧桐，8个座位
        把新装修好的房间录入系统供大家预订
        添加会议室资源，带投影，12座
        系统里add一个新room
        新增一間會議室到華沙辦公室
        新增一间会议室，叫西湖，8人
        三楼的杂物间改成洽谈室了，能坐四个人有电视，录进系统让大家能订
        上海加个电话间
        建个新room 12座 带投影
        把新装好的培训室登记成可预订房间
      `,
      pl: `
        dodaj nową salę Dąb na 8 miejsc
        mamy nowa salke na drugim pietrze, wprowadz ja do systemu
        utwórz pomieszczenie z rzutnikiem w biurze w Szanghaju
        dopisz budkę telefoniczną do listy sal
        zarejestruj nowo otwarta konferencyjna, 20 krzesel
        dodaj nowa salke Wisla na 6 osob
        postawili nam budkę akustyczną, wprowadź ją do systemu
        zaloz sale Tatry, 14 miejsc, rzutnik
        Ze starego archiwum zrobiliśmy pokój spotkań i trzeba go dopisać do listy, żeby ludzie mogli rezerwować
        nowy meeting room w biurze warszawskim do utworzenia
      `,
    },
  ],
};

export const editRoomExamples: ToolExamples = {
  examples: {
    en: ["Edit a room's details", 'Rename a room', 'Update the capacity of Birch'],
    zh: ['编辑会议室资料', '给会议室改名', '更新 Birch 的座位数'],
    pl: ['Edytuj dane sali', 'Zmień nazwę sali', 'Zaktualizuj liczbę miejsc w Birch'],
  },
  phrases: [
    {
      en: `
        change the Cedar room's capacity to 10
        rename the Birch room to Aspen
        add a projector to the equipment list for Juniper
        set the room's opening hours to 8-18
        limit bookings in the boardroom to two hours max
        we took two chairs out of Maple so the capacity is wrong
        Hudson got a new screen, put that on its record
        the listing for Aspen is out of date, it seats twelve these days
        update the number of seats in Willow
        Juniper no longer has a whiteboard
        correct the floor shown for the boardroom
        Maple has six seats now
        Willow now has a projector, please update its details
        the room has 14 chairs these days, fix that
      `,
      zh: `
        把Maple会议室的座位数改成10
        给大会议室的设备清单加上白板
        会议室开放时间调成8点到20点
        这个room改名叫外滩
        設定會議室單次最長可訂四小時
        Maple撤了两把椅子，容量不对了
        Hudson新装了大屏，资料里补上
        Aspen的信息过时了，现在能坐十二个
        更新一下Willow的可容纳人数
        Juniper已经没有白板了
      `,
      pl: `
        zmień liczbę miejsc w sali Birch na 10
        dopisz projektor do wyposazenia salki
        przemianuj salę na Wisła
        ustaw godziny otwarcia sali 7-19
        ogranicz maksymalny czas rezerwacji tej sali do 2h
        z Maple wynieśli dwa krzesła, pojemność się nie zgadza
        Hudson ma nowy ekran, dopisz to do opisu sali
        dane sali Aspen są nieaktualne, mieści teraz dwanaście osób
        zaktualizuj liczbę krzeseł w Willow
        w Juniper nie ma już tablicy
      `,
    },
  ],
};

export const removeRoomExamples: ToolExamples = {
  examples: {
    en: ['Decommission a room permanently'],
    zh: ['永久撤除一间会议室'],
    pl: ['Zlikwiduj salę na stałe'],
  },
  phrases: [
    {
      en: `
        delete the Maple room permanently
        remove a room from the system
        Bamboo is becoming an office, take it off the list for good
        decommission the small meeting room
        retire that conference room, it no longer exists
      `,
      zh: `
        永久删除Juniper会议室
        那间房改成仓库了，从系统里移除
        把退租楼层的会议室彻底下线
        delete这个room，以后都没有了
        註銷這間會議室
      `,
      pl: `
        usuń salę Bamboo z systemu na stałe
        likwidujemy te salke, bedzie tam magazyn
        skasuj pomieszczenie z listy sal
        ta sala już nie istnieje, wykreśl ją
        wycofaj konferencyjna z ewidencji na zawsze
      `,
    },
  ],
};

export const listRoomsExamples: ToolExamples = {
  examples: {
    en: ['Show the room inventory'],
    zh: ['查看会议室台账'],
    pl: ['Pokaż spis sal'],
  },
  phrases: [
    {
      en: `
        list all rooms as they're configured
        meeting room inventory
        seats and equipment for every room
        show room settings and booking limits
        room ids and opening hours
      `,
      zh: `
        所有会议室的配置清单
        各房间的座位数、设备和开放时间
        系统里一共登记了哪些会议室
        room的后台设置列一下
        會議室基本資料總表
      `,
      pl: `
        konfiguracja wszystkich sal
        spis salek z wyposazeniem i limitami
        inwentarz pomieszczeń z liczbą miejsc
        jakie sale mamy zdefiniowane w systemie
        identyfikatory i godziny otwarcia sal
      `,
    },
  ],
};
