import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  ambiguousProject: {
    code: 'ambiguous_project',
    reason: {
      en: '“{name}” fits several projects: {names}.',
      zh: '有多个项目符合“{name}”：{names}。',
      pl: 'Do „{name}” pasuje kilka projektów: {names}.',
    },
    nextStep: { en: 'Give the whole name.', zh: '请提供完整的名称。', pl: 'Podaj pełną nazwę.' },
  },
  projectNotFound: {
    code: 'project_not_found',
    status: 404,
    reason: {
      en: 'I found no project called “{name}” that you may see.',
      zh: '没有找到你可以查看的名为“{name}”的项目。',
      pl: 'Wśród dostępnych dla Ciebie projektów nie ma „{name}”.',
    },
    nextStep: {
      en: 'Check the name, or ask its owner to add you.',
      zh: '请核对名称，或请项目负责人把你加入项目。',
      pl: 'Sprawdź nazwę albo poproś osobę prowadzącą o dodanie Cię do projektu.',
    },
  },
  notAMember: {
    code: 'not_a_member',
    status: 403,
    reason: {
      en: 'Only the members of {name} can do that.',
      zh: '只有 {name} 的成员才能这样做。',
      pl: 'Mogą to zrobić tylko członkowie projektu {name}.',
    },
    nextStep: messages.askOwner,
  },
  badName: {
    code: 'bad_name',
    reason: {
      en: '“{name}” has no letter or digit.',
      zh: '“{name}”不包含任何文字或数字。',
      pl: '„{name}” nie zawiera żadnej litery ani cyfry.',
    },
    nextStep: messages.otherName,
  },
  nameTaken: {
    code: 'name_taken',
    status: 409,
    reason: {
      en: 'The name “{name}” is taken.',
      zh: '名称“{name}”已被使用。',
      pl: 'Nazwa „{name}” jest zajęta.',
    },
    nextStep: messages.otherName,
  },
  tooManyMembers: {
    code: 'too_many_members',
    reason: {
      en: 'A project can have at most {most} members.',
      zh: '一个项目最多可以有 {most} 名成员。',
      pl: 'Projekt może mieć najwyżej {most} członków.',
    },
    nextStep: messages.split,
  },
  tooManyMilestones: {
    code: 'too_many_milestones',
    reason: {
      en: 'A project can have at most {most} milestones.',
      zh: '一个项目最多可以有 {most} 个里程碑。',
      pl: 'Projekt może mieć najwyżej {most} kamieni milowych.',
    },
    nextStep: messages.split,
  },
  notTheOwner: {
    code: 'not_the_owner',
    status: 403,
    reason: {
      en: 'Only the owner of {name} can do that.',
      zh: '只有 {name} 的负责人才能这样做。',
      pl: 'Może to zrobić tylko osoba prowadząca projekt {name}.',
    },
    nextStep: messages.askOwner,
  },
  milestoneNotFound: {
    code: 'milestone_not_found',
    status: 404,
    reason: { en: 'There is no such record.', zh: '没有这条记录。', pl: 'Nie ma takiego wpisu.' },
    nextStep: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  },
  repeatedRow: {
    code: 'invalid_project',
    reason: {
      en: 'Line {line} has the same project and milestone.',
      zh: '第 {line} 行已有相同的项目和里程碑。',
      pl: 'Ten sam projekt i kamień milowy są już w wierszu {line}.',
    },
    nextStep: messages.correctRow,
  },
  needsOwner: {
    code: 'invalid_project',
    reason: {
      en: 'A new project needs an owner.',
      zh: '新项目必须有负责人。',
      pl: 'Nowy projekt musi mieć osobę prowadzącą.',
    },
    nextStep: messages.correctRow,
  },
  otherOwner: {
    code: 'invalid_project',
    reason: {
      en: 'An earlier row gives this project another owner.',
      zh: '前面的行为该项目指定了另一位负责人。',
      pl: 'Wcześniejszy wiersz podaje dla tego projektu inną osobę prowadzącą.',
    },
    nextStep: messages.correctRow,
  },
});
