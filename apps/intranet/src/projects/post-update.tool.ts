import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { findProject, projectField, requireMember } from './projects.js';
import { postProjectUpdatePhrases } from './post-update.phrases.js';

const postUpdate = defineTool({
  name: 'intranet_post_project_update',
  title: messages.postUpdate(),
  description: 'Posts a status update to a project of which the caller is a member.',
  permission: ['employee'],
  effect: 'add',
  examples: {
    en: [
      'Post an update to Orion: “The beta is ready for testers”',
      'Post a status update on project Lyra',
      'Add an update to the Orion project',
      'Write a progress note for Orion',
      'Log an update for Lyra',
      'I want to post a project update',
      'Add a note to project Orion',
      'Publish an update on Lyra',
    ],
    zh: [
      '给 Orion 发一条动态：“测试版已经就绪”',
      '在 Lyra 项目里发布动态',
      '帮我写一条 Orion 项目动态',
      '给 Orion 项目添加一条更新',
      '我要发布项目动态',
      '提交 Lyra 的项目更新',
      '在 Orion 项目里记一条动态',
      '更新 Lyra 的项目动态',
    ],
    pl: [
      'Dodaj wpis w projekcie Orion: „Wersja beta jest gotowa”',
      'Opublikuj aktualizację projektu Lyra',
      'Dodaj aktualizację do projektu Orion',
      'Napisz wpis w projekcie Lyra',
      'Chcę dodać wpis do projektu',
      'Dodaj notatkę do projektu Orion',
      'Zamieść aktualizację w projekcie Orion',
      'Dopisz notatkę w projekcie Lyra',
    ],
  },
  phrases: postProjectUpdatePhrases,
  input: z.object({ project: projectField, text: field.message(messages.update(), 'What the update says') }),
  output: z.object({ id: z.string(), project: z.string(), text: z.string() }),
  resolved: ({ project }) => ({ project }),
  present: ({ project: name, text }, { preview }) => ({
    text: (preview ? messages.proposeUpdate : messages.posted)({ name }),
    card: { title: messages.postUpdate(), subtitle: name, blocks: [{ type: 'note', text }] },
  }),
});

@Injectable()
export class PostUpdate {
  @Tool(postUpdate)
  async post(input: InputOf<typeof postUpdate>, context: Context): Promise<OutputOf<typeof postUpdate>> {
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
  }
}
