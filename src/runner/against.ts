import { t } from '@vscode/l10n';
import type { Agreement } from '../core/check/answers';
import { Code } from '../core/check/code/code';
import { asInputs } from '../core/check/code/examples';
import { isReferenceName } from '../core/check/code/signatures';
import type { Input } from '../core/problem/datum';
import { answeringAs, howItAnswers } from '../core/check/inPlace';
import { Random } from '../core/problem/random';
import { ReferenceOracle } from '../core/check/reference';
import type { Evidence } from '../core/check/rules/evidence';
import { readRules, rulesFileName } from '../core/check/rules/file';
import { withGuarantee } from '../core/check/rules/guarantees';
import { inferRules } from '../core/check/rules/infer';
import { loosened, type Loosening } from '../core/check/rules/loosen';
import { inputsOf, type Inputs } from '../core/check/rules/puzzle';
import { firstGrid, type Rules } from '../core/check/rules/rules';
import { describeRules } from '../core/check/rules/words';
import { discoverLayout } from '../core/check/stdin/discover';
import { asText, evidenceOf } from '../core/check/stdin/program';
import { Halt, type Returned, type Submission } from '../core/check/submission';
import { blamingReference, bothSides, inFile } from './blame';
import { nameOfFile, programSessionFor, textOf, withToolchain, type AnyFile } from './build';
import { Callable, shapesOf, USUAL_TIME_LIMIT } from './callable';
import { checkEntrant, runToResult, type Checking, type CheckResult, type Entrant } from './job';
import type { Scratch } from './scratch';

/** On inputs other than the examples. A reference that needs longer is past the sizes that are worth trying. */
const REFERENCE_SECONDS = 2;
/** Inputs on which a reference that returns nothing is watched, to learn whether it always does. */
const PROBES = 40;

export interface AgainstJob extends AnyFile, Checking {
  readonly reference: AnyFile;
  /** Whether both are functions of one file. */
  readonly isOneFile: boolean;
  /** The arguments of each example call, or else a program's sample inputs. */
  readonly examples?: readonly (readonly unknown[])[];
  readonly stdin?: readonly string[];
  /** Where those are from, in words. */
  readonly origin: string;
  readonly anyOrder?: boolean;
  /** The text of a file beside the solution, if it is there. */
  readonly readBeside?: (fileName: string) => Promise<string | undefined>;
}

interface Ruled {
  readonly rules: Rules;
  /** The arguments of each example, or the parts of each test of a sample. */
  readonly examples: readonly Input[];
  readonly fileName: string;
  readonly isInferred: boolean;
}

/** Both sides, ready to be called. */
interface Contest extends Ruled {
  /** What both are given under some rules. */
  readonly inputsUnder: (rules: Rules, doubts?: readonly Loosening[]) => Inputs;
  readonly entrant: Entrant;
  readonly reference: Submission;
  /** The reference's, which is shortened once it has answered the examples. */
  readonly clock: { timeLimit: number };
  readonly referenceName: string;
  readonly agreement: Agreement;
  readonly remarks: readonly string[];
}

async function rulesFor(job: AgainstJob, evidence: Evidence, functionName?: string): Promise<Ruled> {
  const fileName = rulesFileName(nameOfFile(job), functionName);
  const text = await job.readBeside?.(fileName);
  const strict =
    text === undefined
      ? inFile(job, () => inferRules(evidence))
      : readRules(text, fileName, evidence.examples);
  const rules = { ...strict, anyOrder: job.anyOrder || strict.anyOrder };
  return { rules, fileName, examples: evidence.examples, isInferred: text === undefined };
}

function* probesOf(inputs: Inputs): Iterable<Input> {
  yield* inputs.examples;
  const random = new Random(PROBES);
  for (let draw = 0; draw < PROBES; draw++) {
    const input = inputs.generate(random, draw / PROBES / 4);
    if (inputs.allows(input)) yield input;
  }
}

