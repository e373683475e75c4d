import type { ToolExamples } from '@atrium/mcp-kit';

export const listAllowancesExamples: ToolExamples = {
  phrases: [
    {
      en: `
        list mileage and per diem rates for all offices
        allowance rate table by currency
        history of configured mileage rates
        effective dates of every per diem rate
        show the travel allowance setup
      `,
      zh: `
        各币种的里程和差补费率配置
        看下各办公室日补费率的生效日期
        系统里历次里程单价设置
        所有office的per diem费率表
        各幣別津貼費率設定
      `,
      pl: `
        tabela stawek kilometrówki i diet dla wszystkich walut
        historia stawek diet z datami obowiazywania
        jakie ryczałty są skonfigurowane w poszczególnych biurach
        od kiedy obowiązują ustawione stawki w każdym oddziale
        ustawienia mileage i per diem w systemie
      `,
    },
  ],
};

export const saveAllowanceExamples: ToolExamples = {
  examples: {
    en: ['Set a new mileage rate', 'Raise the per diem rate for everyone'],
    zh: ['设置新的里程补贴标准', '上调全员出差补贴标准'],
    pl: ['Ustaw nową stawkę kilometrówki', 'Podnieś stawkę diety dla wszystkich'],
  },
  phrases: [
    {
      en: `
        set the mileage rate to 0.70 usd per mile from january
        raise the per diem to 50 pln
        update the company's per km rate
        new daily allowance of 300 cny effective 1 april
        change the per diem rate for all dollar offices
      `,
      zh: `
        下月起里程单价设为每公里1.5元
        把人民币差补标准调到每天200
        更新华沙办公室的日补费率
        美元per diem改成75，1月1日生效
        設定新的里程費率
      `,
      pl: `
        ustaw kilometrówkę na 1,15 zł od stycznia
        zmien stawke diety na 60 zl dla wszystkich
        nowa stawka per diem w dolarach: 75 od lipca
        podnieś firmową stawkę za milę
        wprowadz nowy ryczalt dzienny dla biur w juanach
      `,
    },
  ],
};

export const removeAllowanceExamples: ToolExamples = {
  examples: {
    en: [
      'Delete a mileage rate from the list of allowances',
      'Remove the per diem rate that I set by mistake',
    ],
    zh: ['删除一条里程补贴标准', '删掉设错的出差补贴标准'],
    pl: ['Usuń stawkę kilometrówki z listy', 'Skasuj błędnie ustaloną stawkę diety'],
  },
};
