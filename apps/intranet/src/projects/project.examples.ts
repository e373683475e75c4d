import type { ToolExamples } from '@atrium/mcp-kit';

export const editProjectExamples: ToolExamples = {
  phrases: [
    {
      en: `
        rename project Vega to Polaris
        make Adrian the owner of the Lyra project
        add Celeste as a member of the migration project
        open up the project so everybody can see it
        change the description of project Orion
      `,
      zh: `
        把Vega项目的负责人换成毕胜
        项目改名叫新零售平台
        把聂远加进Lyra项目成员
        这个project设为全员可见
        修改專案簡介
      `,
      pl: `
        zmień nazwę projektu na Polaris
        dodaj Amelie do czlonkow projektu
        nowym właścicielem projektu Lyra ma być Ignacy
        ustaw projekt jako widoczny dla wszystkich
        popraw opis projektu migracji
      `,
    },
  ],
};

export const removeProjectExamples: ToolExamples = {
  phrases: [
    {
      en: `
        delete project Vega
        remove the old website project altogether
        get rid of the test project and its milestones
        that project was created by mistake, erase it
        take the pilot project off the intranet for good
      `,
      zh: `
        删除Vega项目
        这个项目建错了，整个删掉
        把废弃的project连里程碑一起移除
        刪除測試專案
      `,
      pl: `
        usuń projekt Vega
        skasuj testowy projekt razem z kamieniami milowymi
        projekt założony przez pomyłkę, wywal go
        zlikwiduj stary projekt z intranetu
        delete projektu pilotażowego
      `,
    },
  ],
};

export const addProjectExamples: ToolExamples = {
  examples: {
    en: ['Create a new project'],
    zh: ['新建一个项目'],
    pl: ['Załóż nowy projekt'],
  },
  phrases: [
    {
      en: `
        create a project called Zephyr
        set up a new project for the crm rollout with Miriam as owner
        add a private project for the acquisition
        start a new project page open to all
        register a project named data cleanup
      `,
      zh: `
        新建一个项目，叫客户门户
        立个项：数据中台，负责人丛珊
        创建project，成员是我们组，全员可见
        新增專案 供應鏈優化
        帮我在系统里开个新项目
      `,
      pl: `
        załóż nowy projekt Andromeda
        utworz projekt dla wdrozenia crm
        dodaj projekt otwarty dla całej firmy
        startujemy z nowym projektem, ownerem będzie Kajetan
        zarejestruj projekt i dodaj do niego moj zespol
      `,
    },
  ],
};
