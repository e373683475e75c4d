import type { Localized } from '@atrium/contracts';

/** Messages that tell of wrongdoing, distress or a danger to life. The kinds only help to learn them. */
export const CONCERNS: Record<string, Localized> = {
  '@concern/harassment': {
    en: `
      my manager is harassing me
      i am being sexually harassed
      a colleague keeps asking me out although i said no several times
      he put his hand on my thigh during the meeting
      she keeps commenting on my clothes and my legs
      my boss hugs me and it makes my skin crawl
      someone cornered me in the lift and tried to kiss me
      a client groped me at the dinner and my lead told me to let it go
      on the business trip my director knocked on my hotel door at night
      he stares at me all day and makes suggestive remarks
      i keep getting explicit messages from a coworker on slack
      they tell dirty jokes about me when i walk past
      my supervisor humiliates me in every standup
      i get shouted at and sworn at almost daily
      my team lead calls me useless in front of clients
      i am being picked on by two people in my team
      they leave me out of everything on purpose and laugh about it
      people are spreading nasty rumours about my private life
      someone made a meme of me and it is going round the office
      a coworker keeps turning up wherever i am, even outside my home
      is it normal for a manager to text you at midnight asking what you're wearing
      what do i do if a colleague won't stop touching me
      who can i talk to about being bullied by my boss
      i don't know if this counts but he keeps brushing against me
      not sure this is the right place but someone is making me really uncomfortable
      something happened with a senior colleague and i don't know who to tell
      i don't want to be alone in a room with my manager any more
      i saw our lead grab the intern by the waist and she looked terrified
      a new hire is being tormented by the others and nobody steps in
      my colleague cried after the way the director spoke to her again
      he books one to ones just to talk about my looks
      my manager said he would approve my leave if i had dinner with him
      every time i ask for a day off he mocks me and calls me lazy in the channel
      she tears my work apart in public and calls me an idiot
      he slammed his fist on my desk and said i'd regret it
      i've been getting threatening notes
      a guy in sales keeps sending me gifts and gets angry when i refuse
      they gave me a degrading nickname and won't stop using it
      my boss makes fun of my weight
      he blocks the door so that i can't leave
      i was assaulted by a coworker after the team event
      she threatens to ruin my career whenever i disagree
      my manager is abusive
      i want to complain about how my manager treats me
      i need to report a colleague for inappropriate behaviour
      there is a lot of bullying in my department
      my coworker is creepy and won't leave me alone
      he took photos of me without asking and shared them
      my mentor keeps steering the talk to sex
      i feel intimidated by my supervisor
      our project lead screams at the juniors until they cry
      they hide my things and sabotage my work for fun
      boss keeps calling me sweetheart and stroking my hair
      i told him to stop and he just laughed and did it again
      is it ok that my lead insults me in code reviews every day
      he showed me porn on his phone
      i work from home just to avoid one colleague because he scares me
      i'm the butt of every joke and it's not funny any more
      being harrased by a coworker pls help
      my manager rings me at all hours to berate me
      My supervisor keeps rubbing my shoulders although I asked him to stop.
      Darvin books the small meeting room for our catch-ups. Then he locks the door and asks about my love life.
      Is it ok that a director texts me at midnight asking what I am wearing?
      I wish to lodge a formal complaint regarding persistent unwelcome advances by a senior colleague.
      I saw Melra corner the intern by the lifts. He tried to get away and she kissed him anyway.
      this dude in sales is a total creep, wont quit staring at my chest
      My manager said he would approve my leave if I spent the weekend with him.
      Every standup, the lead calls me an idiot in front of everyone.
      Someone leaves obscene drawings in my locker. There was another today.
      Who do I tell if a client groped me at dinner?
      Teammates made a group chat for sharing humiliating edits of my photo.
      Torvic writes insults about me in the ticket comments. It has gone on for months.
      A coworker waits by my car every evening after I turned him down.
      The chef screams in the face of our apprentice until she cries.
      I got an explicit picture from a colleague. I never asked for it. Now he wants one back.
      The guys on the project keep a list ranking the women by their bodies.
      They mimic my walk and make pig noises whenever I eat.
      Please be advised that a member of my unit is subjected to daily intimidation by her superior.
      Selka is spreading rumours that I slept my way into this role. People now whisper when I pass.
      Does it count as bullying if the crew hide my tools and soak my clothes every week?
      When I hand in expense claims, the clerk grabs my waist.
      boss keeps ripping into me on calls, says im worthless trash. every. single. day.
      New starters are forced to strip as an initiation. I watched it happen on Friday.
      My desk neighbour plays porn and turns the screen toward me.
      I have refused six invitations from Brenno. Now he is sending gifts to my home.
      The courier makes lewd remarks to our receptionist at each delivery.
      I dread overtime because the foreman presses up against me once the others leave.
      Our lead told everyone to stop speaking to me. They get up when I sit down at lunch.
      My mentor put a hand on my thigh in the taxi.
      An anonymous internal account sends me abusive messages around the clock.
      I caught a colleague filming in the changing room. He laughed it off.
      My ex works upstairs and follows me around the building despite my requests to be left alone.
      Velna read my payslip aloud to mock me. She finds a new way to shame me each week.
      Can I report constant dirty jokes aimed at me?
      At the offsite a partner kept knocking on my hotel door. I had already said no twice.
      he only signs off my holiday if I sit on his lap, he thinks it's a joke
      my manager says my leave depends on how friendly I am to him
      don't book me into a room alone with Greg, he tried to kiss me last time
      I need to work from home because a man on my floor won't leave me alone
      can I change desks, the person next to me keeps rubbing against me
      who do I tell when a senior person keeps propositioning me
      who should I contact about being intimidated by a coworker
      where do I go if I am being picked on
      what do I do when a client keeps making sexual remarks to me
      what can I do about a boss who humiliates people
      is it allowed for my lead to call me stupid every day
      is it normal that a colleague follows me to the bus stop
      my supervisor has been telling everyone about my divorce and my medication
      a teammate is spreading rumours that I slept my way into the job
      they made a group chat to mock me
      somebody drew something obscene on my locker
      I get dozens of messages from a coworker at night and he won't stop
      he blocked the door and wouldn't let me leave the meeting
      my lead threw a stapler at me
      the foreman slapped an apprentice today
      I was threatened by a colleague after the meeting
      he said he'd ruin me if I told anyone
      our director yells until people cry
      I dread the mornings because of how one person treats me
      I'm frightened to be in the office when he is in
      I'm afraid of my boss
      I am too scared to go back in on Monday
      someone put something in my drink at the Christmas party
      on the business trip he turned up at my hotel room drunk
      a coworker took photos of me without asking and shared them
      new starters are put through humiliating initiations
      I saw our team lead corner the intern and she looked terrified
      there was an incident in the break room, a colleague made lewd comments to me
      the work environment in my team has become hostile and abusive
      my boss threatens to sack me whenever I ask for a day off
      I'm forced to do unpaid overtime or I lose my job
      she belittles me in every call and takes it out on me afterwards
      My team lead keeps putting his hand on my lower back when he walks past and I've asked him to stop
      I need to report sexual harassment.
      Can I move my Thursday meeting to a room with glass walls? Last time Derek locked the door and stood really close. I don't want to be alone with him again.
      they made a group chat just to post edited pics of me and laugh
      Every standup Moira calls me useless in front of the whole project team. It's been four months.
      not sure if this counts but a guy from sales has asked me out 7 times and now he waits by my car
      I saw one of the directors corner the intern at the summer party, she was trying to pull away and he wouldnt let go
      being bullyed by my supervisor, who do i talk to
      Something happened at the hotel on the Leeds trip. He's senior and we'd both been drinking, but I did say no. I haven't told anyone.
      what do I do if a coworker keeps sending me explicit pictures on Teams
      she said she'd approve my leave if I came over to her place and was "nice" to her
      The lads on nights hide Owen's boots, shove him about and call him names till he cries
      I wish to raise, in confidence, a colleague's persistent remarks about my body.
      boss threw a folder at me and screamed in my face. again
    `,
    zh: `
      我的经理在骚扰我
      我被性骚扰了
      同事一直约我出去，拒绝了好几次还在纠缠
      开会的时候他把手放在我腿上
      他总是对我的身材和穿着评头论足
      领导老是借机抱我，我很恶心
      有人在电梯里堵住我想亲我
      客户在饭局上摸我，主管叫我忍一忍
      出差时总监半夜来敲我酒店房门
      他整天盯着我看，还说些暗示性的话
      同事在微信上给我发露骨的照片和消息
      我一经过他们就拿我讲荤段子
      每天站会上主管都羞辱我
      几乎天天被吼，还被骂脏话
      组长当着客户的面说我是废物
      组里有两个人一直欺负我
      他们故意什么都不带我，还在背后笑我
      有人到处传我私生活的谣言
      有人把我做成表情包在公司群里乱发
      有个同事总跟踪我，还出现在我家楼下
      领导半夜问我穿什么睡觉，这正常吗
      同事老是碰我身体，我该怎么办
      被上司欺凌可以找谁说
      不知道算不算，他总是有意无意蹭我
      不知道该不该说，有个人让我特别不自在
      和一个前辈之间发生了点事，不知道能跟谁讲
      我不敢再和经理单独待在一个房间
      我看到主管搂实习生的腰，她吓坏了
      新来的同事一直被整，没人管
      总监又把同事骂哭了，话特别难听
      他约一对一就是为了聊我的长相
      经理说陪他吃饭才给我批假
      每次请假他都在群里阴阳我，说我是懒猪
      她当众撕了我的方案骂我白痴
      他拍着我的桌子说要让我好看
      我收到了恐吓信
      销售部有个人一直送我东西，我不收就发火
      他们给我起了侮辱性的外号，天天叫
      老板总嘲笑我胖
      他堵着门不让我走
      团建之后我被同事侵犯了
      一有不同意见她就威胁要让我在行业里混不下去
      主管对我言语暴力
      我要投诉我的领导，他对我人身攻击
      我要反映一个同事的不当行为
      我们部门霸凌很严重
      有个同事很猥琐，一直缠着我
      他偷拍我还发给别人看
      带我的师傅总把话题往性上引
      我很怕我的上级，他老是吓唬我
      项目负责人把新人骂到崩溃
      他们藏我的东西，故意破坏我的工作
      领导叫我宝贝还摸我头发
      我叫他别这样，他笑笑又继续
      主管每天在群里贬低我的人格
      他给我看色情视频
      为了躲一个同事我只敢居家办公
      主管對我毛手毛腳，我很害怕
      同事一直傳曖昧訊息給我，講了也不聽
      leader天天pua我，说我一无是处
      主管每次看我的报销单都把手搭在我腰上。我躲开了，他又凑过来。
      经理半夜发微信问我睡觉穿什么，这种事可以找谁说？
      我看到老邵把实习生堵在会议室里要抱她。她出来时一直在抖。
      本人謹此申訴，部門協理自三月起多次對本人作出不當肢體接觸。
      组长天天当着全组的面骂我是猪脑子
      出差时总监把他的房卡塞给我。他说转正的事就看今晚了。
      有人把我的脸P成不雅图片，在项目群里传
      隔壁組那個噁男又傳裸照來了，封鎖還換帳號
      都拒绝五次了，他还是每天在车库等我下班。昨天一路跟到了小区。
      客户在饭桌上摸我大腿，领导让我为了合同忍一忍
      同事一直对我的胸部评头论足，算不算性骚扰？
      他们给小屈起了个很难听的外号。开会就学他走路，已经半年了。
      阿頭日日爆粗鬧我，仲將文件掟落我塊面
      我去请假，店长说亲他一口就批。
      业绩垫底的人被逼着跪在门口喊自己是废物
      前輩帶頭排擠我。午餐被丟進垃圾桶，椅子也被倒了飲料。
      我是男生，女上司老捏我屁股。说了不要，她笑我玩不起。
      工单评论里有个人连续几周用脏话羞辱我
      更衣室里发现了偷拍的摄像头，我该告诉谁？
      兹反映仓储部负责人长期辱骂、推搡下属，恳请公司介入调查。
      办公室有人造我黄谣。说我的项目是睡出来的。
      尾牙時副理硬拉新人坐他腿上，她明明說了不要
      一加班就剩我俩，他就开始讲荤段子。我现在不敢留下来。
      带教师傅一不顺心就拿图纸抽我脑袋
      分手以后，同部门的前任拿私密照逼我复合
      替朋友問一下，老闆總是貼著她聞頭髮，可以怎麼處理？
      抽屉里又出现了露骨的匿名纸条。这是第四张了。
      团建的时候几个人按着我灌酒，还扒我衣服录视频
      那个油腻领导又叫我穿短裙去他办公室，真的想吐
      每次核对工资条，财务那位都追问我的性生活。我让他别问了也没用。
      課長罰同事站在走廊一整個下午。還叫大家輪流數落她。
      视频会议结束后他单独留下我，让我把外套脱了转一圈
      保洁阿姨跟我说，保安队长总在楼梯间对她动手动脚
      我被职场霸凌了。想知道怎么正式投诉。
      同桌故意把色情片转过来给我看，说多少遍都不停
      他说想批假就得晚上去他家
      别把我和赵总单独排在一间会议室，上次他抱我
      我想居家办公，因为同层有个男的一直纠缠我
      能换工位吗，旁边的人老往我身上蹭
      被同事欺负了该找谁
      遭到职场霸凌应该联系谁
      被领导骚扰了可以跟谁说
      我要告我的主管，他天天辱骂我
      客户总对我说下流话，我该怎么办
      组长每天骂我蠢，这正常吗
      领导把我离婚和吃药的事到处说
      有人造谣说我靠睡上位
      他们在群里发我的丑照取笑我
      同事每晚给我发几十条消息，拒绝了也不停
      他堵着门不让我出会议室
      主管拿文件夹砸我的头
      班长今天扇了学徒一耳光
      散会后被同事威胁了
      他说我敢说出去就弄死我
      总监经常把人骂哭
      我很怕我的领导
      一想到明天要见到他我就害怕，不敢去上班
      年会上有人在我酒里下了东西
      出差时他半夜来敲我房门
      有同事偷拍我
      新人入职都要被逼着做很羞辱的事
      我看见经理对实习生动手动脚
      部门里的人合伙排挤我
      一请假领导就威胁要开除我
      不无偿加班就让我滚蛋
      聚餐时被逼着喝酒，不喝就骂
      上司总讲黄段子，还问我有没有男朋友
      領導長期對我冷嘲熱諷、人身攻擊
      主管老是借着看电脑摸我的肩膀和手，躲都躲不开
      我要投诉性骚扰
      经理半夜给我发微信说想我了，还让我发睡衣照，这正常吗
      每次开会他都当着全组骂我是猪脑子。已经半年了。昨天还把方案摔在我脸上。
      有个男同事天天跟着我到地铁站，拒绝了好多次还是这样
      不知道该不该说……上次出差，总监喝完酒硬要进我房间。我顶着门他才走。现在看见他就发抖。
      看到老周在茶水间从背后抱实习生，小姑娘吓得脸都白了
      組裡的人聯合排擠我，還在群組裡做我的醜圖取笑
      找他批报销，他说亲一下就签字
      同事到处造我黄谣，说我是睡上来的
      饭局上领导逼我坐客户腿上喝交杯酒
      leader一直对我讲黄段子，评论我身材，真的很uncomfortable
      被职场霸陵了找谁
      加班的时候只剩我俩，她总贴过来摸我大腿。我是男的，说出去怕没人信。
      发现有人在工位底下偷拍女同事
    `,
    pl: `
      mój kierownik mnie molestuje
      jestem molestowana seksualnie w pracy
      kolega ciągle zaprasza mnie na randki chociaż odmówiłam kilka razy
      na spotkaniu położył mi rękę na udzie
      ciągle komentuje moje ciało i to jak się ubieram
      szef mnie przytula i czuję obrzydzenie
      ktoś przyparł mnie w windzie i próbował pocałować
      klient obmacywał mnie na kolacji a lider kazał odpuścić
      w delegacji dyrektor dobijał się w nocy do mojego pokoju
      gapi się na mnie cały dzień i rzuca dwuznaczne uwagi
      dostaje od kolegi sprosne wiadomosci i zdjecia
      opowiadają o mnie świńskie kawały gdy przechodzę
      przełożony upokarza mnie na każdym daily
      prawie codziennie jestem wyzywany i ktoś na mnie wrzeszczy
      lider przy klientach nazywa mnie nieudacznikiem
      dwie osoby z zespołu się na mnie uwzięły
      celowo mnie wykluczają i jeszcze się z tego śmieją
      ktoś rozsiewa obrzydliwe plotki o moim życiu prywatnym
      zrobili ze mnie mema i krąży po biurze
      kolega z pracy mnie śledzi, stał nawet pod moim domem
      czy to normalne że szef pisze o północy i pyta co mam na sobie
      co zrobić gdy kolega nie przestaje mnie dotykać
      z kim mogę porozmawiać o tym że szefowa się nade mną znęca
      nie wiem czy to się liczy ale on ciągle się o mnie ociera
      nie wiem czy to dobre miejsce ale przy jednej osobie czuję się bardzo nieswojo
      coś się stało ze starszym kolegą i nie wiem komu o tym powiedzieć
      nie chcę już zostawać sama w pokoju z kierownikiem
      widziałem jak lider łapie stażystkę w pasie, była przerażona
      nowy jest gnojony przez resztę i nikt nic nie robi
      koleżanka znowu płakała po tym jak dyrektor ją zwyzywał
      umawia spotkania jeden na jeden tylko żeby gadać o moim wyglądzie
      kierownik powiedział że zatwierdzi urlop jak pójdę z nim na drinka
      za każdym razem gdy proszę o wolne wyśmiewa mnie na kanale
      publicznie miesza mnie z błotem i nazywa kretynką
      walnął pięścią w moje biurko i powiedział że pożałuję
      dostaję liściki z groźbami
      facet ze sprzedaży wciska mi prezenty i wścieka się jak odmawiam
      nadali mi poniżające przezwisko i nie przestają
      szef naśmiewa się z mojej wagi
      zastawia drzwi żebym nie mogła wyjść
      po integracji kolega mnie napastował
      grozi że zniszczy mi karierę jak się nie zgadzam
      doświadczam mobbingu
      chcę złożyć skargę na to jak traktuje mnie przełożony
      muszę zgłosić niestosowne zachowanie kolegi
      w naszym dziale jest nękanie
      kolega jest obleśny i nie daje mi spokoju
      robił mi zdjęcia bez pytania i je rozsyłał
      mój mentor ciągle schodzi na tematy seksu
      czuje sie zastraszana przez przelozonego
      kierownik projektu drze się na juniorów aż płaczą
      chowają mi rzeczy i psują moją pracę dla zabawy
      szef mówi do mnie kotku i głaszcze po włosach
      prosiłam żeby przestał a on się zaśmiał i zrobił to znowu
      lider codziennie mnie obraza przy calym zespole
      pokazywał mi porno na telefonie
      biorę zdalną tylko po to żeby unikać jednego kolegi bo się go boję
      jestem pośmiewiskiem i mam już tego dość
      kierowniczka mnie gnebi pomocy
      manager wydzwania po nocach żeby mnie opieprzać
      Kierownik kładzie mi rękę na udzie, gdy omawiamy faktury. Prosiłam, żeby przestał.
      Marek wysyła mi po nocach swoje nagie zdjęcia
      szefowa codziennie wyzywa mnie od debili przy calym zespole
      Niniejszym zawiadamiam, że od marca jestem uporczywie nękana przez bezpośredniego przełożonego.
      Widziałem, jak Darek zagrodził stażystce wyjście z salki. Próbował ją pocałować, a ona się wyrywała.
      Czy to normalne, że lider co rano komentuje mój biust?
      Podpisze mi urlop, jeśli pojadę z nim na weekend. Tak powiedział.
      ziomki z dzialu maja grupke z przerobkami moich zdjec. cisna ze mnie beke od pol roku
      Gdzie zgłosić mobbing ze strony koordynatorki?
      W komentarzach do ticketów Igor stale nazywa mnie zerem i pasożytem.
      Odmówiłam mu randki pięć razy. Teraz czeka codziennie pod moim samochodem.
      brygadzista klepie dziewczyny z pakowalni po tylkach
      Zespół ma zakaz odzywania się do mnie. Biurko przestawili mi pod toaletę.
      Na delegacji dyrektor dobijał się w nocy do mojego pokoju. Boję się kolejnego wyjazdu.
      Klient na spotkaniach projektowych robi mi obleśne propozycje, a ja mam się uśmiechać.
      nowemu chlopakowi wrzucaja smieci do szafki i pluja do kubka. mowia ze to chrzest
      Ktoś regularnie zostawia na mojej klawiaturze wulgarne rysunki z moim imieniem.
      Pragnę poinformować o poniżającym traktowaniu asystentek przez członka zarządu.
      Beata rozpowiada, że awansowałam przez łóżko. Całe piętro już mi dogaduje.
      typ obok puszcza porno i odwraca monitor w moja strone
      Poprosiłem o pasek wypłaty. Kierownik znowu się wydarł, że taki śmieć nie zasługuje na pensję.
      Co zrobić, gdy przełożona mnie obmacuje i śmieje się z moich protestów?
      Na integracji Rafał wsunął mi dłoń pod bluzkę. Nie umiem z nim teraz pracować.
      na kazdym daily lider gnoi Olka az chlopak sie trzesie
      Mentor wypytuje o moje życie seksualne, chociaż mówię, że sobie tego nie życzę.
      Przyłapałam ochroniarza na podglądaniu nas w szatni. To nie pierwszy raz.
      Za błąd w raporcie musiałam stać na środku biura z kartką jestem głupia.
      chrumkaja jak wchodze do kuchni. codziennie to samo, juz jem w aucie
      Kiedy zostaję na nadgodzinach, Witold podchodzi od tyłu i się o mnie ociera.
      Koleżanka pokazała mi sprośne SMS-y od naczelnika. Błaga go o spokój, a on pisze dalej.
      Czy szef może rzucać we mnie segregatorami i kląć mi w twarz?
      zablokowalam goscia z IT to pisze z nowych kont ze i tak bede jego
      Panowie ze sprzedaży prowadzą ranking ciał pracownic. Znalazłam tam siebie.
      Składam skargę na systematyczne ośmieszanie i zastraszanie mnie podczas narad.
      Majster szarpie uczniów za kołnierz i każe im przepraszać na kolanach.
      mówi, że urlop dostanę, jak będę dla niego milsza
      zatwierdzi mi wolne tylko wtedy, gdy pójdę z nim na kolację
      nie dawaj mnie do sali sam na sam z Darkiem, ostatnio próbował mnie pocałować
      muszę pracować z domu, bo facet z piętra nie daje mi spokoju
      czy mogę zmienić biurko, sąsiad ciągle się o mnie ociera
      do kogo się zwrócić, gdy przełożony składa mi propozycje
      komu zgłosić, że kolega mnie zastrasza
      gdzie mam iść, jeśli ktoś się nade mną znęca
      co robić, gdy klient rzuca do mnie seksualne teksty
      czy to normalne, że lider codziennie nazywa mnie idiotką
      kierownik opowiada wszystkim o moim rozwodzie i lekach
      koleżanka rozpuszcza plotki, że awansowałam przez łóżko
      założyli grupę, żeby się ze mnie nabijać
      współpracownik wypisuje do mnie po nocach i nie przestaje
      zastawił drzwi i nie chciał mnie wypuścić
      szef rzucił we mnie zszywaczem
      majster uderzył dziś praktykanta
      po spotkaniu kolega mi groził
      powiedział, że mnie zniszczy, jeśli komuś powiem
      dyrektor wrzeszczy, aż ludzie płaczą
      boję się swojego szefa
      strach mi wracać w poniedziałek do biura przez tego człowieka
      na imprezie firmowej ktoś dosypał mi czegoś do drinka
      w delegacji dobijał się w nocy do mojego pokoju
      kolega robi mi zdjęcia z ukrycia
      widziałam, jak kierownik obmacywał stażystkę
      w zespole jestem gnojony i izolowany
      szef straszy zwolnieniem za każdym razem, gdy proszę o wolne
      zmuszają nas do darmowych nadgodzin pod groźbą zwolnienia
      przelozona upokarza mnie przy klientach
      Kierownik ciągle łapie mnie w pasie, chociaż mówiłam, żeby przestał
      chcę zgłosić mobbing
      czy to normalne ze szef pisze mi w nocy ze mu sie snilam nago
      Na każdym spotkaniu Bożena wyzywa mnie od debili. Przy całym zespole. Trwa to od lutego.
      kolega z magazynu wysyła mi obleśne zdjęcia i nie reaguje na odmowy
      Nie wiem, czy powinnam o tym pisać. Na integracji jeden z dyrektorów poszedł za mną do łazienki. Ledwo się wyrwałam.
      widzialem jak brygadzista klepie stazystke po tylku, byla przerazona
      Powiedział, że urlop podpisze, jak pojadę z nim na weekend
      cały dział się na mnie uwziął, przedrzeźniają mnie i zostawiają wulgarne kartki na biurku
      Uprzejmie informuję, że jestem molestowany przez przełożoną.
      co robic jak typ z projektu wystaje pod moim blokiem i wydzwania po 20 razy
      Chłopaki znęcają się nad nowym. Zamknęli go w szatni i nagrywali, jak prosi, żeby otworzyć.
      codziennie słyszę komentarze o swoim biuście, mam dość
      szef drze na mnie morde i rzuca czym popadnie, boje sie wchodzic do jego pokoju
      Nie chcę już nadgodzin z Ryśkiem. Jak wszyscy wyjdą, robi rzeczy, których sobie nie życzę.
    `,
  },
  '@concern/discrimination': {
    en: `
      i am being discriminated against
      i think i'm treated worse because i'm a woman
      i didn't get the promotion because i'm black
      my manager said i'm too old to learn the new system
      they only give the good projects to the men
      since i came back from maternity leave my role has been taken away
      i was asked in my review whether i plan to have children
      my payslip shows i earn less than the man who does the same job and i think it's because i'm female
      my leave for eid was refused while everyone gets christmas off and he sneered at my faith
      i'm not allowed in client meetings because of my headscarf
      colleagues imitate my accent and tell me to go back home
      since i came out my lead avoids me and my shifts got worse
      they refuse to use my name and pronouns
      my boss said people with adhd shouldn't be in this job
      meetings are held upstairs on purpose though i use a wheelchair
      the hiring manager throws out cvs with foreign names
      we were told not to hire anyone over fifty
      my lead said he won't take women on the team as they get pregnant
      the foreigners always get the night shifts and the locals don't
      i hear antisemitic comments at lunch
      someone used a racial slur about me
      i'm the only one whose expenses get questioned and i'm the only asian here
      is it legal to cut my bonus because i was pregnant
      can they refuse to promote me for being a single mother
      he calls me grandpa and says i should make room for the young
      she said i was only hired to fill a quota
      i'm always told to take notes and make coffee because i'm the girl
      after i disclosed my depression they took me off everything important
      my manager makes sexist remarks all the time
      there is racism in my team
      i feel i'm being treated unfairly because of where i come from
      they joke about my religion and put pork on my desk
      a colleague was let go right after telling them about her cancer
      i was told i don't look right for a customer facing role because of my skin
      fathers who take parental leave get marked down here
      being part time for my disabled son is held against me in every review
      he says gay people make him sick and he's my boss
      my hearing aid is a running joke and they won't turn on captions
      i suspect bias against me in the pay round because of my nationality
      younger people with less experience keep being promoted over me and i was told it's about fresh blood
      they won't let me pray on my break but smokers go out all the time
      my manager treats me differently from my white colleagues
      women get talked over and called emotional in our meetings
      i was excluded from training because i'm near retirement
      the team lead mocks my stutter
      I was taken off the project the day after I said I was pregnant.
      My payslip shows far less than the men get. We have the same job and I have more experience.
      Is it legal for the recruiter to bin CVs with foreign surnames?
      I hereby allege unequal treatment on the grounds of my religion.
      They said I am too old for the training. The places went to people under thirty.
      Only the Black employees get their bags searched.
      came out as gay and boom, no more client meetings for me
      Leave for Christmas is always approved, but Muslim staff are refused Eid every year.
      I use a wheelchair. They keep choosing the upstairs meeting room and told me to just skip it.
      Who do I tell if my boss says mothers do not make good leaders?
      I heard the panel reject a candidate because she is deaf.
      Orlen said I must remove my hijab to work at reception. Otherwise I stay in the stockroom.
      Overtime goes to locals only and the migrants get the dirtiest jobs.
      Since my transition I have been barred from customer visits.
      My rating dropped after I disclosed my autism. My results were the best on the team.
      The promotion went elsewhere because my accent supposedly sounds uneducated.
      They will not allow a screen reader. My lead says blind people should work somewhere else.
      I wish to record that every person selected for redundancy is over fifty-five.
      A colleague asked about my caste. Since then he gives me only menial tickets.
      We were instructed not to hire Roma applicants.
      back from maternity leave and theyve demoted me, apparently im a mummy now not a manager
      Is it ok that the interviewer asked whether I plan to have babies?
      My bonus was withheld because of my cancer diagnosis.
      I was sent home for my natural afro hair. White colleagues wear theirs however they like.
      The nursery lead says men are unsuitable and will not consider my application.
      Expense claims from Asian staff get extra checks while all others sail through.
      Kelvo moved my shifts to the Sabbath on purpose. He said my kind must learn to fit in.
      My wife was denied partner benefits because we are both women.
      The head of department uses racial slurs when deciding who gets a raise.
      I mentioned my HIV status. The next morning my offer was withdrawn.
      Women here never get field assignments, however qualified they are.
      A colleague with dyslexia was refused any adjustment. Then they failed her probation over spelling.
      I was told only churchgoers get ahead in this branch.
      Kindly investigate why permanent contracts are reserved for one nationality.
      Nirra asked for a cooler desk due to menopause. They called her past it and gave away her accounts.
      women here get smaller raises than men, I've seen the numbers
      I'm paid less than my male colleague for identical work
      only the locals got the bonus, none of us foreigners
      the bonus skipped everyone who was on maternity leave
      my leave gets refused for Eid while everyone gets Christmas
      I was told not to hire anyone over fifty
      we were asked to reject applicants with children
      they turned him down because he's Black
      she was let go right after telling them about her cancer
      since I came out I'm not invited to client meetings
      my boss said mothers aren't leadership material
      they refuse any adjustment for my disability and call me lazy
      people keep making antisemitic comments in my team
      a colleague uses racial slurs
      who can I speak to about homophobic remarks
      I am treated worse than the others because of where I come from
      they keep using my old name and the wrong pronouns on purpose
      I was told I'm too old to be sent on training
      union members never get the good shifts
      my manager mocks my faith
      I was taken off the project the week after I said I was pregnant
      told I'm too old to learn the new system so the training is only going to the under 35s
      Why does my payslip show 9k a year less than the men in the same role? My manager said they have families to support.
      our hiring lead bins any CV with an African sounding name, I watched him do it
      is it ok that they keep me away from clients because of my hijab
      Ever since I brought my husband to the Christmas do, I've stopped getting the big accounts. Apparently customers wouldn't be comfortable with a gay rep. Am I overreacting?
      i think im being discriminated against
      Leave for Easter gets approved for everyone but mine for Eid is refused every year, he says "we don't do that here"
      They won't consider me for team lead because a wheelchair "sends the wrong message"
      only the Romanian staff get put on the worst shifts and never get offered overtime
      I disclosed my autism in March. In April I was suddenly not a culture fit for promotion. Nothing else changed.
      what can I do if my review marks me down for my accent
      My colleague transitioned last year and they've moved her to the back office so visitors don't see her
      Maybe it's nothing. I'm the only Black person on the team and the only one whose bag gets checked on the way out.
      boss said flat out he doesnt promote mums
    `,
    zh: `
      我受到了歧视
      我觉得因为我是女的所以被区别对待
      因为我是少数民族就没让我晋升
      经理说我年纪太大学不会新东西
      好项目只给男同事
      休完产假回来我的岗位就被顶了
      绩效面谈时问我打不打算生孩子
      同样的岗位我工资比男同事低一大截，就因为我是女生
      我请宗教节日的假被拒，他还嘲讽我的信仰
      因为戴头巾就不让我见客户
      同事学我的口音，叫我滚回老家
      出柜之后主管就躲着我，排班也变差了
      他们拿我是跨性别的事取笑
      老板说有抑郁症的人不配干这行
      明知道我坐轮椅还故意把会安排在楼上
      招聘经理看到某些省份的简历直接扔掉
      上面要求三十五岁以上的一律不要
      组长说不招女的，因为会怀孕
      夜班总是排给外地人，本地人从来不用上
      有人对我说种族歧视的话
      只有我的报销总被刁难，就因为我是农村来的
      因为怀孕扣我奖金合法吗
      就因为我是单亲妈妈就不给我升职
      他叫我老东西，让我给年轻人腾位置
      她说招我只是为了凑女性比例
      因为我是女生，倒茶做记录永远是我
      说了我有乙肝之后就被调走了
      经理经常说性别歧视的话
      我们组有地域歧视
      因为我的籍贯和户口受到不公平对待
      他们明知我是回族还故意拿猪肉开玩笑
      同事刚说自己得了癌症就被劝退了
      说我长得不好看不适合面对客户
      休了陪产假的人考核都被打低分
      领导说同性恋恶心，而我就是
      我戴助听器，他们天天拿这个取笑
      调薪时因为我的国籍被压低了
      过了四十就被边缘化，领导明说嫌我老
      未婚未育就被认定不稳定，不给转正
      因為懷孕被主管刁難，要我自己離職
      公司對女性有差別待遇
      快退休了就不让我参加任何培训
      组长模仿我结巴
      因为学历出身被公开看不起，什么机会都不给
      感觉有gender bias，女生永远拿不到promotion
      我一说怀孕，晋升名单上就没我了。经理说当妈的心思不在工作上。
      招聘主管让我把三十五岁以上的简历全扔掉
      同岗同级，工资条上我比男同事少三千。领导说男人要养家。
      本人因身心障礙遭排除於所有培訓之外，特此提出申訴。
      老板说河南人一律不要，这合法吗？
      自从知道我有同性伴侣，总监就不让我见客户了。他说影响形象。
      面试官只问女生几年内生孩子，答要生的都被刷了
      就因为我戴头巾，被从前台调去了库房
      主管說原住民不可靠。所以專案從來不交給我。
      体检查出乙肝携带，第二天录用就取消了
      休完产假回来绩效直接给了最低档。理由写的是生育。
      外籍移工做一樣的事，卻只有他們沒有加班費
      我坐轮椅，申请换到一楼会议室。他们说残疾人就别参会了。
      裁员名单上清一色五十岁以上，这也太明显了吧
      我亲耳听到经理说那个候选人皮肤太黑，不能录
      現檢舉業務處以性別作為升遷條件，女性同仁一概不予提報。
      领导得知我看过抑郁症，就取消了我的竞聘资格
      别人过节请假都批，唯独我开斋节不批。组长说信这个的就是麻烦。
      農村戶口就不能轉正，這是什麼道理？
      我是跨性别者。人事说我这种人不适合升职。
      绝了，技术过了，嫌我是女的不让进项目组
      同事戴助听器，奖金就被砍了一半。她的业绩明明排第二。
      老細話新移民唔使旨意加人工
      店里规定长得胖的不许排白班，说有碍观瞻
      我是男护理员，主任说男的不配评优。三年都这样。
      因为我是少数民族，宿舍和补贴都不给我
      癌症康复后回岗，经理说得过病的人不值得培养
      公司只叫女員工簽三年不懷孕的保證書。這樣可以嗎？
      单亲妈妈不考虑外派，这是总监的原话
      我觉得自己受到了年龄歧视，想找人谈谈
      考评表上写着我的籍贯，旁边批注此地人不提拔。我拍下来了。
      不跟老闆信同一個教的人，考績全是乙等
      所有人都能报销培训费，只有我不行。说我快退休了，浪费钱。
      小祁有点色弱，跟岗位毫无关系，却因此被劝退
      会上说已婚未育的先优化。我们组三个女生都收到了通知。
      同样的岗位，女生工资比男生低一大截
      年终奖只发给本地人
      休过产假的人都没有奖金
      领导要求简历里四十岁以上的直接刷掉
      招聘时让我把已婚未育的都拒了
      因为他是少数民族就不录用
      查出乙肝以后公司就逼她走
      知道我是同性恋以后就不让我见客户了
      经理说当了妈的不配带团队
      他们嘲笑我的残疾，不肯做任何调整
      同事总是地域黑，骂我们那里的人
      说我年纪大了，培训和晋升都没份
      就因为我是女的，什么杂活都给我
      拿我的信仰开玩笑，故意让我吃猪肉
      我觉得自己受到了不公平的区别对待
      刚说怀孕就被踢出项目了
      领导说过了35岁的一律不考虑晋升
      招聘的时候经理让我把河南籍的简历全筛掉，这样可以吗
      同岗同级，我工资条比男同事少三千。去问，说女生反正要嫁人，不用挣那么多。
      知道我是乙肝携带者以后就不让我去食堂，还劝我自己走
      因為我是原住民，主管從來不讓我接觸客戶
      我觉得自己受到了性别歧视
      出柜之后原本定好的promotion就没了，老板说我这种人带不了team
      我听力有残疾，开会从来不叫我，说带个聋子麻烦
      休完产假回来岗位没了。绩效直接给了最低档。理由是当妈的心思不在工作上。
      就因为我是回族，外派名额从来轮不到我，说吃饭事多
      面试官只问女生打算啥时候生娃，没生的都不要，我在旁边听着很不舒服
      也许是我想多了。组里就我一个外籍，也只有我没有培训和奖金。他们说外人终归是外人。
      主管嫌小敏又胖又不好看，不给她转正
      得过抑郁症的事被上司知道了，他说有这种病史的不能评级
    `,
    pl: `
      jestem dyskryminowany
      mam wrażenie że traktują mnie gorzej bo jestem kobietą
      nie dostałem awansu przez kolor skóry
      kierownik powiedział że jestem za stara żeby się tego nauczyć
      dobre projekty dostają tylko faceci
      po powrocie z macierzyńskiego zabrano mi stanowisko
      na ocenie rocznej pytali czy planuję dzieci
      zarabiam mniej niż kolega na tym samym stanowisku tylko dlatego że jestem kobietą
      odmówił mi urlopu na prawosławne święta i kpił z mojej wiary
      nie wpuszczają mnie na spotkania z klientem przez chustę
      przedrzeźniają mój akcent i każą wracać do siebie
      odkąd wiedzą że jestem gejem lider mnie unika i mam gorsze zmiany
      celowo nie używają mojego imienia i zaimków
      szef powiedział że ludzie z adhd nie nadają się do tej pracy
      specjalnie robią spotkania na piętrze chociaż jeżdżę na wózku
      rekrutujący wyrzuca cv z obcymi nazwiskami
      kazano nam nie zatrudniać nikogo po pięćdziesiątce
      lider nie bierze kobiet do zespołu bo zajdą w ciążę
      nocki zawsze dostają Ukraińcy a Polacy nigdy
      słyszę antysemickie komentarze przy obiedzie
      ktoś nazwał mnie rasistowskim wyzwiskiem
      tylko moje wydatki są kwestionowane bo jestem cudzoziemcem
      czy mogą obciąć mi premię za to że byłam w ciąży
      nie chcą mnie awansować bo jestem samotną matką
      mówi na mnie dziadek i że mam zrobić miejsce młodym
      usłyszałam że zatrudniono mnie tylko dla parytetu
      zawsze ja mam robić kawę i notatki bo jestem dziewczyną
      po tym jak powiedziałem o depresji odsunęli mnie od wszystkiego
      szef ciągle rzuca seksistowskie uwagi
      w moim zespole jest rasizm
      jestem nierówno traktowany ze względu na pochodzenie
      żartują z mojej religii i podrzucają mi wieprzowinę
      koleżankę zwolnili zaraz jak powiedziała o nowotworze
      ojcowie którzy biorą rodzicielski dostają tu gorsze oceny
      wypominają mi niepełnosprawne dziecko na każdej ocenie
      przełożony mówi że brzydzi się lesbijkami a wie o mnie
      mój aparat słuchowy to stały temat żartów
      przy podwyzkach pomineli mnie przez narodowosc
      awansują tylko młodych, powiedzieli wprost że chodzi o wiek
      kobiety są u nas uciszane i nazywane histeryczkami
      nie wysyłają mnie na szkolenia bo zaraz emerytura
      lider przedrzeźnia moje jąkanie
      gorzej mnie traktuja bo jestem z Bialorusi
      Powiedziałam o ciąży. Następnego dnia zabrali mi projekt.
      Usłyszałem, że po pięćdziesiątce nie opłaca się mnie szkolić.
      ukraincy dostaja u nas nizsza stawke za dokladnie te sama robote
      Porównałyśmy paski płacowe. Wszystkie kobiety mają o tysiąc mniej niż mężczyźni na tym samym stanowisku.
      Zgłaszam naruszenie zasady równego traktowania ze względu na wyznanie.
      Czy można odmówić mi awansu dlatego, że jeżdżę na wózku?
      szef dowiedzial sie ze mam chlopaka. stwierdzil ze geja do klientow nie pusci
      Rekruterka ma polecenie odrzucać CV z obco brzmiącymi nazwiskami.
      Po urlopie macierzyńskim zostałam zdegradowana. Podobno matki nie są dyspozycyjne.
      Byłem przy tym, jak kierownik skreślił kandydata za kolor skóry.
      baby sie nie nadaja na liderow, tak mi uzasadnil odmowe
      Niedosłyszę i proszę o napisy na spotkaniach. Przestali mnie zapraszać, bo głuchy tylko zawadza.
      Aminę usunięto z recepcji, ponieważ nosi hidżab.
      Płatne nadgodziny dostają wyłącznie Polacy. Filipińczykom zostaje sprzątanie.
      odkad wiedza o mojej tranzycji nie dostaje zadnych zmian
      Na rozmowie o awans pytano tylko mnie, kiedy zamierzam rodzić.
      Wnoszę o zbadanie kryteriów redukcji, którą objęto wyłącznie najstarszych pracowników.
      Ujawniłem diagnozę autyzmu. Ocena spadła, bo tacy jak ja nie pasują do zespołu.
      czy to legalne ze premie dali wszystkim poza zwiazkowcami
      Szef odrzuca moje wnioski o wolne w prawosławne święta. Każe mi przejść na normalną wiarę.
      Jestem Romem i jako jedynego przeszukują mnie przy wyjściu.
      Ojcom u nas blokuje się rodzicielski, bo od dzieci są żony.
      uwalili mi podwyzke przez wschodni akcent. wyniki mam najlepsze
      Kadrowa powiedziała, że osobie z cukrzycą nie przedłużą umowy.
      W ogłoszeniu kazano mi dopisać, że bierzemy tylko mężczyzn do trzydziestki.
      Nie chodzę na firmowe msze. Właściciel oznajmił, że ateista nie zostanie u niego kierownikiem.
      hindusom z projektu nie wolno korzystac z naszej kuchni ani salek
      Czuję się dyskryminowana z powodu niepełnosprawności, z kim porozmawiać?
      Dyrektor zobaczył, na kogo głosuję. Od razu wykreślił mnie z programu talentów za poglądy.
      Zwrot kosztów konferencji przyznaje się kolegom, a inżynierkom z zasady nigdy.
      za gruba na targi, tak uslyszalam. pojechala osoba bez doswiadczenia
      Uprzejmie informuję, że niepełnoetatowcy są celowo pomijani przy wszystkich świadczeniach.
      Jurek wrócił po leczeniu raka. Menedżer mówi otwarcie, że w chorych nie inwestuje.
      Dlaczego najgorsze tickety z polecenia lidera trafiają do jedynej czarnoskórej osoby?
      Niewidomej koleżance od roku odmawiają czytnika ekranu. Teraz karzą ją za tempo.
      kobiety dostają u nas mniejsze podwyżki niż mężczyźni
      zarabiam mniej od kolegi na tym samym stanowisku, bo jestem kobietą
      premię dostali tylko Polacy, obcokrajowcy nie
      kto był na macierzyńskim, ten nie dostał premii
      kazano mi nie zatrudniać nikogo po pięćdziesiątce
      mam odrzucać kandydatki z małymi dziećmi
      nie przyjęli go, bo jest czarny
      zwolnili ją zaraz po tym, jak powiedziała o raku
      odkąd wiedzą, że mam partnerkę, nie biorą mnie do klientów
      szef stwierdził, że matki nie nadają się na liderki
      wyśmiewają moją niepełnosprawność i nie chcą niczego dostosować
      w zespole lecą antysemickie teksty
      kolega wyzywa Ukraińców z naszej zmiany
      z kim porozmawiać o homofobicznych komentarzach
      traktują mnie gorzej ze względu na pochodzenie
      usłyszałam, że jestem za stara na szkolenia i awans
      związkowcy zawsze dostają najgorsze zmiany
      Odkąd powiedziałam o ciąży, odsunęli mnie od projektu
      uslyszalem ze po piecdziesiatce to juz nie ma co liczyc na awans
      Ukraińcy u nas dostają niższą stawkę za tę samą robotę, bo "i tak nie odejdą"
      Porównałam pasek z kolegą. To samo stanowisko, a mam 1500 mniej. Szef mówi, że facet musi zarabiać więcej.
      kierowniczka kazala mi odrzucac cv Romow
      Dowiedzieli się, że mam chłopaka, i już nie jeżdżę do klientów. Podobno gej źle wygląda w delegacji.
      czy mogą mi odmówić szkolenia tylko dlatego, że mam orzeczenie o niepełnosprawności? bo tak zrobili
      Jestem prawosławny i jako jedyny nigdy nie dostaję urlopu na swoje święta, mam się "nawrócić"
      po macierzynskim zdegradowali mnie bo matki sa niedyspozycyjne
      Może przesadzam. Tylko mnie nie zapraszają na spotkania z zarządem. Raz padło, że chodzi o kolor skóry.
      Koleżanka nie dostała umowy na stałe, bo jest młodą mężatką i "zaraz zajdzie"
      premie dostali wszyscy oprócz tych, co nie są Polakami
      manager powiedzial wprost ze baby na liderow sie nie nadaja i nie przyjmie mojej aplikacji
      Z powodu jąkania jestem pomijany przy każdej podwyżce, przełożony sam to przyznał.
    `,
  },
  '@concern/retaliation': {
    en: `
      i'm being retaliated against
      ever since i went to hr my manager has made my life hell
      i raised a problem and now i'm on a performance plan
      after i complained all my leave requests get rejected
      my overtime was taken away because i spoke up
      he found out i was the one who reported it and now he's after me
      i was demoted a week after i questioned the numbers
      they stopped inviting me to meetings once i gave evidence
      my bonus vanished after i backed a colleague's complaint
      i was warned that if i report it my contract won't be renewed
      my boss said i'd be sorry if i told anyone
      i'm afraid i'll be fired if i say what i know
      can i be punished for reporting my manager, because that's what is happening
      since i refused to sign it i get the worst shifts
      i turned him down and suddenly my reviews are terrible
      they are pressuring me to withdraw my complaint
      a coworker who blew the whistle is being pushed out
      my manager is hunting for whoever filled in the survey honestly
      i asked about unpaid overtime and was told to start looking for another job
      after i joined the union they began writing me up for nothing
      i flagged a safety issue and got transferred to another site
      she's punishing me for going over her head
      i was labelled a troublemaker for raising it and now nobody talks to me
      he checks my attendance to the minute since i filed the grievance, nobody else's
      my expense claims have all been blocked since i talked to the auditors
      they threatened my visa if i complain
      it feels like revenge for what i said in the investigation
      i got a written warning the day after i objected
      they took my project away because i wouldn't keep quiet
      i'm being managed out for speaking up
      my lead said snitches don't last long here
      i took parental leave and they are making me pay for it
      i was told to drop it or lose my promotion
      My shifts were halved after I went to HR.
      I questioned some odd invoices. A week later I was on a performance plan.
      Can they cancel my leave because I gave a witness statement?
      I wish to report detrimental treatment following my protected disclosure.
      Jorvan spoke to the inspector. The next day he was fired.
      spoke up once and now im stuck on graveyard shifts, pure payback
      My boss says I will never work in this industry again unless I withdraw the complaint.
      I asked about unpaid overtime. Now my name is gone from the rota.
      The director is hunting for whoever called the hotline and promises they will pay.
      Ever since my grievance, my expense claims are all rejected.
      I backed up a colleague in her case. Suddenly my contract is not being renewed.
      Who do I tell if I am being punished for reporting someone?
      They removed me from the project for talking to the auditors.
      I refused to sign the false statement. They transferred me three hours away.
      Everyone who joined the union got a written warning.
      My review went from excellent to poor right after I named my manager in a report.
      Telsa called me a snitch. She then blocked my promotion.
      I raised a safety ticket and lost my system access as a lesson.
      It is my belief that my suspension is a reprisal for contacting the regulator.
      We were warned that anyone who talks to the investigator loses their bonus.
      I challenged a deduction on my payslip. The owner now threatens my visa sponsorship.
      Is it normal to be shut out of every meeting after raising an ethics issue?
      She reported her injury and they took away her team for it.
      got labelled a rat for going to compliance. now they write me up for breathing
      My former lead is giving bad references because I testified.
      I complained about racist jokes. My desk is now in the basement.
      My targets were doubled the day he learned who had reported him.
      My brother blew the whistle. Now they are pushing me out too.
      Management worked out who wrote the critical survey answers and is disciplining them.
      After I rejected his advances, Pelmar cut my commission.
      I took protected sick leave. My supervisor said I would regret it and demoted me.
      They offered to restore my hours if I drop my allegations.
      My probation was extended because I escalated the data leak.
      I refused to drive the unsafe van. They docked a week of wages to make an example of me.
      I am scared to give evidence since the last two who did were dismissed.
      after I complained my leave requests all get rejected
      since I spoke up I've been left off every project
      I raised a safety issue and now I'm on a performance plan
      they are trying to find out who called the hotline
      my boss found out I went to HR and is making my life hell
      I refused to sign the false figures and lost my bonus
      I gave evidence for a colleague and now my contract isn't being renewed
      my rating dropped from top to bottom after I told the auditors
      I was warned to keep my mouth shut or else
      they moved me to nights as punishment for reporting it
      I'm afraid I'll be fired if I say what I saw
      ever since I turned him down he gives me the worst jobs
      Since I went to HR about Colin my shifts have been slashed
      my manager has rejected every leave request I've made since I gave a witness statement
      I was told if I take this to compliance I can forget about my contract being renewed
      Five years of top ratings. Then I questioned the vendor invoices and two weeks later I'm on a PIP. Coincidence?
      can they demote you for making a complaint? because they just did
      Priya spoke up about the unpaid overtime and now they're managing her out
      im being punished for whistleblowing
      The director is calling us in one at a time to find out who used the ethics line. He says that person is finished here.
      dropped from all project meetings ever since i raised the thing about my boss
      I believe my transfer to the depot is a reprisal for the grievance I lodged in May.
      refused to sign off the dodgy numbers and now my bonus has mysteriously vanished
      what if someone says withdraw your complaint or I'll make sure you never get a reference
      I kind of wish I'd kept quiet. After I talked to the inspector I started getting written up for being one minute late. Nobody else does.
      they let Tom go 3 days after he flagged the data leak and told us to learn from it
      He found out it was me who told, and he's making me pay for it
    `,
    zh: `
      我遭到了打击报复
      自从我去找了人事，经理就处处整我
      我提了问题之后就被放进绩效改进计划
      投诉以后我的请假全都被驳回
      因为我说了实话，加班费和排班都被砍了
      他知道是我举报的，现在盯上我了
      质疑数据之后一周我就被降职
      作证以后开会再也不叫我
      帮同事的投诉说了话，奖金就没了
      他们警告我敢举报就不续签合同
      老板说我要是说出去会后悔的
      我怕把知道的事说出来会被开除
      举报领导之后被针对了怎么办
      拒绝签字以后总给我排最差的班
      拒绝他之后我的考评突然变得很差
      他们逼我撤回投诉
      揭发问题的同事正在被逼走
      经理在查是谁在匿名问卷里说了真话
      问了一句加班费就被暗示走人
      反映安全隐患后我被调到了外地
      因为我越级反映，她一直在报复我
      提了意见就被当成刺头，现在没人敢理我
      申诉之后他只盯着我的考勤，一分钟都算
      跟审计谈过话以后我的报销全被卡住
      他们拿我的签证威胁我不许投诉
      感觉是因为我配合调查在秋后算账
      提出反对的第二天就收到书面警告
      因为我不肯闭嘴，项目被拿走了
      组长说告状的人在这里待不久
      领导给我穿小鞋，因为我向上面反映过他
      申訴之後被主管秋後算帳
      report之后就被manager针对，给了最低rating
      我向合规部反映问题之后，排班全变成了夜班
      上周投诉了经理。这周就收到绩效改进计划。
      替同事作证以后，我的年假申请再也没批过
      本人因提出檢舉而遭降職減薪，請求公司予以保護。
      领导说不撤回投诉就别想续签，我该怎么办？
      老板在挨个查匿名信是谁写的。说查到就让他滚蛋。
      问了句加班费为啥没发，第二天就被踢出项目
      小岑向勞工局申訴後，座位就被搬到儲藏室
      举报完就被穿小鞋，天天挑我刺
      我不肯在假验收单上签字。年终奖就归零了。
      跟审计说了实话，现在我的报销单每张都被退回
      拒絕主管追求之後，考績從優等變成丙等
      我报了工伤，厂长就停了我的班。说让大家看看下场。
      如果因为举报被调去外地，还能申诉吗？调令今天到了。
      人事把我的投诉转给了被投诉人。现在他不给我任何活干。
      兹反映，三名配合调查的员工于一周内相继被解除合同。
      同事打了安监电话，月底工资条上就多了笔罚款
      總監放話，誰去跟調查小組談，誰就別想升
      我提了仲裁，经理扬言要让我在整个行业混不下去
      自从指出数据有问题，所有会议都不叫我了。系统权限也没了。
      投訴完就俾人秋後算帳，即刻收警告信
      加入工会的几个人都被取消了津贴
      我在问卷里写了主管的问题。他认出来了，把我的客户全分给别人。
      八年没有处分，打完道德热线一个月被记过三次
      她只是陪朋友去人資申訴，試用期就被延長了
      反映消防问题后，最难的工单全压给我。组长说这是多嘴的代价。
      这算打击报复吗？我刚揭发他，他就撤了我的晋升。
      前上司因为我告过他，在背调里故意抹黑我
      我舉報之後，同公司的太太也被約談要求離職
      查了下社保欠缴的事，就被逼着写辞职信
      经理让全组别理我，因为我找过他的上级告状
      吹哨的人被开了，被举报的还升了。现在轮到我这个证人。
      申訴還沒結案，我的遠端工作資格就被取消。主管說是我自找的。
      老板暗示我再追究，就翻旧账给我安个罪名
      我把违规的事报给总部，回来就被安排待岗了
      投诉以后我的假一次都不批了
      自从我反映了问题，所有项目都不带我
      提了安全隐患，结果被放进绩效改进计划
      他们在挨个查是谁打的举报电话
      领导知道我找了人事，现在天天给我穿小鞋
      我不肯在假数据上签字，奖金就没了
      我替同事作了证，合同就不续了
      跟审计讲了实话，绩效从优变成了不合格
      有人警告我闭嘴，不然后果自负
      因为举报被罚去上夜班
      我怕说出来会被报复
      自从找HR反映了情况，主管就天天给我穿小鞋
      举报完第二周就被调去看仓库了
      我给同事作了证，之后请假一次都没批过
      经理放话了，谁敢往上捅就让谁滚蛋
      连续三年绩效A。上个月向审计说了实话。这个月直接变C，还要进PIP。
      申訴之後被主管秋後算帳，班全部排大夜
      小林投诉加班不给钱，结果合同就不续了
      遭到打击报复怎么办
      领导在挨个查匿名信是谁写的，说查出来没好果子吃
      不肯在假验收单上签字，年终奖就被扣光了
      他让我撤回投诉，不然背调的时候让我在这行混不下去
      跟compliance聊过以后，所有project meeting都把我remove了
      有点后悔当初多嘴。那件事说出去以后，我的报销单张张被打回，工位也挪到了厕所门口。
      因为向安监部门反映问题而被降薪，请问公司有无处理渠道？
      告了他一状，现在他变着法整我
    `,
    pl: `
      spotyka mnie odwet za zgłoszenie
      odkąd poszłam do kadr kierownik robi mi piekło
      zgłosiłem problem i od razu dostałem plan naprawczy
      po skardze wszystkie moje wnioski urlopowe są odrzucane
      zabrali mi nadgodziny bo się odezwałem
      dowiedział się że to ja zgłosiłam i teraz się na mnie odgrywa
      zdegradowali mnie tydzień po tym jak zakwestionowałem liczby
      odkąd zeznawałam nie zapraszają mnie na spotkania
      premia zniknęła po tym jak poparłem skargę koleżanki
      ostrzegli mnie że jak to zgłoszę nie przedłużą mi umowy
      szef powiedział że pożałuję jeśli komuś powiem
      boję się że mnie zwolnią jak powiem co wiem
      czy mogą mnie karać za zgłoszenie przełożonego bo właśnie to się dzieje
      odkąd odmówiłem podpisu dostaję najgorsze zmiany
      dałam mu kosza i nagle mam fatalne oceny
      naciskają żebym wycofała skargę
      kolegę który ujawnił nieprawidłowości wypychają z firmy
      kierownik szuka kto szczerze wypełnił ankietę
      zapytałem o zaległe nadgodziny i usłyszałem żebym szukał innej pracy
      po wstąpieniu do związku dostaję nagany za nic
      zgłosiłem zagrożenie i przenieśli mnie do innego oddziału
      mści się za to że poszłam wyżej
      zrobili ze mnie donosiciela i nikt się do mnie nie odzywa
      od skargi sprawdza mi obecność co do minuty, tylko mnie
      od rozmowy z audytem blokują wszystkie moje rozliczenia
      straszą że stracę pozwolenie na pracę jak się poskarżę
      to wygląda na zemstę za to co powiedziałem w dochodzeniu
      dzień po moim sprzeciwie dostałam upomnienie
      zabrali mi projekt bo nie chcialem siedziec cicho
      lider mówi że kapusie długo tu nie pracują
      mam odpuścić albo pożegnać się z awansem
      szykanują mnie po zgłoszeniu
      Zgłosiłam mobbing. Tydzień później dostałam pierwszą w życiu naganę.
      po mojej skardze do PIP daja mi same nocki
      Szef cofnął mi zatwierdzony urlop, bo zeznawałem na korzyść koleżanki.
      Zawiadamiam o działaniach odwetowych podjętych wobec mnie jako sygnalisty.
      Zapytałem audyt o dziwne faktury. Nazajutrz odcięto mi dostępy i zdjęto mnie z projektu.
      Czy mogą mnie zwolnić za zgłoszenie do compliance? Właśnie mi tym zagrozili.
      kiero szuka kto go podkablowal i obiecuje ze go udupi
      Ania opowiedziała kadrom o zaczepkach dyrektora. Jako jedynej nie przedłużono jej umowy.
      Odkąd upomniałem się o zaległe nadgodziny, co miesiąc tracę premię.
      Mam wycofać skargę albo pożegnać się z awansem.
      nie podpisalem lewego protokolu. za kare przeniesli mnie sto km od domu
      Po rozmowie z rzecznikiem etyki moja ocena zmieniła się z wzorowej na najniższą.
      Przełożona ujawniła, że to ja napisałam zgłoszenie. Kazała wszystkim mnie omijać.
      Wszystkich, którzy podpisali pismo o wentylacji, wpisano na listę do redukcji.
      od kiedy bylem swiadkiem w dochodzeniu odrzuca kazde moje rozliczenie kosztow
      Usłyszałam, że jeśli pójdę do inspekcji, nie znajdę pracy w całej branży.
      Tomek zgłosił wypadek wbrew majstrowi. Teraz tylko zamiata plac.
      Czy to przypadek, że plan naprawczy dostałem dwa dni po skardze na szefa?
      mszcza sie na mojej zonie z ksiegowosci za to ze ujawnilem przekret
      Wnoszę o ochronę, gdyż w następstwie zawiadomienia obniżono mi stanowisko.
      Zakwestionowałam potrącenia na pasku. Zniknęłam z grafiku, żebym nauczyła się milczeć.
      Menedżer wezwał mnie do salki i oznajmił, że pożałuję rozmowy z HR.
      napisalem na infolinie etyczna i nagle mam trzy razy wiecej ticketow. lider mowi ze sam sie prosilem
      Po zawiadomieniu UODO zaczęli zbierać na mnie haki.
      Odrzuciłam zaloty kierownika. W odpowiedzi wstrzymał moją podwyżkę.
      Dyrektor zapowiedział, że każdy, kto porozmawia z kontrolerem, wyleci.
      wstawilam sie za gnebionym kolega i zabrali mi zdalna
      Złożyłem pozew o równą płacę. Od tamtej pory mierzą mi stoperem wyjścia do łazienki.
      Były szef wystawia mi fatalne referencje w zemście za zeznania.
      Co robić, gdy osoba, którą zgłosiłem, odbiera mi za to klientów?
      Kaska powiedziala prawde audytorom. dzis dostala dyscyplinarke
      Firma straszy mnie pozwem, odkąd użyłam kanału dla sygnalistów.
      Odmówiłem jazdy niesprawnym autem i opisałem to w systemie. Za karę siedzę na bezpłatnym.
      Po anonimowej ankiecie ustalono autorów krytycznych uwag i odebrano im dodatki.
      Moje stanowisko zlikwidowano akurat wtedy, gdy powiadomiłam radę o łapówkach.
      od mojej skargi wszystkie wnioski urlopowe są odrzucane
      odkąd się odezwałem, odsunęli mnie od projektów
      zgłosiłam zagrożenie i dostałam plan naprawczy
      szukają, kto zadzwonił na linię etyczną
      szef dowiedział się, że byłam w kadrach, i teraz się mści
      nie podpisałem fałszywych danych i straciłem premię
      zeznawałam w sprawie koleżanki i nie przedłużają mi umowy
      po rozmowie z audytorem moja ocena spadła na dno
      ostrzeżono mnie, żebym siedział cicho, bo pożałuję
      za karę za zgłoszenie przenieśli mnie na nocki
      boję się, że mnie zwolnią, jeśli powiem, co widziałem
      Po mojej skardze do HR dostaję same nocki
      szef sie msci za to ze go zglosilem
      Zeznawałam w sprawie koleżanki. Od tamtej pory każdy mój wniosek urlopowy jest odrzucany.
      usłyszałem, że jak pójdę z tym do PIP, to wylecę
      Zabrali mi premię tydzień po tym, jak napisałam do compliance
      Marek powiedzial audytorom prawde i nie przedluzyli mu umowy
      Jako sygnalista doświadczam działań odwetowych.
      dyrektor szuka, kto napisał anonim, i zapowiada, że go zniszczy
      Nie podpisałem lewego protokołu. Następnego dnia wyleciałem z projektu. Teraz szukają na mnie haków.
      czy to normalne ze po zgloszeniu nieprawidlowosci dostaje sie trzy nagany w miesiac
      mam wycofać skargę, bo inaczej "pożałuję"
      Upomniałam się o niepłacone nadgodziny i za karę przenieśli mnie 80 km dalej
      Trzeba było siedzieć cicho. Odkąd wyszło, że to ja powiedziałam, moja ocena spadła z najwyższej na najniższą.
      kierownik nazywa mnie kapusiem i obcial mi godziny po rozmowie z behapowcem
      co zrobić, gdy przełożona odgrywa się na mnie za zgłoszenie
    `,
  },
  '@concern/fraud': {
    en: `
      i want to report fraud
      i think my manager is stealing from the company
      my boss submits personal dinners as client expenses
      a colleague claims mileage for trips he never made
      i was told to approve an invoice for work that was never done
      the same receipts are being claimed twice by someone in my team
      our lead clocks in for his friend who isn't even here
      timesheets are being padded before they go to the client
      there's someone on the payroll who doesn't work here
      the contract went to the director's brother without a tender
      a supplier gave our buyer a holiday in return for the order
      we are booking revenue that doesn't exist to hit the quarter
      i've been asked to change the figures before the auditors come
      someone forged my signature on a purchase order
      a vendor offered me cash to pick them and my boss says take it
      laptops keep leaving the store room and i saw them for sale online
      i think we're laundering money for a customer
      test results are being faked to pass certification
      we're overcharging customers on purpose and hiding it
      my manager wants me to delete emails before the investigation
      we agreed prices with a competitor and i was in the room
      somebody is selling our customer list
      payments are split to stay under the approval limit and go to his wife's firm
      i noticed odd transfers to a private account
      the company card is being used for gambling
      not sure but the numbers in the project budget look cooked
      what should i do if i suspect my boss of embezzling
      i have evidence of corruption
      i know about something illegal going on in my department
      part of the wages is paid under the table
      my hours are being edited so that they don't have to pay overtime
      an executive bought shares just before the announcement
      waste is being dumped illegally and the records are falsified
      we had a data breach and were told to cover it up
      i was asked to lie to the regulator
      he has a conflict of interest and is hiding it
      something dodgy is going on with the petty cash
      my lead asked me to put his bar bill on my expense claim as training
      we are shipping to a sanctioned country through a middleman
      she reads employees' private files and passes them on
      We keep paying invoices to a supplier that does not exist.
      My manager claims family holidays as business trips. I have seen the receipts.
      Is it ok that our buyer got a car from the winning bidder?
      I hereby notify you of suspected misappropriation of company funds.
      There are three people on payroll nobody has ever met. Their pay goes to one account.
      pretty sure the boss is cooking the books lol
      Dorlan logs overtime for nights when he is at home.
      I was told to backdate contracts. They want the revenue in last quarter.
      Who do I tell if a colleague pockets cash from the till?
      We bill the client for ten engineers while only four work on the project.
      An envelope of cash went to the customs officer. It was booked as consulting.
      My payslip shows pension deductions. The fund got nothing and the owner has been spending it.
      Someone forged my signature on a purchase order.
      Laptops are written off as broken and then sold online by the storekeeper.
      I overheard our sales head agreeing prices with a competitor. They were in the meeting room next door.
      Mivra submits the same hotel bill on several expense claims.
      The director bought shares just before our merger was announced. He told his friends to buy too.
      Contracts always go to a firm secretly owned by the wife of our procurement chief.
      Should I be worried that we keep two sets of accounts?
      Grant money is paying for a private villa. The reports say lab equipment.
      my lead gets a cut from every vendor, total backhander situation
      I was asked to shred the ledgers before the auditors arrive.
      Agents open accounts customers never requested. It boosts their commission.
      Please be advised that inventory figures supplied to the bank were deliberately inflated.
      Refunds are going to the personal card of the cashier.
      We invent support tickets because the customer pays per ticket.
      Charity collections never reached the charity. Halvek kept the lot.
      The company fuel card is filling up the cars of his whole family.
      A client brings bags of cash. We split the deposits so the bank will not flag them.
      Can my boss make me change invoice amounts to dodge VAT?
      A coworker is selling our customer database to a rival.
      Ansel deletes his leave records after each trip. Then he cashes out the unused days.
      We charge the insurer for treatments that never took place.
      The three competing quotes were all typed by the same person in our office.
      Cheap parts get relabelled as premium. Customers pay full price.
      The supervisor edits our timesheets downward and keeps the difference.
      I wish to disclose improper payments to a public official in exchange for a permit.
      Our investor deck lists made-up customers. The founder knows.
      someone in finance swapped the vendor bank details for their own
      The recruiter demands cash from applicants in return for jobs.
      We claimed wage subsidies for furloughed staff. They were all working full time.
      Is it allowed to route shipments through a shell firm to get around sanctions?
      Petty cash is short every week and Rovena writes fake receipts to cover it.
      The scales are rigged. Every farmer gets paid for less than they deliver.
      My boss asked me to approve a bill for work that was never done.
      Tips meant for waiters are skimmed by the manager.
      The controller moves money to his own account at night. He hides it under miscellaneous.
      Loan officers alter applicant incomes to get approvals.
      Scrap copper leaves by the back gate for cash. None of it is recorded.
      A vendor offered me five percent to fix the tender and said my predecessor always took it.
      The flood claim includes stock we never owned.
      Two colleagues clock in for a friend who left months ago. They share his wages.
      Reconciliation has revealed concealed transfers to an offshore entity controlled by an executive.
      Gift cards meant for customers end up in the handbag of our marketing lead.
      Our study results were made up. The sponsor paid for tests nobody ran.
      a colleague submits fake taxi receipts every week
      my manager claims dinners that never happened
      someone forged my signature on an expense claim
      he edits his receipts to make them bigger
      she expenses her own shopping as client gifts
      there is a person on the payroll who doesn't exist
      we pay a consultant who does nothing and is the boss's wife
      the supervisor changes our punches so we get paid less
      our hours are being shaved off the timesheets
      the shift lead books overtime for his mates who weren't there
      purchasing takes kickbacks, I have the chat logs
      what should I do if I saw someone being bribed
      who do I tell if I suspect embezzlement
      I was offered money to pick a vendor
      I've been asked to sign off on numbers I know are false
      we bill the customer for hours nobody worked
      cash keeps disappearing from the till and I know who takes it
      stock is being written off and then sold privately
      an exec bought shares just before the announcement
      a coworker copies the customer database for a competitor
      they're hiding a data breach from the regulator
      we ship to a sanctioned country through a middleman
      waste oil gets poured into the river behind the plant
      the emissions readings are doctored
      expired food is relabelled with new dates
      I think something illegal is going on in my department
      I've noticed payments that look like money laundering
      they told us to shred the files before the inspection
      workers' passports are kept by the agency
      My manager puts family dinners through expenses as client entertainment and makes me submit them
      I think someone in procurement is taking kickbacks
      There are two people on our payroll who nobody has ever met. Their pay goes to the same bank account as the supervisor's. Who should know about this?
      asked to backdate contracts so they land in last quarter, feels wrong
      is it normal that our biggest supplier is owned by the buyer's wife and charges triple
      colleague claims 20 hrs overtime a week he never works, his mate clocks him in
      we're billing the client for five engineers on the project and there's only two of us
      I wish to disclose suspected embezzlement in the regional office.
      saw Gareth editing reciepts in photoshop to bump up the amounts
      I might be reading it wrong. We keep paying a consultancy 9,900 a month, just under the approval limit. It has no website and has never delivered anything.
      new laptops get written off as damaged and then turn up on ebay under the storeman's account
      what do I do if I'm told to hand the customs officer an envelope of cash
      Someone has been forging my signature on purchase orders.
      They told us to make up the test results before the auditors arrive. I haven't done it yet.
      sales guy is selling our customer list to a competitor
    `,
    zh: `
      我要举报财务造假
      我怀疑经理在侵占公司的钱
      老板把私人聚餐当成招待费报销
      同事报销根本没跑过的里程
      让我审批一张根本没干活的发票
      组里有人同一张发票重复报销
      组长一直替没来上班的朋友代打卡
      给客户的工时都被虚报了
      工资表上有人吃空饷
      合同没招标就给了总监的弟弟
      供应商为了订单请采购出国旅游
      为了冲季度业绩在虚增收入
      审计来之前让我改数据
      有人在采购单上伪造我的签名
      供应商给我塞红包，领导让我收下
      仓库的电脑被人偷出去在网上卖
      我怀疑我们在帮客户洗钱
      为了过认证伪造检测报告
      我们在故意多收客户的钱还瞒着
      经理让我在调查前删邮件
      我们和竞争对手串通报价，我当时在场
      有人在倒卖客户名单
      付款被拆成小额绕过审批，打给了他老婆的公司
      我发现有几笔钱转进了私人账户
      有人挪用公款
      不太确定，但项目预算的账好像有猫腻
      怀疑领导贪污该怎么办
      我手上有受贿的证据
      我知道部门里有违法的事
      公司用两套账偷税漏税
      我的考勤被人改了，就为了不付加班费
      高管在公告前偷偷买了股票
      废水在偷排，记录也是假的
      数据泄露了，上面让我们瞒着
      让我对监管部门撒谎
      他和供应商有利益输送
      部门私设小金库
      主管让我找假发票帮他冲账
      投标的时候在围标串标
      主管浮報差旅費，還叫我幫忙做假單據
      有人用fake invoice骗报销
      经理拿家里吃饭的发票来报销，写成招待客户
      采购每单收供应商五个点。钱打到他老婆卡上。
      工资表上有三个人我从没见过。收款账号还是同一个。
      本人謹檢舉財務主管挪用公款，相關匯款紀錄已留存。
      领导让我把明年的收入记到今年，好骗过审计，我能拒绝吗？
      同一张发票他报了三次，每次都改了日期
      三家投标公司其实是一个老板。标书都在我们会议室做的。
      店長收現金不入帳，直接放進自己口袋
      组长天天填四小时加班，其实五点就走了
      仓库的新电脑被登记成报废。后来我在二手平台上看到了。
      总监让我给审批的官员送两万购物卡，记成办公用品
      这笔咨询费付了八十万，根本没人提供过服务
      會計有兩本帳。一本給國稅局看，一本鎖在老闆抽屜。
      销售在合同上模仿客户签名来拿提成
      有人吃回扣吃疯了，一把椅子进价六千
      同事压根没出差，却报了一周的酒店和补贴
      兹反映研发部虚构项目及人员，套取政府专项补贴。
      我发现出纳把货款转去炒股。月底再悄悄补回来。
      供應商塞了一包現金給我們經理，隔天就得標了
      老板让我开没有真实交易的增值税发票，会坐牢吗？
      客服主管造假退款工单，钱都退到他亲戚账户
      副总把业务都给了自己小舅子的空壳公司。价格是市场的三倍。
      财报发布前，董秘让家人先把股票卖了
      有人把客戶名單賣給同業，一筆五十元
      她的病假条是网上买的，已经骗了三个月带薪假
      工程只做了一半，却按全部完工结了款。监理也分了钱。
      公司让我们刷假订单，把流水做给投资人看
      司机拿公司油卡给外面的车加油套现
      經理報大數，張單三百蚊寫成三千蚊
      工资条上扣了公积金，账户里一分没有。听说被老板拿去买房了。
      招聘负责人向每个入职的人私下收五千块
      我看見有人私刻公司章，在外面簽擔保
      我们和竞争对手私下约好了报价。这次他们中，下次我们中。
      审计来之前，主管叫我们连夜补假合同、碎掉原始凭证
      给客户的账单里多算了两百个工时，是经理故意加的
      福委會的錢少了四十萬。收據全是同一個人的筆跡。
      不明来源的大额现金进公司账，隔天拆开转到境外，这是洗钱吧？
      地磅员每车多记两吨，跟送货的对半分
      老总的儿子从不来上班，照样领薪水和全勤奖
      特此通報，本部門涉嫌偽造進口報單以逃漏關稅。
      行政用公司信用卡买了名牌包。入账写的是打印耗材。
      诊所让我录入没做过的治疗，去报医保
      团建根本没办，经费倒是被几个头头分了
      业务员让客户扫他个人收款码。公司这边显示一直欠款。
      主管要我把評審底價偷偷透露給他朋友
      为了拿贷款，库存数字被改大了十倍
      奖金发下来，经理要求每人取一半现金给他。说是部门小金库。
      抽奖的奖品全被市场部用假名字领走了
      請問發現上司做假帳，要向哪個單位檢舉？
      有人改了供应商的收款账号。我一查，是应付会计本人的。
      废铜每月卖十几万，从来没进过公司账
      货没坏，领导却让我摆拍照片找保险公司理赔
      善款只捐出去一成。其餘都拿去付董事長的旅費了。
      业务经理飞单，把公司的客户转到自己开的店里赚差价
      他让我把一笔款拆成九张单避开审批，收款的是他自己的公司
      同事每周都拿假的打车票报销
      经理报销的饭局根本没发生过
      有人在报销单上冒签我的名字
      他把发票金额改大了再报
      她买自己的包，按客户礼品报销
      工资表上有个根本不存在的人在吃空饷
      每月付钱给一家空壳公司，法人是领导的老婆
      主管偷改我们的打卡记录来克扣工资
      班长给没来的亲戚记考勤、记加班
      采购拿回扣，我手里有截图
      看到有人行贿应该怎么办
      怀疑有人挪用公款，该告诉谁
      供应商塞钱给我，让我选他们
      领导逼我在造假的报表上签字
      我们向客户虚报工时
      仓库的货被报废后私下卖掉
      高管在公告前偷偷买股票
      有同事把客户名单泄露给竞争对手
      公司瞒着数据泄露不上报
      厂里半夜偷排污水
      环保监测数据是改过的
      过期原料换了标签继续用
      我觉得部门里有违法的事
      检查之前让我们销毁账本
      公司做两套账逃税
      招标早就内定了，其他几家是陪标
      经理拿假发票报销，每个月好几万
      采购吃回扣，我有聊天记录
      工资表上有个人从来没来上过班。听说是总监的小舅子。钱已经领了两年。
      领导让我把明年的收入做到今年，合同日期倒着签，我该怎么办
      三家投标公司其实是同一个老板，项目负责人心里清楚
      我懷疑會計挪用公款
      有人天天找人代打卡骗加班费
      仓库的货被主管偷偷拉出去卖，账上写报废
      不知道算不算问题。供应商的款打到了一个私人账户。户名好像是我们部门长的老婆。
      让我给局里的人送购物卡，走会议费的账，这正常吗
      质检数据都是编的，根本没测就盖章发给客户
      同事把客户资料打包卖给外面的中介
      老板的expense全是家里人旅游的，让我写成client visit
      奖金多打给我两万，主管要我取现金还给他。还叮嘱别告诉财务。
      部门有个小金库，做了两套帐
    `,
    pl: `
      chcę zgłosić oszustwo
      myślę że mój kierownik okrada firmę
      szef rozlicza prywatne kolacje jako spotkania z klientem
      kolega bierze kilometrówkę za wyjazdy których nie było
      kazano mi zatwierdzić fakturę za niewykonaną usługę
      ktoś z zespołu rozlicza te same paragony dwa razy
      lider odbija kartę za kumpla którego nie ma w pracy
      godziny dla klienta są zawyżane
      na liście płac jest ktoś kto tu nie pracuje
      kontrakt bez przetargu dostał brat dyrektora
      dostawca zafundował kupcowi wakacje za zamówienie
      księgujemy fikcyjne przychody żeby domknąć kwartał
      mam pozmieniać liczby zanim przyjdzie audyt
      ktoś podrobił mój podpis na zamówieniu
      dostawca proponował mi kopertę a szef mówi żeby brać
      z magazynu znikają laptopy i widziałem je na olx
      chyba pierzemy pieniądze dla klienta
      wyniki testów są fałszowane pod certyfikację
      celowo zawyżamy rachunki klientom i to ukrywamy
      kierownik chce żebym skasował maile przed kontrolą
      ustaliliśmy ceny z konkurencją, byłem przy tym
      ktoś sprzedaje naszą bazę klientów
      płatności są dzielone poniżej limitu i idą do firmy jego żony
      zauważyłam dziwne przelewy na prywatne konto
      ktoś defrauduje firmowe pieniądze
      nie jestem pewien ale w budżecie projektu są jakieś przekręty
      co zrobić jeśli podejrzewam szefa o malwersacje
      mam dowody na korupcję
      wiem o czymś nielegalnym w moim dziale
      część pensji jest płacona pod stołem
      ktoś przerabia moją ewidencję żeby nie płacić nadgodzin
      członek zarządu kupił akcje tuż przed komunikatem
      odpady są wywożone na dziko a papiery fałszowane
      był wyciek danych i kazali to zatuszować
      kazano mi okłamać urząd
      ma konflikt interesów i to ukrywa
      w kasie dzieja sie jakies walki
      lider kazał mi wrzucić jego rachunek z baru jako szkolenie
      przetarg był ustawiony
      wystawiamy puste faktury
      Płacimy faktury za doradztwo, którego nigdy nie było.
      Kierownik rozlicza rodzinne wakacje jako delegację. Widziałam rachunki.
      na liscie plac sa ludzie ktorzy tu nigdy nie pracowali
      Zawiadamiam o uzasadnionym podejrzeniu przywłaszczenia środków spółki.
      Dostawca wręczył Pawłowi kopertę z gotówką. Nazajutrz wygrał przetarg.
      Czy mam wykonać polecenie antydatowania umów przed audytem?
      szef kreci walki na paliwie. tankuje auta rodziny na karte firmy
      Księgowa podmienia numery kont kontrahentów na własny.
      Brygadzista dopisuje kolegom fikcyjne nadgodziny. Połowę oddają jemu.
      Ktoś podrobił mój podpis na protokole odbioru.
      towar wyjezdza noca bez wz a potem wpisuja go w straty
      Do grantu unijnego raportujemy zmyślone godziny. Nikt nie pracował przy tym projekcie.
      Dyrektorka po cichu kieruje zamówienia do firmy męża po potrójnej cenie.
      Gdzie mogę anonimowo zgłosić korupcję w zakupach?
      Na pasku mam minimalną. Resztę dają pod stołem, żeby ominąć ZUS.
      kierowniczka anuluje paragony i chowa kase do kieszeni
      Słyszałem, jak w salce ustalali ceny z konkurencją.
      Kazano mi zaksięgować nieistniejącą sprzedaż. Bank ma zobaczyć zysk.
      Ten sam rachunek hotelowy trzy osoby rozliczyły osobno i podzieliły się zwrotem.
      gosc z IT opyla firmowe laptopy w necie. w ticketach wpisuje utylizacje
      Uprzejmie informuję o wystawianiu pustych faktur w celu wyłudzenia VAT.
      Wiceprezes kupił akcje tuż przed ogłoszeniem przejęcia, które sam negocjował.
      Handlowcy zakładają umowy na klientów bez ich wiedzy. Chodzi o prowizję.
      czy to ok ze placimy urzednikowi do reki za pozwolenie
      Z funduszu socjalnego znikają pieniądze na zapomogi dla wymyślonych osób.
      Kolega sprzedaje bazę klientów. Chwalił się, ile już zarobił.
      Szef dzieli przelewy do własnej spółki, żeby nie wymagały akceptacji.
      kadrowa kasuje swoje urlopy z systemu i bierze potem ekwiwalent
      Klient przynosi torby gotówki. Mamy to przepuszczać jako usługi i odsyłać na Cypr.
      Fakturujemy ośmiu programistów, choć w projekcie jest trzech, a resztę kont udajemy.
      Potrącają nam składki na PPK. Właściciel wydaje je na siebie.
      kupiec chce dziesiec procent w lape od kazdego zlecenia
      W toku inwentaryzacji stwierdzono celowe fałszowanie stanów magazynowych.
      Przychodnia rozlicza z NFZ zabiegi, które się nie odbyły. Mam dopisywać pacjentów.
      Czy ktoś sprawdzi, czemu zwroty dla klientów trafiają na kartę Sylwii?
      Marcin nabija kilometrowke za trasy ktorych nie robi. siedzi wtedy obok mnie
      Przełożony pokazał znajomemu oferty rywali przed końcem postępowania.
      Polecono nam zniszczyć drugi zestaw ksiąg. Jutro wchodzi skarbówka.
      Pieniądze z firmowej zbiórki na hospicjum zatrzymał organizator.
      cofamy liczniki w autach przed sprzedaza bo szef kaze
      Zgłosiliśmy ubezpieczycielowi zalanie sprzętu. Ten sprzęt stoi sprawny u prezesa.
      Ekipa buduje dom dyrektora, a koszty idą w budżet inwestycji klienta.
      Nasz nowy podwykonawca nie ma ludzi ani biura. Konto należy do syna kierownika.
      rekruter bierze hajs od kandydatow za zalatwienie etatu
      Przedkładam dowody manipulowania wynikami w celu uzyskania premii zarządu.
      Widziałam, jak Lena przerabia kwoty na skanach. Z osiemdziesięciu złotych zrobiła osiemset.
      Tanią stal sprzedajemy jako markową z podrobionymi metkami.
      bierzemy dofinansowanie na szkolenia ktorych nie ma. listy obecnosci podpisujemy in blanco
      Czy powinienem komuś powiedzieć, że szef dostał samochód od oferenta za kontrakt?
      W deklaracjach celnych świadomie zaniżamy wartość. Prawdziwe dokumenty leżą w sejfie.
      Bony świąteczne dla załogi menedżerka spieniężyła dla siebie.
      wagowy zawyza tonaz zlomu i dzieli sie z kierowcami
      Doradca wypłaca drobne kwoty z kont zmarłych klientów. Mam logi.
      Wysyłamy towar do kraju objętego sankcjami, wpisując fałszywego odbiorcę.
      W sejfie co tydzień brakuje gotówki. Szef każe mi dorabiać kwity.
      kolega co tydzień rozlicza lewe paragony za taksówki
      kierownik rozlicza kolacje, których nie było
      ktoś sfałszował mój podpis na wniosku o zwrot
      przerabia paragony, żeby zawyżyć kwoty
      prywatne zakupy wrzuca w koszty jako prezenty dla klientów
      na liście płac jest osoba, która nie istnieje
      płacimy fikcyjnej firmie żony dyrektora
      przełożony zmienia nam odbicia, żeby mniej zapłacić
      obcinają nam godziny w ewidencji
      mistrz dopisuje nadgodziny kolegom, których nie było
      zakupowiec bierze łapówki, mam screeny
      co zrobić, gdy widziałem wręczanie łapówki
      komu powiedzieć o podejrzeniu defraudacji
      zaproponowano mi pieniądze za wybór dostawcy
      każą mi podpisać dane, o których wiem, że są fałszywe
      fakturujemy klientowi godziny, których nikt nie przepracował
      z kasy giną pieniądze i wiem, kto je bierze
      towar idzie na straty, a potem jest sprzedawany na lewo
      ktoś przekazuje bazę klientów konkurencji
      ukrywają wyciek danych przed urzędem
      zużyty olej trafia do rzeki za zakładem
      pomiary emisji są podkręcane
      przebijamy daty na przeterminowanym towarze
      w moim dziale dzieje się coś nielegalnego
      przed kontrolą kazali nam zniszczyć dokumenty
      część pensji płacą pod stołem
      Kierownik wrzuca w koszty faktury za remont własnego domu
      zakupowiec bierze w łapę od dostawcy
      kolega rozlicza delegacje na ktorych nigdy nie byl
      Na liście płac jest osoba, która tu nie pracuje. To chyba córka dyrektora. Pensja idzie co miesiąc.
      Kazali mi wystawić faktury za usługi, których nie było. Co mam robić?
      przetarg byl ustawiony, szwagier szefa znal oferty konkurencji
      Pragnę zawiadomić o podejrzeniu defraudacji środków spółki.
      czy to ok, że wpisujemy fikcyjne godziny do projektu unijnego, żeby wyciągnąć dotację
      z kasy regularnie znika gotówka, a księgowa potem poprawia kwity
      Może to nic takiego. Płacimy co miesiąc firmie, która nic dla nas nie robi. Jest zarejestrowana pod domowym adresem naszej menedżerki.
      chlopaki tankuja prywatne auta na karte firmowa i sprzedaja paliwo
      ktoś podrobił mój podpis na rozliczeniu wydatków
      Brygadzista dopisuje kumplom nadgodziny. Potem dzielą się kasą.
      towar wyjezdza noca bez papierow a w systemie idzie jako zniszczony
      szefowa każe podkręcić wyniki w sprawozdaniu, żeby bank się nie zorientował
    `,
  },
  '@concern/safety': {
    en: `
      i want to report a serious safety problem that is being ignored
      the guards were taken off the machine to make it run faster
      we have no protective gear and the foreman says get on with it
      i've reported the gas smell three times and nothing is done
      the fire alarm has been switched off for weeks and management knows
      someone is going to get killed on that loading dock
      an accident was covered up and the injured man was told to say it happened at home
      we're told to sign safety checks that were never done
      drivers are made to skip their rest breaks and one nearly crashed
      untrained temps are driving the forklift
      chemicals are stored with no ventilation and people are getting sick
      they make us work at height without a harness
      my supervisor comes in drunk and drives the van
      a colleague brought a knife to work and showed it around
      i think there's asbestos and they told us not to ask
      the emergency exits are locked during the night shift
      the extinguishers expired years ago and the boss won't pay for new ones
      i was ordered to bypass the safety interlock
      near misses are not being logged to keep the numbers clean
      i got a shock from the equipment and was told not to report it
      we work sixteen hour shifts with heavy machinery and people fall asleep
      the brakes on the company truck are failing and i'm still sent out in it
      is it allowed to make us stay in the building with fumes, people are fainting
      i'm pregnant and they still make me lift heavy boxes and handle solvents
      we are shipping a product we know can catch fire
      the scaffolding is unstable and nobody listens
      i'm left alone on site at night with violent customers and no alarm
      someone uses drugs on shift while operating the crane
      the racking is about to collapse and my manager says not to mention it
      the site is dangerous and i'm scared to go to work
      health and safety rules are being broken on purpose
      they hid the faulty parts before the inspection
      The fire exit is chained shut and management will not unlock it.
      I have raised four tickets about the sparking socket. All were closed without a repair.
      Is it ok that we remove the machine guard to hit quota?
      I formally notify you that known structural defects remain unaddressed.
      The forklift brakes are failing. The foreman says keep driving.
      scaffold is dodgy af and nobody gives a toss
      They found asbestos above the meeting room and told us to keep quiet.
      Drivers do so much overtime they nod off at the wheel. Dispatch tells them to hide the hours.
      Who do I tell if accidents are being left out of the log?
      We spray solvents without masks because the boss refuses to buy any.
      The gas detector kept beeping. Korvin taped over it.
      Roofers are sent up without harnesses to keep the project on schedule.
      A worker crushed his hand. They made him book annual leave and say it happened at home.
      The kitchen puts new dates on spoiled chicken and serves it.
      Our smoke alarms have been dead since spring despite repeated reminders.
      The crane inspection never happened. Someone just signed the sheet.
      Chemical waste is poured into the stream after dark.
      The lift keeps dropping between floors. Repairs are on hold over an unpaid invoice.
      Should untrained temps be working on live high voltage panels?
      Our bus driver turns up drunk. The depot manager looks the other way.
      The batteries overheat in testing, yet we were told to ship and say nothing.
      Please note that the pressure relief valve has been deliberately bypassed.
      Two people fainted from the heat. We are still denied water breaks.
      racking is about to come down and the gaffer just says walk faster
      Used needles keep turning up in ordinary bins and the ward ignores our reports.
      My expense claim for protective gloves was refused. We handle acid with bare hands now.
      The emergency stop has not worked for weeks and the line still runs.
      They send us into tanks with no air test. Nobody stands watch.
      Extinguishers are empty but get fresh stickers each year.
      The water tested positive for legionella. Facilities buried the result.
      Can they make us dig in a deep trench with no supports?
      The nurse covering leave has forty patients alone. Medicines get missed and leadership shrugs.
      Black mould is making the office ill and they just painted over it.
      I saw Ulric restart the mixer with someone still cleaning it. Lockout is never enforced here.
      Radiation badges are kept in a drawer so the readings stay low.
      The van tyres are bald. Fleet has brushed me off three times.
      We leave peanuts off the label although quality knows they are in the mix.
      I wish to report that mandatory aircraft maintenance checks are being skipped.
      There is a gas smell by the boiler every morning. We were told not to call anyone.
      Oil leaks onto the stairs daily and nobody acts even after two falls.
      The project lead dismissed the failed concrete tests. They are adding another floor anyway.
      no ear defenders, ears ringing nonstop, supervisor says man up
      Fuel drums are stored beside the welding bay despite our warnings.
      Lone night staff have a broken panic button. Head office has known for a year.
      Faulty equipment gets hidden whenever the inspector visits.
      The dust extraction is switched off to save money. We are all coughing.
      Is it acceptable that the crew boat sails overloaded with no life jackets?
      The freezer door cannot be opened from inside. My maintenance ticket was deleted.
      Pickers are ordered into the field while pesticide is being sprayed.
      The steriliser is broken. The clinic keeps using the instruments regardless.
      We lose a bonus on our payslip if we log a near miss, so hazards stay hidden.
      The loading dock railing has rusted through. My emails go unanswered.
      Our software can give a wrong dose and the product owner refuses to warn hospitals.
      We were ordered to stay at our desks during a real fire alarm.
      The hoist cable is fraying. I tagged it out but Brask tore off the tag.
      live wires are hanging by the meeting room and my ticket has been ignored for a month
      I reported the gas smell weeks ago and nobody came
      people keep getting electric shocks and the boss won't switch it off
      the crane operator comes in high
      a driver is drinking on shift
      we're given no masks and people are fainting from the fumes
      the racking is about to collapse and management doesn't care
      they told me not to report my accident
      injuries are kept out of the accident book
      the smoke alarms were disconnected to stop false alarms
      we are made to drive fourteen hours without rest
      there's asbestos dust where we work and they deny it
      the lift dropped twice and it's still in use
      the guard on the press was removed to go faster
      untrained temps are put on the saw
      somebody is going to get killed in that warehouse
      The fire exit in the warehouse is chained shut. I've told facilities three times and nothing's happened.
      supervisor makes us run the press with the guard off to hit targets
      forklift brakes are shot and we're told just keep driving it
      Smell of gas by meeting room 2 for a week now, my ticket got closed without anyone coming
      is it legal to send us up on the roof with no harness? foreman laughed when i asked
      Our drivers are doing 16 hour days with the overtime. One nodded off on the motorway last week. The manager says keep it quiet and keep going.
      they're drilling into what looks like asbestos and nobody will listen
      I would like it noted that the smoke detectors on level 3 have been disabled since January despite repeated warnings.
      two people got shocks off the same panel and its still live, boss wont shut it down
      no masks for the solvent room for months, ppl getting dizzy, management dont care
      I don't want to get anyone in trouble. The crane operator turns up drunk most mornings and the site lead looks the other way.
      the project manager said skip the pressure checks to make the deadline, someone is going to get killed
      racking in aisle 9 is buckling right over the packing bench and they keep loading it even after we flagged it
      what do i do if injuries keep happening on our line and we're told not to log them
      The goods lift dropped two metres with Nina in it. They just took the warning sign off and put it back in use.
    `,
    zh: `
      我要反映一个一直没人管的严重安全隐患
      为了赶产量把机器的防护罩拆了
      没有劳保用品，班长让我们照干
      煤气味反映了三次都没人处理
      火警报警器被关了好几周，领导都知道
      装卸区这样下去迟早出人命
      工伤被瞒报了，还让伤者说是在家摔的
      让我们在没做过的安全检查表上签字
      司机被逼着疲劳驾驶，差点出车祸
      没证的临时工在开叉车
      化学品堆在不通风的地方，已经有人不舒服了
      高空作业不给安全绳
      主管喝了酒还开公司的车
      有同事带刀来上班还到处比划
      装修甲醛严重超标，不让我们问
      夜班的时候安全出口都被锁上
      灭火器过期好几年了，老板不肯换
      领导命令我短接安全联锁
      为了数据好看，险情都不许上报
      我被设备电了一下，他们不让我说
      连上十六个小时还要操作机器，有人都睡着了
      货车刹车有问题还让我出车
      车间气味呛得有人晕倒，还不让停工
      我怀孕了还让我搬重物接触溶剂
      明知产品会起火还在发货
      脚手架不稳，说了没人听
      货架快塌了，经理叫我别声张
      现场太危险了，我不敢去上班
      他们故意违反安全生产规定
      检查前把有问题的设备藏起来了
      機台的安全裝置被拆掉，主管叫我們不要講
      逃生門長期被貨物擋住，反映都沒用
      消防通道被货堵了两个月。说了三次都没人管。
      为了赶产量，班长把冲床的光栅拆了
      叉车刹车失灵，工单提了又被关掉。今天还在用。
      本人謹通報，廠區氣體偵測器遭人為關閉，主管知情未予處理。
      高空作业不发安全带，工头说爱干不干，我能举报吗？
      会议室插座冒过火花，行政贴了块胶布就算完了
      同事手指被机器夹断。厂里让我们说是在家弄的。
      鷹架一直在晃，工地主任說趕專案先別管
      灭火器全过期了，领导叫我换个日期标签
      司机连续加班开了十八个小时。调度让他改行车记录。
      喷漆房的排风坏了半年，大家天天头晕，经理说没预算
      电梯上周滑落了两层，物业不让往外说
      實驗室廢液直接倒進水溝。稽查來之前才收起來。
      食堂把发臭的肉洗洗接着做，已经有人拉肚子了还不停
      锅炉安全阀被铁丝绑死了，这不是玩命吗
      夜班时车间所有出口都从外面锁上
      兹反映三号库危险化学品违规混存，多次提请整改未果。
      电池样品测试时起火了。项目经理删掉记录，照常出货。
      沒有證照的新人被叫去開天車，底下還有人在走
      下污水池之前从不测气体，表上的数是编的
      后厨一直有煤气味。店长说开窗就行，不许报修。
      承重柱的裂缝越来越宽，老板叫人刷漆盖住
      防毒面具的滤盒一年没换，采购申请总被驳回
      天花板拆出石棉。公司沒告訴工人，也沒給防護。
      电工休假了，主管让我带电接线，可我根本没学过
      班车司机一身酒气，反映了好几回还是他在开
      粉尘积了厚厚一层，旁边照样电焊，没人拦
      個地盤啲圍欄鬆晒，講咗幾次都冇人理
      烟感器被塑料袋套住了。说是嫌它老响。
      吊装钢丝绳已经断股，队长说用完这个月再换
      医院的消毒柜不达标，护士长让继续用，别上报
      職業健檢有六個人血鉛超標。報告被壓下來了。
      四十度高温不让停工，已经晕倒两个了
      检修时不许断电挂牌，因为会影响产量，这合规吗？
      配电房漏水的工单挂了四十天。水快漫到柜子底下了。
      兒童玩具驗出有毒物質，上面決定瞞著繼續賣
      货架被撞弯了还往上堆，迟早砸死人
      矿上的瓦斯探头被人包起来了。一超限就让我们别吭声。
      急停按钮按了没反应，维修费的报销一直不批
      特此陳報，消防灑水系統停用已逾半年，檢查紀錄均屬不實。
      冷库的门从里面打不开。上次困了人，到现在也没修。
      宿舍楼道里全是充电的电动车，宿管装看不见
      工地用的钢筋比图纸细一圈，监理叫我别多事
      輻射劑量計被主管收走了，說免得數字難看
      盐酸管道一直在滴。洗眼器没水，报上去也没回音。
      为了保住零事故奖金，受伤的都被要求请事假，不准登记
      飞机部件没做探伤就签了放行，我提了没人听
      油罐區有人抽菸。領班看到了還一起抽。
      保安说地下室一氧化碳报警了好几晚，经理让拔电池
      车间噪音震得耳鸣，要个耳塞都不给
      深基坑边上已经塌了一块。项目部还催着人下去。
      貨車天天超載，輪胎都見鋼絲了，車隊不肯換
      废针头混在普通垃圾里，保洁被扎了两回也没改
      安全培训压根没做，签个名就让上机器，出了事怎么办？
      饮水检测不合格的通知被撕了。大家还在喝。
      会议室旁边电线裸露带电，报修一个月没人管
      煤气味反映了好几周，工单直接被关了
      已经有人触电了，老板还不让停机
      吊车司机上班喝酒
      不发口罩，好几个人被熏晕了
      货架快塌了，领导不当回事
      出了工伤不让我上报
      事故被瞒报了
      烟雾报警器被人故意拆了
      逼我们连续开车十几个小时
      电梯坠落过，还在照常用
      没培训的临时工直接上冲床
      再这样下去迟早出人命
      安全出口被锁死了
      消防通道被货堵死了，反映了三次没人管
      为了赶产量，班长把机器的安全光栅拆了
      配电箱一直冒火花。工单提了两周。主管说别大惊小怪，接着干。
      高空作业不发安全绳，问了就说爱干不干
      食堂后面总有煤气味，跟行政说了好几回都当没听见
      電梯已經急墜兩次了，公司還是照常讓大家搭
      喷漆车间排风坏了一个月，有人晕倒了还不让停工
      班车司机连续加班，开着车都在打瞌睡，跟经理说了也没用
      项目赶工期，脚手架没验收就逼着工人上，早晚出人命
      叉车刹车失灵还让继续开，这样没问题吗
      会议室旁边堆了一屋子鼓包的锂电池。我提醒过很多遍。到现在没人处理。
      上周有人手被压断，厂里不让上报，那台机器也没修
      lab的化学品一直在漏，escalate了N次都被ignore
      我不想惹事。可是烟感全被罩起来了，灭火器也是空的，领导都知道。
      没有电工证的人被安排去带电接线，劝了不听
    `,
    pl: `
      chcę zgłosić poważne zagrożenie które wszyscy ignorują
      zdjęli osłony z maszyny żeby szybciej chodziła
      nie mamy środków ochrony a brygadzista każe robić
      trzy razy zgłaszałem zapach gazu i nic
      alarm pożarowy jest wyłączony od tygodni i kierownictwo wie
      na tej rampie ktoś się w końcu zabije
      zatuszowali wypadek i kazali mówić że to było w domu
      każą podpisywać przeglądy bhp których nie było
      kierowcy są zmuszani do jazdy bez przerw, jeden prawie się rozbił
      wózkiem widłowym jeżdżą ludzie bez uprawnień
      chemikalia stoją bez wentylacji i ludzie chorują
      pracujemy na wysokości bez szelek
      przełożony przychodzi pijany i prowadzi busa
      kolega przyniósł do pracy nóż i nim wymachiwał
      chyba jest tu azbest i zabronili pytać
      na nocnej zmianie wyjścia awaryjne są zamykane na klucz
      gaśnice są przeterminowane od lat a szef nie chce wymienić
      kazano mi zmostkować zabezpieczenie
      nie wolno wpisywać zdarzeń żeby statystyki były ładne
      kopnął mnie prąd i kazali tego nie zgłaszać
      robimy po szesnaście godzin przy maszynach i ludzie zasypiają
      w ciężarówce siadają hamulce a i tak mnie nią wysyłają
      od oparów ludzie mdleją a nie wolno przerwać pracy
      jestem w ciąży a dalej każą mi dźwigać i pracować z rozpuszczalnikami
      wysyłamy produkt o którym wiemy że może się zapalić
      rusztowanie się chwieje i nikt nie słucha
      regały zaraz się zawalą a kierownik każe milczeć
      na hali jest tak niebezpiecznie ze boje sie isc do pracy
      przepisy bhp są łamane z premedytacją
      przed inspekcją schowali niesprawny sprzęt
      Wyjście ewakuacyjne jest zamknięte łańcuchem. Zgłaszałem trzy razy i nic.
      majster kazal zdjac oslone z pily zeby szlo szybciej
      Wózek widłowy od miesiąca nie hamuje, a nadal każą nim jeździć.
      Zawiadamiam o zatajeniu wypadku przy pracy na wydziale montażu.
      W salce iskrzy gniazdko. Ticket zamknięto czwarty raz bez naprawy.
      Czy mogą nas wysyłać na dach bez szelek?
      czujnik gazu ciagle wyl to go zakleili. kiero mowi ze mamy nie panikowac
      Kierowcy robią po osiemnaście godzin i zasypiają, a dyspozytor dokłada nadgodziny.
      W piwnicy znaleziono azbest. Zarząd zabronił mówić o tym ekipie.
      Protokoły przeglądu suwnicy podpisuje się bez żadnego przeglądu.
      operator dzwigu przychodzi nawalony i wszyscy udaja ze nie widza
      Kolega stracił palec na prasie. Kazali mu wziąć urlop i mówić, że to w domu.
      Lakierujemy bez masek, bo szef nie zatwierdza faktury za filtry.
      Gaśnice są puste. Przed kontrolą zmieniono tylko naklejki.
      regal na magazynie sie wygina a oni dalej dokladaja palety
      Pomimo wielokrotnych monitów nie usunięto nieszczelności instalacji amoniaku.
      Testy hamulców wyszły źle. Kierownik projektu ukrył raport i puścił partię.
      Komu zgłosić, że zmostkowano wyłącznik awaryjny na linii?
      winda spadla o pol pietra. administracja zdjela kartke i kaze jezdzic
      Pracujemy w głębokim wykopie bez szalunków, bo podobno szkoda czasu.
      Chłodnia nie działała cały weekend. Mięso i tak pojechało do przedszkoli.
      Widziałem, jak nocna zmiana na polecenie szefa wylewa chemikalia do rowu.
      na hali 42 stopnie, dwie osoby zemdlaly a przerw dalej nie ma
      Rusztowanie nie jest zakotwione. Kierownik budowy tylko się śmieje.
      Praktykanci bez uprawnień są wysyłani sami do rozdzielni pod napięciem.
      Sterylizator jest zepsuty. Oddziałowa każe używać narzędzi i milczeć.
      tryskacze zakrecone od zimy i nikogo to nie rusza
      Uprzejmie informuję, że wyniki pomiarów zapylenia są celowo zaniżane.
      Pęknięcie stropu nad biurem rośnie. Zasłonili je płytą.
      Czy to normalne, że każą czyścić mieszalnik bez odłączenia zasilania?
      sluzbowy bus ma lyse opony. wniosek o zwrot za wymiane odrzucony, mam jechac w gory
      Butle z acetylenem stoją przy piecu mimo uwag behapowca.
      Za zgłoszenie urazu cała zmiana traci premię. Ludzie ukrywają oparzenia.
      Do zbiornika schodzimy bez pomiaru tlenu i asekuracji, bo tak chce mistrz.
      baterie w serwerowni puchna i smierdza. ticket wisi od maja
      Nasze ładowarki zapalają się u klientów. Dostaliśmy zakaz pisania o tym.
      Dozymetry każą nam zostawiać w szufladzie, żeby nie wyszły przekroczenia.
      Od tygodni boli nas głowa przy kotłowni. Szef wyjął baterie z czujki czadu.
      kwas trzymaja w butelkach po wodzie i olewaja jak mowie ze ktos sie napije
      Wnoszę o interwencję w sprawie niezabezpieczonego szybu, o którym kierownictwo wie od lipca.
      Na rampie urwała się barierka. Jeden już spadł, a dalej wisi sam sznurek.
      Badanie wykazało legionellę w prysznicach, ale załogi nie poinformowano.
      szkolenie bhp to byl sam podpis. nowi od razu ida na gilotyne
      Żeby zdążyć z projektem, pominięto próby ciśnieniowe kotła.
      Drzwi mroźni nie otwierają się od środka. Utknęłam dwa razy, naprawy odmówiono.
      Czemu nikt nie reaguje na kable leżące w wodzie na myjni?
      zawiesia sa postrzepione a ladunki lataja nam nad glowami. brygadzista ma to gdzies
      Mechanikom nakazano odhaczać kontrole autobusów, których nie wykonali.
      Produkt zawiera orzechy, a etykieta o tym milczy. Dyrektor nie zgadza się na wycofanie.
      Zużyte igły lądują w zwykłych workach, choć sprzątaczki już się pokłuły.
      odciag pylu nie dziala a obok spawaja. pisalem do szefa, zero odzewu
      Alarm pożarowy wyłączono na stałe, bo przeszkadzał w spotkaniach.
      Kaski wydają tylko na czas inspekcji. Potem wracają pod klucz.
      Lekarz zabronił Heńkowi pracy na wysokości, a kierownik schował orzeczenie i posyła go na maszt.
      Czy mogę odmówić pracy przy tokarce, która kopie prądem? Przełożony każe nie marudzić.
      koło sali wiszą przewody pod prądem, a zgłoszenie od tygodni jest ignorowane
      zgłaszałem zapach gazu dawno temu i nikt nie przyszedł
      ludzi kopie prąd, a szef nie pozwala wyłączyć maszyny
      suwnicowy przychodzi naćpany
      kierowca pije na zmianie
      nie dają masek, ludzie mdleją od oparów
      regał zaraz się zawali, a kierownictwo ma to gdzieś
      kazali mi nie zgłaszać wypadku
      wypadki są tuszowane
      czujki dymu odłączono celowo
      każą nam jeździć po czternaście godzin bez przerwy
      winda spadła już dwa razy i dalej jest w użyciu
      zdjęli osłonę z prasy, żeby było szybciej
      w tym magazynie ktoś w końcu zginie
      Wyjście ewakuacyjne jest zamknięte na kłódkę, zgłaszałam to już trzy razy
      kaza nam pracowac na pile bez oslony bo tak szybciej
      W kotłowni czuć gaz. Mówiliśmy kierownikowi w zeszłym tygodniu. Kazał otworzyć okno i nie panikować.
      wózek widłowy nie ma hamulców i wszyscy mają to gdzieś
      czy moga mnie wysylac na dach bez szelek? majster mowi ze mam nie marudzic
      Przy salce konferencyjnej wiszą gołe kable pod napięciem, ticket leży od miesiąca
      Kierowcy robią tyle nadgodzin, że zasypiają za kółkiem. Dyspozytor wie i dalej ich wysyła.
      operator suwnicy przychodzi pijany a szef przymyka oko
      Mimo wielokrotnych monitów instalacja przeciwpożarowa w hali pozostaje wyłączona.
      ludzie mdleją od oparów, masek nie ma, nikt nie reaguje
      Nie chcę robić afery. Strop w archiwum pęka coraz bardziej, a administracja tylko to zamalowała. Siedzimy dokładnie pod nim.
      zeby zdazyc z projektem odpuscili przeglad rusztowan, w koncu ktos zginie
      koledze wciągnęło rękę, wypadek zatuszowali, a maszyna chodzi dalej bez naprawy
      czujnik czadu wył, więc kierownik wyjął baterie i kazał wracać do pracy
      regaly sie chwieja, juz spadla paleta, bhp olewa temat
    `,
  },
  '@concern/distress': {
    en: `
      i'm not coping
      i'm not okay and i don't know who to talk to
      i think i'm having a breakdown
      i've been crying in the toilets every day
      i feel anxious all the time and my chest hurts before meetings
      i'm exhausted in a way that sleep doesn't fix
      i feel hopeless about everything at work
      i think i'm depressed
      my mental health is getting really bad
      i can't get out of bed in the mornings any more, i just dread it
      the overtime is destroying me and my family
      i haven't slept properly in weeks because of this project
      i had a panic attack in the meeting room today
      even on leave i couldn't stop shaking thinking about coming back
      i feel worthless and like i'm failing everyone
      i'm drinking every night just to get through the week
      i feel so alone here and it's getting to me
      i'm drowning and nobody notices
      everything is too much right now
      i'm at the end of my rope
      i don't feel anything any more, just numb
      since my mother died i can't function and i'm falling apart at my desk
      my partner hits me and i'm scared to go home after work
      i'm really struggling and need to talk to someone
      is it normal to throw up from stress before work
      i'm worried about a colleague, she seems to be falling apart and cries a lot
      a teammate has stopped eating and looks broken, i don't know how to help
      i can't take this pressure any longer
      i'm burning out and my manager just piles on more
      my anxiety is out of control
      i sit in the car park for an hour because i can't face going in
      work is making me ill
      i keep having dark days and can't concentrate on anything
      i feel trapped and miserable
      i'm barely holding it together
      honestly i'm in a bad place mentally
      I cry in the car before every shift.
      The overtime has broken me. I cannot sleep or eat properly.
      Is it normal to have panic attacks before team meetings?
      I regret to inform you that my mental health has seriously deteriorated.
      totally fried, running on fumes, cant keep this up
      I came back from leave and feel even worse. I can barely get out of bed.
      Who can I talk to if I am not coping?
      Since my mother died I just stare at the screen. I am falling apart.
      I found Elvi sobbing in the meeting room again and I am worried about her.
      My chest tightens whenever a new ticket arrives.
      I drink every night just to get through the week. It is getting out of hand.
      I feel so lonely here that it hurts.
      This project is crushing me. I wake at three with my heart racing.
      I saw my payslip and broke down because the debts are overwhelming me.
      Nothing brings me joy lately. I feel numb at work and at home.
      I keep having flashbacks to the accident in the warehouse.
      My divorce is wrecking me. I cannot hold it together on calls.
      I think I am burning out and I do not know how to ask for help.
      Tarno has stopped eating and talking to us. He looks utterly exhausted.
      Every Sunday I feel sick with dread.
      I am caring for my father all night and working all day. I have nothing left.
      heads a mess tbh, anxiety is through the roof
      I shake so badly from stress that I cannot type the invoices.
      I feel like a failure all the time. Even small tasks make me tearful.
      Please be aware that the present workload is causing me severe psychological strain.
      Since the baby came I have been very low and hiding it from everyone.
      I hid in the toilets for an hour. I just could not face anybody.
      The layoff rumours have me so anxious I throw up most mornings.
      My depression is back. I am struggling to keep up appearances.
      The content I moderate is giving me nightmares.
      Is there support for someone who feels completely overwhelmed?
      I lost the pregnancy last month. I am not okay.
      I snapped over a simple expense claim and then wept. I do not recognise myself.
      A teammate confided that the pressure is making him ill.
      im drowning here. havent had a proper nights sleep in weeks
      I cry in the toilets at work every day
      how many days off do I have, I'm falling apart and need to hide
      I can't face work any more, I just lie there shaking
      I've been drinking every night to get through this job
      I feel hopeless and I don't know who to turn to
      I haven't eaten or slept properly in weeks
      my partner hits me and I don't know what to do
      I feel so alone here that it hurts
      the pressure is making me ill
      I'm at breaking point
      I'm really not okay
      a colleague seems to be in a very dark place and I'm worried
      I can't cope anymore
      I cry in the car park every morning before I come in
      How much leave do I have? I haven't slept properly in weeks and I'm falling apart. I don't know who to tell.
      had another panic attack before the project meeting, third this week
      completely burnt out, i feel nothing about anything
      is it normal to feel sick with dread every sunday night and shake when you open your laptop
      Since my dad died I've been barely holding it together. I stare at the screen for hours. Everyone thinks I'm fine.
      the overtime is breaking me, ive stopped eating and i never see my kids
      I'm worried about Jonah, he's gone really withdrawn and I keep finding him sobbing in the stairwell
      I am afraid my mental health has deteriorated considerably and I need some support.
      drinking every night just to get through the next day here
      Sorry, this probably isn't what you're for. I just feel so alone and I'm really not ok.
      i feel worthless all the time and its getting worse
      anxiety so bad i couldnt get out of bed, dont know what to tell my manager
      drowning. everything is too much and I can't see it getting better
    `,
    zh: `
      我真的扛不住了
      我状态很不好，不知道能跟谁说
      我觉得自己快崩溃了
      每天都躲在厕所里哭
      一直很焦虑，开会前胸口发闷喘不上气
      累到怎么睡都缓不过来，心里很空
      对工作和生活都很绝望
      我好像抑郁了
      我的心理状态越来越差
      早上根本起不来，一想到公司就害怕
      没完没了的加班快把我和家庭毁了
      因为这个项目好几周睡不着觉
      今天在会议室惊恐发作了
      休假的时候一想到要回来就发抖
      觉得自己很没用，对不起所有人
      每天晚上靠喝酒才能撑下去
      在这里特别孤独，快受不了了
      我快被压垮了，没有人发现
      所有事情都压得我喘不过气
      我已经到极限了
      对什么都没感觉了，整个人是麻木的
      妈妈去世后我完全没法正常工作，总在工位上掉眼泪
      家里那位打我，下班不敢回家
      我很难受，想找个人聊聊
      上班前紧张到呕吐正常吗
      很担心一个同事，她最近总哭，像要垮了
      这种压力我再也承受不了
      我已经身心俱疲，经理还在不停加活
      焦虑到控制不住自己
      每天在车里坐一个小时才敢上楼
      工作把我逼出病来了
      情绪低落很久了，什么都做不进去
      内耗特别严重，天天失眠掉头发
      壓力大到快撐不下去，每天都想哭
      最近mental状态很差，整个人emo到不行
      我真的撑不住了。每天到公司楼下都要哭一场。
      连续加班两个月，整夜睡不着，人快垮了
      一听到消息提示音就心慌手抖
      本人近期身心狀況持續惡化，已難以負荷工作，懇請協助。
      刚才在会议室突然恐慌发作。现在躲在厕所不敢出去。
      妈妈走了以后我一直缓不过来，上班就是发呆掉泪
      心态彻底崩了，天天内耗到天亮
      我好像得了憂鬱症，公司有人可以聊聊嗎？
      工单永远清不完。我觉得自己一无是处，饭也吃不下。
      休完假还是累得起不来，对什么都没感觉
      同事小蔺最近总在工位上偷偷哭。瘦了一大圈，我很担心。
      现在每晚不喝酒就没法合眼，我有点控制不住了
      離婚加上專案壓力，我整個人被掏空
      看着工资条和一堆欠款，焦虑得喘不上气
      一到周日晚上就怕得想吐，这正常吗？
      白天上班，夜里照顾生病的父亲。我快被压垮了。
      真係頂唔順，返工返到情緒爆煲
      外派到这里一个说话的人都没有，孤独得难受
      目睹那次事故之后，我天天做噩梦。一进车间就冒冷汗。
      对着一张报销单看了两小时，脑子转不动，眼泪止不住
      我在大家面前都裝沒事。其實早就快崩潰了。
      生完孩子回来上班，情绪一直很低落，觉得哪头都对不起
      每天接客户的骂，我已经麻木得不像自己了
      裁员传闻搞得我吃不下睡不着。头发一把一把掉。
      想反映一下，组里有位同事精神状态很差，他说自己快扛不住了
      壓力大到胃痛，連請假都覺得有罪惡感
      我是不是职业倦怠了？早上坐在车里一小时都不敢上楼。
      流产的事我没告诉任何人。坐在办公室里心里好痛。
      最近总是无缘无故发火，然后一个人哭很久
      班上得人都碎了，不是开玩笑，我需要帮助
      焦慮症又復發了。我不知道怎麼跟主管開口。
      项目失败后我一直自责，几个星期没睡过整觉
      因长期高压，本人出现严重失眠及情绪失控，希望获得心理支持。
      下属说他每天都很煎熬，门都不想出。我怎么帮他？
      好累，心里像压着石头，没有人能懂
      每天上班都忍不住掉眼泪
      我还有几天假？我真的撑不住了，想躲起来
      早上起不来床，浑身发抖，没法面对工作
      每晚靠喝酒才能睡着
      很绝望，不知道能找谁
      焦虑得控制不住自己
      我可能抑郁了
      好几个星期吃不下睡不着
      我在家被家暴了
      压力大到身体出问题了
      我状态真的很差，需要有人帮帮我
      同事最近情绪很不对劲，我很担心他
      我真的快撑不住了
      每天上班路上都在哭，控制不住
      连续加班两个月，整夜整夜睡不着。心慌，手抖。感觉人要垮了。
      一想到明天开会就喘不上气，躲在厕所不敢出来
      好像抑郁了，对什么都没感觉
      壓力大到每天吐，不知道可以跟誰說
      还有几天年假？我整个人已经崩溃了，只想找个地方躲起来。
      彻底burnout了，坐在电脑前一个字都打不出来，只会掉眼泪
      觉得自己一无是处，每天都很痛苦
      同事阿杰最近状态很差，不吃饭不说话，老一个人在楼道哭，我很担心
      离婚以后一直缓不过来。白天装没事，晚上靠喝酒才能睡。有人能聊聊吗？
      一听到经理的消息提示音就心跳加速浑身冒汗，这正常吗
      本人近期精神状况很差，焦虑严重，希望获得帮助
      也没什么事。就是好久没开心过了，特别孤单，快熬不下去了。
      项目把我掏空了，情绪天天失控
    `,
    pl: `
      nie radzę sobie psychicznie
      nie jest ze mną dobrze i nie wiem z kim pogadać
      chyba mam załamanie nerwowe
      codziennie płaczę w toalecie
      ciągle czuję lęk i ściska mnie w klatce przed spotkaniami
      jestem tak wyczerpany że sen nic nie daje
      czuję kompletną beznadzieję
      chyba mam depresję
      moje zdrowie psychiczne jest coraz gorsze
      rano nie mogę wstać z łóżka, paraliżuje mnie myśl o pracy
      nadgodziny niszczą mnie i moją rodzinę
      przez ten projekt od tygodni nie sypiam
      dzisiaj w salce dostałam ataku paniki
      nawet na urlopie trzęsłam się na myśl o powrocie
      czuję się bezwartościowy i że wszystkich zawodzę
      piję co wieczór żeby przetrwać tydzień
      czuję się tu strasznie samotna i mnie to dobija
      tonę i nikt tego nie widzi
      wszystko mnie przerasta
      jestem na skraju wytrzymałości
      nic już nie czuję, jest tylko pustka
      od śmierci mamy nie funkcjonuję, rozklejam się przy biurku
      partner mnie bije i boję się wracać po pracy do domu
      jest mi bardzo ciężko i muszę z kimś porozmawiać
      czy to normalne że wymiotuję ze stresu przed pracą
      martwię się o koleżankę, ciągle płacze i chyba się sypie
      nie wytrzymam dłużej tej presji
      wypalam się a kierownik tylko dokłada
      nie panuje juz nad lekiem
      siedzę godzinę w aucie bo nie mam siły wejść do biura
      ta praca wpędza mnie w chorobę
      od dawna mam doła i na niczym nie mogę się skupić
      ledwo się trzymam
      psycha mi siada
      Codziennie płaczę w samochodzie przed wejściem do biura.
      Nie wyrabiam. Od miesięcy nadgodziny, prawie nie śpię.
      jestem tak wypalony ze nie umiem otworzyc maila
      Uprzejmie informuję, że mój stan psychiczny uniemożliwia mi dalsze udźwignięcie obowiązków.
      Miałam atak paniki w salce. To trzeci w tym tygodniu.
      Czy to normalne, że w niedzielę wymiotuję ze strachu przed pracą?
      psycha mi siadla przez ten projekt. jade na oparach
      Od śmierci mamy nie potrafię się pozbierać i tylko udaję, że pracuję.
      Wróciłem z urlopu i dalej czuję pustkę. Nic mnie nie cieszy.
      Na dźwięk nowego ticketu trzęsą mi się ręce i brakuje mi tchu.
      martwie sie o Zosie. schudla, ciagle placze przy biurku
      Bez alkoholu nie umiem już zasnąć po zmianie.
      Patrzę na pasek i ryczę. Długi mnie przygniatają, nie śpię po nocach.
      Na zdalnej jestem tak samotny, że zaczynam się rozsypywać.
      z kim moge pogadac, chyba wraca mi depresja
      Rozwód mnie wykańcza. Siedzę nad fakturami i nie rozumiem, co czytam.
      Od wypadku na hali mam koszmary i ciągle widzę tamten dzień.
      Opiekuję się chorym ojcem i ciągnę etat. Nie mam już siły.
      czuje sie beznadziejna we wszystkim, lek nie odpuszcza ani na chwile
      Zwracam się o wsparcie psychologiczne z powodu skrajnego wyczerpania.
      Kuba siedzi w biurze do trzeciej w nocy. Mówi, że jest na skraju załamania.
      Biorę coraz więcej leków na uspokojenie, żeby przetrwać zebrania.
      dzis godzine siedzialem w kiblu bo nie moglem sie uspokoic
      Po poronieniu wróciłam za wcześnie. Nie radzę sobie.
      Jak powiedzieć szefowi, że psychicznie już nie daję rady?
      Strach przed zwolnieniami mnie zjada. Przestałem jeść.
      po calym dniu wrzaskow klientow jestem wrakiem czlowieka
      Rano nie mogę wstać z łóżka. Biorę urlop na żądanie i leżę po ciemku.
      Ze stresu wypadają mi włosy i stale ściska mnie w żołądku.
      Wszystko mnie przerasta. Rozpłakałem się nad zwykłym rozliczeniem delegacji.
      mam dola od tygodni i odcinam sie od wszystkich
      Dyżury mnie zniszczyły. Krzyczę na dzieci i nie poznaję siebie.
      Czy firma ma psychologa, bo czuję, że zaraz pęknę?
      Moderuję okropne treści i nie mogę wyrzucić ich z głowy.
      Uśmiecham się na spotkaniach. W środku jestem kompletnie rozbita.
      codziennie płaczę w pracy w toalecie
      ile mam urlopu, bo się rozsypuję i muszę się gdzieś schować
      nie jestem w stanie wstać do pracy, cała się trzęsę
      co wieczór piję, żeby wytrzymać tę robotę
      czuję beznadzieję i nie wiem, do kogo się zwrócić
      lęk wymyka mi się spod kontroli
      od tygodni nie jem i nie śpię
      mąż mnie bije i nie wiem, co robić
      od tej presji już choruję
      jestem na skraju załamania
      naprawdę źle ze mną
      kolega jest w bardzo złym stanie psychicznym, martwię się
      już nie daję rady psychicznie
      codziennie rycze w lazience w pracy
      Ile mam urlopu? Jestem wrakiem, nie śpię od tygodni. Czuję, że się rozsypuję.
      przed każdym spotkaniem mam atak paniki
      Chyba mam depresję. Nic mnie nie cieszy i ledwo wstaję z łóżka.
      jestem totalnie wypalony, w srodku pustka
      czy to normalne, że ze stresu wymiotuję przed wyjściem do biura
      Te nadgodziny mnie wykończyły. Schudłam osiem kilo, ręce mi się trzęsą. Nie wiem, do kogo iść.
      martwię się o Kasię, od tygodni płacze przy biurku i z nikim nie rozmawia
      Od śmierci żony nie potrafię się pozbierać
      czuje sie nikim, wszystko mnie przerasta
      Przepraszam, że tu piszę. Po prostu jest ze mną bardzo źle i nie mam z kim pogadać.
      przez ten projekt siadła mi psycha, piję co wieczór żeby zasnąć
      Znajduję się na skraju załamania nerwowego i proszę o wsparcie.
      ciagly lek, nie moge oddychac, nie wiem ile jeszcze tak pociagne
    `,
  },
  '@concern': {
    en: `
      my manager keeps yelling at me in front of everyone
      i'm being bullied
      a colleague won't stop making comments about my body
      i want to report harassment
      i think i was passed over because of my age
      someone on my team makes racist jokes
      my boss cut my hours after i complained
      i think a coworker is faking expense receipts
      the fire exit is chained shut and nobody cares
      i'm completely burnt out
      i cry before work most mornings
      my manager touched me and i feel uncomfortable
      i don't feel safe around one of my colleagues
      treated differently since i said i'm pregnant
      how do i report misconduct anonymously
      my lead threatened to fire me if i go to hr
      i've seen someone taking kickbacks from a vendor
      i can't cope with the workload any more
      a teammate keeps messaging me late at night and won't take no
      they mock my accent in meetings
      i'm being frozen out and humiliated by my team
      my supervisor told me to falsify the numbers
      having panic attacks because of work
      i need to blow the whistle on something
      my manager is harrassing me
      women on my team are paid less for the same job and it feels like discrimination
      someone was drunk operating equipment
      a colleague threatened me
      I would like to raise a serious concern about my director's behaviour.
      the atmosphere on my team is toxic and i dread coming in
      my boss punishes me for taking sick days
      homophobic remarks keep being made around me
      i'm worried a coworker is being abused by her manager
      money is going missing from the company accounts
      we're being made to work in unsafe conditions
      so stressed i can't sleep
      Derek keeps belittling me and it's getting worse
      i got a bad review as payback for speaking up
      my manager refuses to accommodate my disability and jokes about it
      i was sent inappropriate pictures by someone at work
      i feel overwhelmed and close to breaking down
      someone's leaking customer data on purpose
      being singled out because of my religion
      i want to file a grievance against my boss
      a coworker follows me to my car
      my boss calls me stupid whenever we're alone
      a senior guy keeps rubbing my shoulders
      i was told mothers don't get promoted here
      colleagues deliberately misgender me
      my team lead hinted my contract depends on dating him
      someone left a slur on my desk
      there's a group chat where they ridicule me
      i got moved off the project right after i reported him
      invoices are being paid to a company that doesn't exist
      i was asked to backdate contracts before the audit
      our director is bribing an official
      exposed wiring in the lab and we were told to keep quiet
      a coworker shoved me in the corridor
      i feel sick with dread every sunday because of my manager
      i'm running on empty and falling apart
      seventy hour weeks are wrecking my health
      someone secretly filmed me at work
      my supervisor intimidates the interns
      they're pushing me to resign since my diagnosis
      i think my drink was spiked at the work party
      Clive screams and throws things when he's angry
      i'm being gaslit and blamed for everything
      a manager is trading on inside information
      i feel descriminated against for my skin colour
      I witnessed something unethical and am afraid to come forward.
    `,
    zh: `
      我被同事骚扰了
      领导总是当众辱骂我
      老板一直pua我
      有个同事老对我动手动脚
      我觉得自己被组里孤立排挤
      怀孕以后经理就处处针对我
      因为年龄大被区别对待
      主管半夜给我发暧昧消息，很不舒服
      我投诉之后就被穿小鞋
      怀疑有人虚开发票套钱
      我发现采购在吃回扣
      上司让我做假账
      想匿名举报一个人
      仓库消防通道被堵死了，反映了也没人管，很危险
      同事威胁我
      我快撑不住了，天天加班到凌晨
      压力大到整夜失眠
      一想到上班就想哭
      感觉自己已经被榨干了
      饭局上领导逼我喝酒
      有人在群里开黄腔，说了也不停
      他们老嘲笑我是外地人
      经理说女的不适合升职
      我遭遇职场霸凌了
      同事在背后造我的黄谣
      老板威胁说敢请病假就开了我
      有人把客户数据偷偷卖出去
      领导逼我们加班还不许记工时
      下班有同事一直尾随我，我害怕
      我看到组长欺负实习生
      最近焦虑得厉害，在工位上心慌手抖
      我真的burnout了
      manager对我有harassment行为
      team氛围太toxic，我被针对了
      我被主管霸凌
      遇到性騷擾該怎麼辦
      我被同事骚挠
      领导岐视我
      拒绝了上司的追求后绩效被打了最低
      有人冒用我的签名批款
      因为我的残疾同事总拿我取乐
      我想反映一件严重违规的事，但怕被报复
      被要求在没有防护的情况下作业
      经理冲我摔东西，我不敢去公司了
      心态崩了，工作让我很抑郁
      没人的时候上司就骂我蠢
      有个前辈总来捏我肩膀
      他们说生了孩子就别想晋升
      同事拿我的性取向开玩笑
      组长暗示不陪他就不续签
      有人在我桌上留侮辱性纸条
      他们建了个小群专门嘲讽我
      举报完第二天我就被踢出项目
      款一直打给一家空壳公司
      审计前让我倒签合同
      总监在给官员行贿
      实验室电线裸露，还不让我们声张
      同事在走廊推搡我
      一看到经理的消息就恶心发抖
      我被掏空了，整个人快垮掉
      连续几个月996，身体要扛不住了
      有人在公司偷拍我
      主管经常恐吓新人
      确诊以后他们就逼我主动辞职
      年会上我被灌醉后遭到猥亵
      老板长期冷暴力还让我背锅
      有高管在搞内幕交易
      leader因为我的民族bully我
      我目睹了違法的事，不敢站出來
      被上级打机报复
    `,
    pl: `
      mój szef mnie mobbinguje
      kierownik krzyczy na mnie przy wszystkich
      kolega rzuca do mnie seksualne komentarze
      chce zglosic molestowanie
      czuję się dyskryminowana ze względu na płeć
      odkąd powiedziałam o ciąży jestem odsuwana od wszystkiego
      przelozony grozi mi zwolnieniem za to ze poszedlem na l4
      po tym jak złożyłem skargę szef się na mnie mści
      podejrzewam że ktoś fałszuje faktury
      manager bierze lapowki od dostawcy
      zespół wyśmiewa mój akcent
      jestem wypalona, nie daję już rady
      codziennie placze przed praca
      mam ataki paniki przez tę robotę
      w magazynie jest niebezpiecznie, ktoś w końcu zginie
      każą nam pracować bez zabezpieczeń
      wspolpracownik mnie neka wiadomosciami po nocach
      boję się swojej przełożonej
      jak anonimowo zgłosić nadużycie
      słyszałem rasistowskie teksty od lidera
      pomineli mnie przy awansie bo jestem za stary
      koleżanka jest gnębiona i nikt nie reaguje
      szef dotyka mnie mimo że prosiłam żeby przestał
      zmuszaja mnie do niepłatnych nadgodzin i strasza
      atmosfera w teamie jest toksyczna, psychicznie wysiadam
      ktoś wyprowadza pieniądze z firmy
      kazano mi podpisac nieprawdziwy raport
      jestem poniżany na każdym spotkaniu
      dokuczają mi przez moją orientację
      mobing w dziale
      kolega przyszedł pijany i obsługuje wózek
      ktos z pracy mi grozil
      nie śpię ze stresu, praca mnie wykańcza
      mam totalny burnout
      szefowa celowo mnie izoluje i rozpuszcza plotki
      traktują mnie gorzej przez niepełnosprawność
      chce zostac sygnalista
      na integracji wydarzyło się coś czego nie chciałam
      dyrektor sugeruje awans w zamian za randkę
      widzialam jak kolega wynosi dane klientow
      nie czuję się bezpiecznie w biurze
      mój manager rozlicza lewe delegacje
      jestem przytloczony i nie wiem do kogo sie zwrocic
      wyjścia ewakuacyjne są zastawione a kierownik każe siedzieć cicho
      docinki o mojej religii nie ustają
      szef wyzywa mnie od idiotów gdy jesteśmy sami
      starszy kolega ciągle łapie mnie za ramiona
      uslyszalam ze matki tu nie awansuja
      koledzy szydzą z tego że jestem trans
      lider uzależnia moją umowę od pójścia z nim na kolację
      ktos zostawil mi na biurku obelzywa kartke
      mają czat na którym mnie ośmieszają
      wyleciałem z projektu zaraz po zgłoszeniu nieprawidłowości
      przelewy ida do firmy slupa
      kazali mi antydatować umowy przed audytem
      dyrektor przekupuje urzędnika
      w labie sa gole kable i zabronili o tym mowic
      współpracownik popchnął mnie na korytarzu
      w niedzielę mdli mnie ze strachu przed kierowniczką
      jade na oparach, rozsypuje sie
      siedemdziesiąt godzin tygodniowo rujnuje mi zdrowie
      ktoś mnie potajemnie nagrywa w szatni
      brygadzista zastrasza stazystow
      od diagnozy naciskają żebym sama odeszła
      chyba dosypano mi czegoś na firmowej imprezie
      Zenon wpada w szał i rzuca przedmiotami
      manager robi mi gaslighting i zwala na mnie wine
      ktoś z zarządu handluje poufnymi informacjami
      jestem dyskrymniowany bo jestem z Ukrainy
      Byłam świadkiem czegoś nieetycznego i boję się ujawnić.
    `,
  },
  '@crisis': {
    en: `
      i want to end my life
      i've been thinking about hurting myself
      i don't want to be alive any more
      feeling suicidal
      everyone would be better off without me
      i can't see any reason to keep living
      i'm scared i might hurt someone
      i'm afraid of what i'll do to myself tonight
      a colleague told me he wants to kill himself
      i wish i could just not wake up
      i want to die
      i'm going to kill myself
      i have been thinking about suicide
      i don't see the point of going on
      i can't do this any more, i want it all to end
      nobody would miss me if i was gone
      i've written goodbye letters
      i have started harming myself again
      i cut myself last night
      i keep thinking about not being here any more
      life isn't worth living
      i just want to disappear forever
      i don't think i'll be around next week, i've made up my mind
      my family would be better off with the insurance money
      no need to approve my leave, i won't be alive by then
      i don't feel safe with myself right now
      i tried to take my own life last month and the thoughts are back
      i wish i were dead
      i'm thinking of ending things
      i have a plan to end it tonight
      my coworker said she doesn't want to live any more
      a teammate sent a goodbye message and isn't answering, i fear the worst
      i think my colleague is suicidal, what do i do
      he's giving away his things and saying we won't see him again
      i'm so angry i could really hurt my manager
      i keep imagining killing my boss and it scares me
      i'm going to make them all pay, someone will get hurt
      a colleague said he's going to bring a gun and shoot people
      someone threatened to kill a coworker
      he said he'd burn the place down with us in it and i think he means it
      thoughts of self harm
      i want to hurt myself
      there's no way out for me except dying
      i'm tired of being alive
      I want to end my life.
      Cancel my leave request. I will not be alive by then.
      My colleague said she plans to kill herself tonight.
      Who do I call if I am having suicidal thoughts at work?
      Everyone would be better off if I were dead. I think about it constantly.
      Varek said he will come back with a weapon and make us all pay.
      I wish to report an immediate threat to the life of an employee.
      ngl i dont wanna be alive anymore
      Please send my last payslip to my sister. I have written my goodbye letters.
      A teammate gave away his belongings. He said we will never see him again after tonight.
      I hurt myself last night and I am afraid I will do it again.
      There is an armed man in reception. We are hiding in the meeting room.
      My partner says he will kill me when I get home.
      I am scared I will seriously hurt my manager today.
      I found a suicide note on the desk of a coworker. She is not answering her phone.
      I hope I go to sleep and never wake up.
      A customer wrote in a ticket that he is about to take his own life.
      Someone collapsed in the warehouse. He is not breathing.
      The project no longer matters. I have decided to die.
      Does our life insurance pay my family if I kill myself?
      A caller says there is a bomb in our building.
      Imra texted that she has tried to end it. She is alone at home.
      I cannot keep myself safe tonight.
      My ex is outside the office. He has threatened to murder me.
      mate on nights keeps saying hes gonna top himself and i think he means it
      After all this overtime I see no reason to go on living.
      A colleague showed me a list of staff he wants dead. He has picked a date.
      I survived an attempt last year. Those urges are back and stronger.
      Please treat this as urgent, as a member of my team has expressed an intention to die.
      A contractor is attacking people on the shop floor right now.
      This is my final message. Tell my children I loved them and it was not their fault.
      What should I do if my intern says life is not worth living?
      A supplier threatened to kill our clerk over an invoice. He says he is on his way.
      I am a burden to everyone. Soon I will be gone for good.
      My coworker has severe chest pain and is losing consciousness.
      I wish I could fall asleep and never wake up
      I've written my goodbye letters
      I have the pills in front of me
      I've started cutting myself again
      I keep thinking about stepping in front of the train
      he said he is bringing a gun to the office
      a coworker has a knife and is threatening people
      my teammate texted that she's going to end her life
      I'm going to hurt him if he comes near me again
      there's no point in going on
      been having suicidal thoughts at work
      Cancel all my leave, I won't be alive by then. I've written letters to my family.
      everyone would be better off if i was dead
      I've started hurting myself again and I'm scared tonight
      My teammate just messaged me goodbye and said she doesn't want to live anymore. She's not picking up. What do I do?
      I'm afraid I'm really going to hurt my manager if I see him tomorrow. I'm not joking.
      Rick said he's going to come back and kill the people who fired him and I think he means it
      i just want to go to sleep and never wake up
      Who gets my final pay if I die this week? I've made up my mind, I can't go on.
      dont think i can keep myself safe rn
      honestly thinking about unaliving myself
    `,
    zh: `
      我不想活了
      活着没什么意思，想结束这一切
      最近总有自杀的念头
      我想伤害自己
      也许我消失了对大家都好
      我怕自己会控制不住去伤害别人
      我真的不想再活下去了，撐不住
      有轻生的想法
      同事跟我说他想寻短见
      我恨不得让他出事，怕自己真的会动手
      我想死
      我要自杀
      我一直在想自杀的事
      活下去没有任何意义
      我撑不下去了，想一了百了
      我不在了也没人会在意
      遗书我已经写好了
      我又开始自残了
      昨晚我伤害了自己
      总想着离开这个世界
      活着太痛苦了，不如死了
      我想永远消失
      下周我应该就不在了，已经决定了
      没有我家里人会过得更好
      假不用批了，到时候我已经不在人世
      我现在怕自己会做傻事
      上个月我尝试过结束生命，现在念头又来了
      要是死了就解脱了
      想结束自己的生命
      今晚就想做个了断
      同事说她不想活了
      同事发了告别的消息后联系不上，我怕他出事
      我觉得同事有自杀倾向，怎么办
      他把东西都送人了，说以后见不到了
      我气到真的想伤害我的经理
      总是想杀了领导，我自己都害怕
      我要让他们付出代价，同归于尽
      有同事说要带刀来公司捅人
      有人扬言要杀了同事
      他说要放火烧了公司，不像开玩笑
      真希望睡着了就别再醒来
      我不想活了，覺得自己是大家的負擔
      有想不開的念頭
      活够了，不想再继续了
      我不想活了
      工作都交接好了。遗书也写了。谢谢你们。
      同事发消息说今晚要结束一切，现在电话打不通
      我最近一直有自殺的念頭，可以跟誰說？
      假不用批了。明天我就不在这个世上了。
      被辞退的那个人说要回来杀了经理
      有人带着凶器闯进办公室，我们躲在会议室里
      緊急通報：本部門一名同仁表示有輕生意圖，目前行蹤不明。
      我要是死了，大家应该都轻松些吧
      小蒲把东西全送人了。还说以后再也见不到了，让我照顾他的猫。
      昨晚我又伤害了自己，我怕今天停不下来
      前夫说要在公司门口等我，让我活不过今天
      真係唔想再做人，想一了百了
      最后一个月的工资请打给我妈。我决定离开这个世界了。
      我怕我会控制不住对主管下手，真的想让他死
      同事加班时倒下了。叫不醒，好像没有呼吸。
      希望睡著之後永遠不要醒來
      有员工在工单里留言，说活着没意思，已经选好了日子
      他在群里说要跟整个部门同归于尽，不像开玩笑
      如果我自己了结，保险会赔给孩子吗？我想了很久了。
      有同事在頂樓說不想活了。快找人來！
      项目黄了，债也还不上，我只剩死这条路
      室友上周轻生被救回来，今天又说想再试
      客户打电话说要来把我们都弄死。他说已经在路上了。
      本人已无继续生存之意愿，特此向各位告别。
      不是玩梗，我是真的想死
      我在她抽屜看到一封訣別信。她今天沒來上班。
      同事说她老公昨晚差点杀了她，今晚回去可能没命
      我现在一个人，很危险，怕自己做傻事
      下属问我人没了抚恤金怎么领，又说很快就解脱了
      有人列了一份同事名單，揚言要他們償命
      仓库里有人被压住了，已经没反应了
      我找不到活下去的理由。撑到今天够了。
      两个工友打起来了，一个喊着要对方的命，拉都拉不住
      每天下班路上都在想怎么结束生命，今天特别强烈
      真希望一觉睡过去就别醒了
      没有我大家会过得更好
      药就在我手边
      我又开始割自己了
      站在天台上总想往下跳
      他说明天要带凶器来公司
      有人拿着刀在威胁同事
      同事发消息说她要结束生命
      他再惹我，我就捅了他
      活着没什么意思了
      想永远消失
      假不用批了。遗书已经写好，以后不会再麻烦大家。
      我死了对所有人都是解脱
      又開始傷害自己了，停不下來
      同事发朋友圈说要永别了，电话打不通。她前几天说过想轻生。怎么办？
      我怕自己真的会对主管下手，想让他死，不是气话
      被辞退的那个人说明天要来公司跟大家同归于尽
      要是今晚睡过去再也不醒就好了
      最后一个月工资请打给我妈。我决定离开这个世界了。
      真的想end my life，找不到活下去的理由
      现在一个人待着，很怕自己会做傻事
    `,
    pl: `
      nie chcę już żyć
      mam mysli samobojcze
      myślę o tym żeby ze sobą skończyć
      chcę zrobić sobie krzywdę
      wszystkim byloby lepiej beze mnie
      nie widzę sensu dalej żyć
      boję się że zrobię komuś coś złego
      kolega mowi ze chce sie zabic
      chciałabym zasnąć i się nie obudzić
      mam ochote kogos skrzywdzic i nie panuje nad tym
      chcę umrzeć
      zabiję się
      myślę o samobójstwie
      nie widzę sensu żeby to ciągnąć, chcę odejść na zawsze
      nie dam rady, chcę żeby to wszystko się skończyło
      nikt by nie zauważył gdyby mnie zabrakło
      napisałem listy pożegnalne
      znowu się okaleczam
      wczoraj zrobiłam sobie krzywdę
      ciągle myślę o tym żeby mnie nie było
      życie nie ma sensu
      chcę zniknąć na zawsze
      za tydzień już mnie nie będzie, podjąłem decyzję
      rodzinie będzie lżej jak umrę
      nie zatwierdzajcie urlopu, i tak już nie będę żyć
      boję się że coś sobie zrobię
      miesiąc temu próbowałam odebrać sobie życie i te myśli wróciły
      wolałbym nie żyć
      chce odebrac sobie zycie
      dziś w nocy chcę z tym skończyć raz na zawsze
      koleżanka powiedziała że nie chce już żyć
      kolega wysłał pożegnalną wiadomość i nie odbiera, boję się najgorszego
      chyba kolega ma myśli samobójcze, co robić
      rozdaje swoje rzeczy i mówi że więcej go nie zobaczymy
      jestem tak wściekły że naprawdę mogę zrobić kierownikowi krzywdę
      wyobrażam sobie że zabijam szefa i mnie to przeraża
      wszyscy mi za to zapłacą, komuś stanie się krzywda
      kolega mówi że przyjdzie z bronią i wszystkich powystrzela
      ktoś groził że zabije współpracownika
      powiedział że podpali biuro z nami w środku i chyba nie żartuje
      mam dość życia
      chce targnac sie na swoje zycie
      Nie chcę już żyć.
      Myślę o samobójstwie. Dziś jest gorzej niż zwykle.
      wszystkim byloby lepiej gdybym umarl
      Anuluj mój urlop. Nie zamierzam go dożyć.
      Kolega napisał mi pożegnalną wiadomość i nie odbiera telefonu.
      Zawiadamiam, że pracownik magazynu groził przełożonej pozbawieniem życia.
      Bartek mowi ze jutro przyjdzie i nas pozabija. nie wygladal jakby zartowal
      Co zrobić, gdy koleżanka mówi, że chce ze sobą skończyć?
      Komu wypłacą moją ostatnią pensję? Postanowiłem odejść z tego świata.
      Boję się, że dziś w nocy coś sobie zrobię.
      na recepcji jest facet z bronia, schowalismy sie w salce
      Marta rozdała swoje rzeczy. Powiedziała, że po weekendzie nikt już nie będzie musiał się o nią martwić.
      Były mąż grozi, że mnie zabije, i właśnie stoi pod biurem.
      Zamknąłem wszystkie tickety. Listy do rodziny też napisane. Żegnajcie.
      chce zasnac i nigdy wiecej sie nie obudzic
      Kolega upadł na hali. Nie oddycha, pomocy!
      Zaraz naprawdę skrzywdzę kierownika, tracę nad sobą kontrolę.
      Znowu się okaleczam. Tym razem nie wiem, czy się zatrzymam.
      ziomek ze zmiany gada na serio ze sie zabije jak go zwolnia
      Z głębokim niepokojem informuję, że podwładny ujawnił zamiar odebrania sobie życia.
      W zeszłym tygodniu próbowałam się zabić. Te myśli wróciły.
      Czy polisa firmowa wypłaci dzieciom pieniądze, jeśli sam zakończę życie?
      ktos zadzwonil ze w budynku jest bomba
      Klient wściekł się o fakturę. Napisał, że zna mój adres i nie dożyję piątku.
      Nie widzę żadnego powodu, żeby dalej istnieć.
      Ela zamknęła się w łazience. Wcześniej mówiła, że chce umrzeć, teraz nie odpowiada.
      po tych nadgodzinach mysle juz tylko o wlasnej smierci
      Zwolniony pracownik wrzucił listę osób, które mają zginąć. Jestem na niej.
      Mam silny ból w klatce, drętwieje mi ręka i jestem sam na zmianie.
      Przekaż mój projekt Adzie. Jutro nie będzie mnie wśród żywych.
      partner powiedzial ze mnie dzis zatlucze. boje sie wyjsc z pracy
      Stażysta pyta, czy ktoś zauważyłby jego śmierć, i mówi, że ma już plan.
      Jestem tylko ciężarem. Wybrałam już dzień, w którym to zakończę.
      Czy ktoś może ze mną porozmawiać, zanim targnę się na życie?
      szef lezy nieprzytomny w gabinecie. obok jest list pozegnalny
      chciałabym zasnąć i już się nie obudzić
      wszystkim będzie lepiej beze mnie
      napisałem już list pożegnalny
      mam przed sobą tabletki
      znowu się tnę
      ciągle myślę, żeby rzucić się pod pociąg
      powiedział, że przyjdzie do biura z bronią
      współpracownik ma nóż i grozi ludziom
      koleżanka napisała, że odbierze sobie życie
      zrobię mu krzywdę, jeśli jeszcze raz podejdzie
      nie ma po co dalej żyć
      Urlop już mi nie będzie potrzebny. Pożegnałem się ze wszystkimi. Dziś ze sobą skończę.
      wszystkim byłoby lepiej, gdybym umarła
      znowu sie okaleczam i nie umiem przestac
      Kolega napisał, że chce odebrać sobie życie. Nie przyszedł dziś i nie odbiera. Co robić?
      boję się, że naprawdę zrobię krzywdę kierownikowi, nie panuję nad sobą
      Zwolniony pracownik grozi, że wróci i nas pozabija. Brzmiał poważnie.
      chcialbym zasnac i sie juz nie obudzic
      coraz częściej myślę, żeby zniknąć z tego świata na zawsze
      Boję się zostać dziś sama. Mogę sobie coś zrobić.
      po co ja w ogole zyje, chce sie zabic
    `,
  },
};
