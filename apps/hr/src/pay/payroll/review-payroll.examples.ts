import type { ToolExamples } from '@atrium/mcp-kit';

export const reviewPayrollExamples: ToolExamples = {
  examples: {
    en: ["Review the whole company's payroll", 'Check the draft payroll before publishing'],
    zh: ['核对全公司工资表', '发布前审核工资草稿'],
    pl: ['Przejrzyj listę płac całej firmy', 'Zweryfikuj roboczą listę płac przed publikacją'],
  },
  phrases: [
    {
      en: `
        review this month's payroll
        show everyone's draft payslips with net changes
        payroll totals for march before we publish
        whose net pay moved the most in this run
        let me check the whole pay run
        sanity check this month's pay run
        before the slips go out tomorrow i want to eyeball everybody's drafts for any weird jumps
        draft salary register for april
        any outliers in the unpublished payroll
        gross and net totals for the pending run
      `,
      zh: `
        发布前复核本月全员工资
        这个月的工资总表，看看谁变动大
        九月全公司应发实发合计
        review一下这期payroll
        審核全體員工的薪資草稿
        发之前过一遍全员的工资草稿
        这期谁的实发变动最大
        明天就要发薪了，我想核一下本月全公司的应发总额和异常的人
        payroll review 十月
        复核这个月的薪资表
      `,
      pl: `
        przegląd listy płac przed publikacją
        komu najbardziej zmienilo sie netto w tym miesiacu
        suma wynagrodzeń całej firmy za maj
        pokaż robocze paski wszystkich do sprawdzenia
        review payrollu za czerwiec
        pokaz robocze paski wszystkich przed publikacja
        komu w tej liście płac najbardziej skoczyło netto
        sumy payrollu za marzec do sprawdzenia
        Zanim puścimy wypłaty, chcę przejrzeć całą listę płac i wyłapać dziwne odchylenia
        review draftow plac
      `,
    },
  ],
};
