import { button, type CardDraft, note, type Text } from '@atrium/mcp-kit';
import { messages as roomMessages } from '../rooms/messages.js';
import { messages as setupMessages } from '../setup/messages.js';

/** What a chart's page shows in a company that has no rooms yet. */
export function noRoomsYet(title: Text): { text: Text; card: CardDraft } {
  const text = roomMessages.noRooms();
  const followUps = [button(setupMessages.addRoom(), 'facilities_add_room')];
  return { text, card: { title, blocks: [note(text)], followUps } };
}
