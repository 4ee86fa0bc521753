import { t } from '@vscode/l10n';
import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import { REFERENCE_WORD } from '../../core/check/functions';
import { JsonError } from '../../core/problem/json';
import { CPH_FOLDER, cphHashIn, readCph } from '../../core/problem/samples/cph';
import type { FileSample } from '../../core/problem/samples/join';
import { isNamedIn, isSampleFolder, sampleFilesIn } from '../../core/problem/samples/names';
import type { JudgeLimits } from '../../core/problem/statement/limits';
import { notify, reveal } from '../ui/notify';
import { besideUri, filesBeside, nameOf, namesIn, textAt } from './beside';
import { SOURCE_FILE, stemOf } from './problemNames';
import type { OwnProblem } from './memory';

// Reads the samples that lie beside a solution.

/** The samples of one problem. */
export interface SampleSet {
  /** By this it is found again. */
  readonly key: string;
  /** Where it is from, in words. */
  readonly origin: string;
  /** Whether it can be no other problem's, and so is used without being picked. */
  readonly isSure: boolean;
  readonly samples: readonly FileSample[];
  readonly limits?: JudgeLimits;
}

const MOST_FILES = 50;
/** A longer file is one of a judge's large tests, and no sample. */
const LONGEST_SAMPLE = 1 << 18;
const MOST_NAMES_LISTED = 3;
/** Code that serves a solution, and solves no problem of its own. */
const TOOL = /^(?:gen|check|valid|stress|test|util|template|run)/i;

/** Undefined where it is empty, too long, or no text, as the compiler's `a.out` is. */
const usable = (text = ''): string | undefined =>
  text.trim() === '' || text.length > LONGEST_SAMPLE || text.includes('\0') ? undefined : text;

async function pathsBeside(document: vscode.TextDocument, stem: string): Promise<string[]> {
  const folders = await namesIn(besideUri(document, '.'), vscode.FileType.Directory);
  const paths = await filesBeside(document);
  for (const folder of folders.filter((name) => isSampleFolder(name, stem)))
    for (const name of await namesIn(besideUri(document, folder))) paths.push(`${folder}/${name}`);
  return paths;
}

async function setsInFiles(document: vscode.TextDocument, referenceUri?: string): Promise<SampleSet[]> {
  const stem = stemOf(nameOf(document.uri));
  const paths = await pathsBeside(document, stem);
  const otherStems = paths
    .filter((path) => SOURCE_FILE.test(path) && !path.includes('/'))
    .filter((name) => besideUri(document, name).toString() !== referenceUri)
    .map(stemOf)
    .filter((each) => each.toLowerCase() !== stem.toLowerCase())
    .filter((each) => !REFERENCE_WORD.test(each) && !TOOL.test(each));
  const read = async (path: string): Promise<string | undefined> =>
    usable(await textAt(besideUri(document, path), LONGEST_SAMPLE));
  const series = new Map<string, { isSure: boolean; samples: FileSample[] }>();
  for (const file of sampleFilesIn({ paths, stem, otherStems }).slice(0, MOST_FILES)) {
    const input = await read(file.input);
    if (input === undefined) continue;
    const stated = file.output && !isNamedIn(document.getText(), file.output) ? file.output : undefined;
    const output = stated && (await read(stated));
    const set = series.get(file.series) ?? { isSure: file.isSure, samples: [] };
    set.samples.push({ name: file.input, input, output, outputName: stated });
    series.set(file.series, set);
  }
  return Array.from(series, ([name, set]) => {
    const names = set.samples.map((sample) => sample.name);
    const listed = names.length > MOST_NAMES_LISTED ? [names[0], '…', ...names.slice(-1)] : names;
    return { ...set, key: `file ${name}`, origin: listed.join(', ') };
  });
}

/** The person is told of a damaged file, and the check goes on without it. */
async function keptByCph(document: vscode.TextDocument, path: string): Promise<ReturnType<typeof readCph>> {
  const uri = besideUri(document, path);
  const text = await textAt(uri);
  try {
    return text === undefined ? undefined : readCph(text);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const { line, column } = error.place;
    const place = new vscode.Range(line - 1, column - 1, line - 1, column - 1);
    notify(
      'warning',
      t('Left out the tests in {0}, which is damaged at line {1}, column {2}.', path, line, column),
      { [t('Go to Cause')]: () => reveal(uri, place) },
    );
    return undefined;
  }
}

/** A file with another hash is from before the folder was moved or copied, perhaps for another problem. */
async function setsOfCph(document: vscode.TextDocument): Promise<SampleSet[]> {
  const own = createHash('md5').update(document.fileName).digest('hex');
  const files = (await namesIn(besideUri(document, CPH_FOLDER)))
    .map((name) => ({ name, hash: cphHashIn(name, nameOf(document.uri)) }))
    .filter(({ hash }) => hash !== undefined);
  // Where there are both, cph itself reads the one without a dot, which is the last.
  const file = files.findLast(({ hash }) => hash === own) ?? files.at(-1);
  const kept = file && (await keptByCph(document, `${CPH_FOLDER}/${file.name}`));
  if (!kept) return [];
  const samples = kept.tests.slice(0, MOST_FILES).flatMap((test, index) => {
    const input = usable(test.input);
    return input ? { name: t('test {0} in .cph', index + 1), input, output: usable(test.output) } : [];
  });
  return [
    { key: 'cph', origin: t('the tests in .cph'), isSure: file.hash === own, samples, limits: kept.limits },
  ];
}

/** The likeliest first. */
export async function sampleSetsOf(
  document: vscode.TextDocument,
  reference: OwnProblem['reference'],
): Promise<SampleSet[]> {
  if (document.isUntitled) return [];
  const sets = [...(await setsOfCph(document)), ...(await setsInFiles(document, reference?.uri))];
  const rankOf = (set: SampleSet): number => Number(!set.isSure) * 2 + Number(!statesOutputs(set));
  return sets.sort((a, b) => rankOf(a) - rankOf(b));
}

export const statesOutputs = ({ samples }: SampleSet): boolean => samples.some(({ output }) => output);

/** Those that join a Problem: the one that was picked as its source, and those that can only be its. */
export async function joiningSets(
  document: vscode.TextDocument,
  { key, reference }: Pick<OwnProblem, 'key' | 'reference'>,
): Promise<SampleSet[]> {
  return (await sampleSetsOf(document, reference)).filter((set) => set.isSure || set.key === key);
}
