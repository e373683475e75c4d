import type { ToolExamples } from '@atrium/mcp-kit';

export const getProfileExamples: ToolExamples = {
  examples: {
    en: [
      'Show my employee profile',
      'What is my staff number?',
      'When did I start?',
      'How long have I been here?',
      'What are my hours?',
      'What is my job title?',
      'Which department am I in?',
      "Show Colin's profile",
    ],
    zh: [
      '查看我的个人资料',
      '我的工号是多少',
      '我是什么时候入职的',
      '我来公司多久了',
      '我的工作时间是怎样的',
      '我的职位是什么',
      '我属于哪个部门',
      '看看小沪的资料',
    ],
    pl: [
      'Pokaż mój profil pracownika',
      'Jaki mam numer pracownika?',
      'Od kiedy tu pracuję?',
      'Jak długo tu pracuję?',
      'W jakich godzinach pracuję?',
      'Jakie mam stanowisko?',
      'W którym dziale jestem?',
      'Pokaż profil Colina',
    ],
  },
  phrases: [
    {
      en: `
        my profile
        open my hr record
        what does hr have on file for me
        my employee details
        who am i in the system
        show my personnel record
        tell me about myself
        my employment details
        view my staff record
        my profle
        what do you know about my job
        pull up my employee info
        profile of Yusuf
        Could you display my employee record?
        check my details are right
        about me
        my basic info
        employee card for me
      `,
      zh: `
        我的资料
        我的个人信息
        看下我的员工档案
        人事系统里我的信息
        我的基本信息
        查一下我的档案
        我的profile
        我的員工資料
        我是谁
        系统里登记的我的情况
        调出我的员工信息
        核对一下我的资料
        小王的个人资料
        我的任职信息
        个人档案
      `,
      pl: `
        mój profil
        moje dane pracownika
        co kadry mają o mnie
        pokaz moja kartoteke
        moje dane w systemie
        kim jestem w systemie
        informacje o mnie
        moja karta pracownika
        sprawdź moje dane kadrowe
        profil Szymona
        szczegóły mojego zatrudnienia
        moj profl
        Proszę wyświetlić moją kartotekę
        moje podstawowe dane
      `,
    },
    {
      arguments: { about: 'staffNumber' },
      en: `
        what is my staff number
        what's my employee number
        my staff id
        my employee id
        whats my payroll number
        remind me of my personnel number
        i need my staff number for a form
        emp id pls
        what number am i in the system
        my worker id
        the insurer is asking for my employee number and i can never remember it
        staff no?
        my employe numbr
        what's my badge number
        tell me my emp code
        what is Colin's staff number
        employee id of Priya
        where do i find my employee number
        which staff number do i have
        Could you tell me my personnel number?
      `,
      zh: `
        我的工号是多少
        我的员工编号
        我工号多少来着
        查一下我的工号
        我的员工编好
        填表要工号，我的是几号
        我的員工編號是多少
        我的employee id
        工号忘了
        我的职工号
        小王的工号是多少
        告诉我我的员工号
        我的人员编号是什么
        俺的工号是啥
        工号
        在哪看我的工号
      `,
      pl: `
        jaki mam numer pracownika
        moj numer kadrowy
        jakie mam employee id
        mój numer ewidencyjny
        podaj mój numer osobowy
        nr pracownika moj
        zapomniałem swojego numeru pracownika
        do formularza potrzebuję mojego numeru kadrowego
        jaki jest mój identyfikator pracownika
        jaki numer pracownika ma Olga
        przypomnij mi moj numer pracowniczy
        gdzie znajdę swój numer ewidencyjny
        moje id pracownika
        pod jakim numerem jestem w kadrach
        jaki jest mój numer pracownika
      `,
    },
    {
      arguments: { about: 'firstDay' },
      en: `
        when did i start
        what's my start date
        when did i join the company
        my hire date
        what date was my first day
        when was i hired
        date of joining
        since when have i worked here
        when did i start working here
        my joining date pls
        when is my work anniversary
        which year did i join
        the form asks for my employment start date
        when did Colin join
        when did Marta start
        when did Felix start with us
        what date did Adam start
        when was Fiona hired
        what is Nora's start date
        when did Nora start here
        my strat date
        when is my first day
        when did my contract begin
        what day did i begin at this company
        when did i first come on board
      `,
      zh: `
        我是什么时候入职的
        我的入职日期
        我哪天入职的
        我几号进的公司
        入职时间查一下
        我是哪年来公司的
        我的到職日
        我啥时候来的公司
        我的入职周年是哪天
        填表要入职日期
        小王什么时候入职的
        我第一天上班是哪天
        我从什么时候开始在这里工作
        我的onboard date
        我何时加入公司的
        我是什么时候开始工作的
      `,
      pl: `
        od kiedy tu pracuję
        kiedy zacząłem pracę
        kiedy zaczęłam tu pracować
        moja data zatrudnienia
        kiedy mnie zatrudniono
        kiedy byl moj pierwszy dzien pracy
        data rozpoczęcia mojej pracy
        w którym roku dołączyłem do firmy
        kiedy mam rocznicę pracy
        od kiedy jestem zatrudniona
        od kiedy pracuje u nas Filip
        kiedy przyszlam do firmy
        do wniosku potrzebuję daty zatrudnienia
        kiedy zostałem przyjęty do pracy
        kiedy zaczalem
        kiedy Olga dołączyła do firmy
      `,
    },
    {
      arguments: { about: 'service' },
      en: `
        how long have i been here
        how long have i worked here
        what's my length of service
        my tenure
        how many years have i been with the company
        how long have i been employed
        years of service
        how many months since i joined
        have i been here five years yet
        how long has Colin been with us
        how long hav i been working for you
        what's my seniority
        time at the company so far
        how long has it been since i was hired
        how long have i been at this job
        my time in service
      `,
      zh: `
        我来公司多久了
        我入职多久了
        我的司龄
        我工龄几年了
        我在这干了几年了
        我在公司多少年了
        我入职满三年了吗
        我的年資
        我来了几个月了
        算一下我的司龄
        小王来公司多久了
        我在这里工作多长时间了
        俺干了多少年了
        我在职多久啦
        我的工龄是多少
      `,
      pl: `
        jak długo tu pracuję
        jaki mam staż pracy
        ile lat pracuję w firmie
        moj staz w firmie
        ile już tu jestem
        jak dlugo jestem zatrudniony
        ile miesięcy już pracuję
        czy mam już pięć lat stażu
        jak długo pracuje u nas Marta
        staż zakładowy mój
        ile czasu minelo od mojego zatrudnienia
        od ilu lat tu robie
        policz mój staż
        jak długo jestem w firmie
      `,
    },
    {
      arguments: { about: 'hours' },
      en: `
        what are my hours
        my working hours
        what's my work pattern
        what are my contracted hours
        how many hours a week do i work
        what are my normal hours
        my usual working days
        am i full time or part time
        what hours do i normally work
        my standard hours
        weekly hours in my contract
        what are my regular start and finish times
        my contractd hours
        what's my fte
        which days do i usually work
        what are my work hours
        what hours do i work
        what are Omar's usual hours
      `,
      zh: `
        我的工作时间是怎样的
        我的上下班时间是几点
        我每周规定要上几个钟
        我是做几休几来着
        我是大小周还是双休
        我平时几点上下班
        我的标准工时
        我一周工作多少小时
        我是全职还是兼职
        我的常规工作时间
        合同上我的工时是多少
        我的上班時間
        我一般周几上班
        我的工作时间是几点到几点
        我的工作时间是什么
      `,
      pl: `
        w jakich godzinach pracuję
        jakie mam godziny pracy
        w jakim systemie czasu pracy jestem
        ile godzin tygodniowo pracuję
        jaki mam wymiar etatu
        moje stale godziny pracy
        czy jestem na pełen etat
        od której do której normalnie pracuję
        mój wymiar czasu pracy
        ile mam godzin w umowie
        w które dni zwykle pracuję
        moje godziny
        jakie są moje godziny pracy
        standardowe godziny mojej pracy
      `,
    },
    {
      arguments: { about: 'post' },
      en: `
        what is my job title
        what is my official job title
        which department am i in
        which office am i assigned to
        what position does the system have me as
        what's my role
        my designation
        what dept do i belong to
        where am i based officially
        my job titel
        what am i employed as
        what's my position here
        which location am i registered at
      `,
      zh: `
        我的职位是什么
        我属于哪个部门
        系统里我的岗位名称写的啥
        我的title是什么
        我在哪个部门
        我base在哪个办公室
        我的職稱
        我的岗位
        我挂在哪个办公地点
        我的正式职务叫什么
        我是哪个部门的
      `,
      pl: `
        jakie mam stanowisko
        jak oficjalnie nazywa sie moje stanowisko
        w jakim dziale jestem zapisana
        do którego biura jestem przypisany
        moj job title
        w którym dziale pracuję
        na jakim stanowisku jestem zatrudniony
        moja nazwa stanowiska
        jaki jest mój dział
        jako kto figuruję w systemie
      `,
    },
    {
      arguments: { about: 'contact' },
      en: `
        what phone number do you have for me
        what is my phone number in the directory
        which number is listed for me
        what's my preferred name
        what's my work email
        how am i listed in the directory
        is my phone number in the system
        show my contact details
        what's my extension
        what is my phone number
        is my phone number 555 0100?
        is my mobile still 07700 900456
        is my number correct in the directory?
        is my phone number right
        what's my email address
      `,
      zh: `
        通讯录里我的电话是多少
        我登记的手机号是什么
        我的常用名是什么
        我的工作邮箱是什么
        我在通讯录里显示成什么
        看下我的联系方式
        系统里有我的电话吗
        我的分机号是多少
        我的电话是多少
        我的电话是13900000000吗
        我的手机号对不对
      `,
      pl: `
        jaki mój numer telefonu jest w katalogu
        jaki telefon mam wpisany
        jakie mam preferowane imię
        jaki mam służbowy e-mail
        jak wyświetlam się w katalogu
        pokaż moje dane kontaktowe
        czy macie mój numer telefonu
        jaki mam numer wewnętrzny
        jaki jest mój numer telefonu
        czy mój numer telefonu to 600 100 200?
        czy mój telefon jest aktualny
      `,
    },
  ],
};
