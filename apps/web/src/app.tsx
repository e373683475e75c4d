import { type ReactNode, useEffect } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { ChatPage } from './chat/chat-page.js';
import { useLocale } from './language/locale.js';
import { InvitationPage } from './session/invitation-page.js';
import { SignedIn } from './session/signed-in.js';

/** `/` and `/c/<id>` are one route, so that a new chat keeps its place and focus when it gets an id. */
const CHAT_PATH = /^\/(?:c\/(?<conversationId>[\w-]+))?$/;

export function App(): ReactNode {
  const locale = useLocale();
  useEffect(() => {
    document.documentElement.lang = locale === 'zh' ? 'zh-CN' : locale;
  }, [locale]);

  return (
    <Switch>
      <Route path="/invite" component={InvitationPage} />
      <Route<{ conversationId?: string }> path={CHAT_PATH}>
        {({ conversationId }) => (
          <SignedIn>
            <ChatPage conversationId={conversationId} />
          </SignedIn>
        )}
      </Route>
      <Redirect to="/" replace />
    </Switch>
  );
}
