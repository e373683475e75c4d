import type { ToolExamples } from '@atrium/mcp-kit';

export const listLeaveTypesExamples: ToolExamples = {
  examples: {
    en: ['List the configured leave types'],
    zh: ['列出已配置的假期类型'],
    pl: ['Pokaż skonfigurowane rodzaje urlopów'],
  },
  phrases: [
    {
      en: `
        list the configured leave types
        which absence categories are set up in the system
        show leave type settings
        which leave codes are active and need approval
        leave types with their backdating rules
      `,
      zh: `
        系统里配置了哪些假期类型
        假别设置列表
        哪些假种设成了免审批
        所有leave type和规则参数
        目前啟用的假別設定
      `,
      pl: `
        typy urlopów zdefiniowane w systemie
        slownik rodzajow nieobecnosci
        które typy urlopu mają ustawioną wymaganą akceptację
        konfiguracja rodzajów wolnego
        kody absencji i ich reguly
      `,
    },
  ],
};

export const saveLeaveTypeExamples: ToolExamples = {
  examples: {
    en: ['Define a new leave type', 'Retire a leave type'],
    zh: ['新增一种假期类型', '停用一种假别'],
    pl: ['Zdefiniuj nowy rodzaj urlopu', 'Wyłącz rodzaj urlopu'],
  },
  phrases: [
    {
      en: `
        add a new leave type for volunteering
        create a paid absence category called study leave
        deactivate the unpaid leave type
        configure sick leave so it needs no approval
        rename the annual leave type to vacation
      `,
      zh: `
        新增一个假期类型：育儿假
        把病假设置成不需要审批
        停用无薪假这个假种
        加个leave type叫志愿者假，带薪
        修改假別名稱
      `,
      pl: `
        dodaj nowy typ urlopu: wolontariat
        utworz rodzaj nieobecnosci opieka nad dzieckiem, platny
        wyłącz wymóg akceptacji dla typu chorobowe
        dezaktywuj typ urlopu szkoleniowego
        zmien polska nazwe rodzaju wolnego
      `,
    },
  ],
};
