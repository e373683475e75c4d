import { defineTool, field, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages } from './messages.js';
import { postProjectUpdateExamples } from './post-update.examples.js';
import { findProject, projectField, requireMember } from './projects.js';

export const postUpdate = defineTool({
  name: 'intranet_post_project_update',
  title: messages.postUpdate(),
  description: 'Posts a status update to a project of which the caller is a member.',
  permission: ['employee'],
  effect: 'add',
  ...postProjectUpdateExamples,
  input: z.object({ project: projectField, text: field.message(messages.update(), 'What the update says') }),
  output: z.object({ id: z.string(), project: z.string(), text: z.string() }),
  resolved: ({ project }) => ({ project }),
  async run(input, context) {
    const project = await findProject(context, input.project);
    requireMember(project, context.caller);
    const { id, text } = await context.db.projectUpdate.create({
      data: {
        projectId: project.id,
        authorId: context.employeeId,
        text: input.text,
        postedAt: toTimeColumn(context.now),
      },
    });
    return { id, project: project.name, text };
  },
  present: ({ project: name, text }, { preview }) => ({
    text: (preview ? messages.proposeUpdate : messages.posted)({ name }),
    card: { title: messages.postUpdate(), subtitle: name, blocks: [note(text)] },
  }),
});
