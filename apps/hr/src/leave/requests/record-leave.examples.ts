import type { ToolExamples } from '@atrium/mcp-kit';

export const recordLeaveExamples: ToolExamples = {
  examples: {
    en: [
      "Record leave on an employee's behalf",
      'Colin called in sick, record it for him',
      "Enter Nora's absence for her",
    ],
    zh: ['代员工登记请假', '替小沪补录他的病假'],
    pl: ['Zarejestruj urlop w imieniu pracownika', 'Wpisz Colinowi jego zwolnienie'],
  },
  phrases: [
    {
      en: `
        record sick leave for Annette today
        Barry phoned in ill, log it for him
        enter annual leave on behalf of an employee
        put Corinne down as on holiday 3-7 feb
        backdate two days of unpaid leave for Floyd
        add last month's absence to her record as approved leave
        book pto for Giles, he has no system access
        register a staff member's half day as hr
        enter vacation for Horace from the 3rd to the 7th
        log a day off on behalf of Cecily
        Barnaby was on holiday last week, put it on his record
        backdate annual leave for Leticia, 12 may
        put Nolan down as on pto yesterday, already agreed
        put Darren down for holiday on the 6th, he's got no computer
        Mei took last thursday and friday off and told me verbally but it never went in the system, enter it for her
        apply CL on behalf of Naveen for tomorrow
        backdate two days annual for Fiona
        book compassionate leave for Jorge mon to wed
      `,
      zh: `
        替盛楠登记昨天的病假
        员工童瑶上周休了三天年假，补录一下
        帮裴勇录一条已批准的休假，5号到8号
        代员工登记无薪假
        席娟打电话来说住院了，给她记一周病假
        给Frank补录上个月的leave
        代同仁衛蘭登錄請假
        线下批的假条录进系统，是查理的，周二半天
        给桑田录入3号到7号的年假
        代车晓东登记一天休假
        古力上周休假了，补到他的记录里
        替闵慧补录5月12日的事假
        老沙昨天休的假已同意，直接帮他入系统
        替小李登记一天年假，昨天的
        老王家里有急事连夜回了老家，电话里跟我请了三天，帮他录进去
        代请假 陈晨 下周一
        把周婷上个月的婚假补录到系统
        纸质假条收到了，给赵师傅记两天假
      `,
      pl: `
        wpisz Czesławowi L4 od poniedziałku do piątku
        zarejestruj urlop za pracownika
        wprowadz wstecznie wolne Eweliny Bąk z 3 marca
        Fabian zadzwonił że jest chory, odnotuj mu nieobecność
        dodaj w imieniu pracownicy bezpłatny na wrzesień
        przyszlo zwolnienie z zus dla Irminy, wklep je
        nanieś papierowy wniosek urlopowy magazyniera
        zaksieguj mu uz za wczoraj
        wprowadź Hieronimowi urlop od 3 do 7
        zarejestruj dzień wolny w imieniu Celiny
        Barnaba byl w zeszlym tygodniu na urlopie, dopisz mu to
        wpisz wstecznie wypoczynkowy Letycji za 12 maja
        wbij Nikodemowi wczorajsze wolne, już uzgodnione
        wpisz Jolancie urlop na jutro w jej imieniu
        Pan Kazimierz nie ma komputera i przyniósł wniosek na papierze, wprowadź mu wolne od 7 do 11
        Rysiek dzwonil ze bierze na zadanie, odnotuj mu
        zarejestruj wstecznie nieobecność Alicji z 3 marca
        dodaj pracownikowi Wasylowi okolicznosciowy na piatek
      `,
    },
    {
      arguments: { type: 'sick', from: 'today' },
      en: `
        Agnes phoned in sick, record it for her
        enter sick leave for Desmond monday to wednesday
        mark Philippa as off ill today
        got Ruben's doctor's note, log two weeks for him
        Tamara's in hospital, add medical leave on her behalf
        Gary's rung in crook, put him down
        Anika's husband just called to say she's in hospital and won't be working today, record it as sickness
        mark Deepa on SL today
        Stu's off with the flu, log it
        one of my lads, Kev, has gone home poorly
        sick day for Marisol pls
        Tom texted, food poisoning, enter it for him
        colleague Jana is ill today, register her
        Lee called out with a fever
        sent Bridget home from the line this morning because she could barely stand, book her off sick
        Ahmed sik today n tmrw
        put a medical absence on Yolanda's record from today
      `,
      zh: `
        邢娜打电话说病了，替她登记
        给郁亮录入周一到周三的病假
        把小瞿今天记为病休
        收到迟帅的诊断证明，给他登两周
        應采薇住院了，代她補登病假
        小李发烧来不了，帮他登个病假
        老王媳妇一早打电话来说他住院了，起码得一个礼拜，替他把病假录上
        给张伟记今天病休
        阿强今日病咗，帮佢入病假
        代录 病假 陈晨 周一到周三
        组里的周婷阳了，给她挂三天病假
        收到刘洋的诊断证明了，登记两周
        把Amy标成sick
        俺班上的小赵拉肚子没来，给他报个病
        幫雅婷登記病假一天
        孙师傅腰伤犯了不会用手机，我替他报病假
        吴昊甲流，病家给他填上
      `,
      pl: `
        Agata dzwoniła, że jest chora, wpisz jej to
        wprowadź L4 Dionizego od poniedziałku do środy
        oznacz Filipinę jako chorą dzisiaj
        przyszlo e-zla Rudolfa, zarejestruj mu dwa tygodnie
        Tatiana jest w szpitalu, dodaj za nią zwolnienie
        Mietek dzwonil ze chory, wpisz mu
        wprowadź L4 Justyny do piątku
        Żona Andrzeja dała znać, że wylądował w szpitalu, sam nic nie zgłosi, więc odnotuj mu chorobowe od dziś
        przyszlo zwolnienie Kowala na 2 tygodnie, zarejestruj
        oznacz Sandrę jako chorą dzisiaj
        Kuba ma jelitowke, wbij mu sick day
        e-ZLA dla pani Krystyny od 3 do 10, do systemu
        odeslalem Darka z goraczka do domu, zapisz mu chorobe
        mój pracownik Oleh się rozchorował, dodaj mu nieobecność chorobową
        chorobowe za Wiole pon-sr
        Leszek połamany, lekarz dał mu miesiąc, wklep to za niego
        zaloguj l4 w imieniu Emilii
      `,
    },
  ],
};
