import {
  defineTool,
  field,
  type Media,
  Prompt,
  Refusal,
  Resource,
  runDepartment,
  Tool,
} from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable, Module } from '@nestjs/common';
import { z } from 'zod';

const messages = defineMessages({ sample: { en: 'A sample.', zh: '示例。', pl: 'Przykład.' } });

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII=';
const IMAGE: Media = { mimeType: 'image/png', base64: PIXEL };
const SILENCE: Media = {
  mimeType: 'audio/wav',
  base64: 'UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=',
};
const documentAt = (uri: string): Media => ({ uri, mimeType: 'text/plain', text: messages.sample() });

const SAMPLE = {
  title: messages.sample(),
  description: 'For the conformance suite.',
  permission: 'signed-in',
} as const;
const NOTHING = z.object({});
const anyText = field.text(messages.sample(), 'Any text');

const showing = (name: string, ...media: Media[]) =>
  defineTool({
    ...SAMPLE,
    name,
    effect: 'read',
    input: NOTHING,
    output: NOTHING,
    present: () => ({ text: messages.sample(), card: { title: messages.sample(), blocks: [] }, media }),
  });

type Nothing = z.infer<typeof NOTHING>;

/** What the official conformance suite calls by name, written as any department would. */
@Injectable()
class Samples {
  @Tool(showing('test_simple_text'))
  text(): Nothing {
    return {};
  }

  @Tool(showing('test_image_content', IMAGE))
  image(): Nothing {
    return {};
  }

  @Tool(showing('test_audio_content', SILENCE))
  audio(): Nothing {
    return {};
  }

  @Tool(showing('test_embedded_resource', documentAt('test://embedded-resource')))
  embedded(): Nothing {
    return {};
  }

  @Tool(showing('test_multiple_content_types', IMAGE, documentAt('test://mixed-content-resource')))
  mixed(): Nothing {
    return {};
  }

  @Tool(showing('test_error_handling'))
  refuse(): never {
    throw new Refusal({ code: 'sample', reason: messages.sample(), nextStep: messages.sample() });
  }

  @Resource({ ...SAMPLE, name: 'text', uri: 'test://static-text', mimeType: 'text/plain' })
  staticText(): string {
    return 'Some text';
  }

  @Resource({ ...SAMPLE, name: 'binary', uri: 'test://static-binary', mimeType: 'image/png' })
  staticBinary(): Uint8Array {
    return Buffer.from(PIXEL, 'base64');
  }

  @Resource({ ...SAMPLE, name: 'template', uri: 'test://template/{id}/data', mimeType: 'application/json' })
  template(variables: Record<string, string>): string {
    return JSON.stringify(variables);
  }

  @Prompt({ ...SAMPLE, name: 'test_simple_prompt', input: NOTHING })
  simplePrompt(): string {
    return 'Say hello.';
  }

  @Prompt({
    ...SAMPLE,
    name: 'test_prompt_with_arguments',
    input: z.object({ arg1: anyText, arg2: anyText }),
  })
  promptWithArguments({ arg1, arg2 }: { arg1: string; arg2: string }): string {
    return `Compare ${arg1} with ${arg2}.`;
  }

  @Prompt({
    ...SAMPLE,
    name: 'test_prompt_with_embedded_resource',
    input: z.object({ resourceUri: anyText }),
  })
  promptWithResource({ resourceUri }: { resourceUri: string }): (Media | string)[] {
    return [documentAt(resourceUri), 'Summarise it.'];
  }

  @Prompt({ ...SAMPLE, name: 'test_prompt_with_image', input: NOTHING })
  promptWithImage(): (Media | string)[] {
    return [IMAGE, 'Describe it.'];
  }
}

@Module({ providers: [Samples] })
class SamplesModule {}

runDepartment({ name: 'samples', modules: [SamplesModule], migrations: [] });
