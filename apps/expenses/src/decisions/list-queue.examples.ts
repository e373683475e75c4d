import type { ToolExamples } from '@atrium/mcp-kit';

export const listQueueExamples: ToolExamples = {
  examples: {
    en: ['Show the finance queue', "List all employees' claims", 'Which claims were escalated to finance?'],
    zh: ['查看财务审核队列', '列出全公司的报销单', '哪些报销转到了财务'],
    pl: ['Pokaż kolejkę finansów', 'Wydatki wszystkich pracowników', 'Które wnioski trafiły do finansów?'],
  },
  phrases: [
    {
      en: `
        claims that are approved and ready to pay
        show the finance expense queue
        everyone's pending claims
        which claims were escalated to finance
        all employees' rejected expenses
        company wide claims still stuck with managers
        search all staff claims for hilton
        list every submitted travel claim in the company
        what's landed with finance for review
        month end is friday and i need to see every employee's claim that's still waiting on the accounts team
        all staff expenses awaiting second approval
        finance backlog of claims
        over limit claims across the company
        which reimbursements are managers sitting on, org wide
        everybody's unprocessed bills
        AP worklist for employee expenses
        how many claims are open in the whole firm
        i'm covering for the accountant while she's on leave, bring up the company expense queue
        oldest undecided claims, all departments
        escalated expences list
        what claims are sitting with finance
        everyone's outstanding expenses
        finance backlog of claims, oldest first
        month end is tomorrow and i need to see all the expense claims in the company that nobody has decided on
        how many staff claims are still undecided company wide
        pull up all employees' expense reports
        anything in the claims queue for accounts
        search everybody's claims for hotel
        which managers are sitting on expenses
        all rejected claims across the firm
        whats waiting on finance sign off
        open expense pipeline, all departments
      `,
      zh: `
        全公司待审的报销单
        已批准待付款的报销有哪些
        财务报销队列
        所有员工被驳回的报销
        升级到财务的大额单子
        所有人的expense claim列一下
        全體員工的報帳單
        审批通过可以打款的员工报销明细
        财务这边待审的报销有多少
        全公司还没处理的费用单列一下
        月底要关账了，我得看看所有部门还有哪些报销压在经理手上没批
        升级到财务复核的单子
        报销池里积压了多少
        各部门卡着的报账单
        finance queue看一眼
        大额报销等财务终审的有哪几笔
        所有员工在途的抱销
        全厂批完了还没付的报销单
        財務待審請款清單
        公司里挂得最久的报销是哪些人的
        哪些报销单压在财务
        全员未处理的报销
        财务积压的单子从旧到新列一下
        明天就月结了，我得看看全公司还有哪些报销单没人批
        公司里还有多少笔报销悬着
        调出所有员工的报销单
        财务待审池里有东西吗
        在所有人的报销里搜酒店
        各部门报销都卡在哪些经理那
        全公司被驳回的报销
        等财务复核的有哪些
        各部门在途报销队列
      `,
      pl: `
        wnioski o zwrot wszystkich pracowników
        rozliczenia zatwierdzone i gotowe do wyplaty
        kolejka wydatków w finansach
        które wydatki w firmie utknęły u kierowników
        eskalowane claimy z calej firmy
        odrzucone rozliczenia ze wszystkich działów
        wyszukaj u wszystkich wydatki na hotele
        czyje zaakceptowane koszty czekają na przelew
        kolejka rozliczen w finansach
        jakie wydatki z całej firmy czekają na księgowość
        Zamykamy miesiąc i muszę zobaczyć wszystkie zwroty pracowników, które jeszcze leżą u kierowników
        co zeskalowano do finansow z expensow
        wszystkie nierozpatrzone claimy w organizacji
        ile rachunkow ludzi wisi ogolem do weryfikacji
        backlog zwrotów kosztów, wszystkie działy
        ktore rozliczenia ponad limit trafily do dzialu finansowego
        u których managerów zalegają paragony pracowników
        pokaz firmowa liste wydatkow do sprawdzenia
        delegacje całej załogi oczekujące na kontrolę finansową
        finance queue co tam jest
        jakie rozliczenia leżą w finansach
        nierozpatrzone wydatki wszystkich pracowników
        zaległe wnioski o zwrot w księgowości od najstarszych
        jutro zamknięcie miesiąca i muszę zobaczyć wszystkie rozliczenia w firmie o których nikt jeszcze nie zdecydował
        ile zwrotów kosztów wisi w całej firmie
        wyświetl rozliczenia całej załogi
        jest coś w kolejce wydatków dla finansów
        szukaj hotelu we wnioskach kosztowych wszystkich
        u których kierowników utknęły rozliczenia
        odrzucone wydatki z całej spółki
        co czeka na akcept finansow
        otwarte rozliczenia, wszystkie działy
      `,
    },
  ],
};
