import type { ToolExamples } from '@atrium/mcp-kit';

export const listCorrectionsExamples: ToolExamples = {
  examples: {
    en: ['List my attendance corrections', 'Was my punch correction approved?'],
    zh: ['我的补卡申请进度', '我的补卡批了吗'],
    pl: ['Lista moich korekt obecności', 'Czy moja korekta została zatwierdzona?'],
  },
  phrases: [
    {
      en: `
        was my attendance correction approved
        status of my punch fix
        show my time corrections
        did my manager accept the missed clock-in
        any of my timesheet corrections still pending
        has monday's clock out been fixed yet
        list the corrections i've submitted
        what happened to my forgotten badge request
        was my clock-in amendment rejected
        my corection requests
        did i already send a correction for the 4th
        still waiting on my time card adjustment?
        has the missed swipe i reported been signed off
        history of my punch corrections
        any update on the hours fix i asked for
        Could you tell me whether my attendance amendment has gone through?
        how many corrections do i have open
        where's my missed punch request at
        correction status
        check punch correction
        tell me if my time correction was approved
        i need to know whether my clock-in fix went through
        i'd like to see my attendance corrections
        what is the status of my time card correction
        how do i check on my missed punch request
        do i have any corrections pending
        please give me a list of the punch changes i requested
        I wish to enquire about the outcome of my timesheet correction.
        did my missed punch get sorted
        i sent a fix for last tuesday's clock out and want it through before payroll runs, has it been approved
        regularisation status
        has the gaffer ok'd my timecard change
        my clocking amendments
        any news on the swipe i reported missing
        was my mispunch request rejected
        time corection still pending?
        my correction of hours is accepted already or no
        supervisor was on holiday when i asked to change my start time on the 3rd, where did that end up
        which punch fixes have i sent this month
        chasing my timesheet adjustment
      `,
      zh: `
        我的补卡批了吗
        补卡申请进度
        上周提的考勤更正通过没
        看下我的补签记录
        还有哪些补卡单在审
        老板处理我那个漏打卡申请了没
        补卡是不是被驳回了
        我提交过几次补卡
        考勤申诉有结果了吗
        我的correction approve了没
        我的補卡申請過了嗎
        补卡审合到哪了
        周一那条补录生效了吗
        昨天的补卡单提交成功没
        历史考勤修正单
        改打卡时间的申请怎么还没动静
        请帮我查询补签单的审批状态
        3号的卡我申请补过了吗
        补卡状态
        查补签单
        告诉我我的考勤更正是否获批
        我需要知道补卡申请有没有通过
        我想了解打卡修正的审批结果
        我的工时更正申请是什么状态
        如何查询补卡进度
        我有没有待批准的补签
        请给我我的考勤更正清单
        本人欲查询漏卡补录的处理情况
        我的补卡批了没
        补签申请到哪一步了
        周二漏打卡我当天就提了更正，怎么考勤上还是红的，那单通过了吗
        这个月我提过几次补卡
        卜卡记录
        我补嘅卡批咗未
        5号那个卡我是不是已经申请补过了
        考勤申诉有结果没
        俺补的那个卡班长给过了不
        補登申請的狀態
        上周的补卡被驳回了？
        还在审的打卡更正有哪些是我的
      `,
      pl: `
        czy moja korekta została zaakceptowana
        status korekty czasu pracy
        moje korekty
        co z poprawka odbicia z wtorku
        szef zatwierdził już to brakujące wyjście?
        lista moich wnioskow o korekte rcp
        czy poprawili mi godzinę wejścia o którą prosiłam
        które korekty obecności jeszcze mi wiszą
        odrzucili mi korekte?
        historia zgłoszonych przeze mnie poprawek godzin
        zgłaszałem zapomniane odbicie, przeszło?
        status korkety z 5 maja
        ile korekt złożyłam w tym miesiącu
        czy moj attendance correction ma approve
        jest decyzja w sprawie sprostowania moich godzin
        czy wysłałem już korektę za piątek
        na czym stoi moje zgloszenie o niedzialajacym odbiciu
        pokaż rozpatrzone korekty mojej ewidencji
        status korekty
        sprawdz korekty odbic
        powiedz mi, czy zatwierdzono moją korektę godzin
        muszę wiedzieć, czy poprawka wejścia została przyjęta
        chciałabym zobaczyć swoje korekty obecności
        jaki jest status mojej prośby o poprawę ewidencji
        jak moge sprawdzic co z moja korekta
        czy mam jakąś korektę w trakcie rozpatrywania
        prosze podac liste moich poprawek odbic
        Zwracam się z pytaniem o wynik wniosku o korektę czasu pracy.
        co z moja korekta odbicia
        poprawili mi już ten wtorek w rcp?
        Zgłaszałem tydzień temu, że czytnik mnie nie złapał, zaraz wypłata, a ja nie wiem, czy majster to zatwierdził
        moje wnioski o korekte czasu
        czy wysłałam już poprawkę za 4 marca
        status fixa timesheetu
        przeszło to zapomniane wyjście z piątku?
        ktore moje korekty godzin odrzucono
        sprostowanie ewidencji dalej wisi?
        ile korekt odbic skladalem w tym miesiacu
        u kogo leży moja poprawka wejścia
        uznali mi te dopisane godziny z soboty czy nie
      `,
    },
  ],
};
