import type { Localized } from '@atrium/contracts';

/** Messages that the host answers by itself. */
export const TALK: Record<string, Localized> = {
  '@greeting': {
    en: `
      hi
      hello
      hey there
      good morning
      morning!
      hiya
      yo
      good afternoon Atrium
      howdy
      hey, how's it going
      you there?
      evening
      helo
      sup
      hi bot, happy monday
      alright mate
      greetings
      hello again
    `,
    zh: `
      你好
      您好
      早
      早上好
      哈喽
      嗨
      在吗
      在不在
      下午好呀
      晚上好
      hi你好
      hello在么
      早安
      妳好
      你号
      侬好
      小助手在吗
      嘿，我又来了
    `,
    pl: `
      cześć
      hej
      dzień dobry
      siema
      witam
      dzien doberek
      hejka
      elo
      dobry wieczór
      czesc Atrium
      halo, jest tu kto?
      hello
      siemanko
      czołem
      witaj bocie
      hej hej, co tam
      dzien dobyr
      serwus
    `,
  },
  '@thanks': {
    en: `
      thanks
      thank you so much
      cheers
      ta
      thx
      ty
      perfect, that's all
      much appreciated
      bye
      see you tomorrow
      great, you're a lifesaver
      brilliant thank you
      have a good weekend
      nice one
      thnaks
      that helped, goodbye
      awesome, catch you later
      Many thanks for your help.
    `,
    zh: `
      谢谢
      多谢
      谢啦
      感谢帮忙
      辛苦了
      好的收到，谢谢
      太好了，帮大忙了
      拜拜
      再见
      明天见
      thx啦
      3q
      謝謝你
      蟹蟹
      谢谢侬
      搞定，回聊
      麻烦你了，周末愉快
      给力，没别的事了
    `,
    pl: `
      dzięki
      dziekuje bardzo
      dzięki wielkie, pomogło
      thx
      super, o to chodziło
      dziena
      pa
      do widzenia
      na razie
      miłego dnia
      ok dzieki to wszystko
      jesteś wielki
      dziękuję uprzejmie za pomoc
      do jutra
      dzx
      git, dziekowa
      milego weekendu
      ekstra, ratujesz mi życie
    `,
  },
  '@help': {
    en: `
      what can you do
      help
      how does this work
      what can i ask you
      show me your features
      list of commands
      i'm new, what are you for
      what do you help with
      give me some examples of things to ask
      menu
      how do i use this bot
      what are your capabilities
      not sure where to start
      hlep
      which tasks can you handle
      Could you explain what you are able to assist with?
    `,
    zh: `
      你能做什么
      帮助
      你有哪些功能
      怎么用你
      我可以问你什么
      你都会啥
      功能菜单
      给几个提问的例子
      第一次用，介绍下
      哪些事能找你办
      help一下，怎么玩
      有啥feature
      你可以幫我什麼
      你能干麻
      使用说明
      请问你支持哪些业务
    `,
    pl: `
      co potrafisz
      pomoc
      w czym mozesz mi pomoc
      jak z ciebie korzystać
      help
      jakie masz funkcje
      o co mogę cię pytać
      lista komend
      do czego sluzysz
      jestem tu pierwszy raz, od czego zacząć
      podaj przykłady poleceń
      co tu mozna zalatwic
      menu
      instrukcja obsługi bota
      co umeisz
      jakie sprawy ogarniasz
    `,
  },
};
