import { config, type l10nJsonFormat } from '@vscode/l10n';
import type { HostMessage } from '../protocol';
import { Page } from './page';

config({ contents: JSON.parse(document.body.dataset.l10n || '{}') as l10nJsonFormat });

const page = new Page(acquireVsCodeApi());
addEventListener('message', (event: MessageEvent<HostMessage>) => page.receive(event.data));
addEventListener('error', (event) => page.post({ type: 'error', message: event.message }));
addEventListener('unhandledrejection', (event) =>
  page.post({ type: 'error', message: String(event.reason) }),
);
page.post({ type: 'ready' });
