import type { ToolExamples } from '@atrium/mcp-kit';

export const removeEmployeeExamples: ToolExamples = {
  examples: {
    en: ['Delete an employee record that was added by mistake'],
    zh: ['删除误建的员工档案'],
    pl: ['Usuń kartotekę dodaną przez pomyłkę'],
  },
  phrases: [
    {
      en: `
        I added Priya by mistake, delete her record
        Tobias is in the staff list twice, remove the duplicate
        she never started, delete the employee record
        get rid of the test employee I created
        that rehire was entered in error, delete it
      `,
      zh: `
        柯蓝是误加的，删掉她的档案
        阮成重复建档了，删除多出来的那个
        她没来报到，把员工档案删了
        删除我建的测试员工
        那条返聘是录错的，删掉
      `,
      pl: `
        dodałam Irenę przez pomyłkę, skasuj jej kartotekę
        Tobiasz jest w kadrach dwa razy, usuń duplikat
        nigdy nie zaczęła pracy, skasuj kartotekę
        pozbądź się testowego pracownika
        to ponowne zatrudnienie wpisano błędnie, skasuj je
      `,
    },
  ],
};
