import { type ChoiceDraft, defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { employeeField } from '../people/employee-field.js';
import { messages as people } from '../people/messages.js';
import { getProfileExamples } from './get-profile.examples.js';
import { messages } from './messages.js';
import { presentProfile, type Topic, TOPICS } from './profile-card.js';
import { GET_PROFILE, loadProfile, profileSchema } from './profile.js';

const CHOICES: Record<Topic, Omit<ChoiceDraft, 'value'>> = {
  staffNumber: {
    label: people.staffNumber(),
    words: [
      'staff number',
      'employee number',
      'employee id',
      'staff id',
      '工号',
      '员工编号',
      'numer pracownika',
    ],
  },
  post: { label: messages.post(), words: ['job title', '职位', 'stanowisko'] },
  manager: { label: people.manager(), words: ['report to', 'boss', '上级', 'przełożony'] },
  firstDay: {
    label: people.firstDay(),
    words: [
      'start date',
      'hire date',
      'did I start',
      'did I join',
      '入职日期',
      '时候入职',
      'data zatrudnienia',
      'od kiedy',
    ],
  },
  service: { label: messages.service(), words: ['how long', 'tenure', '多久', '司龄', 'jak długo', 'staż'] },
  hours: { label: messages.hours(), words: ['工作时间', 'godziny pracy'] },
  contact: { label: messages.contact() },
};

export const getProfile = defineTool({
  name: GET_PROFILE,
  title: messages.profile(),
  description:
    "The user's staff number, title, department, office, manager, phone, first day, length of service and usual " +
    'hours. For a colleague, what the directory shows.',
  permission: 'signed-in',
  effect: 'read',
  ...getProfileExamples,
  input: z.object({
    employee: employeeField,
    about: field
      .custom('choice', z.enum(TOPICS))(
        messages.about(),
        'What the text answers. The data is always whole.',
        {
          choices: TOPICS.map((value) => ({ value, ...CHOICES[value] })),
        },
      )
      .optional(),
  }),
  output: profileSchema,
  present: (profile, { input }) => presentProfile(profile, messages.profile(), input.about),
  run: (input, context) => loadProfile(context, input),
});

/** The same as a page, which has no use for the filters. In chat it would only be a second way to ask. */
export const getOwnProfile = defineTool({
  name: 'hr_get_own_profile',
  title: messages.ownProfile(),
  description: "The caller's own profile, as a page of the console.",
  permission: ['employee'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'own', order: 78 },
  input: z.object({}),
  output: profileSchema,
  present: (profile) => presentProfile(profile, messages.ownProfile()),
  run: (_input, context) => loadProfile(context, {}),
});
