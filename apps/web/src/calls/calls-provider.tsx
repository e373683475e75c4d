import type { FollowUp, ToolAnswer, ToolInfo } from '@atrium/contracts';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { navigate, usePathname } from 'wouter/use-browser-location';
import { text as actionText } from '../actions/messages.js';
import { FollowUpContext } from '../cards/follow-ups.js';
import { useSay } from '../language/locale.js';
import { CONSOLE_PATH, pagePath, PEOPLE_PAGE } from '../navigation/paths.js';
import { useTools } from '../tools/use-tools.js';
import { Dialog } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { BriefReceipt } from './brief-receipt.js';
import { ChangeView } from './change-view.js';
import { type Read, RecordDrawer } from './record-drawer.js';

interface OpenChange {
  opened: boolean;
  /** Tells each opening from the one before. */
  count: number;
  button?: FollowUp;
  tool?: ToolInfo;
  brief?: boolean;
}

/** What a button does outside a conversation: a page is gone to, another read opens beside it, and a write in a dialog. */
export function CallsProvider({ children }: { children: ReactNode }): ReactNode {
  const say = useSay();
  const phone = useMediaQuery('(max-width: 36em)');
  const tools = useTools().data?.tools;
  // The dialog stays open for the outcome of a yes, and can be closed from the very render that shows it.
  const [confirming, setConfirming] = useState(false);
  const [drawer, setDrawer] = useState<{ opened: boolean; trail: Read[] }>({ opened: false, trail: [] });
  const [change, setChange] = useState<OpenChange>({ opened: false, count: 0 });
  const [receipt, setReceipt] = useState<{ count: number; text: string }>();
  const closeDrawer = (): void => setDrawer({ ...drawer, opened: false });
  const closeChange = (): void => setChange({ ...change, opened: false });
  // A link in a drawer or on a receipt leads to a page, which they would hide.
  const path = usePathname();
  const [shownAt, setShownAt] = useState(path);
  if (path !== shownAt) {
    setShownAt(path);
    if (path.startsWith(`${CONSOLE_PATH}/${PEOPLE_PAGE}/`)) {
      closeDrawer();
      if (!confirming) closeChange();
    }
  }

  function start(button: FollowUp, brief?: boolean): void {
    const tool = tools?.find(({ name }) => name === button.tool);
    if (!tool || tool.writes)
      return setChange({ opened: true, count: change.count + 1, button, tool, brief });
    closeChange();
    if (tool.page) {
      closeDrawer();
      navigate(pagePath(tool.name, button.arguments));
    } else {
      setDrawer({
        opened: true,
        trail: [...(drawer.opened ? drawer.trail : []), { tool, given: button.arguments }],
      });
    }
  }

  function showBriefly({ text }: ToolAnswer): void {
    closeChange();
    setReceipt({ count: change.count, text });
  }

  return (
    <FollowUpContext value={{ busy: confirming || !tools, start }}>
      {children}
      <RecordDrawer
        opened={drawer.opened}
        read={drawer.trail.at(-1)}
        covered={change.opened}
        onBack={
          drawer.trail.length > 1
            ? () => setDrawer({ ...drawer, trail: drawer.trail.slice(0, -1) })
            : undefined
        }
        onClose={closeDrawer}
      />
      <Dialog
        opened={change.opened}
        onClose={() => !confirming && closeChange()}
        title={change.tool?.title ?? change.button?.label}
        size={620}
        fullScreen={phone}
        closeOnClickOutside={false}
      >
        {change.tool && change.button ? (
          <ChangeView
            key={change.count}
            tool={change.tool}
            button={change.button}
            onConfirming={setConfirming}
            onDone={change.brief ? showBriefly : undefined}
            onClose={closeChange}
          />
        ) : (
          <Notice tone="warning">{say(actionText.noForm())}</Notice>
        )}
      </Dialog>
      {receipt && (
        <BriefReceipt key={receipt.count} text={receipt.text} onClose={() => setReceipt(undefined)} />
      )}
    </FollowUpContext>
  );
}
