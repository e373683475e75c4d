import type { ToolExamples } from '@atrium/mcp-kit';

export const listNotificationsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my notifications',
      'Any notifications for me?',
      'Do I have unread notifications?',
      'What are my latest alerts?',
    ],
    zh: ['查看我的通知', '有新通知吗', '我有未读通知吗', '最近有什么提醒消息'],
    pl: [
      'Pokaż moje powiadomienia',
      'Czy mam nowe powiadomienia?',
      'Jakie mam nieprzeczytane powiadomienia?',
    ],
  },
  phrases: [
    {
      en: `
        my notifications
        any alerts for me
        show unread notifications
        what have i been notified about
        anything new in my inbox here
        notifs
        did i miss any pings from you
        latest notifcations
        what was that notification i just got
        check my atrium alerts
        any pings for me
        been on the shop floor all day without my phone, did anything pop up for me here
        what's the red dot about
        unread alerts pls
        have i had any nudges
        check my atrium inbox
        did the system send me something
        anything i should know about in my notifications
        my phone buzzed during the meeting and i swiped it away by accident, what was the alert
        new msgs for me?
        any intimations for me today
      `,
      zh: `
        我的通知
        有新消息吗
        看下未读提醒
        消息中心
        有没有给我的系统通知
        我的notification
        我有什麼新通知
        查看通之
        今天系统给我推了啥
        我漏看什么提醒了吗
        有啥提醒我的
        开了一天会没看手机，系统有没有给我推什么消息
        未读提醒
        小红点是啥
        有冇新notification
        我的消息盒子
        我不在的时候有啥动静找我
        站内信看一下
        有給我的新訊息嗎
        消息中心有几条没看
        今天有没有系统提腥
      `,
      pl: `
        moje powiadomienia
        mam jakies nowe notyfikacje?
        pokaż ostatnie alerty
        co do mnie przyszło
        notifications
        czy przegapiłem jakieś powiadomienie
        co tam mam pod dzwoneczkiem
        powiadomeinia z dzisiaj
        skrzynka powiadomień
        o czym mnie system ostatnio informowal
        mam jakies powiadomienia
        coś nowego dla mnie?
        notyfikacje
        Nie zaglądałem tu od tygodnia, bo byłem na nockach, przyszło coś do mnie w tym czasie
        pokaz alerty
        co mi wpadło do skrzynki
        jakies pingi do mnie
        nieprzeczytane powiadomienia moje
        swieci mi sie dzwoneczek, co to
        inbox sprawdz
        powiadomenia z dzisiaj
      `,
    },
  ],
};
