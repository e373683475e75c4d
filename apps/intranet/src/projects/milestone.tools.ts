import { defineTool, field, type InputOf, type OutputOf, requireVersion, Tool } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { fromDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { type Presented, presentRemoval, presentSaving } from '../saving.js';
import { messages } from './messages.js';
import { projectField } from './projects.js';
import { managedMilestone, managedProject, saveMilestone } from './records.js';
import { addMilestoneExamples } from './milestone.examples.js';

const details = {
  title: field.text(messages.milestone(), 'Its name'),
  due: field.date(messages.due(), 'Its last day', { direction: 'future' }).optional(),
  done: field.flag(messages.done(), 'It has been reached').default(false),
};
const idField = field.record(messages.milestone(), 'Its id', { listedBy: 'intranet_get_project' });

const savedSchema = z.object({
  id: z.string(),
  project: z.string(),
  title: z.string(),
  due: z.string().nullable(),
  done: z.boolean(),
});
type Saved = z.infer<typeof savedSchema>;

const present = (heading: Message, { project, title, due, done }: Saved, preview: boolean): Presented =>
  presentSaving(heading, title, preview, [
    [messages.project(), project],
    [messages.due(), due ? format.date(due) : '–'],
    [messages.status(), done ? messages.done() : messages.open()],
  ]);

const addMilestone = defineTool({
  name: 'intranet_add_milestone',
  title: messages.addMilestone(),
  description: 'Adds a milestone to a project that the caller owns.',
  permission: 'signed-in',
  effect: 'add',
  atriumOnly: true,
  ...addMilestoneExamples,
  input: z.object({ project: projectField, ...details }),
  output: savedSchema,
  present: (milestone, { preview }) => present(messages.addMilestone(), milestone, preview),
});

const editMilestone = defineTool({
  name: 'intranet_edit_milestone',
  title: messages.editMilestone(),
  description: "Changes a project milestone's name or due date, or marks it done.",
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  input: z.object({ id: idField, version: field.version(), ...details, clear: field.clear() }),
  output: savedSchema,
  async stored({ id }, context: Context) {
    if (!id) return undefined;
    const { title, due, done } = await managedMilestone(context, id);
    return { title, done, due: due && fromDateColumn(due).toString() };
  },
  present: (milestone, { preview }) => present(messages.editMilestone(), milestone, preview),
});

const removeMilestone = defineTool({
  name: 'intranet_remove_milestone',
  title: messages.removeMilestone(),
  description: 'Removes a milestone from its project.',
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  input: z.object({ id: idField }),
  output: z.object({ title: z.string() }),
  present: ({ title }, { preview }) => presentRemoval(messages.removeMilestone(), title, preview),
});

function warnIfLate(context: Context, { due, done }: { due?: string; done: boolean }): void {
  if (due && !done && due < context.now.toPlainDate().toString())
    context.warn(messages.dueInThePast({ date: format.date(due) }));
}

@Injectable()
export class MilestoneTools {
  @Tool(addMilestone)
  async add(input: InputOf<typeof addMilestone>, context: Context): Promise<Saved> {
    const project = await managedProject(context, input.project);
    const milestone = { ...input, due: input.due ?? null, project: project.name };
    warnIfLate(context, input);
    const id = await saveMilestone(context.db, project.id, milestone);
    context.undoWith(removeMilestone.name, { id });
    return { ...milestone, id };
  }

  @Tool(editMilestone)
  async edit(input: InputOf<typeof editMilestone>, context: Context): Promise<Saved> {
    const { project } = await managedMilestone(context, input.id);
    requireVersion(input.version, project.version);
    const milestone = { ...input, due: input.due ?? null, project: project.name };
    warnIfLate(context, input);
    await saveMilestone(context.db, project.id, milestone, input.id);
    return milestone;
  }

  @Tool(removeMilestone)
  async remove(
    { id }: InputOf<typeof removeMilestone>,
    context: Context,
  ): Promise<OutputOf<typeof removeMilestone>> {
    const { project, title, due, done } = await managedMilestone(context, id);
    context.undoWith(addMilestone.name, {
      project: project.name,
      title,
      done,
      due: due && fromDateColumn(due).toString(),
    });
    return context.db.milestone.delete({ where: { id } });
  }
}
