import type { ToolExamples } from '@atrium/mcp-kit';

export const listDepartmentsExamples: ToolExamples = {
  examples: {
    en: ['List the departments', 'Head count by department'],
    zh: ['列出所有部门', '各部门有多少人'],
    pl: ['Pokaż listę działów', 'Ile osób liczy każdy dział?'],
  },
  phrases: [
    {
      en: `
        list all departments
        departments with their headcounts
        what departments are set up in the system
        show the department register
        how many departments do we have
      `,
      zh: `
        公司设了哪些部门
        部门列表和各自人数
        各部门headcount
        系统里的部门设置
        所有部門的編制一覽
      `,
      pl: `
        lista działów z liczbą etatów
        jakie dzialy mamy zdefiniowane
        headcount per dział
        słownik departamentów
        wykaz komorek organizacyjnych
      `,
    },
  ],
};

export const removeDepartmentExamples: ToolExamples = {
  examples: {
    en: ['Delete an empty department'],
    zh: ['删除一个空部门'],
    pl: ['Usuń pusty dział'],
  },
  phrases: [
    {
      en: `
        delete the legal department
        remove an empty department
        get rid of the duplicate dept
        we never used the research department, drop it
        erase growth from the department list
      `,
      zh: `
        删除法务部
        那个空部门建错了，去掉
        从系统里移除创新事业部
        把没人的department删了
        刪除測試部門
      `,
      pl: `
        usuń dział logistyki
        skasuj pusty departament
        zlikwiduj dzial zalozony przez pomylke
        wykreśl dział testowy ze struktury
        ten zdublowany dział do usunięcia
      `,
    },
  ],
};

export const saveDepartmentExamples: ToolExamples = {
  examples: {
    en: ['Create a new department', 'Rename the Sales department'],
    zh: ['新建一个部门', '给销售部改名'],
    pl: ['Utwórz nowy dział', 'Zmień nazwę działu'],
  },
  phrases: [
    {
      en: `
        add a department called legal
        rename the people department to talent
        create a new dept for customer success
        set up a sales division
        change the name of operations to business ops
      `,
      zh: `
        新建一个法务部
        把运营部改名为客户成功部
        增设部门：数据科学
        加个department叫Design
        部門更名為人力資源中心
      `,
      pl: `
        dodaj dział prawny
        zmien nazwe dzialu People na Kadry
        utwórz nowy departament obsługi klienta
        przemianuj dział operacji
        zaloz w strukturze dzial R&D
      `,
    },
  ],
};
