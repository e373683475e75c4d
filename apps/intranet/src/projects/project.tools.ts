import { Directory } from '@atrium/directory';
import { defineRecords, defineTool, field, type Presentation } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Project } from '../generated/prisma/client.js';
import { presentRemoval, presentSaving } from '../saving.js';
import { messages } from './messages.js';
import { NewMembers } from './new-members.js';
import { addProjectExamples, editProjectExamples, removeProjectExamples } from './project.examples.js';
import { lockProjectName, managedProject, saveProject } from './records.js';

const details = z.object({
  name: field.text(messages.project(), 'Its name'),
  description: field.longText(messages.description(), 'What it is for').optional(),
  owner: field.employee(messages.owner(), 'By default the caller').optional(),
  members: field.people(messages.members(), 'Besides the owner').default([]),
  open: field.flag(messages.openToAll(), 'Everyone may read it, and not only its members').default(false),
});

const savedSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  owner: z.string(),
  members: z.array(z.string()),
  open: z.boolean(),
});
type Saved = z.infer<typeof savedSchema>;

const present = (
  title: Message,
  { name, description, owner, members, open }: Saved,
  preview: boolean,
): Presentation =>
  presentSaving(title, name, preview, [
    [messages.description(), description ?? '–'],
    [messages.owner(), owner],
    [messages.members(), format.list(members)],
    [messages.visibility(), open ? messages.openToAll() : messages.membersOnly()],
  ]);

async function save(
  context: Context,
  { directory, newMembers }: { directory: Directory; newMembers: NewMembers },
  { name, description, owner, members, open }: z.infer<typeof details>,
  old?: Project,
): Promise<Saved> {
  const { db } = context;
  await lockProjectName(db, name);
  // Someone who has left may stay on a project, but cannot be added to one.
  const former = await directory.getMany(db, old?.memberIds ?? []);
  const idOf = async (given: string): Promise<string> =>
    (
      former.find(({ id, email }) => email === given || id === given) ??
      (await directory.find(context, given))
    ).id;
  const ownerId = owner ? await idOf(owner) : (old?.ownerId ?? context.employeeId);
  const memberIds: string[] = [];
  for (const member of members) memberIds.push(await idOf(member));
  const saved = await saveProject(
    db,
    { name, description: description ?? null, ownerId, memberIds, open },
    old?.id,
  );
  await newMembers.tell(context, [{ before: old, after: saved }]);
  const names = await directory.names(db, saved.memberIds);
  return {
    ...saved,
    owner: names.get(ownerId) ?? '',
    members: saved.memberIds.flatMap((id) => names.get(id) ?? []),
  };
}

const projects = defineRecords({
  tools: { list: 'intranet_list_projects', save: 'intranet_edit_project', remove: 'intranet_remove_project' },
  permission: 'signed-in',
  key: { id: field.record(messages.project(), 'Its id', { listedBy: 'intranet_list_projects' }) },
  fields: details.shape,
  find: ({ id = '' }, context) => managedProject(context, id),
  toArguments: ({ ownerId, memberIds }) => ({
    owner: ownerId,
    members: memberIds.filter((each) => each !== ownerId),
  }),
});

export const addProject = defineTool({
  name: 'intranet_add_project',
  title: messages.addProject(),
  description: 'Adds a project. Only its members see it, unless it is open.',
  permission: ['manager', 'admin', 'hr'],
  effect: 'add',
  atriumOnly: true,
  ...addProjectExamples,
  input: details,
  output: savedSchema,
  inject: { directory: Directory, newMembers: NewMembers },
  async run(input, context, services) {
    const project = await save(context, services, input);
    context.undoWith('intranet_remove_project', { id: project.id });
    return project;
  },
  present: (project, { preview }) => present(messages.addProject(), project, preview),
});

export const editProject = projects.save({
  title: messages.editProject(),
  description:
    "Changes a project's name, description, owner, members or visibility. `members` is the whole new list.",
  ...editProjectExamples,
  editOnly: true,
  output: savedSchema,
  inject: { directory: Directory, newMembers: NewMembers },
  run: (input, context, { before, ...services }) => save(context, services, input, before),
  present: (project, { preview }) => present(messages.editProject(), project, preview),
});

export const removeProject = projects.remove({
  title: messages.removeProject(),
  description: 'Removes a project with its milestones and updates.',
  ...removeProjectExamples,
  output: z.object({ name: z.string() }),
  async run({ id }, context) {
    const milestones = await context.db.milestone.count({ where: { projectId: id } });
    const updates = await context.db.projectUpdate.count({ where: { projectId: id } });
    if (milestones + updates > 0) context.warn(messages.goWithIt({ milestones, updates }));
    return context.db.project.delete({ where: { id } });
  },
  present: ({ name }, { preview }) => presentRemoval(messages.removeProject(), name, preview),
});
