import type { ToolExamples } from '@atrium/mcp-kit';

export const claimMileageExamples: ToolExamples = {
  examples: {
    en: [
      'Claim mileage for 84 km to the customer yesterday',
      'I drove 120 km to the warehouse on Monday',
      'Log 35 miles in my own car today',
      'I need to claim mileage',
      'Reimburse my drive to the trade fair, 210 kilometres',
      'Add a mileage claim for last Friday',
      'I used my private car for a client visit',
      'Expense 18 miles of driving to the airport',
    ],
    zh: [
      '申请昨天拜访客户的里程补贴，84公里',
      '周一我开车去仓库，跑了120公里',
      '登记今天私车公用35公里',
      '我要报里程',
      '自驾去展会210公里，帮我报销',
      '补一笔上周五的里程补贴',
      '我开自己的车去见客户了',
      '按公里数报销开车的费用',
    ],
    pl: [
      'Rozlicz kilometrówkę za 84 km do klienta wczoraj',
      'W poniedziałek przejechałem 120 km do magazynu',
      'Zapisz dzisiejsze 35 km własnym autem',
      'Chcę rozliczyć kilometrówkę',
      'Zwrot za jazdę na targi, 210 kilometrów',
      'Dodaj kilometrówkę za zeszły piątek',
      'Pojechałam do klienta prywatnym samochodem',
      'Rozlicz przebieg mojego samochodu',
    ],
  },
  phrases: [
    {
      en: `
        drove 120 km to the client yesterday
        claim mileage
        45 miles in my own car on tuesday
        mileage for the site visit, 80 mi round trip
        used my personal vehicle for a work trip
        log 210 kilometres for monday
        i drove to leeds and back for a meeting, 96 miles
        reimburse my driving, 33 miles
        milage claim 58km
        took my car to the warehouse, 27 km each way
        put in my business miles
        I'd like to claim for 140 miles driven to the conference on 9 June.
        pay me for the drive to the airport, 22 mi
        own car, customer visit, 64 km
        submit kilometres for last friday
        odometer says 173 miles for the work journey
        expense my drive to the supplier
        did 300k in my car for the roadshow, want the allowance
        how do i put in the miles i drove
        drove colleagues to the offsite in my truck, 70 miles
        took my own motor to the depot and back on tuesday, 74 miles all in
        120 ks in the ute to the site yesterday
        the trains were cancelled so i ended up driving to the client workshop in leeds, 96 miles round trip, and i'd like that paid
        milage 41 mi monday
        used personal two wheeler for vendor visit, 28 km, pls reimburse
        log 210 km for the trade fair run
        petrol money for 55 miles to the branch
        i drived with private auto 88 kilometers to customer
        put my miles through, 17 each way
        odometer went from 40210 to 40335 on the sales round today
        gave two colleagues a lift to the training day in my car, hotel to venue and home came to 63 miles
        km claim 9 may 47
        owed for driving to the airport for work, 32 miles
        local conveyance by own car 22 kms
        office to plant and return, 58km, my vehicle
        gas for my truck, 140 miles to the job site thursday
        add a car journey to expenses
        clocked up 300 miles visiting stores last week, pay me for them
        dropped samples at the lab in my own van, 19 miles
        I wish to be recompensed for 45 miles driven on company business on the 3rd
        was supposed to be working from home but got called out to a customer, drove 36 km there and 36 back
        wanna claim for the drive to newcastle
      `,
      zh: `
        开自己车去客户那，来回60公里
        报里程
        私车公用120公里，昨天
        自驾去苏州工厂，单程95km，报一下
        申请里程补贴
        周二开我的车跑了三个门店，共78公里
        油补按公里报，45公里
        mileage报一下，30 miles
        开车见client跑了52km
        開自己的車出差80公里
        里成报销 66公里
        自己开车去机场接客户，往返九十公里
        上周五用私家车送样品，开了35公里
        车补帮我算下提上去，210公里
        麻烦登记8日因公自驾里程140千米
        在美国开自己的车跑了40英里公务
        开家里的车去昆山开会，里程费报掉
        公里数报销，今天28
        我自驾出的差，按里程给我报
        从公司开到临港再回来，表上多了150公里，用的自己的车
        开自己车去客户那儿，来回86公里，报一下
        私车公用 120km 周二
        昨天公司的车都派出去了，我只好开自家车去苏州工厂送样品，一共跑了二百一十公里
        里程补贴给我算上，45公里
        按公里报个油补，前天跑了73
        自驾去仓库盘点，单程30公里，往返都要报
        报里成 58公里
        揸自己架车去见客，40公里，帮我claim
        俺开自家面包车给厂里拉了趟货，六十里地
        mileage 35 miles 周一
        上周五开车跑了三家门店，表上多了152公里
        车补申请，浦东到昆山，68km
        用我的电车送领导去机场，来回九十公里，这个得给我补
        开起自己的车去了趟工地，50公里，报账
        登记一笔行车里程
        今天外勤自己开的车，28公里
        周末被叫去机房抢修，地铁停了就开了私家车，往返44公里，按里程走
        開自己的車拜訪客戶，里程62公里要請款
        8号参加展会自驾，公里数是97
        把昨天那110公里折成钱报给我
        出差没坐高铁，自己开过去的，三百二十公里
        跑业务的公里数录一下，今天75
      `,
      pl: `
        przejechałem 120 km własnym autem do klienta
        kilometrowka za wczoraj 85 km
        jechałam prywatnym samochodem do Łodzi i z powrotem, 270 km
        rozlicz mi kilometry
        mileage 60 mil we wtorek
        swoim wozem na targi, 340 km
        chcę zwrot za jazdę własnym samochodem
        nabilem 46 km sluzbowo
        dojazd do magazynu moim autem 32 kilometry
        wpisz przebieg 210 km, projekt Vega
        kilometrowak 150 km
        woziłem sprzęt prywatnym autem, wyszło 58 km
        trasa Warszawa-Radom 105 km, samochód własny
        jak zglosic kilometrowke
        objechałam trzy oddziały swoim autem, licznik pokazał 190
        należy mi się za 75 km z poniedziałku
        pojechalem na lotnisko po goscia wlasna fura, 28 km
        proszę o rozliczenie używania pojazdu prywatnego 9 czerwca, 412 km
        dodaj przejazd 18 km w jedną stronę, prowadziłam swoje auto
        zwrot za paliwo wg kilometrow, 230 km
        kilometrowka 140 km Radom i z powrotem
        jechałem swoim do klienta, 86 km, rozlicz
        Służbówka była w warsztacie, więc na targi do Kielc pojechałam własnym autem, wyszło 360 kilometrów w obie strony
        nabilem 52 km prywatnym w sprawach firmy
        wpisz przebieg za wtorek 73km
        oddajcie za jazde moja skoda do hurtowni, 38 kilosow
        mileage 210 km wczoraj
        chcę rozliczyć przejazd prywatnym samochodem
        majster wyslal mnie po czesci moim passatem, zrobilem 64 km
        Poznań-Wrocław własną furą, 185 km, do zwrotu
        kilometrowak za 4 marca 97
        objazd trzech sklepów swoim wozem, licznik pokazał 122
        zawiozlam dokumenty do urzedu wlasnym samochodem, 19 km
        Proszę o zwrot za używanie pojazdu prywatnego do celów służbowych, 244 km dnia 8 maja
        dolicz mi kilometry za dojazd na szkolenie, 110
        pociag odwolali to wsiadlem w swoje auto zeby zdazyc na spotkanie w Lodzi, razem 270 km
        nowa kilometrówka
        odebralem goscia z lotniska prywatnym autem 45 km
        300 km na budowę i nazad moim dieslem
        zglaszam trase biuro - magazyn Pruszkow, 34 km, auto wlasne
        należy mi się za 58 km z piątkowego serwisu u klienta, wbij to
        natluklam w poniedzialek 400 km swoim po oddzialach
      `,
    },
  ],
};
