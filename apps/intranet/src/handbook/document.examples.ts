import type { ToolExamples } from '@atrium/mcp-kit';

export const listDocumentsExamples: ToolExamples = {
  phrases: [
    {
      en: `
        list the handbook documents
        which policy documents can i read
        handbook table of contents
        show the titles in the policy library
      `,
      zh: `
        手册里有哪些文档
        公司制度文件目录
        列一下我能看的policy文件
        員工手冊的文件清單
      `,
      pl: `
        jakie dokumenty są w podręczniku pracownika
        spis regulaminow
        lista wszystkich polityk firmowych
        spis treści handbooka
      `,
    },
  ],
};

export const editDocumentExamples: ToolExamples = {
  examples: {
    en: ['Rename a handbook document', 'Restrict who can read a document'],
    zh: ['重命名手册文档', '限制文档的可见范围'],
    pl: ['Zmień tytuł dokumentu', 'Ogranicz, kto widzi dokument'],
  },
  phrases: [
    {
      en: `
        rename the travel policy document
        restrict the compensation guide to managers
        make that handbook doc visible only in warsaw
        let everyone read the security document
        change the title and readers of a handbook page
      `,
      zh: `
        把手册里那份差旅制度改个标题
        这篇文档设成只有经理能看
        考勤制度的可见范围限定上海办公室
        rename一下handbook里的安全文档
        修改手冊文件的閱讀權限
      `,
      pl: `
        zmień tytuł dokumentu w podręczniku
        ogranicz ten regulamin tylko do managerow
        udostępnij politykę podróży wszystkim biurom
        ustaw widocznosc dokumentu na Warszawe
        przemianuj plik o benefitach w handbooku
      `,
    },
  ],
};

export const removeDocumentExamples: ToolExamples = {
  examples: {
    en: ['Delete a document from the handbook'],
    zh: ['从手册中删除文档'],
    pl: ['Usuń dokument z podręcznika'],
  },
  phrases: [
    {
      en: `
        remove the old travel policy from the handbook
        delete the covid guidelines document
        take down that outdated handbook page
        retire the 2022 benefits guide
        get rid of the duplicate policy doc
      `,
      zh: `
        把旧版考勤制度从手册里删掉
        下架那份过期的文档
        手册里传重的文件移除一份
        删除handbook里2022年的福利说明
        刪除手冊中的這份文件
      `,
      pl: `
        usuń stary regulamin z podręcznika
        skasuj dokument o covidzie z handbooka
        ta polityka już nie obowiązuje, zdejmij ją z intranetu
        wywal zdublowany plik z bazy wiedzy
        wycofaj instrukcję z 2019 z dokumentów
      `,
    },
  ],
};
