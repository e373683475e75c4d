import { defineAgenda } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { acknowledgeButton, wholeText } from './delivery.js';
import { messages } from './messages.js';

/** After this, one that asks for no acknowledgement is old news. */
const NEWS_DAYS = 7;
const LONGEST_EXCERPT = 160;

function excerptOf(announcement: { title: string; body: string }): string {
  const line = wholeText(announcement).replaceAll(/\s*\n\s*/g, ' · ');
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : line;
}

/** The preview of "I have read it" shows the whole text. */
export const announcementsAgenda = defineAgenda({
  name: 'intranet_list_announcements_agenda',
  async load({ db, employeeId, now }) {
    const unread = await db.announcement.findMany({
      where: {
        status: 'sent',
        recipients: { some: { employeeId, acknowledgedAt: null } },
        OR: [{ acknowledge: true }, { sendAt: { gt: toTimeColumn(now.subtract({ days: NEWS_DAYS })) } }],
      },
    });
    const fromOthers = unread.filter(({ authorId }) => authorId !== employeeId);
    return fromOthers.map((announcement) => ({
      id: announcement.id,
      title: announcement.acknowledge ? messages.toAcknowledge() : messages.announcement(),
      summary: excerptOf(announcement),
      needs: 'reading',
      at: announcement.sendAt,
      buttons: [acknowledgeButton(announcement.id)],
    }));
  },
});
