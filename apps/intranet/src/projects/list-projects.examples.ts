import type { ToolExamples } from '@atrium/mcp-kit';

export const listProjectsExamples: ToolExamples = {
  examples: {
    en: [
      'Show my projects',
      'Which projects am I on?',
      'List the projects I belong to',
      'Which of my projects are late?',
      'What projects are behind schedule?',
      'How are my projects going?',
      'What is overdue in my projects?',
      'Give me an overview of all my projects',
    ],
    zh: [
      '查看我的项目',
      '我参与了哪些项目',
      '列出我负责的项目',
      '我有哪些项目延期了',
      '哪些项目逾期了',
      '我的项目都进展如何',
      '我手上有几个项目',
      '给我看看项目列表',
    ],
    pl: [
      'Pokaż moje projekty',
      'W jakich projektach biorę udział?',
      'Lista moich projektów',
      'Które moje projekty są opóźnione?',
      'Jakie projekty są po terminie?',
      'Jak idą moje projekty?',
      'Do których projektów należę?',
      'Nad jakimi projektami pracuję?',
    ],
  },
  phrases: [
    {
      en: `
        my projects
        which projects am i on
        are any of my projects late
        list the projects i'm a member of
        what am i assigned to project wise
        overview of my projects and their progress
        which projects are behind schedule
        show projects
        how are all my projects doing
        overdue projects
        what initiatives am i part of
        my projcts list
        how many projects do i have
        Could you show me the projects I'm involved in?
        anything slipping across my projects
        what projects are going on
        what am i staffed on
        appraisal's next week and i need a list of all the projects i've been part of
        anything of ours in the red project wise
        current initiatives
        which projects r at risk
        projects i own
        in which projects i participate
        ongoing projs
        what workstreams have my name on them
        just back from parental leave and lost track, which projects are still live
        finished projects this year
        rundown of my projects
      `,
      zh: `
        我参与了哪些项目
        我的项目
        我手上有几个项目
        哪些项目延期了
        项目列表
        我负责的项目都什么进度
        我在哪些project里
        我有project delay了吗
        我的專案有哪些
        我的项木列一下
        我名下落后于计划的项目
        看下我这边各个项目的总览
        我被加进了什么项目组
        目前在跟的项目
        麻烦列出本人参与的在建项目
        我的项目里有逾期的吗
        我手上有哪些项目
        要写年终总结了，想不起来自己今年都参与过啥项目，给我列列
        我的project list
        我跟紧边几个project
        我负责的项目里有亮红灯的吗
        在做的项木
        我被拉进了几个项目
        已经结项的有哪些
        我參與的專案
        我都挂名在哪些坑里，项目那种
        有风险的项目过一遍
      `,
      pl: `
        moje projekty
        w jakich projektach jestem
        ktore z moich projektow sa opoznione
        lista projektów w których biorę udział
        do czego jestem przypisana projektowo
        ile mam projektow na glowie
        przegląd postępu moich projektów
        czy któryś mój projekt się spóźnia
        moje projetky
        jakie projekty prowadzę
        overview moich projektow
        gdzie jestem członkiem zespołu projektowego
        nad jakimi projektami teraz pracuję
        projekty po terminie u mnie
        pokaż jak stoją wszystkie moje projekty
        dodali mnie do jakichs projektow?
        Na ocenę roczną mam wypisać wszystko, przy czym pracuję, więc daj listę projektów, do których mnie przypisano
        ktore projekty sa opoznione
        co mamy teraz na tapecie projektowo
        do czego jestem zaalokowana
        projekty, które prowadzę
        ktore z moich projektow sie pala
        aktywne inicjatywy z moim udziałem
        lista projketow
        pokaż projekty zagrożone
        gdzie jestem wpisany jako czlonek projektu
      `,
    },
  ],
};

export const listAllProjectsExamples: ToolExamples = {
  examples: {
    en: ['List every project in the company'],
    zh: ['列出全公司的项目'],
    pl: ['Pokaż wszystkie projekty w firmie'],
  },
  phrases: [
    {
      en: `
        list every project in the company
        all projects including private ones
        company wide project portfolio
        late projects across the whole organisation
        admin overview of everybody's projects
      `,
      zh: `
        全公司所有项目的进度
        公司范围内哪些项目延期
        列出每个部门的全部项目，不只是我的
        全公司project总览
        全公司專案清單
      `,
      pl: `
        wszystkie projekty w firmie
        pelne portfolio projektow z postepem
        które projekty w całej organizacji są opóźnione
        rejestr projektów wszystkich działów
        pokaz kazdy projekt, takze te w ktorych mnie nie ma
      `,
    },
  ],
};
