import { defineRecords, defineTool, field, type Presentation, required } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Project } from '../generated/prisma/client.js';
import { presentRemoval, presentSaving } from '../saving.js';
import { messages } from './messages.js';
import { addMilestoneExamples } from './milestone.examples.js';
import { projectField, toMilestone } from './projects.js';
import { managedMilestone, managedProject, saveMilestone } from './records.js';

const details = {
  title: field.text(messages.milestone(), 'Its name'),
  due: field.date(messages.due(), 'Its last day', { direction: 'future' }).optional(),
  done: field.flag(messages.done(), 'It has been reached').default(false),
};

const savedSchema = z.object({
  id: z.string(),
  project: z.string(),
  title: z.string(),
  due: z.string().nullable(),
  done: z.boolean(),
});
type Saved = z.infer<typeof savedSchema>;

const present = (heading: Message, { project, title, due, done }: Saved, preview: boolean): Presentation =>
  presentSaving(heading, title, preview, [
    [messages.project(), project],
    [messages.due(), due ? format.date(due) : '–'],
    [messages.status(), done ? messages.done() : messages.open()],
  ]);

async function save(
  context: Context,
  project: Project,
  { id, title, due, done }: { id?: string; title: string; due?: string; done: boolean },
): Promise<Saved> {
  if (due && !done && due < context.now.toPlainDate().toString())
    context.warn(messages.dueInThePast({ date: format.date(due) }));
  const milestone = { title, done, due: due ?? null };
  return {
    ...milestone,
    project: project.name,
    id: await saveMilestone(context.db, project.id, milestone, id),
  };
}

const milestones = defineRecords({
  tools: {
    list: 'intranet_get_project',
    save: 'intranet_edit_milestone',
    remove: 'intranet_remove_milestone',
  },
  permission: 'signed-in',
  key: { id: field.record(messages.milestone(), 'Its id', { listedBy: 'intranet_get_project' }) },
  fields: details,
  // The version is its project's, which an edit of another milestone in the same plan would raise.
  toArguments: () => ({ version: undefined }),
  async find({ id = '' }, context) {
    const { project, ...milestone } = await managedMilestone(context, id);
    return { ...toMilestone(milestone), project, version: project.version };
  },
});

export const addMilestone = defineTool({
  name: 'intranet_add_milestone',
  title: messages.addMilestone(),
  description: 'Adds a milestone to a project that the caller owns.',
  permission: 'signed-in',
  effect: 'add',
  atriumOnly: true,
  ...addMilestoneExamples,
  input: z.object({ project: projectField, ...details }),
  output: savedSchema,
  async run(input, context) {
    const milestone = await save(context, await managedProject(context, input.project), input);
    context.undoWith('intranet_remove_milestone', { id: milestone.id });
    return milestone;
  },
  present: (milestone, { preview }) => present(messages.addMilestone(), milestone, preview),
});

export const editMilestone = milestones.save({
  title: messages.editMilestone(),
  description: "Changes a project milestone's name or due date, or marks it done.",
  editOnly: true,
  output: savedSchema,
  run: (input, context, { before }) => save(context, required(before).project, input),
  present: (milestone, { preview }) => present(messages.editMilestone(), milestone, preview),
});

export const removeMilestone = milestones.remove({
  title: messages.removeMilestone(),
  description: 'Removes a milestone from its project.',
  output: z.object({ title: z.string() }),
  run({ id, project, title, due, done }, context) {
    context.undoWith(addMilestone.name, { project: project.name, title, done, due });
    return context.db.milestone.delete({ where: { id } });
  },
  present: ({ title }, { preview }) => presentRemoval(messages.removeMilestone(), title, preview),
});
