import type { ToolExamples } from '@atrium/mcp-kit';

export const decideLeaveExamples: ToolExamples = {
  examples: {
    en: [
      'Approve a leave request',
      'Approve the vacation that Sam asked for',
      'Reject her time off request',
      'Grant his day off',
      'Decline the leave for next week',
      'Sign off the holiday request from my report',
      'Turn down that PTO request',
      'Accept the pending leave',
    ],
    zh: [
      '批准请假申请',
      '同意小王的年假',
      '驳回她的休假申请',
      '他的假我批了',
      '这个请假不同意',
      '通过下属的请假单',
      '拒绝下周的那个休假申请',
      '审批通过这条请假',
    ],
    pl: [
      'Zatwierdź wniosek urlopowy',
      'Zaakceptuj urlop Ani',
      'Odrzuć jego wniosek o urlop',
      'Zgadzam się na jej dzień wolny',
      'Nie zgadzam się na ten urlop',
      'Zatwierdź wolne mojemu pracownikowi',
      'Odmów urlopu na przyszły tydzień',
      'Akceptuję oczekujący wniosek o urlop',
    ],
  },
  phrases: [
    {
      arguments: { decision: 'approve' },
      en: `
        approve Megan's leave
        ok the vacation request from Arjun
        grant Connor his day off
        sign off on Leila's pto
        yes to Simon's holiday next week
        accept the leave request for the 14th
        Freya can have friday off
        approve her time off
        aprove Dmitri's annual leave
        green light Yuki's vacation
        I'm happy to authorise Philip's unpaid leave.
        that holiday request is fine by me, approve it
        confirm Amara's sick leave
        let Joel take those days
        Tristan's vacation is approved
        give Odette the days she asked for
        thumbs up on Benedict's pto
        lgtm on Shauna's time off
        rubber stamp Ismail's holiday
        wave through Colette's leave
        sure, Dexter can go on vacation
        i'd like to approve the time off request from Maribel
        no objection to Anton being off monday, grant it
        Rhys is good to go for his week off
        +1 to Ximena's day off
        please mark Gerald Foster's leave request as accepted
        Mick can have his week off
        yes to Asha's hols
        i've checked the rota and we have enough cover over easter, so let Paula take her days
        sanction Rohit's leave
        sign off the pto Jordan asked for
        aprove Lin's half day
        no problem with Carys being away on the 9th, confirm it
        grant Emeka his vacation
        i accept the holiday of Zofia
        Dan's been waiting to book flights for his brother's wedding, give his time off the thumbs up
        Shaz's annual leave is all good
        pass Noel's day off request
      `,
      zh: `
        批准谭松的请假
        同意邹敏下周的年假
        小熊的假给他批了
        这个休假申请通过
        准假，让金鑫好好休息
        陆瑶的病假我同意
        approve一下Eric的leave
        核准郝蕾的假單
        同义孔亮的休假
        白露周五那天的调休没问题，过
        她要休就让她休吧，批
        请假单予以批准，备注做好交接
        崔健平那三天假可以
        把组员刚提的事假点通过
        岳峰的假准了
        给宋佳怡的休假放行
        老葛那两天假OK的
        阿杰的年假点个同意
        小柳请的假没毛病，过了
        我想批准梁思远的休假申请
        让关悦休吧，我没意见
        Tina的PTO给她过
        戴维的假条我签了
        左鹏的调休开绿灯
        请将包文静的请假单标为已批准
        盧俊的特休照准
        小李的假批了
        同意王芳下周休假
        老张闺女结婚这是大事，活儿我来安排人顶，他那三天假给他过
        准了陈晨的假条
        阿强个假批俾佢
        approve Amy的年假
        让周婷歇吧，通过
        刘洋请家那单 ok
        小赵的病假要得，批
        核准志明的特休
        吴昊辛苦这么久了，调休放行
        孙工国庆后那两天假我点头了
      `,
      pl: `
        zatwierdź urlop Anety
        akceptuje wolne Piotrka w piatek
        klepnij wniosek urlopowy Janka
        zgoda na urlop Marioli w lipcu
        niech Staszek idzie na ten urlop
        approve urlopu dla Wiktorii
        daję zielone światło na jego wolne
        zaakceptuj jej wniosek o dzien wolny
        wyrażam zgodę na bezpłatny pana Kowalczyka
        urlop Darka ok
        zatwierdz uż Sandry
        przyznaj Mikołajowi te trzy dni wolnego
        zatwiedz ten wniosek urlopowy
        podpisuję wakacje Urszuli
        urlop Teodora zatwierdzony
        daj Otylii te dni, o które prosi
        okejka na wolne Benka
        przyklep Ismenie urlop
        puszczam Kacpra na wakacje
        chciałbym zatwierdzić wniosek urlopowy Marceliny
        spoko, Dawidek moze miec wolny piatek
        nie mam nic przeciwko urlopowi Antoniego, akceptuj
        przepusc wolne Rozalii
        udzielam urlopu panu Gajewskiemu
        zaapprovuj Ksaweremu pto
        wolne dla Lidki jest git, klepnij
        klepnij urlop Kasi
        zatwierdzam wolne Tomka na piątek
        Sprawdziłam obsadę, damy sobie radę bez Pawła w tym tygodniu, niech jedzie na te narty
        approve pto Julii
        daj Staszkowi to wolne, o które prosił
        wniosek urlopowy Marioli ok
        wyrażam zgodę na urlop pana Ryszarda
        podpisz Dawidowi te dwa tygodnie w lipcu
        niech Iwona ma ten mostek, akceptuję
        uz Kacpra przyklep
        nie mam nic przeciwko wakacjom Leny, puść
        zaakceptuj offa Mateusza
      `,
    },
    {
      arguments: { decision: 'reject' },
      en: `
        reject Brandon's leave
        decline the vacation request from Sienna, we're short staffed
        deny Pavel's pto
        no to Kirsty's day off
        turn down his holiday, it clashes with the release
        can't let Andre take that week, refuse it
        rejct the time off request for the 20th
        I'm afraid I have to decline Monica's annual leave.
        say no to Ravi's half day
        refuse that leave request, too many people out
        Lionel's vacation is denied
        nope on Tabitha's pto
        veto Marco's time off
        shoot down Perry's holiday request
        knock back Janine's leave, it's quarter end
        i'd like to reject the vacation request from Osman
        Delia can't have thursday off
        thumbs down to Curtis's week away
        i can't spare Annika then, decline her days off
        please mark Edwin Shaw's leave request as refused
        can't spare Mick that week, say no
        knock back Tina's leave
        three people are already away and we have the audit, so Arun's holiday will have to be refused
        deny Cody's pto
        not sanctioning Preeti's leave, release week
        rejct Bo's day off
        it's a no on Gemma's christmas hols
        turn down the vacation Felix wants
        i not accept the holiday of Milan, too short notice
        i feel bad but friday is stocktake and i need all hands, bounce Rory's time off request
        thumbs down to Val's annual leave
        Ed can't have the 14th, decline it
      `,
      zh: `
        驳回康宁的请假
        毛毅下周的假不批，人手不够
        拒绝这个休假申请
        上线期间不能休，把邱晨的年假拒了
        reject掉Leo的leave
        駁回秦朗的假單
        不同意江珊那天调休
        他这个假不准，让他换个时间
        搏回史强的事假
        顾佳的休假暂不予批准
        祝捷的假不准
        否了尤勇的休假
        老齐那几天假毙掉
        小穆的年假不行，月底要结账
        我想拒绝凌霄的休假申请
        柴静文周四不能休，驳了
        Oscar的PTO不给过
        缺不了人，房磊的假给他拒了
        请将甘露的请假单标为不同意
        簡宏的特休不予核准
        小李的假不批
        驳回王芳的年假，那周要上线
        月底赶货线上本来就缺人，已经有三个请假的了，老张那张假条先给拒了
        陈晨的休假申请打回去
        阿强个假唔批得
        reject Kevin的PTO
        周婷那两天不能走，否了
        刘洋请家 不同意
        小赵的假要不得，没人顶班
        志明的假單駁回
        吴昊的调休这次没法准
        盘点那天谁都不能缺，孙工的假毙掉
      `,
      pl: `
        odrzuć urlop Sebastiana
        nie zgadzam sie na wolne Kasi w tym terminie
        odmów Maćkowi urlopu, mamy release
        reject wniosku urlopowego Darii
        nie mogę go puścić na urlop w grudniu, odrzuć
        brak zgody na dzien wolny Tadeusza
        wniosek o wakacje Pauliny na nie, za mało ludzi
        odrzuc jej wolne i napisz zeby wybrala inny tydzien
        nie akceptuję bezpłatnego dla Eryka
        uwal ten wniosek urlopowy
        urlop Leona odrzucony
        nie ma mowy o wolnym dla Tamary
        wetuję wakacje Marcela
        odwal wniosek urlopowy Przemysława
        nie dam Janinie urlopu, zamykamy kwartal
        chciałabym odrzucić prośbę Oskara o wolne
        Diana nie dostanie wolnego w czwartek
        utrac urlop Kornela
        nie puszczam Anieli na ten tydzien wolnego
        odmawiam udzielenia urlopu pani Sikorskiej
        odrzuc urlop Bartka
        nie dam Sylwii wolnego w piątek, nie ma kim robić
        W tym tygodniu mamy inwentaryzację i trzy osoby na L4, więc wniosek urlopowy Karola muszę odrzucić
        reject pto Niny
        odmowa dla Heńka na majówkę
        uwal wniosek o wolne Przemka, za pozno zlozony
        nie wyrażam zgody na urlop pani Bożeny w tym terminie
        wakacje Oliwii nie przejda, mamy wtedy release
        Radek niech wybierze inny tydzień, ten urlop na nie
        odbij wniosek urlopowy Zanety, brak obsady
        sylwester Michała odpada, odmów mu wolnego
        nie puszczam Arka na urlop 12go
      `,
    },
  ],
};
