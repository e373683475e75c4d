import type { ToolExamples } from '@atrium/mcp-kit';

export const employmentLetterExamples: ToolExamples = {
  examples: {
    en: [
      'I need an employment letter',
      'Give me proof of employment for my bank',
      'I need a letter for my visa application',
      'Employment certificate in Polish',
      'A letter confirming that I work here',
      'Download my employment verification letter',
      'My landlord wants confirmation of my job',
      'An employment letter without my salary',
    ],
    zh: [
      '帮我开一份在职证明',
      '办签证需要在职证明',
      '我要一份英文的在职证明',
      '开个工作证明',
      '银行要在职证明',
      '下载我的在职证明',
      '租房需要证明我在这里工作',
      '在职证明，不要写收入',
    ],
    pl: [
      'Potrzebuję zaświadczenia o zatrudnieniu',
      'Zaświadczenie o zatrudnieniu do banku',
      'Potrzebuję zaświadczenia do wizy',
      'Zaświadczenie o zatrudnieniu po angielsku',
      'Wystaw mi potwierdzenie, że tu pracuję',
      'Pobierz zaświadczenie z pracy',
      'Zaświadczenie do przedszkola',
      'Zaświadczenie o zatrudnieniu bez zarobków',
    ],
  },
  phrases: [
    {
      en: `
        i need an employment verification letter
        proof of employment pls
        employment letter
        can i get a letter of employment
        certificate of employment
        i need a letter saying i work here
        letter for my landlord
        employer letter for the embassy
        employmnet confirmation for the nursery
        I would be grateful for a certificate confirming my position.
        generate my employment certificate
        work certificate pdf
        i need a letter for my bank
        could i have a letter saying that i am employed here
        can i get something in writing for the embassy that says i work here
        can i get a letter for my landlord confirming i work here
        a letter saying i work for the company please
        employment letter for a mortgage
        verification of employment
        confirm my employment in writing
        how do i get proof that i'm employed
        the letting agent needs something showing i have a job
        get me an employment letter in english
        employment letter in chinese please
        bonafide letter from employer
        a statement that i am an employee
        my kid's school wants a letter from my employer
        i'm applying for a schengen visa and need a letter from work
        to whom it may concern letter
        print my employment confirmation
        i want a certificate of work
        job letter
        employment letter, no pay details
        proof of employment but leave out my salary
        proof of employment with no pay
        employment letter with no salary on it
        letter of employment without pay
        employment letter, don't show my salary
        do not include my pay in the letter
        employment confirmation that doesn't mention income
        the same letter without my salary
        remove my pay from the letter
        employment verification excluding salary
        letter of employment without income
        make me an employer's letter
        where can i download an employment letter
        document proving i work for the company
        i need evidence of employment for a rental application
        issue an employment letter for me
        emplyment leter
        letter confirming my job title and start date
        confirmation of employment for the council
        voe letter
      `,
      zh: `
        要开在职证明
        在职证明
        开个在职正明
        請幫我開在職證明
        需要一份employment letter
        孩子上学要父母工作证明
        办居住证积分需要公司开证明
        我下个月去办签证，领馆要英文的在职证明
        怎么开在职证明
        给我出一份工作证明
        我需要证明我是公司员工
        在职证明在哪下载
        生成在职证明
        房东要看在职证明
        贷款要在职证明
        来一份中文在职证明
        波兰语的在职证明
        任职证明开一下
        想开服務證明
        雇佣证明
        打印在职证明
        幼儿园要单位证明
        申根签要公司的证明信
        在职证明不含工资
        不带薪资的在职证明
        只要在职证明，不用写收入
        在职证明别写我的薪水
        开一份不显示工资的在职证明
        证明里去掉收入
        在职证明上不要写薪资
        在职证明不要显示收入
        麻烦出具一份在职证明
        落户需要在职证明
        我要在职证明的pdf
        单位证明信
        能开在职证明吗
        申请在职证明
      `,
      pl: `
        zaświadczenie o zatrudnieniu
        potrzebuje zaswiadczenia o zatrudnieniu
        zaswiadcznie do przedszkola ze pracuje
        employment letter po angielsku potrzebuje
        właściciel mieszkania chce potwierdzenia że tu pracuję
        wystawcie mi zaświadczenie dla uczelni
        potrzebne mi pismo do ambasady do wizy
        dzień dobry, uprzejmie proszę o dokument potwierdzający okres zatrudnienia
        czy dostanę zaświadczenie o zatrudnieniu
        potwierdzenie zatrudnienia
        jak dostać zaświadczenie z pracy
        wygeneruj zaświadczenie o zatrudnieniu
        papier że tu pracuję
        zaświadczenie od pracodawcy do urzędu
        zaświadczenie dla banku
        zaświadczenie do żłobka
        poproszę zaświadczenie o pracy
        gdzie pobrać zaświadczenie o zatrudnieniu
        zaświadczenie po chińsku
        zaświadczenie o zatrudnieniu w pdf
        dokument że jestem pracownikiem
        zaświadczenie bez wynagrodzenia
        zaświadczenie o zatrudnieniu, nie podawaj zarobków
        zaświadczenie o pracy bez informacji o pensji
        usuń zarobki z zaświadczenia
        zaświadczenie, tylko nie wspominaj o zarobkach
        nie wpisuj zarobków
        nie pisz nic o moich zarobkach
        bez informacji o zarobkach
        samo zaświadczenie o zatrudnieniu, bez kwot
        konsulat wymaga zaświadczenia od pracodawcy
        wydrukuj mi zaświadczenie
        zaświadczenie o zatrudnieniu do kredytu
        chcę zaświadczenie o zatrudnieniu
        zaświadczenie do wynajmu mieszkania
        daj mi zaświadczenie ze stanowiskiem i datą zatrudnienia
      `,
    },
  ],
};

