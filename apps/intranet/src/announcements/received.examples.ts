import type { ToolExamples } from '@atrium/mcp-kit';

export const listAnnouncementsExamples: ToolExamples = {
  examples: {
    en: [
      'Show the latest announcements',
      'Are there any new announcements?',
      'What was announced recently?',
      'Any company news?',
      'List my announcements',
      'Did I miss an announcement?',
      'Which announcements do I still have to acknowledge?',
      'I want to read the last announcement',
    ],
    zh: [
      '查看最新公告',
      '有什么新公告吗',
      '最近有哪些公告',
      '公司有什么新闻',
      '我收到了哪些公告',
      '我有没有错过公告',
      '还有哪些公告没确认',
      '看看公告栏',
    ],
    pl: [
      'Pokaż najnowsze ogłoszenia',
      'Czy są jakieś nowe ogłoszenia?',
      'Jakie były ostatnie komunikaty?',
      'Co nowego w firmie?',
      'Lista moich ogłoszeń',
      'Czy ominęło mnie jakieś ogłoszenie?',
      'Które ogłoszenia czekają na moje potwierdzenie?',
      'Chcę zobaczyć ostatnie ogłoszenie',
    ],
  },
  phrases: [
    {
      en: `
        any company news
        latest announcements
        what did i miss while i was away, any memos
        show the announcement about the office move
        what's new at the company
        anything from leadership this week
        was there a notice about the christmas party
        recent bulletins
        what did the ceo announce
        any anouncements today
        reread the all staff message
        internal news
        announcements i haven't acknowledged
        has anything been announced about the reorg
        Could you show me the most recent company-wide communication?
        what's on the noticeboard
        did my manager send out a team announcement
        company updates
        what did i miss while i was off
        been on holiday for two weeks and everyone's talking about some memo, show me what went out
        any new circulars
        company news
        did management put out anything about the car park closure
        unread notices
        heard a rumour in the canteen that bonuses were announced, is there an official post
        latest from the top brass
        any comms about the christmas party
        anouncements today
        was there an all staff message this morning
        what's the goss from head office, officially
        notices i still need to acknowledge
        is there some new communication from direction
        pull up that bulletin on the office move
        i work nights and never hear what gets said at the town hall, has anything been posted this week
        what did the ceo send round
        any updates broadcast to our site
        reread yesterday's memo
        has a notice gone up about the new holiday rules
        headlines from the intranet
      `,
      zh: `
        最近有什么公告
        公司有啥新消息
        看下最新的公司通告
        这周发了什么全员通知
        年会的公告再给我看看
        休假回来，公司有什么大事我错过了
        公告栏
        公司新闻
        有新的announcement吗
        公司最近有啥news
        最新公告有哪些請列出
        最近的公搞
        有没有关于搬办公室的公告
        老板昨天群发了什么
        有需要我确认的公告吗
        行政最近发过什么告示
        请展示本月的内部公告
        管理层宣布啥了
        最近有啥通知
        公司发新公告了吗
        休了半个月假刚回来，这段时间公司都发了些什么通告，给我补补课
        搬办公室的事有正式消息没
        今天的公告栏
        有冇新通告
        厂里贴啥告示了
        通只看一下
        年会的通知出了吗
        我还有哪些公告没读
        行政早上群发的那条说的啥
        latest announcement有吗
        听说老板发了全员信，在哪看
        上头有啥新精神
        同事都在聊下周停电的事，我咋没看到，把那条通知翻出来
        这周公司新闻
        最近有什麼公佈事項
        架构调整官宣了没
        有没有新的红头文件下来
        置顶的那条公告再给我看看
        公司出啥子新通知没得
        昨天发的体检通知找一下
      `,
      pl: `
        co nowego w firmie
        ogłoszenia
        ostatnie komunikaty
        czy bylo jakies ogloszenie o integracji
        aktualności firmowe
        co mnie ominęło z ogłoszeń jak byłam na urlopie
        company news
        pokaż komunikat zarządu
        sa jakies nowe obwieszczenia
        co ogłosili w sprawie przeprowadzki biura
        nieprzeczytane ogloszenia
        tablica ogłoszeń
        znajdź wiadomość do wszystkich o wigilii firmowej
        oglsozenia z tego tygodnia
        co pisał prezes do pracowników
        jakies wiesci z firmy?
        które komunikaty muszę jeszcze potwierdzić
        newsy z intranetu
        były jakieś ogłoszenia?
        Dwa tygodnie leżałam na L4 i jestem kompletnie do tyłu, co w tym czasie ogłosili
        pisali cos o przeprowadzce biura
        co wisi na tablicy ogłoszeń
        newsy od zarzadu
        był już komunikat w sprawie wigilii firmowej?
        na hali gadaja o przestoju w sierpniu, wyszlo cos oficjalnie
        nieprzeczytane obwieszczenia
        co prezes wczoraj rozeslal
        przegapiłem jakiś ważny announcement?
        aktualnosci z tego tygodnia
        pokaż tę wiadomość do wszystkich o zamknięciu parkingu
        czy dyrekcja oglosila cos o podwyzkach
        są nowe okólniki
        mignelo mi jakies info o probnej ewakuacji, znajdz to ogloszenie
        ogłoszenia parafialne na dziś
        jakies updaty z gory?
        Proszę o wyświetlenie najnowszych zarządzeń i komunikatów dla załogi
        oglosznia
        co kadry ostatnio ogłaszały
      `,
    },
  ],
};

export const acknowledgeAnnouncementExamples: ToolExamples = {
  phrases: [
    {
      en: `
        acknowledge the announcement
        mark the security notice as read
        confirm i've read the memo about the office move
        ack the latest company bulletin
        yep seen the fire drill notice, tick it off
        my manager keeps chasing me to confirm the memo about holiday rules, i've read it so sign me off
        circular noted, mark acknowledged
        read and understood the safety bulletin
        aknowledge that announcement
      `,
      zh: `
        那条公告我已读，帮我确认
        公告已知悉
        把消防演习的通告标成已阅
        签收一下最新的announcement
        那条安全通知我看过了，标已读
        公告确认收到
        行政一直催我签收搬家那个通告，内容我知道了，帮我点下确认
        最新的通只 已阅
        ack一下全员信
      `,
      pl: `
        potwierdzam przeczytanie ogłoszenia
        oznacz komunikat jako przeczytany
        zapoznalam sie z ogloszeniem o bhp
        odhacz że przyjąłem ten komunikat do wiadomości
        potwierdzam ze przeczytalem komunikat bhp
        odhacz ogłoszenie o przeprowadzce jako przeczytane
        zapoznalam sie z tym okolnikiem, zaznacz
        Kierownik goni, że jako jedyny nie potwierdziłem ostatniego ogłoszenia, czytałem je, więc kliknij za mnie
        przyjmuje do wiadomosci notke o parkingu
      `,
    },
  ],
};
