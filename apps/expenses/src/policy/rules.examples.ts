import type { ToolExamples } from '@atrium/mcp-kit';

export const listRulesExamples: ToolExamples = {
  phrases: [
    {
      en: `
        list all configured expense rules
        show the policy rule table for every currency
        which expense rule overrides are set up
        admin view of claim limit rules
        all category and currency rules in the system
      `,
      zh: `
        列出后台所有报销规则
        费控规则配置表
        各类别各币种设了哪些限额规则
        expense rule的配置列表
        檢視費用規則設定
      `,
      pl: `
        wszystkie reguły polityki wydatków w konfiguracji
        tabela regul wedlug kategorii i waluty
        która reguła ustawia limit na noclegi
        panel reguł kosztowych
        wylistuj zdefiniowane expense rules
      `,
    },
  ],
};

export const removeRuleExamples: ToolExamples = {
  examples: {
    en: ['Delete a policy rule'],
    zh: ['删除一条报销规则'],
    pl: ['Usuń regułę z polityki'],
  },
  phrases: [
    {
      en: `
        remove the meals rule for pln
        delete the lodging cap rule
        drop the software expense rule so the default applies
        get rid of the usd travel override
        take the training limit out of the expense policy
      `,
      zh: `
        删除餐饮类的人民币限额规则
        去掉软件类的单独费控规则
        美元住宿那条规则不要了，走通用的
        remove培训类的expense rule
        刪除這條費用規則
      `,
      pl: `
        usuń regułę dla posiłków w euro
        skasuj osobny limit na software z polityki
        wywal regułę noclegową, niech działa ogólna
        zlikwiduj zasade dla kategorii szkolenia
        zdejmij z konfiguracji cap na podróże w usd
      `,
    },
  ],
};

export const saveRuleExamples: ToolExamples = {
  examples: {
    en: ['Set a new cap in the expense rules', 'Raise the hotel cap for everyone'],
    zh: ['设置报销规则的上限', '上调全员住宿限额'],
    pl: ['Ustaw nowy limit w regułach wydatków', 'Podnieś wszystkim limit na hotel'],
  },
  phrases: [
    {
      en: `
        set the meal cap to 60 usd
        require receipts from 25 for all claims
        raise the hotel limit to 900 pln in the policy
        make claims over 1000 go to finance
        change the claim deadline to 60 days for everyone
      `,
      zh: `
        把餐费报销上限设为300元
        改规则：超过100必须附发票
        全员报销期限调整为60天
        住宿cap改成800，5000以上走财务审批
        設定軟體類費用限額
      `,
      pl: `
        ustaw limit na posiłki 150 zł
        podnies cap na hotele do 600 w polityce
        paragon ma być wymagany od 50 zł
        niech wydatki powyżej 2000 idą do finansów
        skroc wszystkim termin skladania rozliczen do 30 dni
      `,
    },
  ],
};
