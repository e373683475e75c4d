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
  notAsked: {
    code: 'acknowledgement_not_asked',
    status: 409,
    reason: {
      en: '“{title}” asked for no acknowledgement, so it is not known who has missed it.',
      zh: '“{title}”未要求确认已读，无法知道谁还没读。',
      pl: 'W ogłoszeniu „{title}” nie proszono o potwierdzenie, więc nie wiadomo, kto go nie zna.',
    },
    nextStep: {
      en: 'Send it again, and ask for acknowledgement.',
      zh: '请重新发布，并要求确认已读。',
      pl: 'Wyślij je ponownie z prośbą o potwierdzenie.',
    },
  },
  remindedRecently: {
    code: 'reminded_recently',
    status: 409,
    reason: {
      en: 'A reminder of “{title}” went out in the last 24 hours.',
      zh: '过去 24 小时内已就“{title}”发过提醒。',
      pl: 'Przypomnienie o ogłoszeniu „{title}” wysłano w ciągu ostatnich 24 godzin.',
    },
    nextStep: {
      en: 'The next can be sent from {at}.',
      zh: '{at} 之后可以再次提醒。',
      pl: 'Następne można wysłać od: {at}.',
    },
  },
  nobodyToRemind: {
    code: 'nobody_to_remind',
    status: 409,
    reason: {
      en: 'Everyone else who still works here has confirmed reading “{title}”.',
      zh: '其他在职的接收人都已确认阅读“{title}”。',
      pl: 'Wszyscy pozostali pracujący odbiorcy potwierdzili przeczytanie ogłoszenia „{title}”.',
    },
    nextStep: { en: 'No reminder is needed.', zh: '无需提醒。', pl: 'Przypomnienie nie jest potrzebne.' },
  },
});
