import type { ToolExamples } from '@atrium/mcp-kit';

export const listRatesExamples: ToolExamples = {
  examples: {
    en: ['Show the exchange rates on file', 'Which exchange rates are missing?'],
    zh: ['查看已录入的汇率', '缺哪些汇率'],
    pl: ['Pokaż zapisane kursy walut', 'Których kursów brakuje?'],
  },
  phrases: [
    {
      en: `
        show the published exchange rates
        which currency pairs are missing a rate for claims
        fx rates loaded in the expense system
        what conversion rates did we use for claims on the 3rd
        list the fx table
      `,
      zh: `
        系统里的汇率表
        哪些币种缺汇率导致报销没法折算
        看下昨天发布的记账汇率
        报销用的FX rate列表
        已登錄的匯率清單
      `,
      pl: `
        kursy walut wprowadzone w systemie rozliczeń
        dla jakich par walut brakuje kursu
        tabela kursów do przeliczania wydatków
        po jakim kursie system liczyl rozliczenia z 5 marca
        opublikowane fx rates dla zwrotów
      `,
    },
  ],
};

export const saveRateExamples: ToolExamples = {
  examples: {
    en: ['Enter an exchange rate'],
    zh: ['录入一条汇率'],
    pl: ['Wprowadź kurs waluty'],
  },
  phrases: [
    {
      en: `
        set eur to pln at 4.31 for yesterday
        add an exchange rate for gbp usd
        correct the 5 may fx rate
        enter the missing yen rate so claims convert
        record usd/cny 7.18 for monday
      `,
      zh: `
        录入今天美元兑人民币汇率7.12
        补一条3号欧元对兹罗提的汇率
        昨天的记账汇率录错了，改成7.08
        加个JPY到CNY的rate，0.048
        更正系統匯率
      `,
      pl: `
        dodaj kurs eur/pln 4,31 na wczoraj
        popraw kurs dolara z 12 maja
        wprowadz brakujacy kurs funta do rozliczen
        ustaw przelicznik cny na pln 0,55
        zapisz dzisiejszy kurs franka w systemie
      `,
    },
  ],
};

export const removeRateExamples: ToolExamples = {
  examples: {
    en: ['Delete an exchange rate', 'Remove the exchange rate that I saved for the wrong day'],
    zh: ['删除一条汇率', '删掉录错日期的那条汇率'],
    pl: ['Usuń kurs waluty', 'Skasuj kurs zapisany na zły dzień'],
  },
};
