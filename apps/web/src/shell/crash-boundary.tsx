import { Button } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { EntrancePage } from '../account/entrance-page.js';
import { currentLocale } from '../language/locale.js';
import { text } from './messages.js';

/** Offers a way out where React would leave a blank page. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <EntrancePage title={text.crashed()(currentLocale())}>
        <Button mx="auto" onClick={() => location.reload()}>
          {text.reload()(currentLocale())}
        </Button>
      </EntrancePage>
    );
  }
}
