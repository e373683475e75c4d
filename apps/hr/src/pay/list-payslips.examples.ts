import type { ToolExamples } from '@atrium/mcp-kit';

export const listPayslipsExamples: ToolExamples = {
  phrases: [
    {
      en: `
        list all my payslips
        which months do i have pay stubs for
        my payslip archive
        every wage slip i've had since joining
      `,
      zh: `
        列出我所有的工资条
        历史工资单清单
        我有哪几个月的payslip可以下载
        歷年薪資單列表
      `,
      pl: `
        lista wszystkich moich pasków
        za ktore miesiace mam dostepne paski
        archiwum odcinków płacowych
        historia moich payslipow
      `,
    },
  ],
};
