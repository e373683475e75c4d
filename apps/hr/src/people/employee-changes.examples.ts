import type { ToolExamples } from '@atrium/mcp-kit';

export const addEmployeeExamples: ToolExamples = {
  examples: {
    en: [
      'Add a new employee',
      'Onboard our new hire, she starts on the first',
      'Register a joiner in Sales',
      'We hired a developer, create his employee record',
    ],
    zh: ['添加一名新员工', '给新同事办理入职', '录入新入职员工的档案', '我们招了一个人，帮她建档'],
    pl: [
      'Dodaj nowego pracownika',
      'Zatrudniliśmy nową osobę, załóż jej kartotekę',
      'Wprowadź nowo zatrudnioną do kadr',
      'Dodaj osobę, która zaczyna pracę od pierwszego',
    ],
  },
  phrases: [
    {
      en: `
        add a new employee
        onboard Jasper Cole as a designer in product from 1 march
        we've hired an accountant, create her staff record
        new starter monday in the warsaw office, set him up
        register a new hire: Anika Rao, anika@example.com, engineer
        put our new intern into the hr system
        create an employee profile for the joiner in marketing
        enter new joinee Theo Marsh, first day the 15th
        new hire Tanya Brooks, warehouse, starts the 3rd
        we finally filled the analyst job, Imran Qureshi joins finance on monday under Helen, create his record
        add new joinee Sneha Rao
        get the apprentice on the books
        register a fresh employee in shanghai
      `,
      zh: `
        录入一名新员工
        新同事岳峰下周一入职，产品部，帮他建档
        给新人办入职，邮箱lin.qi@example.com，职位测试工程师
        添加员工：齐琳，上海，市场专员，3月1日到岗
        onboard一个new hire，工程部的
        新增員工資料
        招的财务定了，把她加进花名册并开账号
        把刚签offer的实习生录进人事系统
        新同事李想下周一入职，建个档
        招的那个设计师接offer了，叫周可，3月1号到上海产品部报到，录进系统
        车间新来个学徒王小虎，加到花名册
        onboard实习生Amy
        新增員工 林雅婷 財務部
      `,
      pl: `
        dodaj nowego pracownika
        od 1 marca zaczyna u nas Julia Mazur jako analityczka, załóż jej kartotekę
        wprowadz nowa osobe do systemu kadrowego
        zatrudniliśmy programistę do Warszawy, trzeba go wpisać
        new hire w marketingu, start w poniedzialek
        zarejestruj stażystkę w dziale finansów
        załóż profil dla nowo przyjętego Oliwiera Króla
        dopisz do zalogi nowego handlowca
        dodaj nowego pracownika Jan Sowa, magazynier od 1 marca
        załóż kartotekę nowej stażystce
        W poniedziałek zaczyna u nas Olena Bondar jako analityczka w finansach, trzeba ją wprowadzić do systemu
        new joiner w Warszawie do wpisania
        przyjelismy spawacza, wciagnij go na stan
      `,
    },
  ],
};

export const changeEmployeeExamples: ToolExamples = {
  examples: {
    en: [
      "Change an employee's record",
      'Transfer Agata to the Sales department',
      'Promote Colin, his new job title is Team Lead',
      'Assign Nora a different manager',
    ],
    zh: ['修改员工档案', '把小沪调到销售部', '给他更换直属上级', '她升职了，改一下职位'],
    pl: [
      'Zmień dane pracownika',
      'Przenieś Agatę do działu sprzedaży',
      'Zmień Colinowi przełożonego',
      'Awansuj Norę na nowe stanowisko',
    ],
  },
  phrases: [
    {
      en: `
        change Edwin's job title to senior analyst
        transfer Paloma to the new york office from june
        set Quentin's manager to Ruth
        update an employee's surname and email on their record
        put Cormac on the part time schedule starting next month
      `,
      zh: `
        把辛欣调到市场部，下月生效
        管彤升职了，职位改成高级经理
        员工祝融的直属上级换成左岸
        update一下Helen的员工档案，转到华沙office
        把塗佳的班制改為兼職
      `,
      pl: `
        zmień stanowisko Elżbiety na senior developer
        przenies Kacpra do dzialu produktu od maja
        ustaw pracownikowi nowego przełożonego
        zaktualizuj nazwisko pracownicy w kartotece
        przepisz Bruna na grafik nocny i biuro w Nowym Jorku
      `,
    },
  ],
};