export const incomeLetterExamples: ToolExamples = {
  examples: {
    en: [
      'I need an employment letter with my salary',
      'Give me proof of income for my mortgage',
      'I need a salary certificate',
      'A letter confirming my income',
      'Employment letter including my pay',
      'Income verification letter for my landlord',
      'A salary letter in English',
      'The bank wants a letter that states what I earn',
    ],
    zh: [
      '帮我开一份收入证明',
      '买房贷款需要收入证明',
      '开一份带工资的在职证明',
      '我要薪资证明',
      '英文的收入证明',
      '在职证明里要写上收入',
      '银行要在职及收入证明',
      '租房需要工资证明',
    ],
    pl: [
      'Potrzebuję zaświadczenia o zarobkach',
      'Zaświadczenie o zarobkach do kredytu',
      'Zaświadczenie o zatrudnieniu i zarobkach',
      'Zaświadczenie o dochodach do urzędu',
      'Zaświadczenie z wysokością wynagrodzenia',
      'Zaświadczenie o zarobkach po angielsku',
      'Bank chce potwierdzenia moich dochodów',
      'Wystaw zaświadczenie z moją pensją',
    ],
  },
  phrases: [
    {
      en: `
        need a salary certificate for my mortgage
        the bank wants a letter confirming my income
        proof of income
        income letter
        salary letter
        employment letter with salary
        employment letter with pay
        i need an employment letter stating my salary
        i need an employment letter with my pay on it
        i need an employment letter that includes my income
        can i get an employment letter showing my salary
        employment letter that says what i'm paid
        i need proof of employment that gives my salary
        give me an employment letter, salary included
        employment verification letter with salary for my bank
        an employment letter which shows my earnings
        i need an employment certificate with income details
        employment and income verification
        letter stating my salary
        add my salary to the letter
        include my pay in the letter
        the same letter with my salary
        certificate of earnings
        i need a letter showing how much i earn
        salary confirmation for the embassy
        income certificate for a loan
        proof of employment and salary
        a letter with my wages on it for the letting agent
        salery certificate
        employment certificate that mentions my compensation
        can i get a salary verification letter
        visa letter including income
        generate an income statement letter from my employer
        letter of employment showing gross pay
        proof of earnings for my landlord
      `,
      zh: `
        收入证明
        开收入证明
        薪资证明
        工资证明
        我需要收入证明
        在职收入证明
        带薪资的在职证明
        帮我开一份写明工资的在职证明
        我要在职证明，带收入的
        开在职证明，需要显示薪水
        在职证明要含工资
        证明里加上我的工资
        把收入也写进证明
        办信用卡要收入证明
        房贷要的收入证明开一下
        签证要写明月薪的在职证明
        請幫我開薪資證明
        收人证明
        怎么开收入证明
        出一份注明收入的证明
        下载收入证明
        租房中介要薪资证明
        给我一份salary certificate
        证明我月收入的信
      `,
      pl: `
        zaświadczenie o zarobkach
        zaswiadczenie o dochodach
        potrzebuję zaświadczenia o zatrudnieniu i zarobkach
        potrzebuję papierka o dochodach do urzędu
        zaświadczenie o wynagrodzeniu
        zaświadczenie z zarobkami
        potrzebuję zaświadczenia o zatrudnieniu z podaną pensją
        zaświadczenie o zatrudnieniu, w którym są moje zarobki
        dopisz zarobki do zaświadczenia
        to samo zaświadczenie z pensją
        potwierdzenie dochodów dla banku
        zaświadczenie o zarobkach z trzech miesięcy
        do hipoteki potrzebuję zaświadczenia o dochodach
        zaświadczenie ile zarabiam
        zaswiadczenie o zarobkch
        jak dostać zaświadczenie o zarobkach
        zaświadczenie o zatrudnieniu z wynagrodzeniem
        wygeneruj zaświadczenie o dochodach
        zaświadczenie z kwotą brutto i netto
        do wizy zaświadczenie z pensją
        poproszę zaświadczenie o wysokości zarobków
        dokument potwierdzający moje dochody
      `,
    },
  ],
};
