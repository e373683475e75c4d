import type { ToolExamples } from '@atrium/mcp-kit';

export const stopRepeatingExamples: ToolExamples = {
  examples: {
    en: [
      'Stop repeating my room booking',
      'End the series after the next meeting',
      'Make that booking a one-off again',
      'This should be the last of our weekly meetings',
      'Keep the next date and drop the rest of the series',
      'My reservation should not recur any more',
      'Turn off the repeat on my meeting',
      'No more recurring bookings after this one',
    ],
    zh: [
      '我的会议室预订不要再重复了',
      '开完下一次就结束这组预订',
      '把这个预订改回单次',
      '这是最后一次周会，后面的不用留了',
      '只保留下一次，之后的重复都去掉',
      '停止周期性预订',
      '关掉这个会议的重复',
      '这次以后不再循环预订',
    ],
    pl: [
      'Przestań powtarzać moją rezerwację sali',
      'Zakończ serię po najbliższym spotkaniu',
      'Niech ta rezerwacja znów będzie jednorazowa',
      'To ma być ostatnie z cotygodniowych spotkań',
      'Zostaw najbliższy termin, a resztę serii usuń',
      'Moja rezerwacja nie ma już być cykliczna',
      'Wyłącz powtarzanie mojego spotkania',
      'Po tym terminie koniec z cykliczną rezerwacją',
    ],
  },
};
