import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  audienceNotAllowed: {
    code: 'audience_not_allowed',
    status: 403,
    reason: {
      en: 'A manager can send announcements only to their own team.',
      zh: '经理只能向自己的团队发布公告。',
      pl: 'Przełożony może wysyłać ogłoszenia tylko do własnego zespołu.',
    },
    nextStep: {
      en: 'Send it to your team, or ask HR to send it.',
      zh: '请发给你的团队，或请人事部代发。',
      pl: 'Wyślij je do swojego zespołu albo poproś o to dział kadr.',
    },
  },
  unknownAudience: {
    code: 'unknown_audience',
    reason: {
      en: '“{audience}” is not an office or a department.',
      zh: '“{audience}”不是办公室或部门的名称。',
      pl: '„{audience}” nie jest nazwą biura ani działu.',
    },
    nextStep: {
      en: 'Choose one of: {names}.',
      zh: '请从以下范围中选择：{names}。',
      pl: 'Do wyboru: {names}.',
    },
  },
  badSendTime: {
    code: 'bad_send_time',
    reason: {
      en: 'An announcement can be scheduled only for the next twelve months.',
      zh: '公告只能定时在未来十二个月内发送。',
      pl: 'Ogłoszenie można zaplanować tylko na najbliższych dwanaście miesięcy.',
    },
    nextStep: {
      en: 'Choose another time, or leave it out to send now.',
      zh: '请换一个时间，或不填时间以立即发送。',
      pl: 'Wybierz inny termin albo pomiń go, aby wysłać od razu.',
    },
  },
  emptyAudience: {
    code: 'empty_audience',
    reason: messages.emptyAudience,
    nextStep: {
      en: 'Cancel it, and send its text to another audience.',
      zh: '请取消它，再把正文发给其他接收范围。',
      pl: 'Anuluj je i wyślij jego treść innym odbiorcom.',
    },
  },
  announcementNotFound: {
    code: 'announcement_not_found',
    status: 404,
    reason: { en: 'There is no such announcement.', zh: '没有这条公告。', pl: 'Nie ma takiego ogłoszenia.' },
    nextStep: messages.openAgain,
  },
  notScheduled: {
    code: 'not_scheduled',
    status: 409,
    reason: {
      en: '“{title}” is no longer waiting to be sent.',
      zh: '“{title}”已不在待发送状态。',
      pl: 'Ogłoszenie „{title}” nie czeka już na wysłanie.',
    },
    nextStep: messages.openAgain,
  },
  notHeld: {
    code: 'not_held',
    status: 409,
    reason: {
      en: '“{title}” is not held.',
      zh: '“{title}”不在暂缓状态。',
      pl: 'Ogłoszenie „{title}” nie jest wstrzymane.',
    },
    nextStep: messages.openAgain,
  },
  notSent: {
    code: 'not_sent',
    status: 409,
    reason: {
      en: '“{title}” was not sent, or is already retracted.',
      zh: '“{title}”尚未发送或已经撤回。',
      pl: 'Ogłoszenie „{title}” nie zostało wysłane albo już je odwołano.',
    },
    nextStep: messages.openAgain,
  },
  emptyTeam: {
    code: 'empty_audience',
    reason: {
      en: 'Nobody reports to you, so nobody would get it.',
      zh: '你没有直属下属，因此没有人会收到。',
      pl: 'Nie masz podwładnych, więc nikt by go nie dostał.',
    },
    nextStep: messages.otherAudience,
  },
  emptyGroup: { code: 'empty_audience', reason: messages.emptyAudience, nextStep: messages.otherAudience },
});
