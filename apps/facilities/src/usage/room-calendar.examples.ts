import type { ToolExamples } from '@atrium/mcp-kit';

export const getRoomCalendarExamples: ToolExamples = {
  examples: {
    en: ['Open the room calendar'],
    zh: ['打开会议室日历'],
    pl: ['Otwórz kalendarz sal'],
  },
  phrases: [
    {
      en: `
        room calendar
        show the calendar of the meeting rooms
      `,
      zh: `
        会议室日历
        看看会议室的日历视图
      `,
      pl: `
        kalendarz sal
        pokaz kalendarz sal konferencyjnych
      `,
    },
    {
      arguments: { view: 'week' },
      en: `week view of the room calendar`,
      zh: `会议室日历的周视图`,
      pl: `widok tygodnia w kalendarzu sal`,
    },
  ],
};
