import type { ToolExamples } from '@atrium/mcp-kit';

export const getLeaveBalanceExamples: ToolExamples = {
  examples: {
    en: [
      'How many days of leave do I have left?',
      'Show my leave balance',
      'How much vacation is remaining this year?',
      'What is my PTO balance?',
      'Do I have any days off left?',
      'How many holiday days have I used?',
      'What is my annual leave allowance for next year?',
      'How many sick days have I taken?',
      'How much time off can I still take?',
      'Check my unused vacation days',
      'Do I have enough leave available?',
      'How many days am I entitled to?',
      'How many days have I taken off so far?',
      'What is the total of my used time off?',
      'How much PTO have I earned and saved up?',
      'How many paid vacation days do I get?',
      'How long a holiday can I still take?',
      'My vacation day count',
      'How many hours of PTO do I have?',
      'How many personal days have I spent?',
      'How many days have I been off this year?',
      'How much leave can I request?',
    ],
    zh: [
      '我的年假还剩多少天？',
      '查一下假期余额',
      '今年还能休几天假',
      '剩余年假',
      '我今年用了多少天年假',
      '明年的年假额度是多少',
      '我还有假可以休吗',
      '今年请过几天病假',
      '还有多少假没休完',
      '我的年假够不够用',
      '看看可用的带薪假天数',
    ],
    pl: [
      'Ile mam jeszcze dni urlopu?',
      'Pokaż moje saldo urlopowe',
      'Ile urlopu zostało mi w tym roku?',
      'Jaki mam wymiar urlopu na przyszły rok?',
      'Ile dni wolnych mogę jeszcze wziąć?',
      'Ile urlopu już wykorzystałam?',
      'Czy mam jeszcze jakiś urlop do wykorzystania?',
      'Sprawdź stan mojego urlopu',
      'Ile dni byłem na zwolnieniu w tym roku?',
      'Pozostały i zaległy urlop wypoczynkowy',
      'Ile wolnego mi przysługuje?',
    ],
  },
  phrases: [
    {
      en: `
        how many days off do i have left
        pto balance
        what's my remaining holiday entitlement
        have i got enough leave for two weeks in japan
        how much vacation have i accrued
        days left?
        how many did i carry over from last year
        how many sick days have i used
        am i out of holiday
        check my annual leave allowance
        do i still have any vacation
        what's in my pto bank
        how much leave does Priya have left
        remaining a/l
        could you tell me how many days I have yet to take this year
        leave balence
        how much time off can i still book
        can i afford a week off in november, days wise
        total holiday used so far
        unused vacation days
        have i burned through all my pto
        number of days i've got to use up by december
        is my leave in the negative
        what's left once my pending days are counted
        how many hols have i got
        sick time available
        how much paid time off have i earned to date
        vacation days for 2026, how many do i have
        does Gareth have enough days for his trip
        i've lost track of how much leave is left
        show my time off totals by type
        is it 8 or 9 days i have remaining
        how many unpaid days have i taken this year
        where am i at with my holiday quota
        hw many vacaton days left
        would ten days put me over my allowance
        any leftover days from last year on my account
        my leave entitlement, used and available
        how much pto am i sitting on
        got any days to spare?
        what did my balance end up at in 2024
        tell me Noor's vacation balance
        how many more days can i take
        running low on leave i think, can you check
        how many personal days do i have
        vacation balance
        check pto
        time off remaining
        tell me how many vacation days i have
        i need to know how much pto i have left
        i'd like to know my time off balance
        what is the amount of vacation time i have
        what is the status of my pto balance
        how do i check my vacation balance
        what are the steps to see my remaining leave
        can you tell me how many days off i have used
        please give me my number of vacation days
        help me find out how much time off i've taken in total
        i want to see how much leave i have available
        do i have any pto left to use
        let me know how many holiday days remain for me
        what is the count of pto days i have spent
        how many hours of vacation have i saved up
        have i used any of my vacation days
        I wish to enquire about my remaining annual leave.
        how many days did i take off so far
        is there any vacation time left for me
        look up my unused time off
        how long a vacation can i take with the days i have
        how much paid leave have i built up
        how many days have i got left in the bank
        the wife wants to book three weeks in spain and i've no idea if i have enough holiday to cover it
        CL and EL balance
        leaves left?
        how much annual have i accrued
        got any pto left or did i burn it all
        sick days remaining for me
        how many of my days expire in december
        do i have enough for a fortnight off
        what's in my holiday pot
        how many vacation days i still have
        leav balnce
        after that week in june and the days i took when my son was ill, what am i down to
        am i in the red on leave
        how much did i carry over from last year
        AL remaining
        kindly share my available leave count
        hours of vacay i'm sitting on
        my boss keeps nagging me to use up my days before year end, how many are there actually
        have i used all my entitlement
        lieu days owed to me
        how many sickies have i got up my sleeve
        what will my balance be by august
        days off still to take
        can i afford five more days off this year
        how much holiday am i owed
        not booking anything yet, just want my remaining days
        i'm changing jobs in spring and want to work out the payout, how many untaken days do i have right now
        rest vacation of mine
        personal days, any left
        used vs remaining on my allowance
        how many leaves are pending in my account
        where do i stand on time off days
        is my pto at zero
        my unspent hols
      `,
      zh: `
        我还有几天年假
        假期余额
        今年的假用掉多少了
        年假还剩多少
        查下我的剩余休假天数
        去年结转过来几天
        我的假够不够去欧洲玩两周
        还有假可以请吗
        调休还剩几天
        病假额度我还有多少
        到现在攒了几天假了
        我今年一共有多少天年休
        leave balance查一下
        PTO还剩多少
        我的annual leave还有几天没用
        我還有幾天特休
        假期餘額幫我看看
        年价还有几天
        年假于额
        我是不是把假都休完了
        年底前我还得消耗掉几天
        我有多少假快过期了
        扣掉在审批的还能休几天
        手上还有几天假
        想连休八天，我余额够吗
        麻烦帮我查询一下本年度可用年假，谢谢
        王磊还剩几天年假
        我下属陈静今年的假用了多少
        看下Kevin的假期额度
        今年病假已经用了几天
        我账上还有假伐
        带薪假还能休多久
        未休年假天数
        2024年我剩了多少假没休
        假还多吗
        我年假是不是已经透支了
        各类假分别还剩多少
        上次休完以后还余几天
        我入职到现在累计了多少年假
        还剩半天还是一天假来着
        可休天数
        我的年假见底了没
        看看我的假期库存
        明年我名下有几天假可用
        已用和剩余的假各是多少
        查年假
        剩余假期
        告诉我我还有多少天假期
        我需要知道我的带薪假还剩多少
        我想了解我的休假余额
        我的可用假期是多少天
        我的年假余额是什么情况
        如何查询剩余年假
        查看假期余额的步骤是什么
        能告诉我已经休了多少天吗
        请给我未使用的假期天数
        我有没有剩下的休假时间
        本人欲查询年休假结余
        帮我算算我总共请了几天假
        請告訴我特休還能用幾天
        假还剩多少
        想带爸妈去趟新疆，少说得十天，先看看我手里的假够不够
        我的假是不是用光了
        调休还攒着几个小时
        年家还有几天
        我仲有几多日大假
        我还剩好多天假哦
        年假还有伐
        俺今年还能歇几天
        PTO还剩多少balance
        去年结转过来的我还有几天没用
        年底要清零了，我还有多少没休
        带薪病假我还有额度吗
        查下假期库存
        我的年假还够请一周不
        扣掉已经批的国庆那三天，我还余几天
        今年我年假用了多少剩多少
        下个月准备离职了，想算算自己账上还有几天假没休完
        假期 剩余 查询
        还有假可以挥霍吗
        我名下各种假的余量
        我年假不会已经是负的了吧
        到现在为止我攒了几天假
        我有几天假快过期了
        媳妇问我过年能多待几天，我也不知道自己还有多少假，你给瞅瞅
        可用年假天数是几
        nianjia余额
        还能请几天带薪的
        看看我的存假
        我今年一共分到几天，现在还有没
        假期余粮还有多少
        休完这次我是不是就没假了
      `,
      pl: `
        ile mam urlopu
        ile dni wolnego mi zostało
        saldo urlopowe
        ile urlopu juz wykorzystalam w tym roku
        starczy mi dni na dwa tygodnie w Tajlandii?
        mam jeszcze jakiś zaległy?
        ile mi przeszlo z zeszlego roku
        stan mojego urlopu
        czy zostało mi cokolwiek w puli
        pto balance
        ile uż mi jeszcze zostało
        ile dni mi sie naliczylo do tej pory
        poproszę o informację o liczbie niewykorzystanych dni urlopu
        ile mam jeszce wolnego
        czy wyczerpałem już limit wypoczynkowego
        ile dni chorobowego mam nabite w tym roku
        jak stoje z urlopem
        ile muszę jeszcze wybrać do końca grudnia
        jaki mam wymiar urlopu na ten rok
        zostalo mi 5 czy 6 dni?
        ile urlopu ma jeszcze Bartek
        licznik dni wolnych
        czy mam z czego wziąć trzy dni
        ile zuzylem wolnego w 2024
        dostępne dni urlopowe
        sprawdź ile mi wisi starego urlopu
        ile mam days off do wziecia
        nie jestem przypadkiem na minusie z urlopem?
        ile mi zostanie po odliczeniu tego co czeka na akceptację
        bilans urlopu
        ile dni będę mieć do dyspozycji w przyszłym roku
        czy Kinga z mojego zespolu ma jeszcze dni do wykorzystania
        pogubiłam się, ile ja mam w końcu tego wolnego
        ile urlpou zostalo
        uzbierało mi się już na tydzień wakacji?
        pula urlopowa
        ile dni bezpłatnego mam już na koncie
        na ile dni moge jeszcze wyjechac
        bieżący plus zaległy, ile to u mnie razem
        dużo mi zostało wypoczynkowego?
        pokaz moj limit i wykorzystanie urlopu
        ile z moich 26 dni już poszło
        saldo dni wolnych Tomasza Wrony
        czy wystarczy mi urlopu na święta
        chcialbym wiedziec ile wolnego mi jeszcze przysluguje w tym roku
        pozostały urlop
        sprawdz saldo urlopu
        powiedz mi, ile mam dni urlopu
        muszę wiedzieć, ile płatnego wolnego mi pozostało
        chciałabym poznać swoje saldo dni wolnych
        jaka jest liczba moich dni urlopowych
        jaki jest stan mojej puli wolnego
        jak moge sprawdzic ile mam urlopu
        jakie są kroki, żeby zobaczyć pozostałe dni
        czy mozesz mi powiedziec ile dni wolnych zuzylam
        proszę podać ilość dostępnego urlopu
        czy mam jeszcze dni na wakacje
        Zwracam się z pytaniem o wymiar pozostałego mi urlopu.
        pomoz mi policzyc ile wolnego lacznie wzialem
        ile czasu wolnego zgromadziłem
        mam jeszcze jakieś wolne do wybrania?
        Znajomi namawiają mnie na trzy tygodnie w Tajlandii, ale zanim kupię bilety, muszę wiedzieć, czy mam tyle dni
        ile zaleglego mi wisi
        ile użetek mi zostało
        saldo pto
        czy starczy mi dni na dwa tygodnie we wrześniu
        ile juz wybralem z tych 26
        moja pula urlopowa
        wystrzelalem sie juz z urlopu czy cos jeszcze jest
        ile dni przeszło mi z zeszłego roku
        kadrowa mowi ze mam duzo niewykorzystanego i mam cos z tym zrobic, ile tego dokladnie jest
        leave balance mój
        ile mam jeszcze na zadanie
        zostało mi coś na święta z wolnego
        ile urlpu mam
        jak stoję z urlopem
        ile dniowek wolnego mam na koncie
        Składam wypowiedzenie w przyszłym miesiącu i liczę sobie ekwiwalent, więc podaj, ile mam niewybranych dni
        wiela mom jeszcze urlopu
        licznik wolnych dni
        ile mi sie naliczylo wypoczynkowego do dzis
        czy jestem na minusie z urlopem
        po tych wakacjach to ile mi zostanie dni
        Uprzejmie proszę o podanie wymiaru pozostałego mi urlopu wypoczynkowego
        ile godzin urlopu mam do dyspozycji
        dużo mi przepadnie, jak nic nie wezmę do końca roku?
        biezacy plus zalegly ile razem u mnie
        mam chociaż jeden dzień w zapasie
        dziecko ciagle chorowalo i bralam wolne na prawo i lewo, stracilam rachube ile jeszcze moge
        ile offów mi zostało na ten rok
        sprawdz moj limit urlopowy ile wykorzystane
        na ile dni laby mnie jeszcze stać
        resztka urlopu ile
      `,
    },
  ],
};
