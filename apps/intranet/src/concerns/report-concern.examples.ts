import type { ToolExamples } from '@atrium/mcp-kit';

export const reportConcernExamples: ToolExamples = {
  examples: {
    en: [
      'I want to make a confidential report',
      'Report a concern',
      'I want to report something anonymously',
      'Make an anonymous report',
      'I need to raise something in confidence',
      'Start a whistleblowing report',
      'Contact the ethics line',
      'I have a confidential complaint',
    ],
    zh: [
      '我想提交一份保密报告',
      '我要举报',
      '我想匿名反映一件事',
      '提交匿名举报',
      '有件事想保密地反映',
      '我要走举报渠道',
      '联系道德热线',
      '我有一个保密投诉',
    ],
    pl: [
      'Chcę wysłać poufne zgłoszenie',
      'Zgłoś nieprawidłowość',
      'Chcę coś zgłosić anonimowo',
      'Wyślij anonimowe zgłoszenie',
      'Muszę coś zgłosić w zaufaniu',
      'Chcę złożyć zgłoszenie jako sygnalista',
      'Skontaktuj mnie z osobą zaufania',
      'Mam poufną skargę',
    ],
  },
  phrases: [
    {
      en: `
        raise a concern
        i have a concern to report
        file a confidential report
        new confidential report
        can i report something without giving my name
        i'd like to speak up about something
        send an anonymous tip
        submit an ethics complaint
        report a concern anonymously
        confidential report please
        i need the speak up channel
        how do i make an anonymous complaint
        can i tell someone something confidentially
        i want to file a formal complaint about someone
        open a whistleblower case
        i need to report misconduct
        where do i report wrongdoing
        let me report this in confidence
        anonymous report
        i want to talk to the confidential contact
      `,
      zh: `
        保密举报
        匿名举报
        我要匿名投诉
        新建一份保密报告
        可以不留名字反映问题吗
        想私下反映一个情况
        怎么匿名举报
        我要提交合规举报
        举报入口在哪
        有个情况想保密上报
        我要正式投诉一个人
        我想检举
        我要匿名申訴
        帮我写个举报
        我要反映违规行为
        能不能保密地跟人说件事
        我想联系保密受理人
        我要实名举报
        发起举报
        我想report一个concern
      `,
      pl: `
        poufne zgloszenie
        anonimowe zgloszenie
        chce zglosic naruszenie
        nowe poufne zgłoszenie
        czy mogę coś zgłosić bez podawania nazwiska
        chcę o czymś powiedzieć poufnie
        jak złożyć anonimową skargę
        zgłoszenie do komisji etyki
        gdzie zgłosić nieprawidłowości
        kanał dla sygnalistów
        chcę złożyć formalną skargę na kogoś
        zglos naduzycie
        mam sprawę do osoby zaufania
        chciałabym zgłosić coś w tajemnicy
        złóż zgłoszenie anonimowo
        muszę zgłosić naruszenie prawa
        napisz do linii etycznej
        chcę zgłosić niewłaściwe zachowanie
        zgłoszenie sygnalisty
        potrzebuję poufnej rozmowy
      `,
    },
  ],
};

export const listConcernsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my confidential reports',
      'Any news on my confidential report?',
      'Has anyone answered my anonymous report?',
      'What happened to the concern that I raised?',
      'Status of my whistleblowing report',
      'List my concerns',
      'Was my confidential report acknowledged?',
      'Open my anonymous report',
    ],
    zh: [
      '查看我的保密报告',
      '我的保密报告有进展吗',
      '我的匿名举报有回复吗',
      '我之前举报的事怎么样了',
      '我的举报处理到哪一步了',
      '列出我提交的举报',
      '我的保密报告有人受理了吗',
      '打开我的匿名报告',
    ],
    pl: [
      'Pokaż moje poufne zgłoszenia',
      'Co z moim poufnym zgłoszeniem?',
      'Czy jest odpowiedź na moje anonimowe zgłoszenie?',
      'Co się dzieje z nieprawidłowością, którą zgłosiłem?',
      'Status mojego zgłoszenia sygnalisty',
      'Lista moich poufnych zgłoszeń',
      'Czy przyjęto moje poufne zgłoszenie?',
      'Otwórz moje anonimowe zgłoszenie',
    ],
  },
  phrases: [
    {
      en: `
        my confidential reports
        any update on my concern
        did the handlers reply to my report
        check my anonymous report
        where is my ethics complaint at
        i want to add to my confidential report
        reply to the confidential contact
        has my concern been looked at
        any answer to the concern i reported
        see the concerns i have raised
      `,
      zh: `
        我的保密报告
        举报有结果了吗
        受理人回复我了吗
        查一下我的匿名举报
        我的举报进度
        我想补充我的保密报告
        回复保密受理人
        我反映的那件保密的事有消息吗
        我的舉報有回覆嗎
        看看我提交过的保密报告
      `,
      pl: `
        moje poufne zgloszenia
        czy osoba zaufania odpisała
        sprawdź moje anonimowe zgłoszenie
        na jakim etapie jest moja poufna skarga
        chcę dopisać coś do poufnego zgłoszenia
        odpowiedz osobie zaufania
        czy ktoś zajął się moim poufnym zgłoszeniem
        są jakieś wieści o moim anonimowym zgłoszeniu
        wynik mojego zgloszenia naruszenia
        moje zgłoszenia nieprawidłowości
      `,
    },
  ],
};
