import * as vscode from 'vscode';
import { passiveJob } from '../document/job';
import { cellAtPosition, rangeOfCell } from '../document/operand';
import { readingAt } from '../document/readings';
import { probe } from '../probe';
import type { Tracker } from '../tracker';
import { resultOf } from '../tracker/summary';
import { explainSolved, type ExplainedCell } from './explained';
import { markdownOf } from './markdown';
import { explainMineCount, isPlainlyBoard } from './mineCount';
import type { Colours } from './picture';

async function explainUnsolved(
  document: vscode.TextDocument,
  position: vscode.Position,
  anyMatrix: boolean,
  token: vscode.CancellationToken,
): Promise<ExplainedCell | undefined> {
  const job = passiveJob(() => token.isCancellationRequested, anyMatrix ? 'matrix' : 'board');
  const site = (await readingAt(document, position, job, anyMatrix ? () => true : isPlainlyBoard))?.site;
  const cell = site && cellAtPosition(site, position);
  return cell && (explainMineCount(site, cell) ?? { site, cell });
}

export class HoverProvider implements vscode.HoverProvider {
  constructor(
    private readonly tracker: Tracker,
    private readonly colours: Colours,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async provideHover(
    document: vscode.TextDocument,
    position: vscode.Position,
    token: vscode.CancellationToken,
  ): Promise<vscode.Hover | undefined> {
    const started = PROBED ? performance.now() : 0;
    try {
      const mode = vscode.workspace.getConfiguration('matrixLens', document).get<string>('hover');
      if (mode === 'off') return undefined;
      const point = new vscode.Range(position, position);
      const result = resultOf(await this.tracker.resultAt(document, point)?.fresh());
      let explained = result && explainSolved(result, position);
      if (mode !== 'solved') explained ??= await explainUnsolved(document, position, mode === 'all', token);
      if (!explained) return undefined;
      return new vscode.Hover(
        markdownOf(explained, this.colours),
        rangeOfCell(explained.site, explained.cell),
      );
    } catch (error) {
      if (error instanceof Error && !(error instanceof vscode.CancellationError)) this.log.error(error);
      return undefined;
    } finally {
      if (PROBED) probe.hoverTime = performance.now() - started;
    }
  }
}
