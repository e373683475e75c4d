import type { ToolExamples } from '@atrium/mcp-kit';

export const listPayrollRunsExamples: ToolExamples = {
  examples: {
    en: ['List the payroll runs', 'Which payroll months are still drafts?'],
    zh: ['列出各月工资批次', '哪些月份的工资还是草稿'],
    pl: ['Pokaż listy płac według miesięcy', 'Które listy płac są jeszcze robocze?'],
  },
  phrases: [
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
  ],
};
