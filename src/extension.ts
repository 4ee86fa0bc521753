import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { api } from './api';
import type { MatrixLensApi } from './api-types';
import { useParser } from './core/syntax/parser';
import { treeSitter } from './core/syntax/treeSitter';
import { Memory } from './editor/check/memory';
import { registerCommands } from './editor/commands';
import { actOnVerdict } from './editor/commands/check';
import type { Services } from './editor/commands/services';
import { Watcher } from './editor/debug/watcher';
import { Decorations } from './editor/decorations';
import { trackStatus } from './editor/decorations/statusBar';
import { HoverProvider } from './editor/hover';
import { coloursOf } from './editor/hover/picture';
import { PanelSlot } from './editor/panel/slot';
import { followPositionSetting } from './editor/positions';
import { probe } from './editor/probe';
import { Tracker } from './editor/tracker';

export function activate(context: vscode.ExtensionContext): MatrixLensApi {
  config({ contents: vscode.l10n.bundle ?? {} });
  useParser(
    treeSitter(async (name) =>
      vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist', 'grammars', name)),
    ),
  );
  const log = vscode.window.createOutputChannel('Matrix Lens', { log: true });
  const tracker = new Tracker(log);
  const watcher = new Watcher(context.extensionUri, log);
  const memory = new Memory(context.workspaceState);
  const slot: PanelSlot = new PanelSlot({
    context,
    log,
    tracker,
    watcher,
    actOnVerdict: (verdict, action) => actOnVerdict(services, verdict, action),
  });
  const services: Services = {
    context,
    log,
    tracker,
    watcher,
    memory,
    panel: () => slot.current,
    openPanel: () => slot.open(),
  };
  context.subscriptions.push(
    log,
    tracker,
    watcher,
    memory,
    slot,
    followPositionSetting(() => {
      tracker.announceAll();
      slot.current?.redraw();
    }),
    new Decorations(tracker),
    trackStatus(tracker, () => slot.current?.document),
    vscode.languages.registerHoverProvider(
      '*',
      new HoverProvider(tracker, coloursOf(context.extension), log),
    ),
    ...registerCommands(services),
  );
  return PROBED ? Object.assign({ probe: Object.assign(probe, { watcher }) }, api) : api;
}
