import type { ToolExamples } from '@atrium/mcp-kit';

export const discardPayslipsExamples: ToolExamples = {
  examples: {
    en: ['Discard the draft payslips'],
    zh: ['丢弃工资条草稿'],
    pl: ['Usuń robocze paski płacowe'],
  },
  phrases: [
    {
      en: `
        delete the draft payslips for may
        discard this month's payroll drafts
        throw away the unpublished slips, wrong import
        bin Norman's draft payslip
        clear out the draft pay run so we can redo it
      `,
      zh: `
        删除十月的工资条草稿
        这批草稿工资单导错了，全部丢弃
        清掉本月没发布的薪资单
        把draft payslip都删了
        作廢耿直九月的薪資草稿
      `,
      pl: `
        usuń robocze paski za marzec
        skasuj drafty paskow, import byl bledny
        wyrzuć nieopublikowane odcinki z tego miesiąca
        wyczysc szkice listy plac
        odrzuć wersję roboczą paska Stefana
      `,
    },
  ],
};

export const publishPayslipsExamples: ToolExamples = {
  examples: {
    en: [
      'Publish the payslips for last month',
      'Release the March payroll to staff',
      'Send out this month’s payslips',
      'Make the April payslips visible to everyone',
      'Payroll for May is checked, publish it',
      'Issue the draft payslips for June',
      'Distribute the pay stubs for July',
      'Push the payroll run live',
    ],
    zh: [
      '发布上个月的工资条',
      '把三月的工资条发给员工',
      '下发本月工资单',
      '让大家都能看到四月的工资条',
      '五月工资核对完了，发布吧',
      '发布六月的工资条草稿',
      '推送七月工资条给全员',
      '正式发布这批工资单',
    ],
    pl: [
      'Opublikuj paski płacowe za zeszły miesiąc',
      'Udostępnij pracownikom paski za marzec',
      'Roześlij paski płacowe za ten miesiąc',
      'Pokaż wszystkim ich paski za kwiecień',
      'Lista płac za maj jest sprawdzona, opublikuj ją',
      'Opublikuj robocze paski za czerwiec',
      'Wyślij załodze odcinki wypłat za lipiec',
      'Opublikuj listę płac',
    ],
  },
  phrases: [
    {
      en: `
        publish october's payslips
        release the pay stubs to all staff
        payroll's checked, make the drafts live
        send out this month's slips to employees
        publish the draft payslip for Desmond
        push the payslips out
        finance has signed off and the money leaves tonight, so let everyone see their june slips
        release salary slips to all
        go live with this pay run
        pubish the wage slips for warsaw
      `,
      zh: `
        发布十月工资条
        核对完了，把薪资单推送给全体员工
        草稿工资单正式下发
        publish这个月的payslip
        發佈員工靳東明的薪資單
        把本月工资条发布给大家
        薪资核对完了，老板也签字了，九月的工资单可以对员工开放了
        publish这期payslip
        工资条草稿全部转正式
        下发全厂工姿条
      `,
      pl: `
        opublikuj paski za kwiecień
        udostepnij pracownikom odcinki
        lista płac sprawdzona, puść paski do ludzi
        publish payslipów za ten miesiąc
        zatwierdz i rozeslij robocze paski
        opublikuj paski za maj
        lista płac sprawdzona, udostępnij odcinki ludziom
        wypusc payslipy do wszystkich
        Główna księgowa dała zielone światło, więc niech załoga zobaczy już swoje kwitki za październik
        drafty paskow na live
      `,
    },
  ],
};

export const withdrawPayslipsExamples: ToolExamples = {
  examples: {
    en: ['Unpublish the payroll', 'Withdraw the published payslips'],
    zh: ['撤回已发布的工资条'],
    pl: ['Wycofaj opublikowane paski płacowe'],
  },
  phrases: [
    {
      en: `
        unpublish june's payslips
        pull back the slips we released, there's an error
        hide this month's payslips from staff again
        revert the published pay run to draft
        retract Selma's published payslip
      `,
      zh: `
        撤回已发布的九月工资条
        工资单发错了，先对员工隐藏
        把本月薪资单退回草稿状态
        unpublish上个月的payslip
        收回已發佈給古力的薪資單
      `,
      pl: `
        wycofaj opublikowane paski za luty
        ukryj pracownikom odcinki, jest w nich blad
        cofnij publikację listy płac
        przywróć majowe paski do wersji roboczej
        unpublish paska Melanii
      `,
    },
  ],
};
