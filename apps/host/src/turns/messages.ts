import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  shownPrivately: {
    en: '{title}: shown here, and only to you.',
    zh: '{title}：如下所示，仅你本人可见。',
    pl: '{title}: poniżej, widoczne tylko dla Ciebie.',
  },
});
