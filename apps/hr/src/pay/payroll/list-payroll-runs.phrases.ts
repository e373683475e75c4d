import type { PhrasesDraft } from '@atrium/mcp-kit';

export const listPayrollRunsPhrases: PhrasesDraft[] = [
  {
    en: `
      list payroll runs
      which months still have draft payslips
      how many payslips are missing from each run
      payroll publishing status by month
      history of pay runs
    `,
    zh: `
      各月工资批次的状态
      哪些月份的工资条还是草稿
      每月算薪发布了多少、缺多少
      payroll run列表
      歷次薪資作業紀錄
    `,
    pl: `
      lista naliczeń płac po miesiącach
      ktore miesiace maja nieopublikowane paski
      status payrolli
      ile pasków jest w szkicach a ilu brakuje
      historia list plac firmy
    `,
  },
];
