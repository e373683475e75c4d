import { Directory } from '@atrium/directory';
import { defineTool, field, type InputOf, type OutputOf, requireVersion, Tool } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { type Presented, presentRemoval, presentSaving } from '../saving.js';
import { messages } from './messages.js';
import { lockProjectName, managedProject, saveProject } from './records.js';
import { addProjectExamples, editProjectExamples, removeProjectExamples } from './project.examples.js';

const details = z.object({
  name: field.text(messages.project(), 'Its name'),
  description: field.longText(messages.description(), 'What it is for').optional(),
  owner: field.employee(messages.owner(), 'By default the caller').optional(),
  members: field.people(messages.members(), 'Besides the owner').default([]),
  open: field.flag(messages.openToAll(), 'Everyone may read it, and not only its members').default(false),
});
const idField = field.record(messages.project(), 'Its id', { listedBy: 'intranet_list_projects' });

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
): Presented =>
  presentSaving(title, name, preview, [
    [messages.description(), description ?? '–'],
    [messages.owner(), owner],
    [messages.members(), format.list(members)],
    [messages.visibility(), open ? messages.openToAll() : messages.membersOnly()],
  ]);

const addProject = defineTool({
  name: 'intranet_add_project',
  title: messages.addProject(),
  description: 'Adds a project. Only its members see it, unless it is open.',
  permission: ['manager', 'admin', 'hr'],
  effect: 'add',
  atriumOnly: true,
  ...addProjectExamples,
  input: details,
  output: savedSchema,
  present: (project, { preview }) => present(messages.addProject(), project, preview),
});

const editProject = defineTool({
  name: 'intranet_edit_project',
  title: messages.editProject(),
  description:
    "Changes a project's name, description, owner, members or visibility. `members` is the whole new list.",
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  ...editProjectExamples,
  input: z.object({ id: idField, version: field.version(), ...details.shape, clear: field.clear() }),
  output: savedSchema,
  async stored({ id }, context: Context) {
    if (!id) return undefined;
    const { name, description, open, ownerId, memberIds, version } = await managedProject(context, id);
    const members = memberIds.filter((each) => each !== ownerId);
    return { name, description, open, members, owner: ownerId, version: String(version) };
  },
  present: (project, { preview }) => present(messages.editProject(), project, preview),
});

const removeProject = defineTool({
  name: 'intranet_remove_project',
  title: messages.removeProject(),
  description: 'Removes a project with its milestones and updates.',
  permission: 'signed-in',
  effect: 'change',
  atriumOnly: true,
  ...removeProjectExamples,
  input: z.object({ id: idField }),
  output: z.object({ name: z.string() }),
  present: ({ name }, { preview }) => presentRemoval(messages.removeProject(), name, preview),
});

@Injectable()
export class ProjectTools {
  constructor(private readonly directory: Directory) {}

  @Tool(addProject)
  async add(input: InputOf<typeof addProject>, context: Context): Promise<Saved> {
    const project = await this.save(context, input);
    context.undoWith(removeProject.name, { id: project.id });
    return project;
  }

  @Tool(editProject)
  async edit(input: InputOf<typeof editProject>, context: Context): Promise<Saved> {
    const project = await managedProject(context, input.id);
    requireVersion(input.version, project.version);
    return this.save(context, input, project);
  }

  @Tool(removeProject)
  async remove(
    input: InputOf<typeof removeProject>,
    context: Context,
  ): Promise<OutputOf<typeof removeProject>> {
    const { id } = await managedProject(context, input.id);
    const where = { projectId: id };
    const [milestones, updates] = [
      await context.db.milestone.count({ where }),
      await context.db.projectUpdate.count({ where }),
    ];
    if (milestones + updates > 0) context.warn(messages.goWithIt({ milestones, updates }));
    return context.db.project.delete({ where: { id } });
  }

  private async save(
    context: Context,
    { name, description, owner, members, open }: z.infer<typeof details>,
    old?: { id: string; ownerId: string; memberIds: string[] },
  ): Promise<Saved> {
    const { db } = context;
    await lockProjectName(db, name);
    // Someone who has left may stay on a project, but cannot be added to one.
    const former = await this.directory.getMany(db, old?.memberIds ?? []);
    const idOf = async (given: string): Promise<string> =>
      (
        former.find(({ id, email }) => email === given || id === given) ??
        (await this.directory.find(context, given))
      ).id;
    const ownerId = owner ? await idOf(owner) : (old?.ownerId ?? context.employeeId);
    const memberIds: string[] = [];
    for (const member of members) memberIds.push(await idOf(member));
    const saved = await saveProject(
      db,
      { name, description: description ?? null, ownerId, memberIds, open },
      old?.id,
    );
    const names = await this.directory.names(db, saved.memberIds);
    return {
      ...saved,
      owner: names.get(ownerId) ?? '',
      members: saved.memberIds.flatMap((id) => names.get(id) ?? []),
    };
  }
}
