import type { ToolExamples } from '@atrium/mcp-kit';

export const askHrExamples: ToolExamples = {
  examples: {
    en: [
      'Ask HR: “Can I get a letter of employment?”',
      'I have a question for HR',
      'Send a question to HR',
      'I want to talk to a human',
      'Pass my question on to HR',
      'Contact HR',
      'Let me ask a real person',
      'Forward this to someone in HR',
    ],
    zh: [
      '问一下人事部：“可以开在职证明吗？”',
      '我有个问题想问 HR',
      '把问题转给人事',
      '转人工',
      '帮我联系人事部',
      '我想咨询人事',
      '给 HR 发个问题',
      '我要找真人解答',
    ],
    pl: [
      'Zapytaj kadry: „Czy dostanę zaświadczenie o zatrudnieniu?”',
      'Mam pytanie do HR',
      'Wyślij pytanie do działu kadr',
      'Chcę porozmawiać z człowiekiem',
      'Przekaż moje pytanie do kadr',
      'Skontaktuj mnie z HR',
      'Chcę zapytać kogoś z kadr',
      'Zadaj pytanie działowi HR',
    ],
  },
  phrases: [
    {
      en: `
        i want to talk to someone in hr
        can i speak to a human
        pass this on to hr please
        get me a real person
        message the people team for me
        escalate this to human resources
        contact hr
        that didn't answer it, send my question to hr
        open an hr ticket
        talk to a persn
        put me through to people ops
        need an experience letter
        live agent
        i'd rather discuss this with a person than a bot
        get me an actual person
        i've gone round in circles with you for ten minutes and i'd rather deal with somebody in hr
        connect me to hr executive
        real human pls
        put me through to personnel
      `,
      zh: `
        转人工
        我想找HR聊聊
        帮我问下人事
        我要跟真人说
        把这个问题转给人力资源
        帮我联系人事部的同事
        帮我raise个ticket给HR
        我想找人資
        转人公客服
        你答不了，找个人来回答
        有件事想直接咨询人力
        提个人事工单
        不想跟机器人聊，有活人吗
        手册里没写，帮我问下HR
        我要找人事小姐姐
        我要找人事的活人聊
        跟你说不明白，这事比较复杂，给我接个HR的同事吧
        我想同真人倾
        人工人工人工
      `,
      pl: `
        chcę porozmawiać z kimś z HR
        polacz mnie z czlowiekiem
        przekaz to pytanie do kadr
        wolę żywą osobę niż bota
        ticket do HR
        mam sprawę do działu personalnego
        eskaluj to do hr
        to mi nie pomoglo, daj kogos z ludzi
        mam pytanie do płac, możesz przekazać?
        konsultant poprosze
        chce zeby odpowiedzial mi pracownik hr
        chce gadac z czlowiekiem
        połącz mnie z kimś z kadr
        dawaj zywa osobe a nie bota
        Kręcimy się w kółko, a moja sprawa jest nietypowa, niech się do mnie odezwie ktoś z HR
        poprosze konsultanta
      `,
    },
    {
      arguments: { question: true },
      en: `
        ask hr whether my contract is being renewed
        can hr send me a copy of my contract
        reference letter for my landlord
        have somebody from hr call me
        question for hr: is my start date recorded correctly
        I would be grateful if HR could issue a certificate confirming my position.
        tell hr my tax code looks wrong
        i'd like a meeting with my hr partner
        forward this to someone who can actually help
        can you raise a case with hr about my benefits
        embassy needs a no objection letter from my employer
        drop hr a line about my pension enrolment
        request a signed statement that i work here
        check with hr if i can get a duplicate of my offer letter
        hr needs to fill in a form for my loan
        tell hr i've changed my bank account
        i need my email address changed
        my email address is wrong
        my new email address is kim@firm.example
        i've read the handbook and it doesn't cover my case, so please ask hr if my contractor years count towards long service
        pass this to the people team: my surname is spelt wrong
        need an experience letter from hr
        raise a ticket with hr about my tax code
        can u check with hr if i can go down to four days
        the mortgage broker says payslips aren't enough and wants a signed letter confirming my employment, put that to hr
        let personnel know i've moved house
        kindly forward to hr that my PF number is not updated
        q for hr, when does my visa sponsorship renew
        flick hr a message asking about my parental leave dates
        write to human resources that i need copy of my contract
        ping hr re adding my newborn to the insurance
        get hr to confirm my probation has ended
        my sick note from the hospital is in spanish because i fell ill on holiday, ask hr whether they'll accept it
        msg hr: never got my w2
        i want demand to hr a certificate of work
        log a query with people ops about my missing shift premium
        inform hr my emergency contact is now my sister
        send hr a question, can my bonus go into my pension
        could someone in hr tell me why my job title hasn't changed, send that over
        shoot hr a note that i'm expecting in may
      `,
      zh: `
        办签证要公司出个英文的准假信
        给HR留个言，我的社保好像断缴了
        需要一份劳动合同复印件
        请HR给我开离职证明
        我要离职证明
        开一份离职证明
        我的邮箱地址要改
        想约HRBP谈一下
        问问HR我的工龄是不是算错了
        落户要用的单位材料，麻烦人事出一下
        让人事回我个电话
        麻烦代我向人力资源部咨询合同续签事宜
        租房中介要盖章的薪资证明
        能让HR帮我写封推荐信吗
        跟人事说一声我的入职日期登记错了
        实习证明帮我申请一份
        帮我问下人事，我合同到期续不续
        买房要收入证明，盖公章那种，请HR给开一份
        我下个月去办签证，领馆要英文的在职证明，麻烦转给人力那边
        问问hr我的社保为啥断了一个月
        跟人事说我工资卡换成招行了
        给HR留个言，我入职日期好像录错了
        帮我问吓HR我几时转正
        替俺问问劳资科，俺的工龄咋算少了
        落户要单位材料，找人力帮忙出
        向人资反映下，我的公积金基数不对
        提个hr工单：专项附加扣除没生效
        问人是部，我的居住证积分谁给办
        我搬家了，告诉HR更新一下地址
        孩子上学要父母的工作证明，学校周五就截止，帮我向人事要一张
        问下HRBP我的生育津贴什么时候申报
        想請人資幫我開服務證明
        转告人事我改名了，身份证已换
        劳动合同我那份找不到了，跟hr要个复印件
        手册里没写，你帮我问人事外派期间社保交哪儿
        发给HR：说好的调薪为什么没兑现
        咨询人力资源部，我的档案存放在哪里
        我想把家属加进保险，把这事递给人事
      `,
      pl: `
        niech ktoś z kadr się do mnie odezwie
        napisz do hr że mam błąd w umowie
        poproszę kopię mojej umowy o pracę
        potrzebne mi pismo do ambasady do wizy
        zapytaj kadry czy dostaly moje dokumenty
        duplikat świadectwa pracy
        trzeba zmienić mój adres e-mail
        bank chce druk wypełniony przez pracodawcę
        czy moge dostac referencje
        proszę o wystawienie skierowania na badania
        chciałabym umówić rozmowę z HR business partnerem
        wyślij wiadomość do kadrowej w sprawie mojego aneksu
        zgłoś w kadrach że mam źle policzony staż
        niech hr sprawdzi moja sprawe
        zadaj hr-om pytanie o mój kontrakt
        prosze o kontakt ze strony dzialu people
        druk z-3 do zusu potrzebny od kadr
        zapytaj kadry czy przedluza mi umowe
        Wyszłam za mąż i zmieniłam nazwisko, przekaż to proszę do HR i spytaj, jakie dokumenty mam donieść
        napisz do hr ze zmienilem numer konta
        pytanie do kadrowej: czy doliczyli mi studia do stażu
        zglos kadrom ze nie dostalem pita
        niech HR wystawi mi skierowanie na badania okresowe
        ticket do haerow, w umowie mam zle stanowisko
        przekaż paniom z kadr, że mam nowy adres
        bank dal mi swoj druk do podbicia przez pracodawce, spytaj w kadrach komu go zaniesc
        chcę zapytać HR o przejście na 3/4 etatu
        wyslij do plac pytanie czemu nie naliczyli mi dodatku stazowego
        urodził mi się syn, poproś kadry o zgłoszenie go do ubezpieczenia
        dopytaj hr-ow o moj aneks
        Zwracam się do działu personalnego z prośbą o kopię mojej umowy o pracę
        karta pobytu mi sie konczy w marcu i potrzebuje zalacznika od firmy, napisz do kadr
        podbij do people teamu, czy mogę dostać referencje
        powiedz kadrom ze donioslem orzeczenie o niepelnosprawnosci
        mam sprawę do HR: kiedy kończy mi się okres próbny
        ide za rok na emeryture, niech kadry przygotuja mi papiery do zusu
        spytaj w HR, czy dotarło moje świadectwo z poprzedniej pracy
        zapytnie do kadr o duplikat pit 11
      `,
    },
  ],
};
