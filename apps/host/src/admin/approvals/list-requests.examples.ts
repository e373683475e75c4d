import type { ToolExamples } from '@atrium/mcp-kit';

export const listRequestsExamples: ToolExamples = {
  examples: {
    en: [
      'What is the status of my requests?',
      'Is anything of mine still waiting?',
      'Show everything I have submitted',
      'Any news on the things I asked for?',
      'Which of my requests are still open?',
      'Have my requests been decided?',
      'What am I still waiting to hear back on?',
      'Where do all my applications stand?',
    ],
    zh: [
      '我的申请都是什么状态？',
      '我还有哪些申请没处理完',
      '看看我提交过的所有申请',
      '我申请的那些事有消息了吗',
      '我发起的流程到哪一步了',
      '我的申请都有结果了吗',
      '我还在等哪些答复',
      '查一下我所有单子的进度',
    ],
    pl: [
      'Jaki jest status moich wniosków?',
      'Czy coś mojego jeszcze czeka?',
      'Pokaż wszystko, co złożyłam',
      'Są jakieś wieści w moich sprawach?',
      'Które moje zgłoszenia są nadal otwarte?',
      'Czy moje wnioski zostały rozpatrzone?',
      'Na jakie odpowiedzi jeszcze czekam?',
      'Na jakim etapie są wszystkie moje sprawy?',
    ],
  },
  phrases: [
    {
      en: `
        my requests
        whats pending on my side
        what have i got open at the moment
        has anything i sent in been approved
        any updates on my stuff
        did my boss get round to my requests
        is there something of mine stuck with my manager
        give me an overview of everything i've applied for
        where are my requests at
        status of all my open tickets pls
        was anything of mine turned down
        i sent a few things in last week, any movement?
        which of my submisions are outstanding
        still nothing back on my requests?
        has my request been signed off yet
        who is sitting on my request
        Could you let me know where my various requests stand? Thanks.
        track my applications
        what did i ask for that hasn't been answered
        am i waiting on any approvals
        did everything i filed go through
        request status
        check if my request got the green light
        list what i've raised and what happened to it
        what have i sent that's still not been answered
        i put in a bunch of things before my holiday, leave, a claim, a clock fix, and can't remember which are still open
        all my requests, where are they at
        anything of mine stuck with the boss
        what am i waiting on
        my submisions
        status of everything i have raised
        has my manager got round to any of my stuff
        which of my demands are still in treatment
        my supervisor is leaving on friday so i want to see whatever i've asked for that he hasn't signed yet
        outstanding things i applied for
        is all my paperwork approved
      `,
      zh: `
        我的申请
        我提的那些单子都批了没
        还有啥没批下来的
        我发起的流程走到哪了
        看看我所有的申请进度
        有没有被打回来的单子
        领导把我的申请处理了吗
        我的request都什么状态
        上周交的几个申请有消息吗
        我的单子卡在谁那里
        我提交的东西有进展没
        查一下我发起的审批
        我还有几个流程没走完
        申请批了吗
        我的申請都通過了嗎
        麻烦汇总一下我名下在途的申请
        我在等哪些批复
        申请近度
        之前提的事儿都办得咋样了
        我交上去的都过了吧
        我提的那些申请都咋样了
        我发起的流程
        这阵子又请假又报销又补卡，交了一堆单子，自己都乱了，哪些还没批
        我还有啥在等别人批
        我的单子都卡谁那了
        我交嘅申请批晒未
        my requests看一下
        俺递上去的几样东西有信儿没
        我的申情进度
        在途的 我提交的 全部
        我送出的表單簽到哪了
        老板手里还压着我几个单
      `,
      pl: `
        moje wnioski
        co mi jeszcze wisi do akceptacji
        czy cos z moich zgloszen przeszlo
        co slychac z moimi wnioskami
        szefowa klepnęła już moje rzeczy?
        u kogo utknął mój wniosek
        przegląd wszystkiego o co wnioskowałem
        czy któryś z moich wniosków odrzucono
        wyslalam kilka rzeczy w zeszlym tygodniu, jest jakis ruch?
        status moich requestów
        na co jeszcze nie dostałem decyzji
        ile mam otwartych spraw
        czy mój wniosek jest już zatwierdzony
        Proszę o informację o stanie moich wniosków.
        stauts zgłoszeń
        wszystko co wysłałem już rozpatrzone?
        dalej cisza w moich sprawach?
        sprawdz co z moimi podaniami
        czekam na jakieś akceptacje?
        lista moich spraw w toku
        co z moimi wnioskami
        wszystko, co wysłałem i jeszcze wisi
        Naskładałam ostatnio różnych rzeczy, urlop, korektę, jakieś paragony, i już nie wiem, co z tego przeszło
        moje requesty status
        na co jeszcze czekam od szefa
        czy cos mojego utknelo w akceptacji
        moje otwarte sprawy
        ktore z moich podan sa bez odpowiedzi
        przegląd moich zgłoszeń
        klepneli mi cokolwiek z tego co skladalem
        co ode mnie leży u kierownika
        moje pendingi
      `,
    },
  ],
};
