import type { ToolExamples } from '@atrium/mcp-kit';

export const listQuestionsExamples: ToolExamples = {
  phrases: [
    {
      en: `
        did hr answer me
        any reply from hr
        my questions to hr
        status of my hr ticket
        has the people team got back to me
        what did hr say about my contract
        still waiting on hr?
        show hr's response
        is my employment letter request answered
        which of my hr queries are open
        heard anything from human resources
        did hr repsond yet
        what have i asked hr before
        Could you check whether HR has replied to my enquiry?
        update on the case i raised with hr
        has anyone picked up the question i sent
        hr replies
        check hr ticket
        tell me if hr has answered my question
        i need to know whether hr received my inquiry
        i'd like to see the answer from human resources
        what is the status of my question to hr
        how do i check on my hr case
        do i have any unanswered questions with hr
        please give me a list of my hr inquiries
        let me know what human resources wrote back
        has hr got back to me
        i asked personnel about my tax code before going on holiday and haven't heard a peep, did they answer
        hr has reverted or not
        any joy from the people team
        my hr tikets
        did anyone pick up my query about the visa letter
        is there already response from human resources
        the bank is chasing me for that employment letter i requested from hr last week, where's my ticket at
        show hr's answer
        questions i've sent to people ops
      `,
      zh: `
        HR回我了吗
        我问人事的问题有答复没
        看下我提给HR的问题
        上次转人工的那个有回音了吗
        人事怎么说的
        我的人事工单进度
        还有哪些提问HR没回
        在职证明的事人事回复了没
        HR有reply吗
        人資回覆我了嗎
        人事回服了没
        我之前咨询过人力哪些事
        给HR的留言有人看了吗
        社保那个问题人事给的答案再给我看看
        请查询我向人力资源部提交的咨询是否已处理
        问了HR三天了，有消息吗
        人事回复
        查人事工单
        告诉我人事是否回答了我的问题
        我需要知道HR有没有收到我的咨询
        我想看看人力资源部的答复
        我向人事提的问题是什么状态
        如何查询我的HR咨询进度
        我有没有人事还没解答的问题
        请给我我的人事咨询清单
        本人欲查询此前致人事部问询的回函
        人事回我了吗
        上次问hr的事有信儿没
        前天托你问人力开在职证明的事，签证那边催得紧，他们答复了没有
        我的hr工单啥状态
        HR覆咗我未
        问社保那个问题还没人理？
        俺问劳资的那事咋说了
        我给人是提过哪些问题
        人資有回覆了嗎
        hr是不是已读不回我
        看看人事对我合同那事的答复
        人事那边回话没得
      `,
      pl: `
        czy HR mi odpowiedział
        moje pytania do kadr
        jest juz odpowiedz z hr?
        co z moim zgłoszeniem do kadr
        status ticketu do hr
        pisałam do kadr w poniedziałek, odezwali się?
        pokaz co odpisaly kadry
        które moje pytania są bez odpowiedzi
        czy ktoś zajął się moją prośbą o zaświadczenie
        historia mojej korespondencji z HR
        hr odpisla?
        o co ja ostatnio pytałem kadry
        dalej czekam na odpowiedz od personalnego, jest cos?
        odpowiedź na moje pytanie o umowę
        czy moje zapytanie dotarło do HR
        otwarte sprawy ktore zglosilam do hr
        odpowiedzi kadr
        sprawdz zgloszenie do hr
        powiedz mi, czy kadry odpowiedziały na moje pytanie
        muszę wiedzieć, czy HR otrzymał moją wiadomość
        chciałabym zobaczyć odpowiedź działu personalnego
        jaki jest status mojego pytania do HR
        jak moge sprawdzic swoja sprawe w kadrach
        czy mam w kadrach jakieś pytania w toku
        prosze podac liste moich zapytan do hr
        Czy dział kadr ustosunkował się już do mojego zapytania?
        kadry odpisaly?
        co z moim pytaniem do HR
        Pisałam do kadr w zeszły wtorek o zaświadczenie, bank mnie ponagla, jest już jakaś odpowiedź
        status ticketa w hr
        czy ktoś z haerów zajął się moją sprawą
        moje zapytania do kadr
        co mi odpowiedzieli w sprawie aneksu
        kadrowa sie odezwala czy dalej cisza
        które moje zgłoszenia do HR są jeszcze otwarte
        jest feedback od people teamu na moje pytanie
        Czy dział personalny ustosunkował się do mojego zapytania?
        pokaz odpowiedz hr o moim stazu
      `,
    },
  ],
};

