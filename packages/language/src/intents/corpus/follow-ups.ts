import type { Localized } from '@atrium/contracts';

/** What people say of something that was just shown or done. */
export const FOLLOW_UPS: Record<string, Localized> = {
  '@amend': {
    en: `
      make it 4pm
      actually thursday
      move it to 11
      push it back half an hour
      an hour later
      30 min longer
      for 6 people
      with a screen
      invite Olivia too
      it was 45 not 40
      make it weekly
      only the morning
      and last month?
      the month before
      what about friday
      next week?
      same for March
      sorry i meant tomorrow
      no, the 12th
      can we do 2:30 instead
      a bit earlier
      until 5
      just the afternoon
      in euros
      that should be pounds
      change it to monday
      make that two days
      through wednesday
      start at 9 rather than 10
      shorter, 45 mins
      a bigger one
      in Cedar instead
      how about warsaw
      and for 2024?
      what about Jerome
      without Stella
      call it quarterly planning
      make it private
      unpaid actually
      it was yesterday not today
      wrong date, it's the 8th
      oops, 27.50
      there'll be nine of us
      needs a whiteboard as well
      every other week
      extend it by a day
      bring it forward to 10
      and tomorrow?
      how about the week after
      the year before that
      only the pending ones
      just the approved ones
      put it under travel
      pm not am
      half day only
      actualy make it tuesday
      Sorry, could you change that to the 21st?
      shift it by 15 minutes
      end it at noon
      let's say 3 instead
      try 4 o'clock
      and in shanghai?
      now for january
      from the 5th instead
      miles not km
      add a note saying it's urgent
      switch it to the other day, friday
      no wait, 6:15
      keep it going until june
      go back one more month
      better make that half past two
      scratch tuesday, wednesday
      knock ten minutes off
      bump it up to 14 people
      we're down to three now
      sorry typo, 86
      it's in zloty
      the total came to 112.40
      can it run till quarter past
      a day sooner
      one week further out
      kick it to the following monday
      same time, different day: the 23rd
      first thing in the morning instead
      after lunch would be better
      trim it to an hour
      double the length
      include the friday
      leave out the 9th
      finish on thursday rather
      loop in Gwen
      take Tobias off it
      rename it to design crit
      swap to Maple
      somewhere with video
      lose the projector
      fortnightly please
      just mondays and wednesdays
      stop after six weeks
      count it as sick
      that's meals, not supplies
      the vendor was staples
      tag it to project Lyra
      it was more like 62 km
      i left at 6 not 5
      and the quarter before?
      ok and april
      now year to date
      what about the new york office
      and for Hannah?
      same but for last summer
      only rejected
      narrow it to this week
      how about two days later
      anything later than that?
      my bad, next month
      correction: 8:50
      mkae it 5 people
      Would it be possible to begin at 1 instead?
      hmm, noon works better
      no wait the 15th
      sorry fat fingers, 46 not 64
      hang on, i was looking at the wrong month on the calendar, it should be the 3rd of june
      make that half three
      nah wednesday's better
      *tuesday
      in pounds not dollars
      my bad, there'll be eight of us
      not Atlas, the Cedar one
      just the morning though
      i meant next week not this
      just found the receipt and it actually says 31.20 with the tip, so use that
      till friday instead
      sry typo 120km
      an hour earlier pls
      no no, unpaid
      wrong Sam, i mean Sam Okafor
      pardon, i wanted to say october
      Jen just messaged that she can't do two o'clock, so go with four
      same but for warsaw
      that should be under meals
      scratch the 9th, 10th
      let it be Kestrel
      use Driftwood instead
      hmm no, the Marlin room, it has a proper screen
      can we have Foxglove rather than that one
      that one's always freezing, put us in Saffron
      swap it for Obsidian pls
      same time but in Larkspur
      oh wait the client uses a wheelchair so it had better be Tamarind on the ground floor
      nah go with Pelican
      i'd sooner have Quartz tbh
      wrong room, i meant Bluebell
      Nimbus would suit us better
      try Halcyon then
      stick it in Copperfield, nearer my desk
      not Osprey, Heron
      use room Zephyr for that
      let it be unpaid
      use my personal days for it
      sorry that should go down as sick, not holiday
      make it annual leave, i've got plenty left after all
      erm can it be compassionate instead, it's for a funeral
      take it out of my lieu time rather
      wrong type, it's parental
      on second thoughts do it without pay so i keep my days for the summer
      class it as vacation pls
      no no, carers leave
      just the morning actually, dentist won't take long
      only a half day then
      let it be 64
      hang on, receipt says 38.20
      forgot the tip so make that 57
      my bad, it was in euros
      fat fingers, 120 not 1200
      bump it to 85, there was a booking fee on top
      knock a fiver off, the beer was mine
      use 212.40 as the total
      just looked at my bank app and what actually went out was 93.75 so put that
      ah it's pounds not dollars
      round it down to 40
      checked the odometer, it was 146 km
      double the distance, i drove back too
      that belongs under meals really
      put it as training rather than software
      the description should say client workshop
      let it be 4pm
      half ten would be better, school run
      ugh i clash with standup, go for 11
      push it an hour, Nadia's train is late
      bit earlier, say 8:45
      pm obviously, not am
      use 14:30
      ok so apparently the others can't do before lunch, make it two o'clock
      scratch the 9, quarter past
      can it start at noon instead
      bring that forward by thirty mins
      sorry i actually left at 17:40
      come to think of it i was in by five to eight
      i meant warsaw time
      make it 90 minutes, lots to get through
      half an hour is plenty
      we won't need that long, 20 min
      let it run till five
      better give it two hours, these always overrun
      hmm shorten that to 45
      let it be three days
      oh and have it end on the 19th, not the 18th
      one week rather than two, sorry
      well since the flight lands so late make it through tuesday
      um start from the 6th
      let it be wednesday then
      whoops i was looking at the wrong month, june
      not this friday, the one after
      tomorrow i mean, brain's not awake
      the plumber just rang to change his day so make that thursday please
      use the 23rd
      right, no, it happened on monday
      soz meant yesterday
      acutally the 12th
      same thing but a week later if poss
      we'll be nine now, two more are joining
      only three of us in the end so a smaller one will do
      call it budget sync instead
      change the title to Q3 retro, looks tidier
      reword that to say the lift is out until noon
      just to my team though, not the whole floor
      wrong Daniel, i meant Daniel Okafor
      make it Priscilla, Tom's away too
      fortnightly would be enough actually
      yeah almost, only the reason should be doctor's appointment
      all fine except the amount, that's 76
    `,
    zh: `
      改成四点
      还是周四吧
      挪到下午
      往后推半小时
      晚一个钟头
      再长30分钟
      6个人
      要带屏幕的
      把小柳也叫上
      是45不是40
      改成每周
      只要上午
      那上个月呢
      再前一个月
      周五呢
      下周？
      三月的也看看
      不对，是明天
      提前一刻钟
      换间大的
      到五点结束
      半天就够了
      说错了，是下周二
      金额应该是128
      是美元
      日期写成昨天
      去年的呢
      华沙那边呢
      换成Birch
      别叫柴进了
      标题写周会
      缩到一小时
      多延一天
      少一天吧
      从周三开始
      到月底为止
      两周一次
      人数变成十个了
      还得有白板
      设成私密
      算餐饮类
      备注写家里有事
      其实是九点十分
      早点行不行
      十点半怎么样
      那后天呢
      换成全天
      改3pm
      change到周一
      改weekly吧
      那Q2呢
      改成禮拜三
      那上個月呢
      延後一小時
      改道五点
      换成名天
      哦不，下下周
      不是今天，是前天
      时间不变，换一天，21号
      按病假算
      整体顺延一天
      看全年的
      只看没批的
      八月份的呢
      如果是两点呢
      等下，应该是80公里
      往前挪挪
      那她呢
      四点太晚了，三点
      打错了，两百六
      还是两点半好了
      周二不行，周三
      减掉十分钟
      加到14个人
      现在只剩仨人了
      手误，86
      币种是兹罗提
      总共其实112块4
      能到一刻再结束吗
      早一天
      再往后一个礼拜
      时间照旧，日子换23号
      放到一大早
      午饭后更合适
      压缩成四十分钟
      时长翻倍
      把周五也包含进去
      9号除外
      周四收尾
      拉上老韩
      把小孟去掉
      名字换成设计评审
      换去Maple
      要能视频的
      投影不用了
      隔周吧
      只排周一和周三
      六周后停
      按无薪的算
      这是交通不是办公用品
      商家是京东
      挂到Lyra项目下
      差不多62公里才对
      我是六点走的不是五点
      上上个季度呢
      行，那四月
      今年到现在的呢
      纽约办公室的呢
      那邱静呢
      换成去年夏天的
      只要被驳回的
      范围缩到本周
      晚两天呢
      有没有再晚些的
      口误，下个月
      更正：8点50
      delay半个钟
      人數改五位
      该成一点开始
      麻烦调到中午可以吗
      不对，是周四
      说错了，金额是86
      改成下午吧
      啊不是明天，后天
      哎呀手滑了，应该是三百二不是二百三
      换成四点
      唔系，系礼拜五
      搞错咯，是八个人
      等下，我刚看了眼日历，那天是周六，那就改成下周一
      还是Maple那间吧
      打错字了 15号
      sorry是美元
      时间再晚半小时
      不是年假，算病假
      整岔了，是上个月的
      日期往前一天
      更正：128.5
      啊我講錯了，是十點半
      人名不对，是李明不是黎明
      刚翻了下发票，其实是九十二块，按这个来
      结束那天写到周三
      那就听澜吧
      用望岳那间
      嗯不对，要栖霞厅，那边有大屏
      能不能换成竹里馆
      那间太冷了，给我们放到沐阳
      改到星河厅哈
      时间不变，房间换云杉
      哦等下，客户腿脚不方便，还是放一楼的临溪比较好
      算了还是用白鹭吧
      说实话我更想要青岚
      房间说错了，是揽月
      观海更合适些
      那试试松涛
      挪去Orion，离我工位近
      不是梧桐，是银杏
      就用知行室好了
      那就算无薪的吧
      用调休抵
      不好意思，这个应该算病假不是年假
      还是走年假吧，反正还剩不少
      呃能改成丧假吗，是家里老人的事
      从我的加班时长里扣好了
      类型选错了，是陪产假
      想了想还是按事假来，年假我想留到过年回老家用
      假别换婚假
      不不，育儿假
      其实只要上午就行，看牙很快
      那半天好了
      就按64算
      等等，发票上是382
      漏了过路费，改成157
      我的锅，币种是欧元
      手滑了，120不是1200
      调到85吧，还有个服务费
      减掉二十，啤酒是我自己喝的
      总数用212.4
      刚翻了下支付宝记录，实际扣的是九十三块七，按这个填
      啊是港币不是人民币
      抹个零写四百
      看了下里程表，是146公里
      公里数翻倍，我是开的来回
      这个其实该归餐费
      类别放培训，别放软件
      事由写成客户拜访
      那就下午四点吧
      十点半好点，我得先送娃
      哎呀跟晨会撞了，换11点
      往后推一小时，小周高铁晚点
      再早点，八点三刻
      当然是晚上七点不是早上
      用14:30
      是这样，他们几个午饭前都没空，那改两点整吧
      九点不行，九点一刻
      能从中午开始不
      提前半个钟
      抱歉我其实是五点四十走的
      仔细一想我七点五十五就到了
      我说的是华沙时间
      改一个半小时，内容比较多
      半小时就够了
      用不了那么久，20分钟
      让它到五点结束
      还是给俩小时吧，每次都拖堂
      嗯缩到45分钟
      那就三天吧
      哦对截止写19号，不是18号
      一周就好，不要两周了
      飞机落地太晚了，干脆到周二为止
      呃从6号起算
      那就礼拜三呗
      晕，看错月份了，是六月
      不是这周五，是下下周五
      我是说明天，没睡醒
      师傅刚来电话说改天上门，那麻烦换成周四
      日期用23号
      哦不，那是周一的事
      打错了是昨天
      该成12号
      别的不动，整体晚一周
      现在是九个人了，又来俩
      最后就三个人，小点的就行
      名字叫预算对齐会吧
      标题改Q3复盘，看着清楚
      措辞换一下，说电梯中午前停用
      只发我们组就行，别发整层
      不是那个张伟，是财务的张伟
      换成刘芳吧，老陈那几天也不在
      其实隔周一次就够
      差不多，就是原因要写去医院复查
      其他都对，金额应该是76
    `,
    pl: `
      zmień na 16
      jednak czwartek
      przesun to na 4
      pół godziny później
      o godzinę wcześniej
      30 min dluzej
      na 6 osób
      z ekranem
      zaproś też Olę
      to było 45 a nie 40
      niech bedzie co tydzien
      tylko rano
      a w zeszłym miesiącu?
      miesiac wczesniej
      a piątek?
      a w przyszlym tygodniu
      to samo dla marca
      sorry, chodziło mi o wtorek
      do 17 a nie do 16
      wróć, od środy
      daj na jutro
      raczej po poludniu
      w euro nie w złotówkach
      będzie nas jednak dziesięcioro
      bez Tomka
      krócej, kwadrans wystarczy
      a za 2023?
      a dla Szanghaju
      a u Marysi?
      pomylka, 12go
      zrób z tego cały dzień
      wydłuż do piątku
      o dzien krocej
      lepiej o 9:30
      coś większego
      i zeby byl rzutnik
      nazwij to przegląd kwartalny
      ustaw jako prywatne
      data wczorajsza
      kwota 128,50
      a pojutrze jak
      nie ten poniedziałek, następny
      przerzuc na za tydzien
      zmein na 11
      make it 15:00
      co dwa tygodnie zamiast co tydzień
      tylko połówka
      a rok temu
      a wczoraj?
      dopisz ze to z klientem
      zamiast tego Birch
      może być trochę później, koło 13
      zle wpisalam, mialo byc 8:15
      jeszcze z tablicą
      a dla całej firmy?
      ogranicz do lipca
      przeciagnij to do 18
      ups, nie maj tylko czerwiec
      podepnij to pod Oriona
      a jak to wygląda w grudniu
      niech sie konczy w poludnie
      poprzedni kwartał
      a next week?
      dorzuć do tego Gracjana
      zacznijmy kwadrans szybciej
      w tym samym czasie ale w srode
      popraw na 200
      nie, na dzisiaj
      do konca miesiaca
      czy dałoby się to przełożyć na 14:30
      to już lepiej wpół do trzeciej
      wtorek odpada, środa
      utnij dziesiec minut
      podbij do 14 osób
      zostało nas troje
      literowka, 86
      to w koronach
      razem wyszło 112,40
      może potrwać do kwadrans po?
      dzien szybciej
      jeszcze tydzień dalej
      godzina ta sama, tylko 23go
      z samego rana jednak
      po obiedzie byloby lepiej
      skróć do godziny
      dwa razy dłużej
      z piątkiem włącznie
      z pominieciem dziewiatego
      koniec niech będzie w czwartek
      dopisz Jagodę
      wykreśl z tego Borysa
      tytul: przeglad makiet
      przenieś do Maple
      gdzieś z wideo
      rzutnik zbedny
      w co drugi wtorek
      same poniedziałki i środy
      zakoncz po szesciu tygodniach
      policz jako chorobowe
      to jedzenie, nie materiały
      sprzedawca to Empik
      pod projekt Lyra
      bardziej 62 km
      wyszłam o 18, nie o 17
      a dwa kwartaly wstecz?
      dobra, a kwiecień
      teraz od początku roku
      a biuro w Nowym Jorku
      a dla Eweliny?
      to samo ale za zeszle lato
      same odrzucone
      zawęź do tego tygodnia
      a dwa dni pozniej
      jest coś późniejszego?
      mój błąd, przyszły miesiąc
      poprawka: 8:50
      zrob z tego weekly
      zmnein na 5 osob
      Czy moglibyśmy zacząć jednak o trzynastej?
      hmm, południe bardziej pasuje
      nie, czwartek
      sorki, mialo byc 85 zl
      jednak na 15
      a nie czekaj, od wtorku
      wróć, 120 km
      tfu, marzec nie maj
      raczej dla ośmiu osób
      w euro a nie w zlotowkach
      Źle spojrzałam w kalendarz, chodziło mi oczywiście o ten następny piątek, nie najbliższy
      daj godzine pozniej
      literówka, 54,90
      tylko pol dnia
      zmień to na Cedar
      nie Kasia tylko Basia
      do 20-go jednak
      machnalem sie, wyszedlem o 17 a nie 16
      lepiej rano
      znaczy sie wczoraj
      niech będzie 45 minut zamiast godziny
      patrze teraz na paragon i tam jest jednak 212, popraw
      to samo, ale tydzień dalej
      ups zla data, 9.11
      niech będzie Pustułka
      użyj Bursztynowej
      hmm nie, sala Wydma, tam jest porządny ekran
      a da się Jarzębinę zamiast tej
      tam zawsze zimno, daj nas do Szafranu
      podmień na Granit pls
      ta sama godzina tylko w Ostródce
      a czekaj, klient jeździ na wózku więc lepiej Przystań bo jest na parterze
      e tam, bierzmy jednak Pelikana
      szczerze to wolę Kwarc
      nie ta sala, chodziło mi o Chabrową
      Nimbus by nam bardziej pasował
      to spróbuj w Połoninie
      wrzuć to do Latarni, mam bliżej
      nie Rybitwa tylko Czapla
      weź na to salkę Zefir
      niech będzie bezpłatny
      użyj na to opieki nad dzieckiem
      sorki to ma iść jako chorobowe a nie urlop
      daj jednak wypoczynkowy, sporo mi zostało
      yyy a może być okolicznościowy, bo to pogrzeb
      zrób z tego odbiór nadgodzin
      zły rodzaj, ma być ojcowski
      po namyśle wolę to bez wynagrodzenia żeby dni zostały mi na wakacje
      wpisz to raczej jako na żądanie
      nie nie, opiekuńczy
      w sumie tylko do południa, dentysta długo nie potrwa
      no to pół dnia
      niech będzie 64
      moment, na paragonie jest 38,20
      zapomniałem o napiwku więc daj 57
      mój błąd, to było w euro
      palec mi się omsknął, 120 a nie 1200
      podbij do 85, doszła opłata serwisowa
      odejmij dychę, piwo było moje
      użyj kwoty 212,40
      zerknęłam właśnie w apkę banku i faktycznie zeszło 93,75 więc tyle wpisz
      aj to złotówki nie dolary
      zaokrąglij w dół do czterech stów
      sprawdziłem licznik, wyszło 146 km
      policz dystans razy dwa, bo też wracałem
      to właściwie powinno być pod posiłkami
      kategoria szkolenia, nie oprogramowanie
      w opisie ma być warsztat u klienta
      niech będzie szesnasta
      lepiej wpół do jedenastej, odwożę dzieci
      kurczę gryzie mi się z daily, dawaj na 11
      przesuń to o godzinę, Natalii spóźnia się pociąg
      ciut wcześniej, powiedzmy 8:45
      wieczorem oczywiście, nie rano
      ustaw 14:30
      no więc okazuje się że reszta nie może przed obiadem, zróbmy o drugiej
      nie równo o 9, kwadrans po
      a może się zaczynać w południe
      pół godzinki szybciej jednak
      przepraszam, tak naprawdę wyszłam 17:40
      jak się zastanowię to byłem już za pięć ósma
      miałem na myśli czas nowojorski
      zrób półtorej godziny, dużo tematów
      pół godziny styknie
      aż tyle nie trzeba, 20 min
      niech trwa do piątej
      daj lepiej dwie godziny, zawsze się przeciąga
      hm utnij to do 45 minut
      niech będą trzy dni
      aha i koniec 19, nie 18
      tydzień zamiast dwóch, sorry
      skoro samolot ląduje tak późno to niech to będzie do wtorku włącznie
      eee licz od szóstego
      to niech już będzie środa
      ups patrzyłam na zły miesiąc, czerwiec
      nie ten piątek tylko kolejny
      znaczy jutro, jeszcze śpię
      hydraulik właśnie dzwonił że zmienia termin więc poproszę jednak czwartek
      przyjmij datę 23
      a nie, to było w poniedziałek
      tfu, wczoraj
      jendak 12go
      to samo tylko tydzień później jak można
      będzie nas dziewięcioro, doszły dwie osoby
      ostatecznie jest nas troje więc starczy mniejsza
      nazwij to raczej budżetówka
      tytuł zmień na retro Q3, ładniej wygląda
      przeredaguj że winda nie działa do południa
      ale tylko do mojego zespołu, nie do całego piętra
      nie ten Marek, chodzi o Marka Sobczaka
      niech będzie Patrycja, Tomka też wtedy nie ma
      właściwie co dwa tygodnie wystarczy
      prawie dobrze, tylko powód to wizyta u lekarza
      wszystko gra oprócz kwoty, ma być 76
    `,
  },
  '@add': {
    en: `
      and 25 for parking
      also friday
      another one at 5
      same again next week
      plus 12 for coffee
      one more on thursday
      and the 19th as well
      do another for tomorrow
      also 40 for the ride back
      add a second one at 3
      and monday too
      same thing for the 7th too
      i have another, 18.90
      repeat that for yesterday as well
      oh and 9 quid for lunch
      a further one for 60 euros
      likewise on wednesday
      need one in the afternoon as well
      anothr for tuesday
      ditto for the day after
      on top of that, $15 tip
      Could you do an additional one for 2 June?
      and again at 10 the next morning
      second one: 33 on the 4th
      and a 7.50 toll
      throw in tuesday as well
      plus the monday after
      there's also 22 from the same day
      i'll need a second at 4:30
      tack on another for the 28th
      one extra for next thursday
      same deal for the return, 31
      do friday the same way too
      duplicate it for november
      oh also 14 for breakfast
      another like that an hour after
      as well as the 2nd and 3rd
      next one is 56 dollars
      forgot one: 8 on sunday
      and a separate one for the evening
      copy that to wednesday too
      while you're at it, one for the 30th
      alos 19 for the bus
      Please add a matching one the week after.
      and the monday too
      oh and another one for 14 quid
      while you're at it, i found a second receipt in my pocket from the same day, 9.80
      same again next thursday
      plus one more on the 30th
      ditto for wednesday
      chuck in the 12th as well
      likewise for the return trip
      one more same like that for tomorrow
      nearly forgot, we need a second one in the afternoon because the group is being split in two
      n tuesday
      do that for the week after also
      and the same again on thursday
      do one for the 17th too
      plus 14 for parking
      oh there was also a coffee, 4.80
      monday as well while you're at it
      another one like that for the ride home, 22
      chuck in wednesday too, the builders are staying longer
      ditto next week
      i'll need Kestrel as well for the overflow
      one more at 4
      got a second receipt here for 31.60
      and tuesday, forgot that one too
      throw in the day after on top
      likewise for the 9th pls
      nearly forgot, the return leg was another 58 km
      same again in the afternoon
      as well as that, the 2nd of may
      since the school is shut both days could you add the friday too
      second night was 110, add that
      n thurs too
    `,
    zh: `
      还有停车费25
      周五也要
      五点再来一个
      下周同样再来一次
      再加一笔，60
      另外还有午饭48
      周二也一样
      回程也是553
      顺便把明天的也弄上
      照这个再来一份，日期换18号
      还有一张，32块
      下午也来一场
      加上下周一
      同样的，周四再弄一个
      对了昨天也是
      再add一个，10点的
      same，下周三也要
      還有一筆120
      週四也來一個
      在加一个三点的
      外加过路费15
      第二天也照此办理
      一模一样的下个月再来一遍
      还漏了一个，前天的90
      外带一笔7块5的过桥费
      捎上周二
      再下个周一也来一份
      同一天还有22
      四点半还需要第二个
      28号追加一个
      下周四多弄一个
      返程照样，31
      周五也照着办
      复制一份到十一月
      哦对还有早饭14
      隔一小时再排一个
      以及2号和3号
      下一笔56美元
      忘了一个，周日8块
      晚上单独再来一个
      copy一个到周三
      順手把30號也加上
      令外公交19
      麻烦后一周也补一个同样的
      周五也来一个
      再加一笔，58的
      哦对了差点忘了，第二天还有一趟，也是四十六，一起加上
      还有下周二
      听日都要
      同样的再整一份，20号
      另外那张120的也算上
      顺带把周四也弄了
      plus一个下午三点的
      照这样後天再一筆
      外加28号那天
      不止这个，还有个35块的
      周四也照样来一个
      17号也弄一下
      另外还有停车费14
      哦还有杯咖啡，28
      顺便把周一也加上
      回程再来一笔，46块
      周三也算上，装修还得多一天
      下周同上
      人坐不下，听澜也一起要了
      四点再加一场
      这儿还有张票，316的
      还有周二，那天也忘了
      后面那天也捎上
      9号同样操作
      差点忘了，返程另有58公里
      下午再来一个一样的
      除了这个再添个5月6号
      幼儿园两天都停课，所以周五麻烦也给我加一下
      第二晚是420，也加进去
      周五+1
    `,
    pl: `
      i jeszcze 25 za parking
      w piątek też
      jeszcze jedno o 17
      to samo za tydzien
      plus 18 zł za kawę
      i drugie takie na jutro
      a do tego poniedziałek
      dodaj kolejne na 60 zl
      i powrót, 42 zł
      oraz 14 marca
      jeszcze raz to samo tylko w czwartek dodatkowo
      mam tez drugi, na 33 euro
      następne: wtorek 10:00
      i jedno po poludniu
      dorzuc osobno srode
      również 2 i 3 czerwca
      one more na 12
      takie samo jeszcze na przyszły miesiąc
      aha i 80 km z soboty
      jescze jedno na rano
      powtórz to też dla 20go
      i kolejna godzina wieczorem, osobno
      zrob drugie identyczne
      no i jeszcze 15 zł z wczoraj
      i 7,50 za bramki
      dołóż też wtorek
      plus kolejny poniedzialek
      z tego samego dnia jest jeszcze 22
      potrzebne będzie drugie o 16:30
      dopisz nastepne na 28go
      jedno ekstra w przyszły czwartek
      z powrotem tak samo, 31
      piatek zrob analogicznie tez
      zduplikuj na listopad
      a, i 14 za śniadanie
      kolejne takie godzine po tym
      jak również 5 i 6
      następna pozycja 56 dolarów
      zapomniałem o jednym: 8 zł z niedzieli
      i oddzielne na wieczor
      copy tego też na środę
      przy okazji jedno na 30go
      jeszce 19 za autobus
      Poproszę dodatkowo takie samo tydzień później.
      i jeszcze piatek
      dorzuć też wtorek
      plus drugi paragon na 36 zl
      A, i skoro już przy tym jesteśmy, to samo zrób jeszcze na dwudziestego ósmego
      do tego kolejny za 15 euro
      no i środa też
      jeszcze jeden taki na 16:00
      oraz powrót, 52 zł
      dla Kamila tez
      tak samo w następnym tygodniu dodatkowo
      aha mam jeszcze jeden, 120
      poniedziałek również
      i to samo w czwartek
      na 17 też zrób
      plus 14 za parking
      o, była jeszcze kawa, 16 zł
      przy okazji poniedziałek również
      drugi taki za powrót, 42
      dorzuć środę, ekipa remontowa zostaje dłużej
      w przyszłym tygodniu tak samo
      Pustułkę też wezmę bo się nie pomieścimy
      jeszcze jedno o czwartej
      mam tu kolejny paragon na 31,60
      no i wtorek, wtedy też zapomniałem
      dołóż do tego następny dzień
      analogicznie dla 9go
      byłbym zapomniał, z powrotem dodatkowe 58 km
      i powtórka po południu
      oprócz tego 2 maja
      przedszkole jest zamknięte oba dni więc dopisz mi proszę także piątek
      druga noc 310, dolicz
      i czw tez
    `,
  },
  '@undo': {
    en: `
      cancel that
      undo
      scrap it
      delete it
      take it back
      that was a mistake
      don't need it after all
      revert that
      oops, undo that please
      remove what you just did
      withdraw it
      i didn't mean to do that
      roll it back
      get rid of it
      actually cancel it
      reverse the last thing
      ctrl z
      bin it
      scratch that, remove it
      changed my mind, pull it
      cancle it
      Sorry, please cancel what I just submitted.
      kill it
      put it back how it was
      that shouldn't have gone in
      call it off
      unsend
      void that one
      wait no, erase that
      retract that pls
      nope, take that off
      strike that from the system
      unbook it
      can you unsubmit that
      wrong, wipe it
      i hit confirm by accident, reverse it
      pull that back please
      trash the one you just made
      make it like it never happened
      back that out
      on second thought cancel
      ditch it
      axe that one
      that went through in error, remove
      undo undo undo
      yikes no, revoke it
      i regret that, delete
      go back to before that change
      udno that
      Kindly rescind the last action.
      whoops take that back
      oh no, i didn't mean to send that, i was only checking the dates, reverse it
      revert last action
      undoo
      that was a mistake, roll it back
      please make it like before
      my toddler got hold of the phone and pressed confirm, cancel what you just did
      scrub what i just submitted
      argh wrong, un-do that one
      scrap that
      axe it pls
      drop that one, sorry
      take that back
      nix it
      can it, plans changed
      chuck it out
      trash that last thing
      yank it before my boss sees
      pull that back
      revert
      scratch what you just did
      oops cancel
      void it
      junk that
      wipe it, my mistake
      get rid
      sack it off
      bin
      scrap
      withdraw pls
      oh no i didn't mean to send that, put everything back how it was
      strike that
      toss it, turns out Megan already did one
      unbook
    `,
    zh: `
      撤销
      取消刚才那个
      撤回
      删了吧
      弄错了，撤掉
      不需要了，取消吧
      刚才那步不算
      帮我恢复原样
      手滑了，快撤
      作废
      把它去掉
      我反悔了
      点错了能退回去吗
      刚提的那条收回
      还是不要了，删掉
      undo一下
      cancel掉吧
      rollback刚才的
      取消剛剛那個
      復原
      撤消上一步
      取销它
      当我没提交过，撤了
      退掉退掉
      不该提的，帮我拿回来
      麻烦撤销刚才的操作
      用不上了，把这个退了
      哎呀搞错了，取消
      回到改之前
      这条给我抹了
      不对，给我下掉
      从系统里划掉
      刚订的退了
      能反提交吗
      错了，清除
      误点了确认，倒回去
      把那个追回来
      刚建的扔了吧
      就当没发生过，删
      想了想还是取消
      这条废了
      砍掉它
      发错了，赶紧收回
      撤撤撤
      我后悔了，删除
      还原到上一步
      revert掉
      幫我撤銷剛才那筆
      撤会刚刚的
      烦请作废上一项操作
      撤销刚才那个
      哎呀弄错了，快撤回
      刚才那一步我不该点确认的，能不能给我恢复成原来的样子
      ctrl z
      头先嗰个唔算，还原
      手滑了，退回去
      刚提交的给我收回来
      后悔了，刚办的那个取消掉
      復原剛剛的動作
      整错咯，倒回去
      把你刚做的那下抹了
      撤了吧
      刚那个作废
      删掉删掉
      那条不要了，撤下来
      我收回
      把它毙了
      砍掉，计划有变
      刚提的扔了吧
      上一步不算
      干掉它
      趁领导没看到快撤
      给我追回来
      回滚
      还原
      把你刚做的抹了
      哎呀取消
      退了退了
      废了它
      销掉
      清掉吧，我弄错了
      拿掉
      刚订的那个黄了，退掉
      撤
      退回上一步
      麻烦撤消下
      完了我没想发出去的，快恢复成原来那样
      划掉那条
      去掉吧，原来小林已经弄过了
      反悔了，撤单
    `,
    pl: `
      anuluj to
      cofnij
      skasuj to
      usun to co zrobiles
      wycofaj to proszę
      to była pomyłka
      jednak tego nie potrzebuję
      undo
      odkrec to
      wywal to
      ojej nie, cofnij ostatnie
      rozmyśliłam się, odwołaj
      nie o to chodzilo, skasuj
      ctrl z
      przywróć jak było
      cofnji to
      to nie miało pójść
      weź to usuń
      kliknalem przez przypadek, wycofaj
      unieważnij
      jednak rezygnuję z tego
      cancel that
      odwolaj to ostatnie
      do kosza z tym
      da się to jeszcze cofnąć?
      niepotrzebnie to wyslalam, zabierz
      wróć do poprzedniego stanu
      zle, anuluj
      proszę anulować to, co przed chwilą zostało dodane
      wykreśl to jednak
      nie, zdejmij to
      wymaż to z systemu
      odbukuj
      da sie to odwyslac?
      błąd, wyczyść to
      niechcący zatwierdziłam, odwróć to
      sciagnij to z powrotem
      wyrzuć to co właśnie utworzyłeś
      zrób jakby tego nie było
      po namysle kasujemy
      ubij to
      poszło omyłkowo, zlikwiduj
      cofaj cofaj
      o nie, wycofuj
      żałuję, usuń
      wroc do wersji sprzed zmiany
      zrób rollback
      revertnij to
      anluuj ostatnie
      Uprzejmie proszę o wycofanie ostatniej operacji.
      odkręć to
      nie no, wycofaj co wlasnie zrobiles
      Ojej, kliknęłam za szybko, to w ogóle nie miało pójść, da się to cofnąć?
      cofka
      skasuj to ostatnie
      rollback prosze
      niepotrzebnie to wysłałem, zawróć
      odwroc ostatnia akcje
      weź to odklikaj z powrotem
      skasuj
      wycofaj, sorki
      cofam to
      olej to co wysłałeś, usuń
      odwołaj, plany się zmieniły
      wyrzuć to ostatnie
      ściągnij to zanim szef zobaczy
      weź to cofnij
      skreśl to co przed chwilą zrobiłeś
      ups anuluj
      wykasuj
      unieważnij to
      wywalaj
      wymaż, moja pomyłka
      pozbądź się tego
      skanceluj
      kasuj to
      wypieprz to
      wycofka
      o nie, wcale nie chciałam tego wysyłać, zrób żeby tego nie było
      zdejmij to
      wykreśl, okazuje się że Magda już to załatwiła
      odklikaj to
    `,
  },
  '@dismiss': {
    en: `
      never mind
      forget it
      leave it
      not now
      nvm
      no thanks
      don't bother
      skip it
      maybe later
      doesn't matter
      nah
      ignore me
      let's drop the subject
      i'll sort it myself
      none of those
      it's fine, leave things as they are
      eh, forget i asked
      no worries, drop it
      another time
      let it go
      not important
      park that for now
      i'm good actually
      neither, thanks
      disregard
      can't be bothered now
      let's move on
      nevermnd
      actually my boss just walked over and we sorted it in person, so leave it
      nah you're right mate, skip it
      leave it yaar
      no need
      forget i asked
      is not important anymore
      got to run to a meeting, we'll drop this for now
      meh, pass
      let's not
    `,
    zh: `
      算了
      没事了
      当我没说
      先不用
      回头再说
      不弄了
      就这样吧别管了
      下次吧
      暂时不需要
      先放着
      never mind啦
      不用麻煩了
      算啦算啦
      算勒
      我再想想
      不问了，跳过
      哎，当我没问
      没关系，不用管了
      改天吧
      罢了
      不重要
      这事先搁着
      其实不用了哈
      都不要，谢了
      忽略吧
      懒得弄了
      聊点别的
      算了唄
      先这样吧，我马上要去开会，这事回头再说
      拉倒吧
      唔使啦
      算球咯
      没事了没事了
      甭管了
      先不用好了
      蒜鸟蒜鸟
      不用继续了，pass
    `,
    pl: `
      nieważne
      zapomnij
      zostaw to
      nie teraz
      dobra, mniejsza z tym
      odpusc
      może później
      juz nic
      daj spokój
      never mind
      olej
      wrócę do tego kiedy indziej
      nie trzeba
      obejdzie sie
      pomińmy to
      niewazne, sama ogarne
      e, nie było pytania
      spoko, zostawmy
      innym razem
      pal licho
      to nieistotne
      odlozmy to
      w sumie to już nie
      żadne z tych
      zignoruj
      nie chce mi sie teraz
      zmieńmy temat
      mniejsza o to
      niewazne
      dobra, olej
      daj spokoj
      A wiesz co, szkoda zachodu, zajmę się tym kiedy indziej
      mniejsza z tym
      odpuść
      nie bylo tematu
      nvm, zostaw
      e tam, nie trzeba
      dzięki, obejdzie się
      zapomnij ze pytalem
    `,
  },
  '@pick': {
    en: `
      the first one
      take the second
      book that one
      the last one please
      the 3pm one
      open it
      that one
      number 2
      option three
      go with the top one
      the smaller one
      i'll have the earlier one
      the one on friday
      show me that one
      second from the bottom
      1st
      the latter
      let's do the later slot
      the one with the projector
      pick the biggest
      this one works
      either, take the first
      the $42 one
      the secnd one
      I'll go for the middle option, thank you.
      the most recent one
      the third please
      #4
      top of the list
      bottom one
      gimme the second
      the 10:30
      tuesday's one
      the cheaper one
      the oldest
      the former
      i choose the fourth
      that last option looks good
      the one for 8 people
      grab the earliest
      the larger of the two
      first is fine
      2nd pls
      the one you suggested
      the morning one suits me
      the one from march
      next to last
      yeah the one with the screen
      frist option
      Let us take the final one on the list.
      top one
      number 3 pls
      the morning one suits better because i've got the school run in the afternoon
      last in the list
      2nd
      i'll go with the bigger one
      option b
      that middle one'll do
      first one only
      hmm they both look fine but give me the one with the projector
      the earlier of the two
      bottom one ta
      the last of those
      i'll have the morning one
      go with the bigger of the two
      middle option looks good
      that first one you listed
      whichever is earliest
      the 42 euro one
      hmm the third i think, it's closest
    `,
    zh: `
      第一个
      就第二个吧
      订那个
      最后一个
      三点那个
      打开看看
      就它了
      这个
      选第三个
      要上面那条
      中间那个
      小的那间
      周四那条
      最早的那个
      2号
      倒数第二个
      用你推荐的
      前面那个就行
      点开第一条
      option 1吧
      要last那个
      選第二個
      就這間
      第一各
      86块那条
      麻烦选后者
      第三条吧
      4号那项
      列表头一个
      最底下的
      给我第二间
      十点半的
      周二的那个
      便宜的那笔
      最老的那条
      前者
      我挑第四个
      末尾那个看着不错
      能坐八人的那个
      抢最早的
      两个里大的那个
      头一个就行
      2nd
      你说的那个
      上午那场合适
      三月那张
      倒数第三条
      对，带屏幕的那个
      就選最後那項
      弟二个
      第二个
      就头一个吧
      最后那个
      要下午那档
      我看了下还是中间那个合适，离我们工位近，就它了
      选3
      要第一个啦唔该
      大的那间
      早点的那个要得
      金额小的那笔
      option B
      上面倒数第二條
      最上面那个
      最后一个吧
      3号选项
      我要上午那个
      两个里面大的那个
      第2
      中间的看着不错
      你列的头一个
      选B
      哪个最早就哪个
      带投影的那个
      最底下那条
      420块那笔
      后者
      嗯第三个吧，离得近
    `,
    pl: `
      pierwsza
      weź drugą
      tę poproszę
      ostatnia
      ta o 15
      otworz to
      ten
      numer 3
      opcja 2
      biorę pierwszą z brzegu
      zarezerwuj tę
      ta srodkowa
      ten na górze
      niech będzie ta mniejsza
      wybieram trzeci
      to z piatku
      przedostatni
      dawaj te pierwsza
      pokaż ten drugi
      o właśnie ta
      pierwsz
      ta wcześniejsza mi pasuje
      ten za 120 zl
      first one
      to na samym dole listy
      wejdz w ten najnowszy
      trzecią proszę
      nr 4
      z gory listy
      ta dolna
      dawaj dwójkę
      ta na 10:30
      wtorkowa
      ten tanszy
      najstarszy
      to pierwsze z wymienionych
      stawiam na czwartą
      końcowa wygląda dobrze
      ta na osiem osob
      łap najwcześniejszą
      większa z tych dwóch
      jedynka moze byc
      second one
      ta którą proponujesz
      poranna mi odpowiada
      ten marcowy
      trzeci od konca
      tak, ta z ekranem
      durga opcja
      Zdecyduję się na ostatnią pozycję.
      ta druga
      biorę pierwszą
      ostatnia z listy
      Niech będzie ta wcześniejsza, bo potem muszę lecieć na pociąg
      opcja 3
      ta większa
      dawaj te na 14
      środkowa pasuje
      numer dwa poprosze
      ten z góry
      chodzi o tę Annę z finansów
      ta z góry
      ostatnia z nich
      numer 3 poproszę
      biorę tę poranną
      2ga
      środkowa wygląda ok
      to pierwsze co podałeś
      opcja b
      ta która jest najwcześniej
      ta z rzutnikiem
      ten na samym dole
      ten za 42 zł
      to drugie
      hmm chyba trójka, najbliżej
    `,
  },
};