async function ofFunctions(job: AgainstJob, newScratch: () => Scratch, timeLimit: number): Promise<Contest> {
  const { isOneFile, examples: given = [] } = job;
  const arity = given[0].length;
  const isReference = ({ fullName }: { fullName: string }): boolean => isReferenceName(fullName);
  const own = new Callable(withToolchain(job), arity, {
    except: isOneFile ? job.reference.functionName : undefined,
  });
  const theirs = new Callable(withToolchain(job.reference), arity, {
    likely: [({ name }) => name === own.signature?.name, isReference],
    except: isOneFile ? own.signature?.fullName : undefined,
  });
  const examples = inFile(job, () => asInputs(given, job.origin));
  const shapes = shapesOf(examples);
  const nameOf = (name?: string): string =>
    name === undefined ? theirs.fileName : t('{0} in {1}', name, theirs.fileName);
  const [entrant, loaded] = await bothSides(
    job,
    own.load(newScratch(), shapes, timeLimit, (functions) => job.choose(functions)),
    theirs.load(newScratch(), shapes, timeLimit, (functions) => job.choose(functions, 'reference')),
    nameOf(theirs.signature?.fullName ?? job.reference.functionName),
    isOneFile && theirs.signature
      ? [theirs.code.lineOf(theirs.signature.start), theirs.code.lineOf(theirs.signature.end)]
      : undefined,
  );
  const referenceName = nameOf(theirs.signature?.fullName ?? loaded.target.name);
  if (isOneFile && entrant.target.callee === loaded.target.callee) {
    throw new Halt('not-run', t('The reference, {0}, is the solution itself.', referenceName));
  }
  const names = own.formals(shapes).map(({ name }) => name);
  const ruled = await rulesFor(
    job,
    { names, examples, solution: own.body, reference: theirs.body },
    entrant.target.name,
  );
  const inputsUnder: Contest['inputsUnder'] = (rules, doubts = []) => inputsOf(rules, examples, doubts);

  const reference = blamingReference(loaded.submission, referenceName);
  const grid = Math.max(firstGrid(ruled.rules), 0);
  loaded.session.kept = grid;
  const answering = await howItAnswers(reference, probesOf(inputsUnder(ruled.rules)), grid);
  reference.restart();
  if (answering === 'nowhere') {
    throw new Halt(
      'not-run',
      t(
        'The reference, {0}, returns nothing and leaves {1} as it was, so there is nothing to compare.',
        referenceName,
        names[grid],
      ),
    );
  }
  loaded.session.kept = entrant.session.kept = answering === 'returns' ? -1 : grid;
  return {
    ...{ ...ruled, referenceName, inputsUnder },
    entrant: { ...entrant, submission: answeringAs(answering, entrant.submission, grid) },
    reference: answeringAs(answering, reference, grid),
    clock: loaded.session,
    agreement: { anyOrder: ruled.rules.anyOrder, joinsCharacters: job.language !== job.reference.language },
    remarks:
      answering === 'in-place' ? [t('The answer is {0}, as the function leaves it.', names[grid])] : [],
  };
}

async function ofPrograms(job: AgainstJob, newScratch: () => Scratch, timeLimit: number): Promise<Contest> {
  const { stdin: samples = [], origin } = job;
  const referenceName = nameOfFile(job.reference);
  if (job.isOneFile)
    throw new Halt('not-run', t('A program’s reference must be another file than {0}.', referenceName));
  const [own, theirs] = [job, job.reference].map((file) => new Code(textOf(file), file.language.id).bare);
  const layout = inFile(job, () => discoverLayout(samples, origin, theirs));
  const ruled = await rulesFor(job, { ...evidenceOf(layout, samples), solution: own, reference: theirs });
  const [submission, reference] = await bothSides(
    job,
    programSessionFor(newScratch(), job, timeLimit),
    programSessionFor(newScratch(), job.reference, timeLimit),
    referenceName,
  );
  return {
    ...{ ...ruled, reference, referenceName },
    inputsUnder: (rules, doubts = []) => asText(inputsOf(rules, ruled.examples, doubts), layout, samples),
    entrant: { submission, writeCase: ([text]) => String(text) },
    clock: reference,
    agreement: { anyOrder: ruled.rules.anyOrder, byTokens: true },
    remarks: layout.isCounted ? [t('The first line counts the tests, and is 1.')] : [],
  };
}

/** Checks a solution to any problem against a person's own reference. */
export async function runAgainst(job: AgainstJob): Promise<CheckResult> {
  let rules: CheckResult['rules'];
  const readBeside = async (fileName: string): Promise<string | undefined> => {
    const text = await job.readBeside?.(fileName);
    if (text !== undefined) rules = { words: [], fileName };
    return text;
  };
  const result = await runToResult(job, async (newScratch) => {
    const timeLimit = job.timeLimit ?? USUAL_TIME_LIMIT;
    const contest = await (job.stdin ? ofPrograms : ofFunctions)(
      { ...job, readBeside },
      newScratch,
      timeLimit,
    );
    const { agreement, fileName, isInferred, reference, examples, inputsUnder } = contest;
    const settle = (strict: Rules): Inputs => {
      const { rules: kept, doubts } = loosened(strict, job.answers ?? {});
      const source = isInferred ? t('Inferred from {0}.', job.origin) : t('Read from {0}.', fileName);
      rules = { rules: kept, words: [...describeRules(kept), ...contest.remarks, source], fileName };
      return inputsUnder(kept, doubts);
    };
    let inputs = settle(contest.rules);
    const oracle = new ReferenceOracle(reference, contest.referenceName, agreement, job.answers);
    const answers: Returned[] = [];
    for (const [index, example] of inputs.examples.entries())
      answers.push(await oracle.learn(example, index + 1));
    contest.clock.timeLimit = Math.min(timeLimit, REFERENCE_SECONDS);
    if (isInferred) {
      const stricter = await withGuarantee(contest.rules, {
        reference,
        examples,
        answers,
        spaceOf: inputsUnder,
      });
      // The oracle knows the examples that it has answered by identity.
      inputs = { ...settle(stricter), examples: inputs.examples };
    }
    return checkEntrant({ ...inputs, oracle, agreement }, contest.entrant, job);
  });
  return { ...result, rules };
}
