import * as v from 'valibot';
import type { Watch } from '../../core/debug/snapshot';
import { STORED_WATCH } from '../../core/debug/stored';
import { lenient, parsed } from '../../core/schemas';
import { choicesMade } from '../../core/solvers/parameter';
import { PARAMETERS, solverById, SOLVERS } from '../../core/solvers/registry';
import { MOST_WATCHES, SAVED_STATE } from '../../protocol';
import { CASE_FIELDS, VERDICT, withoutCase, type Verdict } from '../../verdict';
import type { Job } from '../document/job';
import { restoreGrids, SAVED_GRIDS, type Storing } from '../sources/saved';
import { SHELF_FILE, type Shelf } from '../sources/shelf';
import type { Ask } from '../tracker/ask';
import { verdictContent, type Content } from './content';
import { EARLIER_VERDICT } from './earlierVerdict';

// The host's part of the panel's saved state.

/** Each choice stands beside these fields, under its parameter's name. */
export const MATRICES = v.looseObject({
  kind: v.picklist(['matrix', 'comparison']),
  solver: v.nullish(v.picklist(SOLVERS.map(({ id }) => id))),
  /** False for a comparison of left and right. */
  hasRoles: lenient(v.boolean()),
  ...SAVED_GRIDS.entries,
});

const SAVED_VERDICT = v.object({ ...VERDICT.entries, caseFile: lenient(SHELF_FILE) });
const CASE = v.pipe(v.string(), v.parseJson(), v.pick(VERDICT, CASE_FIELDS));

const SAVED_CONTENT = v.union([MATRICES, SAVED_VERDICT, EARLIER_VERDICT]);
type SavedContent = v.InferOutput<typeof SAVED_CONTENT>;

/** The page saves its state on every pan, so a case with more cells and characters than this goes on the shelf. */
const LARGEST_INLINE = 10_000;

function sizeOf(value: unknown): number {
  if (!Array.isArray(value)) return typeof value === 'string' ? value.length : 1;
  return value.reduce<number>((sum, item) => sum + sizeOf(item), 0);
}

export async function saveVerdict(
  verdict: Verdict,
  shelf: Shelf,
): Promise<v.InferOutput<typeof SAVED_VERDICT>> {
  const { input, call, expected, actual, left } = verdict;
  if (!input || sizeOf([call, expected, actual, left]) <= LARGEST_INLINE) return verdict;
  const textOf = (): string =>
    JSON.stringify(Object.fromEntries(CASE_FIELDS.map((key) => [key, verdict[key]])));
  return { ...withoutCase(verdict), caseFile: await shelf.putText(input, textOf) };
}

/** Where the file of its case is gone or damaged, the verdict is still shown. */
async function restoreVerdict(
  { caseFile, ...verdict }: v.InferOutput<typeof SAVED_VERDICT>,
  shelf?: Shelf,
): Promise<Verdict> {
  if (caseFile === undefined) return verdict;
  const kept = parsed(CASE, await shelf?.takeText(caseFile));
  if (kept?.input) shelf?.note(kept.input, caseFile);
  return { ...verdict, ...kept };
}

export type SavedMatrices = v.InferOutput<typeof MATRICES>;

export function saveMatrices<Grids extends object>(
  kind: SavedMatrices['kind'],
  { choices, solver, hasRoles }: Ask & { readonly hasRoles?: boolean },
  grids: Grids,
): Pick<SavedMatrices, 'kind' | 'solver' | 'hasRoles'> & Grids {
  return { ...choices, kind, solver: solver?.id, hasRoles, ...grids };
}

/** The solver and the choices that were saved. */
export function tabOf(saved: SavedMatrices): Omit<Ask, 'operands'> {
  const choices = Object.fromEntries(
    choicesMade(PARAMETERS, saved).map(([{ name }, choice]) => [name, choice]),
  );
  return { solver: solverById(saved.solver), choices };
}

async function restoreContent(saved: SavedContent, storing: Storing): Promise<Content | undefined> {
  if (saved.kind === 'verdict') {
    const verdict = await restoreVerdict(saved, storing.shelf);
    const content = await verdictContent(verdict, storing.job);
    const isWhole = !verdict.input || content.operands.length === (content.solver?.roles?.length ?? 1);
    return saved.solver === undefined || (content.solver && isWhole) ? content : undefined;
  }
  if (saved.kind === 'comparison' && saved.operands.length < 2) return undefined;
  const operands = await restoreGrids(saved, storing);
  return operands && { kind: saved.kind, operands, hasRoles: saved.hasRoles ?? true, ...tabOf(saved) };
}

export interface Restored {
  readonly identity: string;
  readonly pinned: boolean;
  readonly content: Content;
}

/** Undefined for state that is damaged, or that no longer matches the text. */
export async function restore(state: unknown, job: Job, shelf?: Shelf): Promise<Restored | undefined> {
  const outer = parsed(SAVED_STATE, state);
  const saved = parsed(SAVED_CONTENT, outer?.source);
  const content = saved && (await restoreContent(saved, { job, shelf }));
  return outer && content && { identity: outer.identity, pinned: outer.pinned ?? false, content };
}

const WATCHES = v.object({
  kind: v.literal('watch'),
  version: v.literal(1),
  watches: v.pipe(v.array(STORED_WATCH), v.minLength(1), v.maxLength(MOST_WATCHES)),
});

/** Undefined where the panel showed something else. */
export function restoreWatches(state: unknown): { watches: Watch[]; identity?: string } | undefined {
  const outer = parsed(SAVED_STATE, state);
  const saved = parsed(WATCHES, outer?.source);
  return saved && { watches: saved.watches, identity: outer?.identity || undefined };
}
