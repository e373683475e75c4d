import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  notArrived: {
    en: 'Your employee record has not arrived from HR yet.',
    zh: '你的员工档案还没有从人事系统同步过来。',
    pl: 'Twoje dane nie dotarły jeszcze z działu kadr.',
  },
  tryLater: {
    en: 'Try again in a minute, and tell an administrator if it goes on.',
    zh: '请稍后再试；如果一直这样，请联系管理员。',
    pl: 'Spróbuj za minutę, a jeśli to nie pomoże, napisz do administratora.',
  },
});
