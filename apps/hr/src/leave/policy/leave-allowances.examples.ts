import type { ToolExamples } from '@atrium/mcp-kit';

export const listLeaveAllowancesExamples: ToolExamples = {
  examples: {
    en: ['List the entitlement rules by office'],
    zh: ['各办公地点的假期额度标准'],
    pl: ['Pokaż reguły wymiaru według biur'],
  },
  phrases: [
    {
      en: `
        leave allowances configured by office
        what yearly entitlement is set for each leave type
        show the accrual and carry-over settings
        allowance table for all offices next year
        list the entitlement rules in the setup
      `,
      zh: `
        各办公室的假期额度配置
        系统里每种假每年配了多少天
        看下明年各地的年假额度设置
        leave allowance配置表
        各辦公室假別額度設定
      `,
      pl: `
        skonfigurowane wymiary urlopu w każdym biurze
        tabela rocznych limitow dla typow urlopu
        jakie pule urlopowe są ustawione na przyszły rok
        ustawienia naliczania urlopu wedlug oddzialow
        przegląd przydziałów dni dla wszystkich lokalizacji
      `,
    },
  ],
};

export const removeLeaveAllowanceExamples: ToolExamples = {
  examples: {
    en: ['Delete a leave entitlement rule'],
    zh: ['删除一条假期额度标准'],
    pl: ['Usuń regułę wymiaru urlopu'],
  },
  phrases: [
    {
      en: `
        remove next year's annual leave allowance rule
        delete the 2027 entitlement setting for warsaw
        drop the new allowance so the previous one applies
        scrap the sick leave allowance we configured
        undo the future pto allowance for the new york office
      `,
      zh: `
        删除明年起的年假额度规则
        去掉上海那条病假额度配置
        新设的假期额度方案不要了，恢复原先的
        remove华沙的leave allowance
        刪除這筆假別額度設定
      `,
      pl: `
        usuń wymiar urlopu ustawiony od 2027
        skasuj nowa pule dla biura w Nowym Jorku
        wycofaj przyszłoroczny limit, niech obowiązuje stary
        usun regule naliczania dni chorobowych
        zdejmij błędnie dodany przydział urlopowy dla oddziału
      `,
    },
  ],
};

export const saveLeaveAllowanceExamples: ToolExamples = {
  examples: {
    en: ['Set the yearly leave entitlement for an office', 'Raise the carry-over limit for everyone'],
    zh: ['设置全员年假额度标准', '修改结转上限'],
    pl: ['Ustaw roczny wymiar urlopu dla biura', 'Zmień limit dni przenoszonych dla wszystkich'],
  },
  phrases: [
    {
      en: `
        set annual leave to 26 days for everyone from next year
        raise the new york pto allowance to 20
        configure carry-over at 5 days for all staff
        switch the company's vacation accrual to monthly
        make the yearly sick entitlement 10 days in shanghai
      `,
      zh: `
        明年起上海员工年假设为15天
        把全员病假额度改成每年10天
        年假结转上限配置成5天
        华沙office的annual leave改为按月累计，全年26天
        設定各辦公室特休年度額度
      `,
      pl: `
        ustaw 28 dni urlopu dla Warszawy od przyszłego roku
        zmien roczny wymiar wypoczynkowego dla wszystkich
        niech urlop w Szanghaju nalicza się miesięcznie
        ustaw maksymalnie 5 dni przenoszonych na kolejny rok
        podnies firmowa pule dni chorobowych do 10
      `,
    },
  ],
};
