import type { ToolExamples } from '@atrium/mcp-kit';

export const listSchedulesExamples: ToolExamples = {
  examples: {
    en: ['List all shift patterns'],
    zh: ['列出所有班次'],
    pl: ['Pokaż wszystkie rozkłady'],
  },
  phrases: [
    {
      en: `
        list the work schedule templates
        which working patterns can staff be assigned
        show all configured working weeks
        what shift patterns exist in the system
        schedule definitions
      `,
      zh: `
        系统里有哪些班制
        可以分配给员工的工时模板
        所有班次方案列一下
        已配置的schedule模板
        公司的工時制度設定清單
      `,
      pl: `
        jakie systemy czasu pracy mamy zdefiniowane
        szablony grafikow
        lista rozkładów które można przypisać pracownikom
        dostępne wzorce tygodnia pracy
        slownik harmonogramow
      `,
    },
  ],
};

export const removeScheduleExamples: ToolExamples = {
  examples: {
    en: ['Delete an unused shift pattern'],
    zh: ['删除没人用的班次'],
    pl: ['Usuń nieużywany rozkład'],
  },
  phrases: [
    {
      en: `
        delete the weekend schedule template
        remove a working pattern nobody has
        get rid of the unused night shift definition
        drop the four day week from the schedule list
        erase the duplicate work schedule
      `,
      zh: `
        删除没人用的夜班班制
        把旧的工时模板移除
        那个班次方案建重了，删掉
        删掉测试用的schedule模板
        刪除兼職班別設定
      `,
      pl: `
        usuń nieużywany szablon grafiku
        skasuj rozklad weekendowy z systemu
        nikt nie ma tego harmonogramu, wywal go
        zlikwiduj wzorzec czterodniowego tygodnia
        wykresl stary system czasu pracy
      `,
    },
  ],
};

export const saveScheduleExamples: ToolExamples = {
  examples: {
    en: ['Create a night shift pattern', 'Define a part-time shift pattern'],
    zh: ['新建一个夜班班次', '定义兼职班次'],
    pl: ['Utwórz rozkład dla nocnej zmiany', 'Zdefiniuj rozkład na pół etatu'],
  },
  phrases: [
    {
      en: `
        create a schedule mon-thu 8 to 6
        add a part time working pattern template
        change the office hours schedule to start at 8:30 for everyone
        set the grace period on the night schedule to 10 minutes
        define a new weekend shift pattern
      `,
      zh: `
        新建一个班制，周一到周五十点到七点
        把标准工时的迟到宽限改成10分钟
        夜班模板下月起调成22点到6点
        加一个part time的schedule，每周三天
        新增四天工作制班別
      `,
      pl: `
        utwórz grafik pn-czw 8-18
        dodaj szablon dla pol etatu
        zmień godziny w rozkładzie nocnym na 22-6 dla wszystkich
        ustaw 10 minut tolerancji spoznienia w grafiku biurowym
        zdefiniuj nowy tydzień pracy dla supportu
      `,
    },
  ],
};
