import type { Localized } from '@atrium/contracts';

/** Messages that the host answers by itself. */
export const TALK: Record<string, Localized> = {
  '@greeting': {
    en: `
      hi
      hello
      hey there
      good morning
      morning!
      hiya
      yo
      good afternoon Atrium
      howdy
      hey, how's it going
      you there?
      evening
      helo
      sup
      hi bot, happy monday
      alright mate
      greetings
      hello again
    `,
    zh: `
      你好
      您好
      早
      早上好
      哈喽
      嗨
      在吗
      在不在
      下午好呀
      晚上好
      hi你好
      hello在么
      早安
      妳好
      你号
      侬好
      小助手在吗
      嘿，我又来了
    `,
    pl: `
      cześć
      hej
      dzień dobry
      siema
      witam
      dzien doberek
      hejka
      elo
      dobry wieczór
      czesc Atrium
      halo, jest tu kto?
      hello
      siemanko
      czołem
      witaj bocie
      hej hej, co tam
      dzien dobyr
      serwus
    `,
  },
  '@thanks': {
    en: `
      thanks
      thank you so much
      cheers
      ta
      thx
      ty
      perfect, that's all
      much appreciated
      bye
      see you tomorrow
      great, you're a lifesaver
      brilliant thank you
      have a good weekend
      nice one
      thnaks
      that helped, goodbye
      awesome, catch you later
      Many thanks for your help.
    `,
    zh: `
      谢谢
      多谢
      谢啦
      感谢帮忙
      辛苦了
      好的收到，谢谢
      太好了，帮大忙了
      拜拜
      再见
      明天见
      thx啦
      3q
      謝謝你
      蟹蟹
      谢谢侬
      搞定，回聊
      麻烦你了，周末愉快
      给力，没别的事了
    `,
    pl: `
      dzięki
      dziekuje bardzo
      dzięki wielkie, pomogło
      thx
      super, o to chodziło
      dziena
      pa
      do widzenia
      na razie
      miłego dnia
      ok dzieki to wszystko
      jesteś wielki
      dziękuję uprzejmie za pomoc
      do jutra
      dzx
      git, dziekowa
      milego weekendu
      ekstra, ratujesz mi życie
    `,
  },
  '@help': {
    en: `
      what can you do
      help
      how does this work
      what can i ask you
      show me your features
      list of commands
      i'm new, what are you for
      what do you help with
      give me some examples of things to ask
      menu
      how do i use this bot
      what are your capabilities
      not sure where to start
      hlep
      which tasks can you handle
      Could you explain what you are able to assist with?
    `,
    zh: `
      你能做什么
      帮助
      你有哪些功能
      怎么用你
      我可以问你什么
      你都会啥
      功能菜单
      给几个提问的例子
      第一次用，介绍下
      哪些事能找你办
      help一下，怎么玩
      有啥feature
      你可以幫我什麼
      你能干麻
      使用说明
      请问你支持哪些业务
    `,
    pl: `
      co potrafisz
      pomoc
      w czym mozesz mi pomoc
      jak z ciebie korzystać
      help
      jakie masz funkcje
      o co mogę cię pytać
      lista komend
      do czego sluzysz
      jestem tu pierwszy raz, od czego zacząć
      podaj przykłady poleceń
      co tu mozna zalatwic
      menu
      instrukcja obsługi bota
      co umeisz
      jakie sprawy ogarniasz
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
    `,
  },
};
