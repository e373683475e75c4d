import type { ToolExamples } from '@atrium/mcp-kit';

export const getPolicyExamples: ToolExamples = {
  examples: {
    en: [
      'What is the expense policy?',
      'How much can I spend on meals?',
      'Do I need a receipt for a taxi?',
      'What is the hotel limit?',
      'How long do I have to claim an expense?',
      'What is the mileage rate?',
      'How much is the per diem?',
      'Above what amount does finance approve a claim?',
      'What are the reimbursement rules?',
    ],
    zh: [
      '报销政策是什么',
      '餐费最多能报多少',
      '打车需要发票吗',
      '住宿的报销标准是多少',
      '费用要在多少天内报销',
      '每公里补贴多少钱',
      '出差补贴一天多少',
      '多少金额以上需要财务审批',
      '报销有什么规定',
    ],
    pl: [
      'Jakie są zasady rozliczania wydatków?',
      'Ile mogę wydać na posiłki?',
      'Czy na taksówkę potrzebny jest paragon?',
      'Jaki jest limit na hotel?',
      'Ile mam czasu na rozliczenie wydatku?',
      'Jaka jest stawka za kilometr?',
      'Ile wynosi dieta?',
      'Od jakiej kwoty wydatek zatwierdzają finanse?',
    ],
  },
  phrases: [
    {
      en: `
        what's the meal limit
        do i need a receipt for under $25
        hotel cap per night
        how long do i have to submit expenses
        what's the mileage rate
        expense policy
        how much is the per diem
        max i can spend on a client dinner
        is there a limit on taxi claims
        at what amount does finance have to approve
        can i still claim something from three months ago
        how much do we get per km
        spending limits by category
        are receipts mandatory
        what can i expense
        is 200 a night within the hotel limit
        deadline for reimbursement claims
        software purchase cap
        whats the recipt threshold
        Could you tell me the ceiling for travel expenses?
        daily allowance rate for business trips
        how much am i allowed for lunch when travelling
        lost the receipt, is one required for a £9 claim
        rules for claiming expenses
        would an $80 dinner be over the cap
        how much can i claim for office supplies
        pence per mile?
        cutoff for old receipts
        t&e limits
        which expense categories are there
        expense limits
        reimbursement rules
        tell me the maximum i can expense for a meal
        i need to know the deadline for expense reports
        i'd like to know which expenses are reimbursable
        what is the amount allowed for a hotel
        how do i check the spending limit for travel
        can you tell me if an expense report requires receipts
        please give me the reimbursement rate for mileage
        I wish to enquire about the policy on business expenses.
        taking a client out on thursday and don't want to get stung, how much a head can i spend
        whats the going rate per mile
        is booze claimable with dinner
        lost the docket, can you still claim without one
        how many days do i get to hand in receipts
        above what amount does finance have to sign off
        what is DA rate for outstation travel
        cents per km these days?
        are tips reimbursable
        will a card statement do instead of an itemised bill
        before i book anything for the munich fair i'd like to know the most the company will pay for a room
        food allowance when travelling how much
        can business class be expensed on long haul
        is there a ceiling on software purchases
        found a three month old taxi receipt in my coat, is it too late under the rules
        max for office supplies
        do they refund tolls and parking fines
        does my normal commute count for mileage
        which costs are not refundable by company
        per diem amount for overseas trips
        would 60 quid for lunch be over the limit
        expence limits
        am i allowed to put ubers on expenses or only public transport
        t&e policy
        my colleague says anything under a tenner needs no proof of purchase but my boss says otherwise, who's right
        upto how much food bill is reimbursable
        what happens if a claim goes over the cap
        is airbnb an acceptable lodging expense
        hotel laundry and minibar, covered or on me
        spending limit on a course or books claim
        what categories can be claimed back
        is gst invoice mandatory for reimbursement
        i'll be using my own ute for site visits from next month, what does work pay per kilometre
        how much am i allowed to blow on a team meal
        what do we get per km
        how many cents a mile for using my own car
        is the mileage rate still 45p
        if i drive 200 km what rate applies
        whats the daily allowance on a trip
        per diem for germany how much
        is it 50 a day for food when travelling or more
        does a half day away count for the full day rate
        do i need a receipt for a 12 euro sandwich
        8 quid parking, receipt required or not
        lost the slip for a 30 dollar cab, is that a problem under the rules
        above what amount do you want proof of purchase
        would a 19.99 charger go through without a receipt
        the stall only took cash and gave me nothing on paper, it was about 15, are receipts compulsory for that little
        is 180 a night within the hotel cap
        would a 95 dinner be over the limit
        max for lunch per head
        does a 600 claim have to go to finance
        going to the plant for three days next month and want to budget, what's the subsistence rate
        reciept needed for 40 zl?
        how much does the company pay per kilometre, not claiming yet just asking
        am i allowed 70 for a taxi or is there a ceiling
        whats the going rate for overnight allowance
        do i have to keep the till roll for stuff under a tenner
      `,
      zh: `
        餐费报销上限是多少
        住宿标准一晚多少
        多少钱以上要发票
        报销有时间限制吗
        里程一公里补多少
        出差补贴一天多少钱
        打车能报多少
        没有小票能报吗
        报销政策
        超过多少要财务审批
        三个月前的发票还能报不
        请客户吃饭人均限额
        差标是多少
        expense policy是啥
        per diem标准多少
        hotel有没有cap
        報銷上限是多少
        报销标淮
        软件订阅最多能报多少
        哪些类别的费用可以报
        酒店八百一晚超标吗
        办公用品的报销额度
        二十块的也要收据吗
        费用发生后多少天内必须提交
        请问公司对差旅费用的限额是如何规定的
        话费报销封顶多少
        私车公用的单价怎么算
        报销超标了会怎样
        培训费单笔最高报多少
        按美元算餐标是多少
        报销限额
        费用规定
        告诉我一顿饭最多能报销多少
        我需要知道提交费用报告的期限
        我想了解哪些支出可以报销
        酒店允许报销的金额是多少
        如何查询差旅费标准
        能告诉我报销是否必须附收据吗
        请给我每公里的报销费率
        本人欲查询因公支出的报销制度
        出差住酒店一晚封顶多少
        请客户吃饭人均能报到几百
        发票丢了光有付款截图能报不
        下周头一回去北京出差，怕订贵了自己贴钱，先问问住宿标准是多少
        私车公用一公里补几毛
        差补一天啥标准
        高铁一等座给报吗
        酒水在不在报销范围
        去年的票现在还能报么
        多少钱以下不用发票
        超过多大金额要财务再审一道
        加班到十点打车回家能不能报
        哪些东西是不给报的
        报销有时限没，过几天作废
        餐标
        差标多少啊
        买办公用品单笔限额
        自己买的软件会员符合报销规定吗
        超标的部分是不是得自掏腰包
        出国per diem按多少算
        小票收据算不算有效凭证
        食饭最多可以claim几多钱
        报账有啥子规矩
        停车费过路费属于可报项目吗
        违章罚单公司不给报吧
        还没买，想先确认下专业书和考试费的报销上限，省得到时候被财务打回
        飞机只准坐经济舱吗
        外币消费报销按哪天汇率，有规定吗
        报销制度发我看看
        抱销额度最高多少
        出差半天有没有伙食补助
        手机话费让报不
        团建聚餐的费用标准咋定的
        計程車費報帳有上限嗎
        招待费要不要事先审批才能报
        一公里补多少钱
        私车公用油补啥标准
        里程补贴还是一块二吗
        要是开200公里按什么单价算
        出差一天补助多少
        去德国的差补标准
        出差饭补是一天100还是更多
        只出去半天也按整天补贴算吗
        35块的盒饭要发票吗
        停车费8块用不用小票
        60块打车票丢了，按规定还能报不
        多少钱以上必须有票
        49的充电线没发票行不行
        路边小店只收现金啥凭证也没给，大概三十来块，这么点钱也必须要票吗
        一晚680超住宿标准了吗
        晚饭吃了450算不算超标
        午餐人均上限
        6000的单子是不是得过财务
        下个月要去工厂待三天想先算算账，每日津贴是多少
        车补每公里几毛
        40块也要发漂吗
        先不报就问问，自驾公司按多少一公里给
        打车200以内可以吗还是有封顶
        过夜补贴现在什么价
        二十以下的收据还用留着吗
      `,
      pl: `
        jaki jest limit na obiad z klientem
        do jakiej kwoty moge wziac hotel
        czy potrzebuję paragonu na 20 zł
        ile mam czasu na rozliczenie wydatku
        stawka za kilometr
        ile wynosi dieta
        polityka wydatków
        od jakiej kwoty zwrot musza zatwierdzic finanse
        czy taksówki podlegają zwrotowi
        limity kosztow sluzbowych
        maksymalna cena noclegu w delegacji
        czy mogę rozliczyć rachunek sprzed trzech miesięcy
        expense policy
        ile można wydać na oprogramowanie
        zgubilam paragon, czy bez niego dostane zwrot
        jakie kategorie wydatków firma zwraca
        jaki jest cap na posiłki
        po ile placicie kilometrowke
        czy 400 zł za kolację mieści się w limicie
        zasady zwrotu kosztów
        limt na przejazdy
        od ilu złotych wymagana jest faktura
        do kiedy trzeba oddac rachunki z wyjazdu
        stawka per diem w naszym biurze
        górna granica na materiały biurowe
        czy wystarczy potwierdzenie z karty zamiast rachunku
        ile wolno mi wydac na jedzenie w podrozy
        co jeśli wydatek przekroczy limit
        jaki pułap obowiązuje w euro na hotele
        po jakim czasie przepada prawo do zwrotu
        limity wydatków
        reguly refundacji
        powiedz mi, ile maksymalnie mogę rozliczyć za posiłek
        muszę wiedzieć, jaki jest termin składania raportu wydatków
        chciałabym wiedzieć, które koszty są refundowane
        jaka jest dozwolona kwota za hotel
        jak moge sprawdzic limit na podroze
        czy mozesz mi powiedziec czy rozliczenie wymaga rachunku
        proszę podać stawkę zwrotu za przebieg
        Zwracam się z pytaniem o zasady rozliczania wydatków służbowych.
        jaki limit na hotel w Warszawie za dobe
        ile płacicie za kilometr prywatnym autem
        czy piwo do kolacji z klientem da sie wrzucic w koszty
        wystarczy paragon czy musi być faktura na firmę
        ile wynosi dieta krajowa
        Lecę za tydzień do Monachium i zanim cokolwiek kupię, chcę wiedzieć, do jakiej kwoty zwracacie za jedzenie
        ile mam czasu na rozliczenie rachunkow
        pendolino pierwszą klasą jest refundowane?
        zgubilem kwitek, czy bez niego w ogole zwracaja
        od jakiej sumy wydatek idzie do akceptu finansów
        napiwki podlegaja zwrotowi czy nie
        expense policy w skrócie
        jakich zakupow firma nie oddaje
        czy mandat za parkowanie w delegacji można rozliczyć
        stawka kilometrowki obecnie
        Znalazłam w kurtce rachunek sprzed czterech miesięcy, czy regulamin wydatków jeszcze takie stare dopuszcza
        max na lunch na osobe
        czy wolno brać bolta z lotniska na koszt firmy
        po jakim kursie przeliczacie wydatki w euro
        jak w hotelu jest śniadanie, to dieta jest obcinana?
        do ilu zl nie trzeba paragonu
        jest jakiś cap na subskrypcje i soft
        planuje kupic sluchawki do calli, jaki jest pulap zwrotu na akcesoria
        autostrady i winiety łapią się na zwrot?
        czy dojazd z domu do zakladu liczy sie do kilometrowki
        Kolega twierdzi, że za nocleg oddają tylko 400 zł, a kierowniczka, że 600, to jak jest naprawdę
        airbnb zamiast hotelu dozwolone w rozliczeniach?
        zasady zwrotu kosztów podróży służbowych
        ile dniowki delegacyjnej daja za granica
        czy potwierdzenie z blika wystarcza jako dowód wydatku
        co sie stanie jak przekrocze limit na posilki
        per diem jaka stawka
        jakie kategorie kosztow moge w ogole rozliczac
        biznes klasa przy długim locie przejdzie w expensach?
        zabieram zespol na pizze po wdrozeniu i nie chce potem doplacac ze swoich, ile wolno wydac
        ile dają za kilometr
        jaka stawka za jazdę prywatnym autem
        kilometrówka to dalej 1,15?
        jak przejadę 200 km to po ile się liczy
        ile wynosi dieta za dobę
        dieta na Niemcy jaka
        w delegacji jest 45 zł dziennie czy więcej
        czy za pół dnia wyjazdu należy się cała stawka
        trzeba paragon za kanapkę za 18 zł
        parking 8 zł, kwitek wymagany czy nie
        zgubiłem rachunek za taksę na 60 zł, czy według zasad to problem
        od jakiej kwoty musi być faktura
        ładowarka za 49,99 przejdzie bez paragonu?
        w budce brali tylko gotówkę i nic nie wydrukowali, jakieś 25 zł, czy przy takich groszach dowód zakupu jest obowiązkowy
        czy 520 za noc mieści się w limicie na hotel
        kolacja za 240 to już ponad limit?
        maks na obiad na głowę
        czy rozliczenie na 3000 musi iść przez finanse
        za miesiąc jadę na trzy dni do zakładu i chcę sobie policzyć, jaka jest dzienna stawka
        ile groszy za km
        paragon potrzbny przy 40 zl?
        jeszcze nie rozliczam, tylko pytam ile firma płaci od kilometra
        wolno wydać 150 na taxi czy jest jakiś pułap
        po ile teraz ryczałt za nocleg
        mam trzymać kwitki za rzeczy poniżej dychy
      `,
    },
  ],
};