export const answerQuestionExamples: ToolExamples = {
  examples: {
    en: ["Answer an employee's question"],
    zh: ['答复员工的提问'],
    pl: ['Odpowiedz na pytanie pracownika'],
  },
  phrases: [
    {
      en: `
        reply to Ivan's question: the letter is ready
        answer the staff query about pensions
        respond to that employee's hr ticket saying yes it's covered
        send hr's answer to Dolores
        close the oldest employee question with this reply
      `,
      zh: `
        回复员工的提问：证明周五可以来取
        答复卓玛那个问题，社保下月补缴
        给这条人事咨询写回答
        reply那个员工的question，说可以结转
        回覆同仁的詢問：已經處理好了
      `,
      pl: `
        odpowiedz Ksaweremu że zaświadczenie jest do odbioru
        odpisz na pytanie pracownika o ppk
        wyślij odpowiedź kadr: aneks będzie w piątek
        zamknij jej pytanie odpowiedzia ze tak, przysluguje
        chcę udzielić odpowiedzi na zgłoszenie do HR
      `,
    },
  ],
};

export const listStaffQuestionsExamples: ToolExamples = {
  examples: {
    en: ['Show the unanswered questions from staff', 'What have employees asked us?'],
    zh: ['查看员工未答复的提问', '员工问了我们什么'],
    pl: ['Pokaż pytania pracowników bez odpowiedzi', 'O co pytają nas pracownicy?'],
  },
  phrases: [
    {
      en: `
        what questions have staff sent to hr
        unanswered employee queries
        open the hr inbox
        hr tickets waiting for us to reply
        show the questions employees have escalated
        what did Lester ask hr
        show the question Winifred sent us
        has anyone in our hr team answered Kareem yet
        open employee queries, anything from Dolores
        pull up Augustin's ticket in the hr inbox
        what are staff asking us
        i'm on the hr desk today while Joan is on leave, what's come in from employees that nobody has replied to
        hr helpdesk backlog
        open tickets from the workforce
        employee queries pending with our hr team
        oldest question we haven't answered
        people team inbox
        any new staff questons overnight
        which demands of employees wait for hr response
        a warehouse guy says he wrote to us about his pension a week ago, bring up the incoming questions
        how many hr cases are unresolved company wide
        queries we've already answered for staff
      `,
      zh: `
        员工提给HR的问题有哪些
        还有哪些员工咨询没人回
        人事收件箱里的待答问题
        员工转过来的HR ticket
        同仁待回覆的提問
        尚明问了人事什么
        看下农佳发给我们的问题
        我们人事有人回复过岑凯吗
        待答复的员工咨询里有没有别莉的
        调出HR收件箱里Owen的工单
        hr待答复工单
        我是人事这边的，刚休完假回来，看看这几天同事们都转过来什么问题
        大家问HR的事积压了多少
        有冇员工查询未覆
        员工咨询 未处理
        小李问的那个社保问题我们组有人接了吗
        staff ticket列表
        今天新进来的员工提问
        工人们问人事的问题给我列出来，我来答
        挂得最久的员工咨洵是哪条
      `,
      pl: `
        pytania pracowników czekające na kadry
        kolejka zgloszen do hr
        o co ludzie nas pytają
        na które pytania załogi jeszcze nie odpowiedzieliśmy
        inbox hr, nowe tickety od pracownikow
        o co Lesław pytał kadry
        pokaż pytanie, które przysłała nam Wiesia
        czy ktos z nas w hr odpisal juz Kazikowi
        otwarte zapytania pracowników, jest coś od Dominiki?
        znajdz zgloszenie Augustyna w skrzynce kadr
        jakie pytania od pracownikow czekaja
        nieodpowiedziane zgłoszenia do kadr
        Mam dziś dyżur na skrzynce HR, koleżanka na L4, pokaż, o co ludzie pytali i co jeszcze leży
        kolejka ticketow hr
        czy ktoś od nas z kadr odpisał już Malinowskiemu
        co zaloga do nas przyslala w tym tygodniu
        najstarsze otwarte sprawy pracownicze
        ile zapytan od ludzi mamy do obrobienia
        eskalacje od pracowników do HR
        backlog pytan do naszego dzialu kadr
        kto z pracowników czeka na naszą odpowiedź
        wplynelo cos nowego na helpdesk kadrowy
      `,
    },
  ],
};
