import type { ToolExamples } from '@atrium/mcp-kit';

export const listOfficesExamples: ToolExamples = {
  examples: {
    en: ['List the office locations', 'Head count by office'],
    zh: ['列出所有办公地点', '各办公地点有多少人'],
    pl: ['Pokaż lokalizacje biur', 'Ile osób liczy każde biuro?'],
  },
  phrases: [
    {
      en: `
        list our offices
        offices with time zone and currency
        which sites are configured
        headcount for each office
        show all company locations in the setup
      `,
      zh: `
        公司有哪几个办公室
        各办公地点的时区和币种
        办公室列表及人数
        系统里的office配置
        所有據點一覽
      `,
      pl: `
        lista biur ze strefami czasowymi i walutami
        jakie oddzialy sa w systemie
        wszystkie lokalizacje firmy z headcountem
        ustawienia naszych biur
        wykaz placowek
      `,
    },
  ],
};

export const removeOfficeExamples: ToolExamples = {
  examples: {
    en: ['Delete an unused office location'],
    zh: ['删除没用过的办公地点'],
    pl: ['Usuń nieużywaną lokalizację biura'],
  },
  phrases: [
    {
      en: `
        delete the london office from the system
        remove an unused office
        the berlin site never opened, take it out
        get rid of the test location
        drop dublin from the list of offices
      `,
      zh: `
        删除深圳办公室
        那个办公地点没启用过，移除
        把建错的分公司地点去掉
        删掉伦敦office
        刪除台北據點
      `,
      pl: `
        usuń biuro w Krakowie z systemu
        skasuj pusty oddzial
        ta lokalizacja nigdy nie ruszyła, wykreśl ją
        wywal testowe biuro
        zlikwiduj placówkę z listy biur
      `,
    },
  ],
};

export const saveOfficeExamples: ToolExamples = {
  examples: {
    en: ['Set up a new office location', "Change an office's time zone or currency"],
    zh: ['新增一个办公地点', '修改办公地点的时区或币种'],
    pl: ['Dodaj nową lokalizację biura', 'Zmień strefę czasową lub walutę biura'],
  },
  phrases: [
    {
      en: `
        add an office in london, gbp
        create a new site for toronto
        change the time zone of the warsaw office
        rename the new york office to nyc hq
        set the holiday region for our new location
      `,
      zh: `
        新增深圳办公室，币种人民币
        修改纽约办公室的时区
        在系统里开一个新加坡办公点
        把华沙office改个名字
        新增東京據點
      `,
      pl: `
        dodaj biuro w Berlinie, waluta euro
        zmien strefe czasowa oddzialu
        otwieramy lokalizację w Gdańsku, załóż ją w systemie
        zmień nazwę biura nowojorskiego
        ustaw region swiat dla nowej placowki
      `,
    },
  ],
};
