import type { ToolExamples } from '@atrium/mcp-kit';

export const getEmploymentExamples: ToolExamples = {
  examples: {
    en: ["Show Colin's employment history", 'Which posts has Nora held?'],
    zh: ['查看小沪的任职经历', '他历任哪些岗位'],
    pl: ['Pokaż historię zatrudnienia Colina', 'Jakie stanowiska zajmowała Nora?'],
  },
  phrases: [
    {
      en: `
        show Cynthia's employment history
        which posts has Lionel held here
        when did this employee join and has he left before
        service record for Gloria
        an employee's past roles with effective dates
      `,
      zh: `
        查关雪的任职履历
        苗青在公司历任过哪些岗位
        这名员工的入离职和调岗记录
        看下Ivy的employment history
        員工凌峰的任職經歷
      `,
      pl: `
        historia zatrudnienia Bożeny
        jakie stanowiska zajmowal u nas Miłosz
        przebieg pracy tego pracownika w firmie
        od kiedy Aldona jest na obecnym stanowisku według akt
        okresy zatrudnienia Romana
      `,
    },
  ],
};

export const listEmployeesExamples: ToolExamples = {
  examples: {
    en: ['List all employee records', 'Who are the recent joiners?', 'Show the leavers'],
    zh: ['查看员工花名册', '最近有哪些人入职', '离职人员名单'],
    pl: ['Pokaż kartoteki pracowników', 'Kogo ostatnio zatrudniliśmy?', 'Kto odchodzi z firmy?'],
  },
  phrases: [
    {
      en: `
        list all employee records
        show recent leavers
        upcoming joiners with start dates
        full staff register with staff numbers
        export the roll of current and former employees
        full headcount list with start dates
        the insurer wants a roll of everyone employed right now including employee numbers
        employee master data
        who's left the company since january
        new joinees next month
      `,
      zh: `
        导出员工花名册
        本月新入职人员名单
        今年离职的员工有哪些
        在职employee档案，带工号和入职日期
        全體員工名冊
        全公司花名册
        最近离职的都有谁
        行政要提前准备工位和电脑，把下个月待入职的人和报到日期列一下
        在职员工清单带工号
        這季新進人員名冊
      `,
      pl: `
        rejestr pracowników z numerami kadrowymi
        kto odszedl z firmy w tym roku
        lista nowo zatrudnionych z datami rozpoczęcia
        kartoteki wszystkich obecnych i byłych pracowników
        joiners i leavers w warszawie
        kto odszedl z firmy w tym kwartale
        pełny rejestr pracowników z numerami ewidencyjnymi
        nowi co zaczynaja w przyszlym miesiacu
        Audytor prosi o wykaz wszystkich zatrudnionych razem z datami przyjęcia, wyciągnij mi go
        lista joinerow i leaverow
      `,
    },
  ],
};
