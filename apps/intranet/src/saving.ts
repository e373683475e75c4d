import { type Fact, facts, note, type Presentation } from '@atrium/mcp-kit';
import { defineMessages, type Message } from '@atrium/messages';

const messages = defineMessages({
  proposeSaving: { en: 'Save “{name}”?', zh: '要保存“{name}”吗？', pl: 'Zapisać „{name}”?' },
  saved: { en: '“{name}” is saved.', zh: '“{name}”已保存。', pl: 'Zapisano „{name}”.' },
  proposeRemoving: {
    en: 'Remove “{name}”? This cannot be undone.',
    zh: '要删除“{name}”吗？删除后无法恢复。',
    pl: 'Usunąć „{name}”? Tego nie da się cofnąć.',
  },
  removed: { en: '“{name}” is removed.', zh: '“{name}”已删除。', pl: 'Usunięto „{name}”.' },
});

/** How the console's forms word a record that is saved. */
export function presentSaving(title: Message, name: string, preview: boolean, items: Fact[]): Presentation {
  return {
    text: (preview ? messages.proposeSaving : messages.saved)({ name }),
    card: { title, subtitle: name, blocks: [facts(items)] },
  };
}

export function presentRemoval(title: Message, name: string, preview: boolean): Presentation {
  const text = (preview ? messages.proposeRemoving : messages.removed)({ name });
  return { text, card: { title, blocks: [note(text, 'warning')] } };
}
