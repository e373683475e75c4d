import type { ToolExamples } from '@atrium/mcp-kit';

export const getTeamCalendarExamples: ToolExamples = {
  phrases: [
    {
      en: `
        team leave calendar
        show my team's holiday planner for july
        month view of approved and pending leave for my org
        vacation calendar for my department
        where does my reports' leave overlap in december
        company leave chart for next month
      `,
      zh: `
        团队休假日历
        看下我部门十二月的休假排期
        下个月组里已批和待批的假放日历上看
        team的leave calendar
        團隊請假月曆
        暑期我下面的人休假有没有撞车，按月看下
      `,
      pl: `
        kalendarz urlopowy zespołu
        plan urlopow moich ludzi na lipiec
        widok miesiąca z zatwierdzonymi i oczekującymi urlopami
        czy urlopy moich podwładnych nakładają się w sierpniu
        team calendar na grudzien
        grafik urlopów całego mojego pionu
      `,
    },
  ],
};
