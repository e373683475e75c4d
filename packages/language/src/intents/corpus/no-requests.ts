import type { Localized } from '@atrium/contracts';

/** These use an office's words, and ask for nothing. */
export const NO_REQUESTS: Record<string, Localized> = {
  '@forbids': {
    en: `
      don't book anything
      do not cancel my leave
      hold off on submitting that expense
      please don't request the day off yet
      don't move my meeting
      no need to reserve a room
      don't clock me out
      leave my booking alone
      do not approve anything for now
      don't send this to hr
      wait, don't file the claim
      i don't want you to change my holiday
      dont submit anythng
      never cancel my standup
      don't mark me as remote
      hold fire on the announcement
      i'm not asking you to book time off
      keep my reservation, don't release it
      don't put me down as sick
      Please do not take any action on my request yet.
      don't reject his claim just yet
      no room bookings until i say so
      don't withdraw my expense
      let's not publish the payslips today
      make sure you don't touch my pto
      don't tell my manager anything
      stop, do not book the room
      rather you didn't log that correction
      under no circumstances drop my friday slot
      hands off my timesheet
      please refrain from filing anything
      don't go reserving stuff on my behalf
      no leave request yet, i'm still checking
      sit tight, don't send the receipt
      i never said to cancel the room
      avoid changing my vacation dates
      nothing should be submitted today
      don't you dare delete that meeting
      hold back on approving her trip
      do NOT punch me in
      i'd prefer you not invite anyone
      pause, no booking for the moment
      dont log any sick day for me
    `,
    zh: `
      先别订会议室
      不要帮我请假
      别取消我的会
      报销先不要提交
      什么都别动
      假先别撤
      暂时不要发公告
      别给我打卡
      那个申请先别批
      等我确认了再订，现在不要
      我没让你请假
      千万别删我的预订
      不用帮我补卡
      先hold住，别submit
      不要cancel我的leave
      先不要預約會議室
      請勿送出申請
      先别定会义室
      这事别转给HR
      会议时间不要改
      不许动我的报销单
      别把我标成居家
      我只是问问，不要真的提交
      工资条先压着别发布
      请暂缓办理我的休假
      不是要你订房间
      先别驳回他的单子
      明天的会议室留着，不要退
      无论如何别退周五那间
      我的考勤你别碰
      请勿替我提交任何东西
      假条先不交，我还在确认
      发票先按住别传
      我可没说要取消会议
      休假日期不准改
      今天啥都不要submit
      先別邀請任何人
    `,
    pl: `
      nie rezerwuj jeszcze niczego
      nie anuluj mojego urlopu
      niczego nie wysylaj
      wstrzymaj się z tym wnioskiem
      nie składaj tego rozliczenia
      tylko nie kasuj mi sali
      prosze nic nie zmieniac
      nie zatwierdzaj tego na razie
      nie odbijaj mnie jeszcze
      poczekaj z rezerwacją aż potwierdzę
      nie wpisuj mi wolnego na piatek
      nie ruszaj moich spotkań
      nie pisz do hr
      żadnych ogłoszeń na razie
      nie zglaszaj mi chorobowego
      nie chcę żebyś cokolwiek bukował
      hold z tym expensem, nie wysyłaj
      nie przesuwaj retro
      ani mi sie waz odwolywac tej salki
      nie odrzucaj jego wniosku
      nie ustawiaj mi zdalnej
      nie rezewruj sali
      zostaw mój urlop tak jak jest
      pod żadnym pozorem nie publikuj pasków
      nie wycofuj korekty
      bez składania wniosku proszę
      jeszcze nie puszczaj tego do szefa
      nie trzeba mi zadnej sali, nie bierz
      za nic nie zwalniaj piątkowej sali
      ręce precz od mojej ewidencji
      prosze niczego nie skladac w moim imieniu
      wniosku jeszcze nie rób, sprawdzam terminy
      paragonu na razie nie przesyłaj
      nie mowilem zebys odwolywal spotkanie
      dat urlopu nie tykaj
      dziś żadnego submitowania
      wolałabym żebyś nikogo nie zapraszał
    `,
  },
  '@muses': {
    en: `
      what if i took a week off in june
      i might work from home friday, not sure yet
      thinking about a holiday at some point
      maybe some day i'll take a sabbatical
      i may need a room later, we'll see
      toying with the idea of cancelling my leave
      wondering whether to bother expensing that coffee
      suppose i moved the meeting, hmm
      could do with a vacation one of these days
      i'll probably book something eventually
      half tempted to take tomorrow off
      if i got sick next week that would be bad timing
      we might have a workshop in spring, nothing decided
      debating whether to go part time
      hypothetically i could drive instead and claim it
      just thinking out loud about christmas leave
      perhaps i should delegate more
      not sure if i'll need friday off yet
      it'd be nice to have a month off
      i'm considering scrapping the weekly sync
      mabye i'll come in monday, maybe not
      imagine if payday were every week
      still mulling over whether to approve it
      one day i'll get round to my expenses
      part of me wants to disappear for all of july
      an offsite could be fun someday
      i keep daydreaming about a four day week
      maybe i'll save my days for winter, who knows
      tempted to make the catch up shorter, undecided
      if i won the lottery i'd go on leave forever
      on the fence about claiming that sandwich
      there's a chance we'll want a bigger space eventually
      been pondering a few remote days
      wouldn't it be lovely to skip mondays
      could be i'll shift my trip, too early to say
      sooner or later i ought to take a proper break
      just an idea floating around, a team breakfast
      torn between easter and summer for time away
      i sometimes wonder about starting earlier
      in an ideal world i'd have no meetings
      might expense it, might not
      vaguely planning a long weekend, no dates
      i'll sleep on the unpaid leave idea
      perhpas a monthly review would suit us, dunno
      toying with the idea of a week in greece, nothing decided
      if the kids are still poorly on monday i may end up working from home, we'll see how the weekend goes
      might chuck a sickie one of these days lol
      half tempted to take friday off
      maybe i'll expense it, maybe not worth the hassle
      we'll possibly need a room at some point, dunno yet
      one day i'll take a whole month and go travelling
      been wondering whether to move my holiday, need to talk to my partner first before doing anything
      perhaps i will go to native in december, not confirmed
      part of me wants to cancel the whole trip
      imagine getting paid every day
      could be i ask hr eventually, still mulling it over
    `,
    zh: `
      我在想要不要请几天假
      说不定下个月会休个假
      也许哪天在家办公试试
      可能周五要个会议室，还没定
      要是能天天居家就好了
      有点想休个长假，再说吧
      犹豫这笔钱要不要报
      假如我周一不来会怎样呢
      改天也许组织个分享会
      在考虑把会挪一挪，没想好
      真想有一天去华沙办公室待一阵
      万一到时候要请假呢，到时再看
      maybe年底休一下吧
      在想要不要wfh，纠结
      或許明年會請個長假
      我在考慮要不要取消
      可能会请个家，不一定
      搞不好那个会得取消，等消息
      琢磨着以后把周会改成双周
      哪天有空了再把发票理一理
      幻想一下带薪躺一个月
      没准儿过完年调个休
      要是当初多留几天年假就好了
      也可能不用会议室，看情况
      有时候真想整个七月都消失
      哪天搞次团建也挺好
      老幻想一周只上四天
      年假也许攒到冬天，谁知道呢
      中了彩票我就天天休假
      那个三明治报不报都行，还在想
      以后没准需要更大的场地
      行程或许会变，现在说还早
      早晚得好好歇一阵
      春天休还是夏天休，拿不定主意
      理想状态是一个会都没有
      無薪假的事我再琢磨琢磨
      在想要不要周五请个假，还没想好
      要是中了五百万我就天天休假
      说不定下周会居家一两天，得看孩子咳嗽好没好，到时候再看吧
      有点想去西藏，也就想想
      那十几块打车钱报不报呢，纠结
      谂紧圣诞放唔放假好
      也许哪天得订个会议室聊聊，不急
      要是能上四休三就好了
      寻思着过年早点回，八字还没一撇
      maybe月底休两天吧，再说
      還在猶豫特休要不要留到明年
      可能会把会往后挪，等我琢磨琢磨
    `,
    pl: `
      może wezmę kiedyś dłuższy urlop
      zastanawiam się nad wolnym w listopadzie
      a gdybym tak popracowal troche z domu
      chyba będę potrzebować sali, jeszcze nie wiem
      kusi mnie żeby rzucić wszystko i wyjechać w Bieszczady
      mozliwe ze przesune wakacje, zobaczymy
      myślę czy w ogóle rozliczać tę kawę
      kiedyś trzeba by zrobić warsztaty dla zespołu
      fajnie byloby miec wolne piatki
      waham się czy nie odwołać tego spotkania
      być może w przyszłym roku pójdę na bezpłatny
      tak sobie glosno mysle o urlopie
      marzy mi się miesiąc bez pracy
      co by było gdybym zniknęła na tydzień
      niewykluczone ze wpadne do biura, nic pewnego
      rozważam oddanie komuś akceptacji, ale to luźny pomysł
      jak będzie pogoda to może skoczę nad morze
      chodzi mi po glowie jakis kurs
      czysto hipotetycznie mógłbym wziąć większą salę
      maybe jakiś day off, jeszcze pomyślę
      pewnie kiedys zbiore te paragony
      ciekawe jak by to było pracować na nocki
      nie zdecydowałam jeszcze co z majówką
      moze by tak kiedys wyjsc wczesniej
      czasem mam ochotę zniknąć na cały lipiec
      jakiś offsite byłby kiedyś fajny
      snie o czterodniowym tygodniu
      może zachomikuję dni na zimę, kto wie
      gdybym wygrał w totka, miałbym wieczny urlop
      bije sie z myslami czy rozliczac te kanapke
      z czasem przyda się pewnie większa przestrzeń
      termin może się zmieni, za wcześnie mówić
      predzej czy pozniej wypadaloby odpoczac
      wiosna czy lato na wolne, sama nie wiem
      w idealnym świecie nie byłoby zebrań
      prześpię się z pomysłem bezpłatnego
      moze bym wzial wolne w piatek, jeszcze nie wiem
      chodzi mi po głowie jakiś dłuższy urlop na jesieni
      Jak pogoda się utrzyma, to może w czwartek popracuję z działki, ale zobaczymy, nic pewnego
      a gdyby tak rzucic wszystko i wyjechac w Bieszczady
      tak sobie gdybam, czy nie przesunąć tych wakacji
      kiedys trzeba bedzie rozliczyc te paragony
      waham się, czy w ogóle robić to spotkanie
      jakbym trafil w totka to by mnie tu wiecej nie widzieli
      kusi mnie, żeby jutro zostać na HO, prześpię się z tym
      mozliwe ze bedzie potrzebna salka, dam znac
      głośno myślę, może zapytam kiedyś kadry o pół etatu
      jak mnie jutro dalej bedzie drapac w gardle to sie zastanowie nad lekarzem
    `,
  },
  '@remarks': {
    en: `
      i already booked it myself
      the meeting went well
      i had a lovely holiday
      my colleague took friday off last year
      that room was really nice
      got my reimbursement, all good
      i was sick a lot as a kid
      payday is my favourite day
      we had lunch with the client and it was fun
      my manager is great
      i like working from home
      the office is quiet today
      i submitted my expenses last week already
      back from vacation and feeling rested
      so many meetings lately
      Nigel cancelled his trip in the end
      the taxi driver was chatty
      hr were very helpful yesterday
      i used to work night shifts at my old job
      the project party was a laugh
      my leave got approved, yay
      i never forget to clock in
      the hotel had a great view
      we finished the workshop early
      glad the bank holiday was sunny
      my payslip looked fine
      i've already read the handbook
      it's been a long week
      the new meeting rooms smell of paint
      fyi i sorted the room thing with reception
      that standup dragged on forever
      the boardroom chairs are so comfy
      nobody said a word in the retro
      we all squeezed into the little room somehow
      yesterday's call had great energy
      the view from the corner room is unreal
      half my life is meetings
      someone brought donuts to the planning session
      the client loved the demo
      Cedar is my favourite room
      i took notes during the sync
      our one to one was really useful
      the all hands was packed
      we ended up chatting in the kitchen instead
      funny how every room is named after something
      whoever drew that on the whiteboard is talented
      i spent my days off painting the shed
      two weeks away did me a world of good
      Imogen sent a postcard from her vacation
      can't believe my holiday is over already
      my dad never took a day off in his life
      it rained through my entire leave
      everyone looks so tanned after august
      i'm really looking forward to my break
      long weekends always fly by
      i read three novels on my time off
      my inbox survived the holidays
      last christmas was wonderfully quiet
      my salary goes straight on rent
      treated myself to new shoes on payday
      the bonus was a nice surprise
      my first job paid in cash
      money never lasts till the end of the month
      pay landed right on time as usual
      taxes, such is life
      i'm happy with what i earn
      my wife gets paid weekly
      the raise made my year
      my wallet is stuffed with old receipts
      finance were speedy this time
      expenses are my least favourite chore
      that team dinner was worth every penny
      my old firm did claims on paper
      i keep my receipts in a shoebox lol
      the conference was pricey but good
      feels good to be on top of my claims
      turns out the client picked up the bill
      the meetign was shorter than expected
      Just to say, the training room worked out beautifully.
      we laughed a lot at the kickoff
      my sister gets thirty days holiday at her place, jammy thing
      half of my kid's class has the flu apparently
      that budget meeting could have been an email
      payday came and went, already skint lol
      just got back from leave and my inbox is a horror show
      my neighbour works from home and mows the lawn at noon every single day
      boardroom was like a fridge this morning
      my husband's firm pays weekly, he loves it
      had covid last winter, wouldn't wish it on anyone
      the hotel on that trip had an amazing breakfast
      Priya brought sweets back from her vacation
      night shift always drags after 3am
      my dad punched a clock at the steelworks for forty years and never once turned up late
      feeling heaps better now, cheers for asking
      rent eats half my wages these days
      the taxi driver yesterday talked the entire way to the airport
      my flatmate chucked a sickie and ran into her boss at the beach
      new supervisor seems a decent bloke
      honestly i get more done in the office than at home
      three back to back calls, brain is mush
      can't believe it's nearly december already
      my cousin is a payroll clerk at a hospital
      we had lovely weather on our hols, the kids were in the pool all day and nobody wanted to come home
      receipts always fade in my wallet
      canteen biryani was too good today
      everyone's counting down to the long weekend
      my mate got a massive bonus and won't shut up about it
      traffic was mental but i made it in on time
      the town hall ran way over as usual
      at my old job you had to fax your expenses in
      i love the view from the Cedar room
      Tom looks so tanned after his two weeks off
      my wife is a nurse and her rota is all over the place, we barely see each other some weeks
      spent my first ever paycheck on a guitar
      touch wood i haven't been ill all year
      nice to have the whole team together for once
      somebody left doughnuts in the meeting room
      my brother drives 80 miles a day for his job, madness
      holidays always go by too quick
      that training was drier than toast
      the lady from hr was really friendly at induction
      today is very much hectic yaar
      our project finally shipped, what a relief
      my son just started his apprenticeship and is chuffed to bits with his first wage packet
      mondays should be illegal
      glad the reimbursement came through before the weekend
      i already told my boss about the wedding, she was happy for me
      cat walked across the keyboard during standup
      prices go up, salary stays the same, such is life
      it is so quiet here when all colleagues are in vacation
      my friend's company went fully remote and sold the building
      knackered after all that overtime
      doctor's waiting room was packed when i took my mum on saturday
      the new laptop is so much lighter
      client dinner was a good laugh actually
      my uncle retired last month with a golden handshake and now he just plays golf
      no meetings today, bliss
      just having a cuppa before my shift
      funny how it only rains on bank holidays
      Dev's leaving do was a late one
      my brother in law gets unlimited pto and never takes any
      that room was like a sauna earlier
      half my kid's class is down with the flu
      payday came and went in a flash lol
      the team smashed it this sprint
      just got back from crete and the tan's already fading
      my wife's firm has gone to a four day week
      traffic was murder this morning
      dad worked nights at the mill for thirty years and never once complained about his schedule
      honestly that could have been an email
      someone brought doughnuts in
      the taxi driver told me his entire life story
      i get so much more done when the house is quiet
      our neighbour just landed a job at the council
      feeling loads better than last week
      my old place used to pay us in brown envelopes
      new boss seems alright
      hotel breakfast was surprisingly decent
      can't believe it's nearly december
      my flatmate quit to go travelling and now she sends beach photos every single day while i eat a sad sandwich
      rent eats everything these days
      nice to see the office full for once
      i already sorted the leave thing with Imogen, all good
      coffee number four and it's not even noon
      we had a good laugh at the leaving do
      this spreadsheet is killing me
      i'm dying for a coffee
      that presentation was murder
      i could kill for a sandwich
      mondays are the worst
      ugh what a long day
      i'm a bit tired today
      busy week, glad it's nearly friday
      the traffic this morning was a nightmare
      my manager is great, she really helped me
      this deadline is brutal lol
      we crushed the demo
      i nearly died laughing
      so bored of these meetings
      the canteen soup is a crime
      my team is lovely
      i finished the anti-harassment training
      the fire drill went fine
      my cat attacked my keyboard
      my colleague stole my idea for lunch haha
      i'm swamped but it's fine
      the weather is depressing
      my boss is on holiday this week
      we had a good retro today
      this deadline is killing me lol
      this excel file is driving me mad
      the wifi is so slow I could scream
      monday mornings are torture
      that meeting bored me to death
      the traffic was murder today
      my manager said it's fine
      my boss brought cake today
      my lead asked me to check with you
      my colleague is on a course this week
      I'm in a bad mood, it's raining
      I'm so hungry I could die
      sales is crushing it this month
      my inbox is a nightmare
      my coworker told a terrible pun
      we got robbed in last night's match
      I finished the anti-harassment course
      I passed the safety quiz
      busy week, but we'll manage
      my manager and I disagreed about the design and sorted it out
      I'm nervous about my presentation
      my team is teasing me about my football club, all in good fun
      I hurt my shoulder at the gym last month
      I cut myself shaving this morning
      I hurt my foot on holiday but it's better now
      my legs are dead after the marathon
      I slept badly, the neighbours had a party
      the baby kept us up all night
      I'm exhausted after the flight
      I'm stressed about the release but it'll be fine
      I want to unwind this weekend
      my phone died
      my battery is dying
      the build is dead again
      I killed the old server process
      I want to be done with this report
      I can't take this heat any more
      I give up on this crossword
      I'm drowning in emails
      I'm buried in work this week
      I could murder a pizza
      I'm scared of flying
      I'm afraid I forgot the date
      I'm worried it will rain
      sorry, I made a mistake there
      my boss told me about it
      my manager sent me here
      my supervisor wants it by Friday
      my team lead is away at the moment
      my manager keeps forgetting to press the button
      my manager hasn't replied yet
      a colleague mentioned it at lunch
      my coworker borrowed my charger
      someone left their mug on my desk
      somebody ate the last biscuit
      the client was a bit grumpy
      the supplier sent a corrected invoice
      the vendor gave us a discount
      the auditors are visiting next week
      we had the fire drill this morning
      my wife is pregnant
      I'm getting married in June
      my dad is in hospital for a routine operation
      it's for a religious festival
      I'm turning fifty next month
      we hit the target
      I got hit by a cold last week
      the invoice has a typo in the address
      the vendor billed us the wrong quantity and is sending a credit note
      the purchase order is missing a cost centre
      the client paid the invoice late
      the tax number on the receipt is smudged
      our supplier changed their bank and finance verified it
      the numbers in my spreadsheet don't add up yet
      the contract is with legal for review
      my teammate resigned and moves on next month
      a colleague is retiring on Friday
      our manager got promoted
      we have a new director
      someone from sales joined our standup
      people are always late to this meeting
    `,
    zh: `
      会议室我自己已经订好了
      今天的会开得挺顺利
      这次假期玩得很开心
      我同事去年也是周五请的假
      报销已经到账了
      工资收到了
      我刚才自己打过卡了
      休完假回来状态不错
      那间会议室风景真好
      老板已经口头同意了
      上次出差住的酒店还行
      今天办公室人好少
      在家办公效率还挺高的
      感冒早就好了
      我们组最近挺忙的
      发票我都收好了
      昨天的meeting有点长
      这个project做得挺有意思
      上週的假過得很充實
      會議已經開完了
      会意开得不错
      以前那家公司年假更少
      新来的同事人很好
      今天地铁居然不挤，到得挺早
      公告写得挺清楚
      人事小姐姐效率蛮高
      食堂今天的菜不错
      他上个月休假去了云南
      又是开会的一天
      我一般周五整理票据
      早会拖得真久
      大会议室的椅子真舒服
      复盘的时候没人吭声
      我们居然全挤进小房间了
      半辈子都在开会
      有人带了蛋挞来例会
      客户对演示很满意
      全员大会坐得满满当当
      这次one on one收获挺大
      放假那几天我在家刷墙
      歇了两周整个人都活过来了
      小邵休假还给我们寄了明信片
      假期一眨眼就没了
      我爸一辈子没请过假
      休假全程都在下雨
      好期待我的假期
      工资全交房租了
      发薪日奖励了自己一双鞋
      奖金算是个惊喜
      我第一份工作发的是现金
      月光族本族
      我对现在的收入挺知足
      钱包里塞满了旧小票
      财务这回动作真快
      贴发票是我最烦的活
      那顿团建饭吃得值
      最后是客户买的单
      以前的公司報帳都用紙本
      这次kickoff气氛不错
      会义比预想的短
      今天这会开得真够长的
      上次休假去了大理，舒服得不想回来
      工资刚到手就还了花呗，哈哈
      最近感冒的人好多啊
      我表哥他们单位一年二十天年假，酸了
      打工人打工魂
      周一综合症犯了
      假期过得也太快了吧
      楼上会议室新换的椅子坐着挺得劲
      我妈退休前在厂里管了三十年考勤，到现在还天天早上六点准时醒
      终于把发票都理完了，累瘫
      老板今天心情不错的样子
      昨晚加班回去路上月亮贼圆
      病好了，又是一条好汉
      我室友天天居家办公，睡衣都没换过
      物价涨得比工资快多了
      食堂今天的红烧肉巴适得很
      新来的小姑娘干活挺麻利
      这个月忙得脚打后脑勺
      刚才开会差点睡着
      小王休假回来晒得跟炭似的，还给大家带了一堆鲜花饼，怪好吃的
      发薪日是我一个月里最快乐的一天
      今朝地铁挤煞特了
      今日返工好攰啊
      我对象是做HR的，天天面试面到嗓子哑
      以前那家公司报销要贴一下午票，想想都头大
      摸鱼一时爽
      年会抽奖我又是陪跑
      又是被ppt支配的一天
      孩子烧退了，总算松口气
      放假在家带娃比上班还累
      听说隔壁厂今年效益不咋地
      今天踩点到的，好险
      出差住的那家酒店早饭还行
      办公室绿萝长得真快
      我爸当年请一天假都舍不得
      下午的评审居然一遍过
      邻居在银行上班，说他们天天开晨会喊口号，听着就累人
      这班味是越来越重了
      行李都收拾好了，就盼着放假
      那条通知写得还挺有文采
      夜班上久了白天看啥都晃眼
      钱难挣啊
      刚跟客户吃完饭，撑得慌
      大家都走了，整层楼好安静
      我们组氛围其实蛮好的
      师傅干了一辈子钳工，手是真稳
      在家干活猫老踩键盘
      今年一次病都没生过，我可真行
      闺蜜跳槽涨薪了，替她高兴
      项目上线那晚大家都挺拼
      空调吹得我头发都乱了
      新打卡机长得像个微波炉
      早上那杯咖啡救了我的命
      去年春节堵在高速上十个钟头，一家人在车里啃面包，现在想想还挺逗
      今天效率出奇地高
      领导讲话又超时了，老传统
      同事们都在聊假期去哪玩
      奖金早花没了哈哈哈
      這禮拜真的有夠漫長
      我姐夫他们单位年假多得休不完
      刚才那间会议室跟蒸笼似的
      娃班上一半人都感冒了
      工资刚到手就没了哈哈
      这回咱们组真给力
      刚从三亚回来晒成炭了
      我老婆公司改成上四休三了
      今早地铁挤成相片
      我爸在厂里倒了三十年夜班，从来没听他抱怨过一句排班的事
      这会开得真没营养
      有人带了喜糖来
      昨天那个出租车师傅特能聊
      家里安静的时候效率就是高
      邻居家孩子考上公务员了
      这周身体比上周好多了
      以前那家厂发工资还是给现金的
      新来的领导人还行
      出差那家酒店早饭挺不错
      一晃都快年底了
      室友裸辞去大理了，天天在朋友圈晒洱海，我在工位上啃面包
      难得办公室人这么齐
      请假那事我跟王姐说好了，没事了
      今天第三杯咖啡了
      昨晚散伙饭吃得挺开心
      这个表格真要命
      饿死我了
      困死了，想喝咖啡
      今天热死了
      周一真烦
      今天好累啊
      这周挺忙的，还好快周五了
      早上堵车堵到怀疑人生
      我们经理人很好，帮了我很多
      这个deadline太狠了哈哈
      笑死我了
      会太多了，有点无聊
      食堂的菜难吃死了
      我们组氛围很好
      反骚扰培训我已经学完了
      消防演习挺顺利的
      忙是忙，不过还行
      这天气真让人郁闷
      老板这周休假
      被自己蠢哭了
      这个需求快把我整疯了
      这破表格看得我头都大了
      网慢得要命
      周一真是折磨
      这个会无聊死了
      今天堵车堵到崩溃
      经理说没问题
      领导今天请大家喝奶茶
      主管让我来问问你
      我同事这周去培训了
      今天有点累
      下雨天心情一般
      今天心情不太好，没睡够
      热死了今天
      销售部这个月杀疯了
      邮件多到爆炸
      食堂的菜难吃哭了
      反骚扰课程我学完了
      安全考试我过了
      这周挺忙的，不过还行
      下午要汇报，有点紧张
      我们经理人挺好的
      上个月健身把肩膀拉伤了
      早上刮胡子划破了
      跑完马拉松腿都废了
      昨晚没睡好，邻居太吵
      孩子闹了一整夜
      下飞机累瘫了
      上线有点压力，不过问题不大
      周末想放松一下
      手机没电了
      服务又挂了
      我把那个进程杀掉了
      真想赶紧把这份报告结束掉
      这天气热得受不了
      被邮件淹没了
      这周忙得要死
      冻死我了
      我怕坐飞机
      我怕记错日期了
      担心明天会下雨
      不好意思，是我弄错了
      是领导跟我说的
      经理叫我来问一下
      主管让我确认一下
      老板让我查一下
      领导周五就要
      组长最近不在
      经理老是忘了点审批
      经理还没回我消息
      同事吃饭时提到的
      同事借走了我的充电器
      有人把杯子落在我桌上了
      客户今天有点不耐烦
      供应商重开了发票
      供应商给我们打了折
      审计下周过来
      今天上午搞了消防演练
      我老婆怀孕了
      我六月结婚
      我爸住院做个小手术
      我下个月就五十了
      发票上的地址打错了一个字
      供应商数量开错了，正在重开
      采购单少填了成本中心
      客户付款晚了几天
      发票税号看不清
      折扣已经算在发票里了
      我表格里的数还没对上
      合同在法务那边审
      同事辞职了，下个月走
      有位同事周五退休
      我们经理升职了
      来了个新总监
      开这个会总有人迟到
      我经理今天出差
    `,
    pl: `
      sam już zarezerwowałem salę
      spotkanie poszło świetnie
      urlop byl cudowny
      kolega miał wolny piątek rok temu
      już to rozliczyłam wczoraj
      wypłata przyszła, wszystko się zgadza
      ta nowa salka jest bardzo ladna
      w zeszłym roku dużo chorowałem
      lubię pracować z domu
      szef juz mi wszystko zatwierdzil
      hotel na delegacji był całkiem w porządku
      dziś w biurze jest spokojnie
      wrocilam z wakacji opalona
      retro trochę się przeciągnęło ale było warto
      zwrot doszedł szybciej niż myślałem
      u nas w zespole wszyscy lubia dlugie weekendy
      obiad z klientem był smaczny
      kiedyś odbijaliśmy się na papierze
      projekt dal nam w kosc
      kadry bardzo miło mnie obsłużyły
      moja siostra ma w pracy 30 dni urlopu
      ten meeting mogl byc mailem
      czytałam już to ogłoszenie, ciekawe
      dobrze że już po audycie
      dawno nie mialem tylu spotkan co wczoraj
      taksówkarz był strasznie gadatliwy
      już jestem zdrowa i czuję się super
      prezentacja sie podobala
      tydzień zleciał błyskawicznie
      salę odwołała już asystentka
      daily ciągnęło się w nieskończoność
      fotele w konferencyjnej sa mega wygodne
      na podsumowaniu nikt się nie odezwał
      jakoś upchnęliśmy się w tej małej salce
      pol zycia spedzam na spotkaniach
      ktoś przyniósł pączki na planowanie
      klient był zachwycony demem
      na all handsie byly tlumy
      nasze one on one dużo mi dało
      całe wolne malowałem płot
      dwa tygodnie odpoczynku postawiły mnie na nogi
      Halina przyslala pocztowke z urlopu
      aż nie wierzę że już po wakacjach
      mój tata nigdy nie brał wolnego
      przez caly urlop lalo
      nie mogę się doczekać swojego wyjazdu
      pensja idzie w całości na czynsz
      po wyplacie kupilam sobie buty
      premia była miłą niespodzianką
      w pierwszej pracy płacili mi gotówką
      kasa nigdy nie starcza do pierwszego
      jestem zadowolony z zarobków
      portfel mam wypchany starymi paragonami
      ksiegowosc tym razem sie uwinela
      rozliczenia to moje najmniej ulubione zajęcie
      ta kolacja zespołowa była warta każdej złotówki
      ostatecznie rachunek zaplacil klient
      w starej firmie delegacje szły na papierze
      na kickoffie było dużo śmiechu
      spotaknie bylo krotsze niz myslalam
      ale dzisiaj mlyn na hali
      Kaśka wróciła z urlopu opalona jak czekolada
      wyplata przyszla i juz jej nie ma
      ten call mógł być mailem
      pol biura kicha, taki sezon
      szwagier robi w Niemczech na budowie i mowi ze tam placa co tydzien a urlopu maja ze trzydziesci dni
      w zeszłym roku na L4 obejrzałem wszystkie sezony Rancza
      nocki mnie wykanczaja
      nowa salka pachnie jeszcze farbą
      moja zona ma home office caly tydzien i kot jest zachwycony
      Byliśmy w sierpniu nad Bałtykiem, lało dziesięć dni, paragony grozy na każdym kroku, a i tak było super
      brygadzista ma dzis dobry humor
      spotkanie się przeciągnęło, ale przynajmniej były pączki
      dobrze ze juz piateczek
      po urlopie człowiek potrzebuje drugiego urlopu
      kiedys sie podbijalo tekturowe karty i tez bylo dobrze
      sąsiad dostał trzynastkę i kupił sobie kosiarkę
      na szczescie juz wyzdrowialam
      hotel w delegacji miał genialne śniadania
      moj brat jest kadrowym w urzedzie i ciagle narzeka
      W poprzedniej firmie o salki była wieczna wojna, ludzie przyklejali karteczki na drzwiach i kłócili się na korytarzu
      kawa z automatu jak zwykle lura
      Marek świetnie poprowadził to demo
      wszystko drozeje a pensja stoi, takie zycie
      lubię pracować z biura, jak jest pusto
      ledwo zdazylem dzis na zakladowy autobus
      zwrot za taksówkę doszedł, miło
      corka dostala pierwsza wyplate w zyciu i chodzi dumna jak paw
      integracja wyszła lepiej niż myślałam
      u kolezanki w korpo maja nielimitowany urlop a i tak nikt go nie bierze bo wszyscy sie boja
      głowa mi paruje od tych exceli
      z tym projektem to byla niezla jazda
      już się cieszę na te Mazury
      tesc cale zycie na kopalni i ani dnia chorobowego
      mamy naprawdę zgraną brygadę
      prezes ladnie mowil na townhallu
      Wczoraj na zdalnej dziecko wlazło mi w kadr podczas prezentacji dla klienta i wszyscy mieli ubaw
      poniedzialki powinny byc zakazane
      portfel mam gruby, szkoda że od paragonów
      ta grypa w tym roku podobno paskudna
      Zenek odlicza dni do emerytury na centymetrze krawieckim
      calkiem sprawnie poszlo to zamkniecie miesiaca
      pani z kadr była bardzo miła
      korki dzis byly masakryczne
      mój chłopak robi na trzy zmiany, więc widujemy się głównie w drzwiach
      za premie kupilem sobie wedke
      święta, święta i po świętach
      cicho tu jak wszyscy na wakacjach
      kuzynka jest stewardesą i z samych diet odłożyła na samochód
      czytalem ten nowy regulamin do poduszki, usypia idealnie
      Nie ma to jak wrócić po dwóch tygodniach wolnego i zastać osiemset maili oraz uschniętego kwiatka
      robota nie zajac
      dzień pełen meetingów, a roboty nie ubyło
      mlody z magazynu szybko sie uczy
      mama mówi, że za dużo pracuję
      fajnie bylo wczoraj na obiedzie z klientem
      widok z konferencyjnej na dwunastym robi wrażenie
      kumpel rzucil etat i hoduje alpaki
      czy się stoi, czy się leży, jak mawiał dziadek
      jakos zleciala ta dniowka
      szwagier ma tyle urlopu że nie wie co z nim robić
      w tej salce było dziś jak w saunie
      pół klasy mojej córki leży z grypą
      wypłata przyszła i już jej nie ma xd
      zespół dał radę w tym sprincie
      wróciłam z Krety i opalenizna już schodzi
      u żony w firmie wprowadzili czterodniowy tydzień
      ale rano była masakra na mieście
      ojciec trzydzieści lat robił nocki w hucie i ani razu nie słyszałem żeby narzekał na grafik
      to spotkanie mogło być mailem
      ktoś przyniósł pączki
      taksówkarz opowiedział mi całe swoje życie
      w domu jak jest cicho to robota sama idzie
      sąsiad dostał pracę w urzędzie
      czuję się dużo lepiej niż tydzień temu
      w starej robocie płacili nam w kopercie
      nowy kierownik wydaje się spoko
      śniadanie w hotelu było całkiem niezłe
      nie wierzę że to już prawie grudzień
      współlokatorka rzuciła etat i pojechała w świat, codziennie wysyła zdjęcia z plaży a ja jem kanapkę przy biurku
      czynsz zjada teraz wszystko
      miło widzieć pełne biuro
      z tym urlopem już się dogadałam z Iwoną, jest ok
      czwarta kawa a nie ma południa
      fajnie było wczoraj na pożegnaniu Staszka
      ten arkusz mnie wykończy haha
      umieram z głodu
      zabiłbym za kawę
      poniedziałki są najgorsze
      ale długi dzień
      trochę jestem dziś zmęczony
      ciężki tydzień, dobrze że zaraz piątek
      korki rano to był koszmar
      moja kierowniczka jest super, bardzo mi pomogła
      ten deadline to masakra xd
      umarłem ze śmiechu
      nudzą mnie te spotkania
      zupa w stołówce to zbrodnia
      mam fajny zespół
      skończyłam szkolenie antymobbingowe
      próbna ewakuacja poszła sprawnie
      dużo roboty ale daję radę
      ta pogoda dobija
      szef jest w tym tygodniu na urlopie
      padam z nóg po siłowni
      ten deadline mnie wykończy haha
      ta tabelka doprowadza mnie do szaleństwa
      wifi tak wolne, że można oszaleć
      umieram bez kawy
      poniedziałki to tortura
      na tym spotkaniu zanudziłem się na śmierć
      korki dziś to masakra
      szef powiedział, że w porządku
      kierowniczka przyniosła dziś ciasto
      lider kazał mi ciebie zapytać
      kolega jest w tym tygodniu na kursie
      trochę jestem dziś zmęczona
      mam kiepski humor, bo pada
      zamarzam na śmierć, co za zima
      sprzedaż w tym miesiącu wymiata
      moja skrzynka to koszmar
      skończyłam kurs antymobbingowy
      zdałem test z BHP
      dużo roboty, ale damy radę
      trochę się stresuję prezentacją
      moja szefowa jest super
      miesiąc temu uszkodziłem bark na siłowni
      zaciąłem się rano przy goleniu
      po maratonie nie czuję nóg
      źle spałam, sąsiedzi mieli imprezę
      dziecko nie dało nam spać całą noc
      padam po tym locie
      stresuję się wdrożeniem, ale będzie dobrze
      w weekend chcę się odstresować
      padł mi telefon
      bateria mi umiera
      serwer znowu zdechł
      zabiłem ten stary proces
      chcę już skończyć z tym raportem
      nie wytrzymam tego upału
      tonę w mailach
      w tym tygodniu jestem zawalony robotą
      ten mróz nas wykończy
      śmiertelnie się wynudziłam
      można tu zamarznąć na śmierć
      boję się latać
      boję się, że pomyliłem datę
      martwię się, że będzie padać
      przepraszam, to mój błąd
      szef mi o tym powiedział
      kierowniczka mnie tu przysłała
      przełożony chce to na piątek
      lidera teraz nie ma
      szef ciągle zapomina kliknąć
      kierownik jeszcze nie odpisał
      kolega wspomniał o tym przy obiedzie
      koleżanka pożyczyła moją ładowarkę
      ktoś zostawił kubek na moim biurku
      klient był trochę marudny
      dostawca przysłał korektę faktury
      dostawca dał nam rabat
      audytorzy przychodzą w przyszłym tygodniu
      rano była próbna ewakuacja
      żona jest w ciąży
      w czerwcu biorę ślub
      tata jest w szpitalu na drobnym zabiegu
      za miesiąc kończę pięćdziesiąt lat
      na fakturze jest literówka w adresie
      dostawca pomylił ilość i wystawi korektę
      na zamówieniu brakuje centrum kosztów
      klient zapłacił fakturę po terminie
      NIP na paragonie jest nieczytelny
      liczby w moim arkuszu jeszcze się nie zgadzają
      umowa jest u prawników
      kolega złożył wypowiedzenie i odchodzi za miesiąc
      koleżanka w piątek idzie na emeryturę
      nasz kierownik awansował
      mamy nowego dyrektora
      na to spotkanie wszyscy się zawsze spóźniają
      ten tydzień mnie dobija, tyle spotkań
    `,
  },
};
