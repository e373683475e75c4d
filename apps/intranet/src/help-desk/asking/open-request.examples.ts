import type { ToolExamples } from '@atrium/mcp-kit';

export const openRequestExamples: ToolExamples = {
  examples: {
    en: [
      'Open a ticket: my monitor keeps going black',
      'Open a help desk request',
      'I want to report a fault',
      'Raise a ticket with IT',
      'Contact the help desk',
      'I need IT support',
      'Send a request to facilities',
      'Log a maintenance request',
    ],
    zh: [
      '提交工单：显示器总是黑屏',
      '提交服务台工单',
      '我要报修',
      '给 IT 提个工单',
      '联系服务台',
      '我需要 IT 支持',
      '给行政提个工单',
      '登记一个维修申请',
    ],
    pl: [
      'Zgłoś do helpdesku: monitor co chwilę gaśnie',
      'Załóż zgłoszenie w helpdesku',
      'Chcę zgłosić usterkę',
      'Wyślij zgłoszenie do IT',
      'Skontaktuj mnie z helpdeskiem',
      'Potrzebuję pomocy informatyka',
      'Wyślij zgłoszenie do administracji biura',
      'Zgłoś awarię',
    ],
  },
  phrases: [
    {
      en: `
        open a ticket
        new ticket
        create a support ticket
        raise a ticket pls
        i'd like to log an issue with the service desk
        file an IT ticket
        submit a helpdesk request
        get me tech support
        can i talk to someone in IT
        report something broken
        put in a work order
        ask IT
        ask facilities
        tell IT
        tell facilities
        message the office manager
        i have a technical problem
        opne a tiket
        need to report a problem in the building
        ticket for maintenance
      `,
      zh: `
        提个工单
        新建工单
        报修
        帮我报个修
        找IT
        联系网管
        我要找技术支持
        开个ticket给IT
        找行政
        跟物业报修
        我要報修
        有东西坏了要报修
        问一下IT
        告诉行政
        提交故障单
        建个维修单
      `,
      pl: `
        załóż ticket
        nowe zgłoszenie
        zglos usterke
        chce zglosic problem techniczny
        ticket do IT
        napisz do informatyka
        zapytaj IT
        napisz do administracji
        potrzebuję wsparcia technicznego
        połącz mnie z supportem
        otwórz nowy ticket w helpdesku
        zgłoszenie serwisowe
        cos sie zepsulo, chce to zglosic
        wezwij konserwatora
      `,
    },
    {
      arguments: { message: true },
      en: `
        my laptop won't turn on
        my computer won't boot
        laptop is dead
        my pc keeps crashing
        work laptop won't start up this morning
        blue screen every time i log in
        my screen is cracked
        dropped my laptop and the display is smashed
        the second monitor stays black
        spilled coffee on my macbook
        keyboard stopped working
        my mouse is broken
        the battery lasts ten minutes
        my computer is really slow
        laptop fan is screaming and it keeps overheating
        docking station not detected
        headset mic isn't picking up my voice
        webcam not working in calls
        vpn won't connect
        the vpn keeps dropping
        no internet at my desk
        wifi is down on the second floor
        can't connect to the network
        i'm locked out of my account
        forgot my password
        please reset my password
        i can't log in to my email
        sso login failing
        lost my phone with the 2fa app on it
        authenticator codes are rejected
        outlook keeps freezing
        emails are not sending
        my mailbox is full
        teams has no sound
        excel crashes when i open a file
        jira gives me an error
        need access to the shared drive
        can someone give me permission to the repo
        please install photoshop on my machine
        i need a figma licence
        need a second monitor
        i need a new charger
        can i get a replacement keyboard
        printer's jammed again
        the printer is out of toner
        i can't print
        scanner is broken
        antivirus warning popped up
        i clicked a suspicious link
        my laptop was stolen
        i deleted a folder by mistake and need it restored
        my work phone has no signal
        the update failed and now nothing opens
        labtop wont swich on
        my system is not working kindly do the needful
        the projector isn't working
        the tv in the meeting room has no signal
        something is wrong with my computer
        tell IT that my laptop is broken
        raise a ticket, my monitor flickers
        ask IT to unlock my account
        let the helpdesk know the wifi is slow
        the tap in the kitchen is leeking
        the sink is blocked
        a pipe is dripping in the bathroom
        toilet won't flush
        the toilets on our floor are out of order
        there's water all over the floor by the lifts
        water is leaking from the ceiling above my desk
        no hot water in the shower
        we're out of toilet paper
        no soap in the ladies
        coffee machine's not working
        the dishwasher leaks
        fridge stopped cooling
        the microwave is broken
        water cooler is empty
        it's freezing in the office
        the heating is off
        aircon is broken
        way too hot on the third floor
        radiator is making a banging noise
        flickering lights
        the light above my desk is out
        the socket under my desk has no power
        lift out of order
        the front door won't close
        window is stuck open
        the blinds are jammed
        my chair is broken
        my standing desk is stuck
        desk drawer won't open
        i need a new chair
        lost my badge
        my key card stopped working
        my badge won't open the door
        i lost the key to my locker
        the garage gate won't open
        the bins haven't been emptied
        there's a bad smell in the corridor
        there are ants in the kitchen
        carpet needs cleaning, someone spilt milk
        we've run out of pens and notebooks
        can someone fix the door handle
        please send someone to repair the tap
        tell facilities the kitchen light is broken
        report a leak in the gents
        the vending machine ate my money
        something is broken in the kitchen
        i want to report a broken lamp
        i need to report a jammed door
        reporting a dead socket by my desk
        this printer is driving me insane
        my laptop is so slow it's killing me
        the antivirus says it blocked a threat
        my compliance course still shows as not completed
        how do i kill a frozen program
        i'm sick of this keyboard, can i get a new one
        someone has taken my parking space again
        a van is always blocking the bike racks
        somebody took my chair and left a broken one
        people keep leaving dirty dishes in the kitchen
        someone is using my locker
        the team next to us is very loud on calls, can we get a screen
        somebody keeps switching the heating off
        my lunch keeps going missing from the fridge
        people prop the side door open and it's draughty
        a colleague dropped my headset and it cracked
        we are all sweating, the cooling has failed
        it's so cold in here that we're wearing coats
        the radiators are off and everyone is miserable
        this laptop is driving me up the wall, it froze again
        I'm fed up with the wifi cutting out
        help, I'm locked out and have a demo in ten minutes
        how do I force quit a hung program
        the app keeps nagging me with pop-ups
        a light is flickering over my desk and gives me a headache
        there's a loose carpet tile by the lift
        the first aid box needs refilling
        the smoke detector is beeping, probably the battery
        there's a wasp nest outside our window
        my phone was stolen on holiday, please block it
        I clicked a suspicious link, can IT check my laptop
        a leaver still has access to our shared folder
        I need an ergonomic chair for my bad back
        my laptop switches itself off at random
        the laptop battery lasts ten minutes
        my notebook only works when it is plugged in
        the computer restarts as soon as I open a big file
        my pc shuts down without warning
        the charger gets hot and doesn't charge my laptop
        my screen goes black when I move the lid
        the dock drops my monitors when I plug in
        a pipe is dripping in the washroom
        water is coming through the ceiling on the fourth floor
        the sink in the ladies' won't drain
        the flush in the gents' keeps running
        there's a puddle under the radiator
        the hand dryer in the restroom is dead
      `,
      zh: `
        笔记本开不了机
        我的电脑启动不了
        电脑坏了
        电脑老是死机
        一开机就蓝屏
        屏幕碎了
        我的屏幕裂了
        显示器不亮
        笔记本进水了
        键盘失灵了
        鼠标没反应
        电池充不进电
        电脑特别卡
        扩展坞识别不了
        耳机没声音
        摄像头打不开
        VPN连不上
        vpn老是掉线
        工位上不了网
        二楼wifi断了
        无线网练不上
        账号被锁了
        电脑密码忘了
        帮我重置一下密码
        邮箱登不上
        收不到验证码，登录不了
        outlook一直卡死
        邮件发不出去
        邮箱满了
        软件一打开就闪退
        系统报错进不去
        需要开通共享盘权限
        帮我装个软件
        需要一个figma的license
        想申请一台显示器
        充电器坏了要换一个
        打印机卡纸了
        打印机没墨了
        打印不了
        电脑好像中毒了
        不小心点了可疑链接
        公司电脑被偷了
        误删了文件想恢复
        投影仪坏了
        筆電無法開機
        螢幕壞掉了
        开机密码忘球了
        跟IT说我的电脑开不了
        提个工单，显示器一直闪
        我部电脑坏咗
        茶水间水龙头漏水
        厨房的水龙头一直滴水
        水槽堵了
        厕所漏水了
        马桶冲不了水
        卫生间没纸了
        天花板在滴水，滴到我工位上
        洗手液用完了
        茶水间咖啡机坏了
        饮水机没水了
        冰箱不制冷
        微波炉不能用了
        办公室太冷了
        办公室暖气不热
        空调坏了
        空调不制冷，热死了
        我头顶的灯不亮了
        灯一直闪
        插座没电
        电梯故障了
        大门关不上
        窗户关不严
        窗帘卡住了
        椅子坏了
        升降桌升不上去
        抽屉打不开
        想换把椅子
        工牌丢了
        门禁卡刷不开门
        柜子钥匙丢了
        车库闸机不抬杆
        垃圾没人倒
        走廊有异味
        茶水间有蟑螂
        地毯脏了需要清理
        办公用品用完了
        派人来修一下门把手
        告诉行政厕所灯坏了
        冷氣壞了
        报修，洗手间水管爆了
        我要反映一下空调坏了
        我想报修一把椅子
        这台打印机快把我逼疯了
        电脑慢得要死
        杀毒软件提示拦截了威胁
        合规课程学完了还显示未完成
        程序卡死了怎么强制结束
        鼠标快撑不住了，想换一个
        我的停车位又被别人停了
        总有货车堵着自行车棚
        有人把我的椅子换走了
        茶水间老有人不洗杯子
        我的储物柜被别人用了
        隔壁组打电话太吵，能加个隔板吗
        总有人把暖气关掉
        冰箱里的午饭老是不见
        同事把我的耳机摔坏了
        制冷坏了，大家都热得不行
        办公室冷得要穿羽绒服
        暖气不热，冻得受不了
        这电脑快把我气死了，又卡住了
        无线网老断，受够了
        急，登录不了，十分钟后要演示
        软件一直弹窗骚扰我
        头顶的灯一直闪，晃得头疼
        电梯口的地毯翘起来了
        急救箱需要补货
        烟感一直滴滴响，可能没电了
        手机在外面被偷了，帮我锁一下
        点了个可疑链接，请帮我查查电脑
        离职同事还能访问我们的共享盘
        腰不好，想换把人体工学椅
        三楼卫生间在漏水
        洗手间的马桶堵了
        男厕所的水管爆了
        天花板在往下滴水
        茶水间的水管一直渗水
        二楼洗手间没水了
        女厕的水龙头关不上
        地下车库漏水了
        空调在漏水，地上都湿了
        洗手池下水很慢
        六楼走廊的灯不亮
        窗户漏雨
        饮水机在漏水
        四楼的插座没电
        笔记本会自己关机
        电脑一拔电源就黑屏
        笔记本电池只能撑十分钟
      `,
      pl: `
        laptop się nie włącza
        komputer nie chce się uruchomić
        padł mi laptop
        komp ciagle sie zawiesza
        niebieski ekran po zalogowaniu
        pękł mi ekran
        mam rozbitą matrycę w laptopie
        drugi monitor nie działa
        zalałem klawiaturę kawą
        klawiatura przestała działać
        zepsuła mi się myszka
        bateria nie trzyma
        komputer strasznie muli
        stacja dokująca nic nie wykrywa
        nie działa mikrofon w słuchawkach
        kamerka nie dziala
        vpn ciągle mnie rozłącza
        nie mogę połączyć się z vpn
        nie mam internetu przy biurku
        wifi padło na drugim piętrze
        zablokowalo mi konto
        zapomniałam hasła do komputera
        proszę o reset hasła
        nie mogę się zalogować do poczty
        kody 2fa nie przychodzą
        outlook się wiesza
        maile nie wychodzą
        mam pełną skrzynkę
        excel wywala błąd
        potrzebuję dostępu do dysku wspólnego
        dajcie mi uprawnienia do jiry
        zainstalujcie mi photoshopa
        potrzebuję licencji na figmę
        potrzebuję drugiego monitora
        potrzebna mi nowa ładowarka
        drukarka znowu zacina papier
        skończył się toner
        nie mogę drukować
        chyba mam wirusa
        kliknąłem w podejrzany link
        ukradli mi służbowego laptopa
        skasowałam folder i trzeba go odzyskać
        rzutnik nie działa
        lapek nie wstaje
        zgłoś do IT że mój komputer nie działa
        załóż ticket, monitor miga
        cieknie kran w kuchni
        kran w łazience przecieka
        zlew jest zapchany
        spłuczka nie działa
        toaleta jest zatkana
        z sufitu kapie mi na biurko
        nie ma ciepłej wody pod prysznicem
        skończył się papier w toalecie
        brak mydła w łazience
        ekspres do kawy padl
        zmywarka przecieka
        lodówka nie chłodzi
        mikrofalówka się zepsuła
        w biurze jest strasznie zimno
        kaloryfery nie grzeją
        klima nie dziala na open space
        na trzecim piętrze jest duszno i gorąco
        przepaliła się żarówka nad moim biurkiem
        światło miga
        nie ma prądu w gniazdku
        winda stoi
        drzwi wejściowe się nie domykają
        okno się zacięło
        roleta jest urwana
        zepsuło mi się krzesło
        biurko się nie podnosi
        potrzebuję nowego fotela
        zgubiłem identyfikator
        karta nie otwiera mi drzwi
        zgubiłam klucz do szafki
        szlaban w garażu się nie otwiera
        nikt nie wyniósł śmieci
        na korytarzu śmierdzi
        w kuchni są mrówki
        skończyły się długopisy
        niech ktoś naprawi klamkę
        napisz do administracji że w kuchni nie ma światła
        zgłaszam awarię ogrzewania
        chcę zgłosić zepsutą lampę
        muszę zgłosić zacinające się drzwi
        zgłaszam niedziałające gniazdko
        ta drukarka doprowadza mnie do szału
        komputer tak muli że mnie wykończy
        antywirus pisze że zablokował zagrożenie
        szkolenie compliance dalej widnieje jako niezaliczone
        mam dość tej klawiatury, poproszę nową
        ktoś znowu zajął mi miejsce parkingowe
        dostawczak stale blokuje stojaki na rowery
        ktoś zabrał moje krzesło i zostawił zepsute
        ludzie ciągle zostawiają brudne naczynia w kuchni
        ktoś używa mojej szafki
        zespół obok głośno rozmawia, da się wstawić ściankę?
        ktoś ciągle wyłącza ogrzewanie
        z lodówki znika mi obiad
        kolega upuścił moje słuchawki i pękły
        chłodzenie padło, wszyscy się gotujemy
        jest tak zimno, że siedzimy w kurtkach
        klimatyzacja mrozi nie do wytrzymania
        ten komputer mnie wykończy, znowu stanął
        mam po dziurki w nosie zrywającego się wifi
        pomocy, nie mogę się zalogować, a za chwilę mam demo
        jak ubić zawieszony program
        aplikacja zadręcza mnie wyskakującymi okienkami
        lampa nad biurkiem miga i boli mnie od tego głowa
        przy windzie odkleiła się wykładzina
        trzeba uzupełnić apteczkę
        czujka dymu pika, pewnie bateria
        ukradziono mi telefon na wakacjach, zablokujcie go
        kliknąłem podejrzany link, sprawdźcie mi laptopa
        były pracownik ma jeszcze dostęp do naszego folderu
        potrzebuję ergonomicznego fotela, bo bolą mnie plecy
        laptop sam się wyłącza
        bateria w laptopie trzyma dziesięć minut
        komputer działa tylko na kablu
        w łazience przecieka rura
        z sufitu na czwartym piętrze kapie woda
        w damskiej toalecie nie spływa woda z umywalki
        spłuczka w męskiej ciągle leci
        pod kaloryferem jest kałuża
      `,
    },
  ],
};
