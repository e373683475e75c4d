import type { PhrasesDraft } from '@atrium/mcp-kit';

export const cancelMovePhrases: PhrasesDraft[] = [
  {
    en: `
      Priya's transfer on 1 june is off, take it back
      call off the planned relocation for Tobias
      scrap the promotion we entered for her from july
      he isn't changing departments after all, drop that move
      revert the post change dated 1 may for Ingrid
    `,
    zh: `
      柯蓝6月1日的调岗不调了，撤回
      取消阮成已登记的岗位调动
      她不转部门了，把那条调动删掉
      作废7月起的晋升记录
      撤回他5月1日生效的任职变动
    `,
    pl: `
      przeniesienie Ireny od 1 czerwca nie dojdzie do skutku, wycofaj je
      odwołaj zaplanowany transfer Tobiasza
      skasuj awans wpisany jej od lipca
      on jednak nie zmienia działu, usuń to przeniesienie
      wycofaj zmianę stanowiska z 1 maja
    `,
  },
];

export const removeEmployeePhrases: PhrasesDraft[] = [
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
];
