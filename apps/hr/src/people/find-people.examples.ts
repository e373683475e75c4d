import type { ToolExamples } from '@atrium/mcp-kit';

export const findPeopleExamples: ToolExamples = {
  examples: {
    en: [
      'Who works in the Sales department?',
      'Open the staff directory',
      "What is Nora's email address?",
      'Find a colleague called Colin',
      'How can I contact Felix?',
      'Which department is Hanna in?',
      'List the people in the Shanghai office',
      'How many employees do we have?',
      "Look up a coworker's job title",
      'Which office is Marta based in?',
    ],
    zh: [
      '打开公司通讯录',
      '销售部有哪些同事',
      '查一下小沪的邮箱',
      '帮我找一位同事的联系方式',
      '他在哪个部门',
      '上海办公室都有谁',
      '公司一共有多少员工',
      '她的职位是什么',
      '搜索员工名录',
    ],
    pl: [
      'Pokaż katalog pracowników',
      'Kto pracuje w dziale sprzedaży?',
      'Jaki adres e-mail ma Nora?',
      'Znajdź współpracownika o imieniu Colin',
      'Potrzebuję kontaktu do Felixa',
      'W którym dziale jest Hanna?',
      'Lista osób z biura w Szanghaju',
      'Ilu pracowników ma firma?',
      'Na jakim stanowisku pracuje Marta?',
    ],
  },
  phrases: [
    {
      en: `
        what's Alicia's email
        who works in marketing
        which office is Viktor in
        how many people are in engineering
        find Samira Haddad
        what does Declan do
        staff directory
        who's in the shanghai office
        look up a colleague
        job title of Helen Brooks
        who are our product managers
        contact details for Nikhil
        what time zone is Xiaoming in
        list the finance team
        do we have any designers in warsaw
        who is Patrick O'Neill
        who is Bea?
        who is Kuba
        who's Ziggy?
        who is Mags?
        find Teddy
        what department is Rosa in
        anyone here called Jonas
        how do i reach Beatrice
        headcount in new york
        email adress for Trevor
        who's our data analyst
        i need someone from operations, who is there
        names of the people team
        where is Chloe based
        search employees for accountant
        Could you tell me Mr Whitfield's role and location?
        who are the backend devs
        what's the surname of Imogen in product
        how big is the marketing department
        who's the cfo
        is there a recruiter in the new york office
        which team does Anders work in
        people with engineer in their title
        who works in finace
        find employee
        employee lookup
        tell me the email address of Marjorie Quinn
        i need to know which department Otis works in
        i'd like to know who works in operations
        what is the job title of Celeste
        how do i find a coworker's contact information
        can you tell me which office Lamar is located in
        please give me a list of the employees in product
        what is the number of people working in warsaw
        whats Anita's email
        what's Colin's phone number
        phone number for Priya
        mobile number of Trevor
        what extension is Rosa on
        how can i call Declan
        i've got an invoice query from a supplier and no clue who to send it to, who do we have in accounts payable
        who's the new bloke in IT
        which office does Kofi sit in
        contact details for Mr Sharma
        anyone in legal based in warsaw
        what does Bethany actually do here
        met someone called Lars at the town hall, tall, works on data i think, what's his full name
        find Nguyen
        what timezone is Mei in
        Ravi's designation
        mail id of Pooja from admin
        do we have any ux designers
        names of the folks in procurement
        look up surname O'Connor
        i'm visiting shanghai next month and want to say hi to the sales people there, who are they
        how do i reach Gabriela
        who is j.patel
        staff directory search Tomasz
        is there more than one Sarah in the company
        who are our payroll people
        Hamish works in which team
        need a qa engineer's contact
        job title for Imogen
        a parcel came to my desk addressed to a D. Whitfield, which department is that person in
        who's our office manager in new york
        emial for Carlos
        list the warehouse staff
        where is sitting colleague Ingrid, which location
        got a colleague named Yusuf?
        before i book the room i need the address of that analyst, Keiko something, to invite her
        who here is a solutions architect
        everyone in customer support
        deets for Zoe in comms
        know anyone on the security team
      `,
      zh: `
        林峰的邮箱是多少
        唐薇是哪个部门的
        财务部都有谁
        研发有多少人
        谢东是做什么的
        帮我找个同事，姓韩
        曹颖在哪个办公室
        通讯录
        市场部在上海的同事名单
        公司里谁是产品经理
        华沙办公室有哪些人
        怎么联系邓超群
        Jessica的email给我一下
        Daniel是什么title
        marketing team有哪些人
        蕭雅婷的信箱
        查一下许诺的邮相
        彭亮是谁
        纽约那边有设计师吗
        运营部一共几个人
        Marta在哪个时区
        我们公司有叫曾毅的吗
        搜一下做测试的同事
        田甜的职位
        人事部的人有哪些
        麻烦提供一下董建华的联系方式
        上海这边有多少员工
        袁媛base哪里
        谁是我们的财务总监
        找下后端工程师
        这个邮箱是哪位同事的 y.pan@example.com
        工程部人员列表
        蒋欣怡的名片信息
        公司有几个叫Michael的
        查人 蔡文
        查找员工
        同事信息
        告诉我祁红的电子邮件地址
        我需要知道卢克在哪个部门工作
        我想了解运营部有哪些员工
        阮晴的职务是什么
        如何查询同事的联系方式
        能告诉我蓝浩的办公地点吗
        请给我产品部的员工名单
        华沙的员工人数是多少
        法务那边有谁
        李娜是哪个部门的
        王磊的邮箱多少
        小王的电话是多少
        查一下李娜的手机号
        唐薇的分机号
        给我林峰的电话
        刚才电梯里有个叫陈晨的说要找我对报销的事，我都不认识他，他是干啥的
        上海办公室有没有做设计的
        谁是管招聘的
        找个人，姓欧阳
        张工咋联系
        通讯录搜下赵敏
        市场部都有哪些人
        Amy的title是啥
        边个系做会计嘅
        哪个是搞运维的嘛
        公司里有几个叫刘伟的
        小孙base在哪儿
        华沙那边的销售是谁
        有份波兰语合同要找人看，咱们华沙办公室都有哪些同事
        周婷 联系方式
        咱这儿有数据分析师吗
        新来的那个产品经理叫啥名
        财务部人员名单给一个
        老马全名叫什么，采购的那个
        查同事 黄志强
        IT的小哥是哪位
        David在纽约还是上海
        前端开发都有谁啊
        我要给客服团队寄点伴手礼，看看他们那儿都有谁
        请问郑女士担任什么岗位
        通迅录里找下何军
        誰在行銷部門
        仓库那边的同事叫啥来着
        wang fang是谁
        行政的小姐姐邮箱给我一下
        有没有姓林的工程师
        帮我认认人，吴昊是做什么的
      `,
      pl: `
        jaki mail ma Karolina Nowicka
        kto pracuje w marketingu
        ile osob jest w finansach
        znajdź Michała z produktu
        na jakim stanowisku jest Beata
        w ktorym biurze siedzi Rafal
        kontakt do Joanny Kaczmarek
        kto u nas jest product managerem
        lista ludzi z biura w Szanghaju
        kim jest Adrian Sobczak
        kim jest Zuzia?
        kto to Bolek
        kto to jest Hela?
        szukam kogos z dzialu operacji
        adres mailowy głównej księgowej
        ilu mamy inżynierów w Warszawie
        w jakiej strefie czasowej pracuje Emily
        książka adresowa firmy
        czym sie zajmuje Weronika
        jak ma na nazwisko Kuba z engineeringu
        mamy w firmie jakiegoś grafika?
        namiary na Szymona
        kto siedzi w nowym jorku
        z jakiego działu jest Zuzanna
        wyszukaj pracownika o nazwisku Pawlak
        emial do Przemka
        kto jest w dziale people
        czy pracuje u nas ktos o imieniu Tymon
        pokaż wszystkich testerów
        jaki job title ma Marcin Dudek
        ile ludzi liczy warszawski oddzial
        kto jest naszym dyrektorem finansowym
        potrzebuję napisać do Izy, podaj jej adres
        sklad dzialu produktu
        czyj to mail a.lis
        analitycy danych w firmie, kto to
        wizytówka Konrada
        gdzie na co dzien pracuje Chen
        znajdź pracownika
        dane wspolpracownika
        powiedz mi, jaki adres e-mail ma Marianna Kubiak
        muszę wiedzieć, w którym dziale pracuje Olgierd
        chciałabym wiedzieć, kto pracuje w operacjach
        jakie jest stanowisko Cecylii
        jak moge znalezc dane kontaktowe kolegi
        czy mozesz mi powiedziec z ktorego biura jest Lech
        proszę podać listę pracowników działu produktu
        jaka jest liczba zatrudnionych w Szanghaju
        kto u nas ogarnia place
        namiar na Kowalczyka z logistyki
        w jakim dziale siedzi Ewelina Nowak
        Dostałem maila od jakiegoś Rafała Zająca w sprawie faktury i nie mam pojęcia, kto to jest i czym się zajmuje
        mail do Beaty z zakupow
        jaki numer telefonu ma Olga
        telefon do Szymona
        podaj komórkę Beaty
        numer wewnętrzny do Rafała
        kto jest behapowcem
        mamy jakiegos prawnika w Warszawie
        ludzie z marketingu lista
        jakie stanowisko ma Sebastian Wrona
        szukam kogoś od devopsów
        kontakt do glownej ksiegowej
        jak ma na nazwisko ta Ania z recepcji
        kto robi w utrzymaniu ruchu
        Na integracji gadałam z takim Michałem od analityki, chcę do niego napisać, a nie znam nazwiska
        w ktorym biurze pracuje Li Wei
        znajdź mi Dąbrowską
        ktos z sales w Nowym Jorku?
        kim jest Grzegorz Sikora
        ilu mamy Piotrkow w IT
        potrzebuję grafika komputerowego do ulotki, kto u nas jest designerem
        telefon do magazyniera Staszka
        czy pracuje u nas niejaki Wójcik
        wyszukaj product ownerow
        do kogo uderzać z controllingu
        kurier zostawil paczke dla Joanny Pawlak a ja nie wiem z jakiego ona dzialu
        wizytówka Kamila Mazura
        kto jest rekruterem technicznym
        skład działu jakości
        ksiazka adresowa Lewandowski
        Lecę w delegację do Szanghaju i chciałbym wiedzieć, kto tam pracuje w finansach
        czym zajmuje sie Natalia Krol
        Proszę o dane kontaktowe pani Zofii Malinowskiej
        ktorzy to elektrycy u nas
        jest w firmie jakiś data scientist
        Oksana z produkcji jaki ma adres mailowy
      `,
    },
  ],
};