export const endEmploymentExamples: ToolExamples = {
  examples: {
    en: ["End someone's employment", 'Colin resigned, his last day is the 31st', 'Offboard a leaver'],
    zh: ['为员工办理离职', '小沪辞职了，月底是最后工作日', '终止他的劳动合同'],
    pl: [
      'Zakończ zatrudnienie pracownika',
      'Colin złożył wypowiedzenie, ostatni dzień to 31',
      'Rozwiąż umowę z pracownikiem',
    ],
  },
  phrases: [
    {
      en: `
        offboard Spencer, last day 30 june
        Valerie has resigned, set her leaving date to the 15th
        terminate an employee's contract in the system
        mark Otis as a leaver from friday
        process her exit and end access at month end
        Bob's retiring on the 30th, put his end date in
        Carla handed in her notice this morning and with her remaining holiday her last day works out as 12 may, record it
        offboard Nikhil, LWD 18th
        we let Travis go today, close his employment
        temp contract for Ola finishes friday, take her off the books
      `,
      zh: `
        给牟平办离职，最后一天是月底
        卜凡辞职了，last day 15号
        终止员工路遥的劳动关系
        offboard一下Victor，周五走
        登記詹妮的離職日
        张伟离职了，最后一天15号
        老刘干到月底就退休，交接也做完了，系统里给他办下离职
        终止王芳的劳动合同，周五生效
        小赵提桶跑路了，登记离厂
        Kevin的last day设成30号
      `,
      pl: `
        Remigiusz odchodzi z końcem miesiąca, ustaw ostatni dzień
        zakoncz zatrudnienie pracownika z dniem 30 czerwca
        offboarding Lidii, pracuje do piątku
        wyrejestruj stażystę, umowa wygasa 31.08
        rozwiazalismy z nim umowe, wprowadz date odejscia
        Wojtek zlozyl wypowiedzenie, ostatni dzien 31 maja
        zakończ zatrudnienie Beaty Lis z piątkiem
        Pan Marian przechodzi na emeryturę z końcem czerwca, ustaw mu datę rozwiązania umowy
        offboarding Kamili od 15go
        nie przedluzamy Sebastianowi, oznacz odejscie z koncem miesiaca
      `,
    },
  ],
};

export const resumeEmploymentExamples: ToolExamples = {
  examples: {
    en: ['Rehire a former employee', 'Colin took back his resignation'],
    zh: ['重新聘用离职员工', '撤销他的离职'],
    pl: ['Zatrudnij ponownie byłego pracownika', 'Colin wycofał wypowiedzenie'],
  },
  phrases: [
    {
      en: `
        rehire Marianne from 1 september
        Dexter withdrew his resignation, clear his last day
        reinstate a former employee
        cancel her offboarding, she's staying
        reactivate Wallace's employment
      `,
      zh: `
        柯蓝不走了，撤销她的离职
        返聘老员工阮成，下月1号到岗
        取消这名员工的最后工作日
        rehire一下Jack
        恢復房祖明的在職狀態
      `,
      pl: `
        Marcel jednak zostaje, cofnij mu datę odejścia
        zatrudnij ponownie byla pracownice od 1 lipca
        anuluj offboarding Sabiny
        przywróć pracownika, wycofał wypowiedzenie
        rehire Teodora od poniedzialku
      `,
    },
  ],
};

export const cancelMoveExamples: ToolExamples = {
  examples: {
    en: ["Take back an employee's planned move", "Cancel Agata's transfer from 1 June"],
    zh: ['撤销员工已登记的调动', '取消小沪6月1日的调岗'],
    pl: ['Cofnij zaplanowane przeniesienie pracownika', 'Anuluj przeniesienie Agaty od 1 czerwca'],
  },
  phrases: [
    {
      en: `
        Priya's transfer on 1 june is off, take it back
        call off the planned relocation for Tobias
        scrap the promotion we entered for her from july
        he isn't changing departments after all, drop that move
        revert the post change dated 1 may for Ingrid
      `,
      zh: `
        柯蓝6月1日的调岗不调了，撤回
        取消阮成已登记的岗位调动
        她不转部门了，把那条调动删掉
        作废7月起的晋升记录
        撤回他5月1日生效的任职变动
      `,
      pl: `
        przeniesienie Ireny od 1 czerwca nie dojdzie do skutku, wycofaj je
        odwołaj zaplanowany transfer Tobiasza
        skasuj awans wpisany jej od lipca
        on jednak nie zmienia działu, usuń to przeniesienie
        wycofaj zmianę stanowiska z 1 maja
      `,
    },
  ],
};
