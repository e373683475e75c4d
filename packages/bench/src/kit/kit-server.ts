import { field, runDepartment, Tool } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable, Module, type Type } from '@nestjs/common';
import { z } from 'zod';
import { DESCRIPTION, type Said, TOOL_NAMES } from './tools.js';

const messages = defineMessages({ text: { en: 'Text', zh: '文本', pl: 'Tekst' } });

function echoTool(name: string): Type {
  @Injectable()
  class Echo {
    @Tool({
      name,
      title: messages.text(),
      description: DESCRIPTION,
      permission: ['employee', 'admin'],
      effect: 'read',
      input: z.object({ text: field.text(messages.text(), 'Any text') }),
      output: z.object({ text: z.string() }),
      present: ({ text }) => ({ text, card: { title: text, blocks: [] } }),
    })
    echo(input: Said): Said {
      return input;
    }
  }
  return Echo;
}

@Module({ providers: TOOL_NAMES.map(echoTool) })
class BenchModule {}

runDepartment({ name: 'bench', modules: [BenchModule], migrations: [] });
