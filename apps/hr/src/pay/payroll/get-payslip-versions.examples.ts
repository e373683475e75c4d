import type { ToolExamples } from '@atrium/mcp-kit';

export const getPayslipVersionsExamples: ToolExamples = {
  phrases: [
    {
      en: `
        all versions of Edgar's march payslip
        was this employee's payslip reissued, show the revisions
        payslip version history including drafts
        show withdrawn copies of Phoebe's june slip
        audit trail of her april payslip
      `,
      zh: `
        费翔宇八月的工资条有几个版本
        看下这位员工工资单的修订历史
        纪敏那张薪资单撤回前的旧版
        调出Tony九月payslip的所有version
        員工薪資單的歷次版本，含草稿
      `,
      pl: `
        wszystkie wersje paska Grażyny za maj
        ile razy poprawiano pasek tego pracownika
        historia zmian odcinka Edwarda z lutego
        pokaz wycofane i robocze wersje jej paska
        poprzednia rewizja payslipa pracownika
      `,
    },
  ],
};
