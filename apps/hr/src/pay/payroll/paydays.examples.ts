import type { ToolExamples } from '@atrium/mcp-kit';

export const listPaydaysExamples: ToolExamples = {
  phrases: [
    {
      en: `
        paydays for every office
        which pay date is configured per location
        show the payday settings
        list each site's salary day
        compare pay dates across our offices
      `,
      zh: `
        各办公室的发薪日设置
        三地分别配的几号发薪
        发薪日配置表
        每个office的payday列出来
        各據點發薪日一覽
      `,
      pl: `
        dni wypłat ustawione dla każdego biura
        tabela terminow wyplat w oddzialach
        konfiguracja payday we wszystkich lokalizacjach
        którego płaci każde z naszych biur
        porownaj daty wyplat miedzy oddzialami
      `,
    },
  ],
};

export const setPaydayExamples: ToolExamples = {
  examples: {
    en: ["Set an office's payday"],
    zh: ['设置办公地点的发薪日'],
    pl: ['Ustaw dzień wypłaty dla biura'],
  },
  phrases: [
    {
      en: `
        set the warsaw payday to the 10th
        change new york's pay date to the 25th
        from now on shanghai pays on the 5th
        move the office salary day to the 28th
        configure payday for an office
      `,
      zh: `
        把上海的发薪日改成每月10号
        纽约办公室以后25号发薪，设置一下
        调整公司发薪日
        华沙payday设为28号
        將發薪日變更為每月五日
      `,
      pl: `
        ustaw dzień wypłaty w Warszawie na 28
        zmien termin wyplat dla biura
        od teraz Nowy Jork płaci piętnastego
        przestaw firmowy payday na 10 dzień miesiąca
        skonfiguruj date pensji dla nowego oddzialu
      `,
    },
  ],
};
