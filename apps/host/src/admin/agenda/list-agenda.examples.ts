import type { ToolExamples } from '@atrium/mcp-kit';

export const listAgendaExamples: ToolExamples = {
  examples: {
    en: [
      'What needs me today?',
      'Is there anything I need to do?',
      'Catch me up',
      'What is on my to-do list?',
      'Does anything need my attention?',
      'Give me my daily briefing',
      'What should I deal with first today?',
      'What did I miss while I was away?',
    ],
    zh: [
      '今天有什么需要我处理的？',
      '我有什么待办事项',
      '有什么事要我做吗',
      '帮我理一下今天的事',
      '有什么需要我关注的',
      '给我一份今日简报',
      '我今天该先处理什么',
      '我不在的时候错过了什么',
    ],
    pl: [
      'Co dziś wymaga mojej uwagi?',
      'Czy mam coś do zrobienia?',
      'Co mnie ominęło?',
      'Pokaż moją listę zadań',
      'Co mam dziś do załatwienia?',
      'Zrób mi przegląd dnia',
      'Czym mam się dziś zająć najpierw?',
      'Czy coś na mnie czeka?',
    ],
  },
  phrases: [
    {
      en: `
        what needs me
        anything need me today
        anything i need to do
        anything i have to do today
        what do i need to do today
        what do i have to do
        what have i got to do this morning
        my to do list
        todo
        my todos
        to-dos for today pls
        show my tasks
        any tasks for me
        my action items
        any actions on me
        open action items for me
        what needs my attention
        anything needing attention
        what requires my attention this morning
        is any action required from me
        do you need anything from me
        does anyone need anything from me today
        is anything expected of me today
        what's on my plate today
        whats on my plate
        what's waiting for me
        anything waiting for me today
        what have i got to deal with
        anything to deal with
        anything i should take care of
        what do i need to sort out today
        anything to sort before i go home
        catch me up please
        catch me up on everything
        quick catch up
        catch up
        bring me up to speed
        get me up to date
        fill me in
        fill me in on what i missed
        what did i miss
        what have i missed
        did i miss anything
        back from holiday, what did i miss
        i was out all last week, catch me up
        first day back after being ill, what needs doing
        morning! anything for me?
        good morning, what's on for me today
        morning briefing
        brief me
        daily digest
        daily summary please
        today's rundown
        give me the rundown for today
        overview of my day
        summarise my day
        my day at a glance
        what does my day look like
        what's up for me today
        what have i got today
        what's important today
        anything urgent for me
        my priorities today
        where should i start today
        what should i do first
        what should i be doing
        am i forgetting anything
        have i forgotten to do something
        is there anything i've overlooked
        any loose ends
        loose ends on my side before the weekend
        anything outstanding for me to do
        am i all caught up
        am i behind on any admin
        any admin i need to do
        any chores for me in here
        what's left for me to do
        is there anything left to do today
        wat do i need to do
        anythng i need to do todya
        what needs doing
        things to do today
        everything that needs me in one list
        Could you tell me whether anything requires action on my part?
        i have ten minutes, what can i tick off
        just sat down with my coffee, what needs looking at
        kindly list my pending tasks for today
      `,
      zh: `
        今天有什么事
        今天有啥事要我办
        我今天要做什么
        今天要干啥
        我的待办
        待办
        待办事项
        今日待办
        今天的待办清单
        看下我的待办列表
        有待办吗
        我还有啥待办没做
        我的todo
        今天的to do list
        我的任务
        今天有什么任务
        有我的活儿吗
        有什么要我处理的
        有啥需要我处理
        还有什么没处理
        有事找我吗
        今天有什么事等着我
        有什么事情在等我
        有需要我操作的吗
        有没有需要我跟进的事
        需要我做点什么吗
        有什么要我留意的
        今天有什么要注意的
        今天有啥要紧事
        有急事要我办吗
        今天的重点是什么
        先干哪件事
        我该从哪件事开始
        帮我捋一捋今天的事
        帮我梳理下手头的事
        我手头还有哪些事
        汇总一下今天要办的事
        把要我办的事都列出来
        今日概览
        今天的情况给我过一遍
        每日简报
        早报来一份
        今日摘要
        早上好，今天有啥事
        早，有我的事吗
        刚到工位，看看今天要忙什么
        我错过了什么
        我漏了什么事没有
        有没有什么事我忘了办
        我是不是忘了做什么
        休假回来了，帮我补补课
        刚休完假，有哪些事要处理
        病了一周刚回来，落下什么事了
        出差回来了，跟我说说都有啥事
        帮我同步一下最近的情况
        下班前还有什么要做的
        周末前还有啥没收尾
        事情都办完了吗我
        还剩什么事没做
        我还欠着什么事
        今天有什麼要處理
        我的待辦事項
        有咩要我做
        今日有乜嘢要跟
        今天有啥子事要我弄
        代办事项
        今天的代办
        请列出本人今日需要处理的全部事项
        有十分钟空，有什么能顺手办掉的
        我今天一天都有些什么事
        今日事项
        一句话说说我今天要干嘛
      `,
      pl: `
        co mam dziś do zrobienia
        co mam do zrobienia
        co mam dzisiaj zrobic
        czy muszę coś zrobić
        musze cos dzis zrobic?
        co powinnam dziś zrobić
        co powinienem ogarnąć
        co mam do ogarniecia
        jest coś do ogarnięcia na dziś
        moje zadania
        zadania na dziś
        jakie mam zadania na dzisiaj
        lista rzeczy do zrobienia
        moja lista to do
        todo na dzis
        moje taski
        sprawy na dziś
        moje sprawy do załatwienia
        mam cos do zalatwienia
        co trzeba załatwić
        co wymaga mojej uwagi
        czy coś wymaga mojej uwagi
        czy coś wymaga ode mnie działania
        na co mam dziś zwrócić uwagę
        czy ktoś czegoś ode mnie potrzebuje
        potrzebujesz czegoś ode mnie
        co na mnie czeka
        co mnie dziś czeka
        czeka cos na mnie dzisiaj
        jest coś dla mnie do roboty
        co mam dziś na głowie
        co mam na tapecie
        coś pilnego dla mnie
        co jest dziś najważniejsze
        moje priorytety na dziś
        od czego mam dziś zacząć
        czym się zająć
        czym mam sie zajac
        co mnie ominelo
        czy coś mnie ominęło
        co przegapiłam
        co przegapilem jak mnie nie bylo
        wróciłam z urlopu, co mnie ominęło
        pierwszy dzień po chorobie, co mam nadrobić
        nie było mnie tydzień, wprowadź mnie w temat
        pomóż mi nadrobić zaległości
        mam jakieś zaległości
        moje zaległe sprawy
        czy o czymś zapomniałem
        nie zapomnialam o czyms?
        czy jestem ze wszystkim na bieżąco
        co mi jeszcze zostało do zrobienia
        zostało coś do zrobienia przed weekendem
        co muszę domknąć przed wyjściem
        podsumuj mój dzień
        podsumowanie dnia
        przegląd dnia
        poranny briefing
        szybki skrót na dziś
        jak wygląda mój dzień
        mój dzień w skrócie
        dzień dobry, co tam dziś dla mnie
        hej, co na dzisiaj
        co mam dzis do zrobeinia
        zbierz wszystko czym mam się zająć
        Proszę o zestawienie spraw, którymi powinienem się dziś zająć
        mam dziesięć minut, co mogę odhaczyć
        siadam do biurka, co jest do zrobienia
      `,
    },
  ],
};
