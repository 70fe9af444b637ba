import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SWRConfig } from 'swr';
import { App } from './app.tsx';
import { getJson } from './client.ts';
import { PreferencesProvider } from './preferences.tsx';
import './styles/base.css';
import './styles/shell.css';
import './styles/chat.css';
import './styles/cards.css';
import './styles/passages.css';
import './styles/skills.css';
import './styles/source.css';
import './styles/console.css';

// Every read of leave, pay or a document is audited, so none is repeated unasked.
const reading = {
  fetcher: getJson,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
  dedupingInterval: 0,
};

createRoot(document.querySelector('#root') ?? document.body).render(
  <StrictMode>
    <SWRConfig value={reading}>
      <PreferencesProvider>
        <App />
      </PreferencesProvider>
    </SWRConfig>
  </StrictMode>,
);
