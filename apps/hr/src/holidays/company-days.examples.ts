import type { ToolExamples } from '@atrium/mcp-kit';

export const listCalendarExamples: ToolExamples = {
  examples: {
    en: ["Show the company's own calendar entries"],
    zh: ['查看公司自定的日历条目'],
    pl: ['Pokaż firmowe wpisy w kalendarzu biura'],
  },
  phrases: [
    {
      en: `
        open the office calendar setup for 2026
        list the company's own calendar entries for warsaw
        which custom days have we configured for shanghai
        admin view of the working calendar
        show the calendar overrides so i can edit them
      `,
      zh: `
        打开上海办公室的工作日历配置
        我要维护明年的公司日历，先列出条目
        日历里我们自己加过哪些特殊日期
        华沙office的calendar后台设置
        檢視辦公室行事曆的自訂項目
      `,
      pl: `
        kalendarz biura do edycji
        nasze wlasne wpisy w kalendarzu firmowym
        konfiguracja kalendarza roboczego Szanghaju na 2026
        jakie wyjątki kadry wprowadziły do kalendarza
        otworz ustawienia kalendarza oddzialu
      `,
    },
  ],
};

export const removeCompanyDayExamples: ToolExamples = {
  examples: {
    en: ['Remove a company day from the office calendar'],
    zh: ['删除公司自定的假日'],
    pl: ['Usuń dzień firmowy z kalendarza biura'],
  },
  phrases: [
    {
      en: `
        remove the company day off on 2 may
        delete the make-up working day from the shanghai calendar
        take our custom entry for december 24 off the office calendar
        revert that date to the public calendar
        drop the extra closure day we added for warsaw
      `,
      zh: `
        把日历里12月31日的公司假删掉
        移除上海办公室自定义的补班日
        撤销之前加的全员休息日，恢复法定日历
        删掉那个company day
        刪除行事曆上自訂的放假日
      `,
      pl: `
        usuń firmowy dzień wolny 2 maja z kalendarza
        skasuj wpis o pracujacej sobocie
        cofnij dodatkowe wolne ustawione dla biura
        przywróć ustawowy kalendarz dla 24 grudnia
        wywal nasz wyjatek z kalendarza Szanghaju
      `,
    },
  ],
};

export const setCompanyDayExamples: ToolExamples = {
  examples: {
    en: [
      'Declare a company holiday for the whole office',
      'Make Saturday a make-up working day for everyone',
    ],
    zh: ['设置公司统一放假日', '把周六设为全员调休上班日'],
    pl: ['Ustal firmowy dzień wolny dla całego biura', 'Ustal sobotę pracującą dla wszystkich'],
  },
  phrases: [
    {
      en: `
        make 24 december a company day off
        give the warsaw office 2 may off
        set saturday the 11th as a make-up working day in shanghai
        treat columbus day as an ordinary working day for new york
        add a company wide shutdown from the 27th to the 31st
      `,
      zh: `
        把12月31日设为上海办公室全员休息日
        将下周六设成补班日
        给纽约办公室加一天公司假，周年庆
        那个法定假日改成正常工作日，华沙office
        設定除夕為全公司放假日
      `,
      pl: `
        ustaw 2 maja jako wolny dla całego biura
        dodaj firmowy dzien wolny w sylwestra
        zrób z soboty 14go dzień pracujący dla Szanghaju
        dajemy wszystkim wolne za święto w sobotę, wpisz 10 listopada
        oznacz to swieto jako zwykly dzien roboczy w oddziale
      `,
    },
  ],
};
