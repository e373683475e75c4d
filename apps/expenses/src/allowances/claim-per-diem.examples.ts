import type { ToolExamples } from '@atrium/mcp-kit';

export const claimPerDiemExamples: ToolExamples = {
  examples: {
    en: [
      'Claim per diem for yesterday in Berlin',
      'Daily allowance for my trip from 2 to 4 March',
      'I need to claim per diems',
      'Add the subsistence allowance for last week’s business trip',
      'Per diem for Monday to Wednesday in London',
      'I am back from a business trip, claim my daily allowance',
      'Submit my travel allowance for the conference days',
      'File a per diem claim',
    ],
    zh: [
      '申请昨天去北京的出差补贴',
      '报3月2日到4日的差旅补助',
      '我要领出差补助',
      '把上周出差的每日津贴报一下',
      '周一到周三在深圳出差，申请差补',
      '出差回来了，帮我申请伙食补助',
      '提交参会那几天的出差津贴',
      '按天申请出差补贴',
    ],
    pl: [
      'Rozlicz dietę za wczoraj w Berlinie',
      'Dieta za delegację od 2 do 4 marca',
      'Chcę rozliczyć diety',
      'Dodaj diety za zeszłotygodniową podróż służbową',
      'Dieta od poniedziałku do środy w Londynie',
      'Wróciłem z delegacji, nalicz mi dietę',
      'Złóż wniosek o diety za dni konferencji',
      'Wypłać mi dietę za wyjazd służbowy',
    ],
  },
  phrases: [
    {
      en: `
        claim per diem for 3-6 march
        daily allowance for my berlin trip, monday to thursday
        per diem please
        back from three days in boston on business, need my day rate
        submit subsistence allowance for last week's trip
        perdiem for the conference 10th to 12th
        i was travelling for work tue-fri, claim the daily allowance
        file my per diems for shanghai
        get me the flat daily amount for my business trip
        I would like to claim my travel day allowance for 14 to 18 October.
        put through 2 days of per deim
        away at the client site all last week, add the per diem
        m&ie for my dallas trip, 5th through 7th
        haven't claimed my trip allowance for yesterday and the day before, do it
        was in glasgow for work mon to wed, put my subsistence through
        DA for pune tour 4th to 7th
        i didn't keep any food receipts on the boston trip so just give me the flat daily rate for those three days
        per deim 2 days
        away allowance for last week's site job
        claim my travel diets for 9-11 may
        four nights out of town for the install, i'm owed the day rate
        lodge TA for the perth trip, tues to fri
        m&ie for dallas march 3 thru 6
        got back from the trade fair last night, left on sunday, and would like my daily trip money
        daily bhatta for 5 days client visit pls
        overnight allowance, 12th and 13th
      `,
      zh: `
        申请出差补贴，3号到5号
        上周去北京三天，差补报一下
        领一下差旅津贴
        周一到周四在深圳出差，每日补助帮我申请
        出差回来了，按天的补贴提一下
        报per diem，纽约10号到14号
        daily allowance帮我claim，上周二到周五
        申請出差日支費
        出差补帖两天，昨天和前天
        华沙待了一周，伙食补助按天报
        驻场五天的差补还没领，帮我提
        麻烦申请9月2日至6日的出差包干补助
        成都出差一天的日补
        把这趟广州的出差津贴算上，18到20号
        去深圳出差三天，补助给我申请下
        差补 周一到周四 北京
        上周在成都驻场五天，酒店是公司订的，就剩每天的出差津贴还没领
        per diem报一下，华沙，3号到7号
        把这趟的伙食补助按天算给我
        出差补帖提一个，两天
        俺去分厂支援了一礼拜，每天那个补助给报上
        出trip四日嘅津贴帮我claim
        申領出差日支費，10號到12號
        广交会那几天的日补还没要，15到19号
        昨天当天往返杭州，领一天差补
        武汉回来了，6号走9号回，出差包干费走一下
      `,
      pl: `
        rozlicz diety za delegację 3-5 marca
        dieta za wyjazd do Berlina od poniedzialku do czwartku
        byłem trzy dni w podróży służbowej, chcę diety
        per diem za zeszły tydzień
        wróciłam z delegacji, nalicz mi dietę
        nalezy mi sie dieta za wczorajszy wyjazd
        wniosek o diety zagraniczne 10-14.06
        dzienny ryczałt za pobyt w Szanghaju, 6 dni
        diety za targi wt-sr
        wypłaćcie mi dniówki delegacyjne za Katowice
        jak zgłosić dietę po powrocie z wyjazdu
        ditey za delegacje
        podróż służbowa skończyła się w piątek, zaczęła we wtorek, poproszę dietę
        dolicz daily allowance za dwa dni u klienta
        diety za Berlin od pon do srody
        rozlicz mi dietę za trzy dni w Gdańsku
        Wróciłem z montażu w Czechach, byłem od 4 do 9 marca, nocleg opłaciła firma, zostały same diety do wypłaty
        per diem konferencja 10-12.06
        należy mi się dniówka delegacyjna za wczorajszy wyjazd, wpisz
        nalicz diete zagraniczna, Wieden 2 doby
        delegacyjne za zeszły tydzień poproszę
        ryczalt dzienny za targi wt-czw
        Wnoszę o wypłatę diet z tytułu podróży służbowej w dniach 14-16 maja
        piec dni u klienta w Szczecinie, chce za to diety
        wbij perdiemy za Londyn, wylot 2go powrót 6go
        dieta krajowa 1 dzien Lodz
      `,
    },
  ],
};
