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
    `,
  },
};
