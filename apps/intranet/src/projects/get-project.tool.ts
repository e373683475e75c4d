import type { Tone } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  button,
  compact,
  defineTool,
  note,
  pagingInput,
  pagingOutput,
  readCursor,
  table,
  toPage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { getProjectExamples } from './get-project.examples.js';
import { messages } from './messages.js';
import { milestoneStatus, progressOf, type ProjectStatus } from './progress.js';
import { findProject, IN_ORDER, isMember, mayManage, projectField, toMilestone } from './projects.js';

const UPDATES_SHOWN = 10;
const MOST_MEMBERS_NAMED = 30;
const TONES: Record<ProjectStatus, Tone> = {
  done: 'success',
  on_track: 'success',
  late: 'danger',
  unplanned: 'neutral',
};

export const projectSummary = z.object({
  id: z.string(),
  name: z.string(),
  owner: z.string(),
  progress: z.number().describe('The percentage of its milestones that are done'),
  status: z.enum(['done', 'late', 'on_track', 'unplanned']),
  lateCount: z.number(),
});

const projectSchema = projectSummary.extend({
  description: z.string().nullable(),
  milestones: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      due: z.string().nullable(),
      done: z.boolean(),
      status: z.enum(['done', 'late', 'open']),
    }),
  ),
  updates: z.array(z.object({ author: z.string(), text: z.string(), postedAt: z.string() })),
  ...pagingOutput,
  members: z.array(z.string()),
  memberCount: z.number(),
  version: z.string(),
  mayPost: z.boolean(),
  mayManage: z.boolean(),
});
type Shown = z.infer<typeof projectSchema>;

function milestoneTable({ milestones, version, mayManage: manages }: Shown): BlockDraft {
  return table(
    milestones,
    [
      { label: messages.milestone(), cell: ({ title }) => title },
      { label: messages.due(), cell: ({ due }) => due && format.date(due) },
      { label: messages.status(), cell: ({ status }) => messages[status](), status: ({ status }) => status },
    ],
    ({ id, title, due, done }) => [
      manages && button(messages.edit(), 'intranet_edit_milestone', { id, version, title, done, due }),
      manages && button(messages.remove(), 'intranet_remove_milestone', { id }),
    ],
  );
}

export const getProject = defineTool({
  name: 'intranet_get_project',
  title: messages.projectStatus(),
  description:
    'Shows how one project is going: progress, milestones, what is late, owner, members and updates, the latest first. `cursor` gives earlier updates.',
  permission: 'signed-in',
  effect: 'read',
  ...getProjectExamples,
  input: z.object({ project: projectField, cursor: pagingInput.cursor }),
  output: projectSchema,
  inject: { directory: Directory },
  async run(input, context, { directory }) {
    const { db, caller, now } = context;
    const project = await findProject(context, input.project);
    const where = { projectId: project.id };
    const milestones = (await db.milestone.findMany({ where, ...IN_ORDER })).map(toMilestone);
    const latest = await db.projectUpdate.findMany({
      where: { ...where, position: { lt: readCursor(input.cursor, z.int32()) } },
      orderBy: { position: 'desc' },
      take: UPDATES_SHOWN + 1,
    });
    const { rows: updates, nextCursor } = toPage(latest, UPDATES_SHOWN, ({ position }) => position);
    const named = project.memberIds.slice(0, MOST_MEMBERS_NAMED);
    const names = await directory.names(db, [
      project.ownerId,
      ...named,
      ...updates.map(({ authorId }) => authorId),
    ]);
    const today = now.toPlainDate().toString();
    return {
      ...project,
      ...progressOf(milestones, today),
      owner: names.get(project.ownerId) ?? '',
      members: named.flatMap((id) => names.get(id) ?? []),
      memberCount: project.memberIds.length,
      milestones: milestones.map((each) => ({ ...each, status: milestoneStatus(each, today) })),
      updates: updates.map(({ authorId, text, postedAt }) => ({
        author: names.get(authorId) ?? '',
        text,
        postedAt: isoTimeOf(postedAt, caller.timeZone),
      })),
      nextCursor,
      version: String(project.version),
      mayPost: isMember(project, caller),
      mayManage: mayManage(project, caller),
    };
  },
  present(project, { input }) {
    const { name, progress, status, members, memberCount, nextCursor: cursor } = project;
    const updates = project.updates.map(({ author, text, postedAt }) =>
      note(messages.updateBy({ author, text, date: format.date(postedAt) })),
    );
    const earlier = compact([
      cursor && button(messages.earlierUpdates(), 'intranet_get_project', { project: name, cursor }),
    ]);
    if (input.cursor) {
      const card = { title: name, subtitle: messages.earlierUpdates(), blocks: updates, followUps: earlier };
      return { text: messages.earlierUpdatesOf({ name }), card };
    }
    const others = memberCount > members.length ? [`+${memberCount - members.length}`] : [];
    return {
      text:
        status === 'unplanned'
          ? messages.noMilestones({ name })
          : messages.summary({ name, progress, late: project.lateCount }),
      card: {
        title: name,
        subtitle: project.description ?? undefined,
        blocks: [
          {
            type: 'facts',
            items: [
              { label: messages.progress(), value: `${progress}%` },
              { label: messages.status(), value: messages[status](), tone: TONES[status] },
              { label: messages.owner(), value: project.owner },
              { label: messages.members(), value: format.list([...members, ...others]) },
            ],
          },
          ...(status === 'unplanned' ? [] : [milestoneTable(project)]),
          ...updates,
        ],
        followUps: compact([
          ...earlier,
          project.mayPost && button(messages.postUpdate(), 'intranet_post_project_update', { project: name }),
          project.mayManage && button(messages.addMilestone(), 'intranet_add_milestone', { project: name }),
        ]),
      },
    };
  },
});
