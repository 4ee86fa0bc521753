import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import { IDENTIFIER } from '../../core/debug/expression';
import { describeMishap, type Mishap } from '../../core/debug/snapshot';
import { roleOf, type Roles } from '../../core/pairing/roles';
import { excerpt } from '../../core/wording';
import { isPausedIn, valueOfName } from '../debug/values';
import {
  allowingRagged,
  findOne,
  foundNothing,
  survey,
  type Survey,
  type Target,
  type TextTarget,
} from '../document/find';
import { matricesNear } from '../document/near';
import type { Operand } from '../document/operand';
import { notify } from '../ui/notify';
import { withJob } from '../ui/progress';
import type { Services } from './services';
import { expressionAt, startWatching } from './watch';

// What a command works on while a program is paused or a name is watched. There is one rule: a literal that a cursor
// is in means its text, and a matrix that is reached in any other way means the value of its name in the debugger.

/** Each may cost a reading of the debugger. */
const MOST_PARTNERS = 12;
const BEGINS_WITH_NAME = new RegExp(`^${IDENTIFIER}`, 'u');

export const isDebugged = ({ watcher }: Services): boolean =>
  watcher.pauses.current !== undefined || watcher.watches.length > 0;

/** The cursor may as well be on a keyword. */
export const isOtherWord = ({ code }: Mishap): boolean =>
  ['out-of-scope', 'refused', 'not-paused'].includes(code);

/** A literal in another file than the paused one may only share its name with a variable. */
async function standsForValue(
  { watcher }: Services,
  name: string,
  document: vscode.TextDocument,
): Promise<boolean> {
  return watcher.find(name) !== undefined || isPausedIn(watcher, document);
}

export async function literalAt(target: TextTarget): Promise<Operand | undefined> {
  const found = await withJob((job) => findOne(allowingRagged(target), job));
  return found.ok ? found.operands[0] : undefined;
}

/** The name that the first cursor is on, if the debugger may have its value. None inside a literal. */
export async function nameMeant(services: Services, target: Target): Promise<string | undefined> {
  const name = isDebugged(services) && target.document ? expressionAt(target) : undefined;
  if (name === undefined || !target.document) return undefined;
  const [place] = target.ranges;
  const literal = (await literalAt(target))?.site?.range;
  if (!literal) return services.watcher.pauses.current || services.watcher.find(name) ? name : undefined;
  // A selected name may itself be read as a row of letters.
  const isOnlyName = literal.isEqual(place) && BEGINS_WITH_NAME.test(name);
  if (literal.intersection(place) && !isOnlyName) return undefined;
  return (await standsForValue(services, name, target.document)) ? name : undefined;
}

/** What the cursors mean, where at least one of them is on a name that has a value in the debugger. */
export async function valuesPointedAt(services: Services, target: Target): Promise<Operand[] | undefined> {
  if (!target.document || !isDebugged(services) || target.ranges.length > 2) return undefined;
  const operands: Operand[] = [];
  for (const range of target.ranges) {
    const place = { ...target, ranges: [range] };
    const name = await nameMeant(services, place);
    const value = name === undefined ? undefined : await valueOfName(services.watcher, name);
    const operand = value && 'grid' in value ? value : await literalAt(place);
    if (operand) operands.push(operand);
  }
  return operands.some(({ site }) => !site) ? operands : undefined;
}

/** The name of a literal that no cursor is in, if the debugger may have its value. */
async function nameInPlaceOf(
  services: Services,
  target: Target,
  { name, site }: Operand,
): Promise<string | undefined> {
  if (name === undefined || !site || !target.document || !isDebugged(services)) return undefined;
  if (target.ranges.some((range) => site.range.intersection(range))) return undefined;
  return (await standsForValue(services, name, site.document)) ? name : undefined;
}

function sayTextWasTaken(mishap: Mishap, name: string): void {
  const taken = t('Took the text of {0} in the source.', excerpt(name, 60));
  notify('information', mishap.code === 'not-paused' ? taken : `${describeMishap(mishap, name)} ${taken}`);
}

/** Puts its value in place of each such literal. Where it has none, that is said, unless `isQuiet`. */
export async function withValues(
  services: Services,
  target: Target,
  operands: readonly Operand[],
  isQuiet = false,
): Promise<readonly Operand[]> {
  const taken: Operand[] = [];
  for (const operand of operands) {
    const name = await nameInPlaceOf(services, target, operand);
    const value = name === undefined ? operand : await valueOfName(services.watcher, name);
    if ('mishap' in value && !isQuiet) sayTextWasTaken(value.mishap, name ?? '');
    taken.push('mishap' in value ? operand : value);
  }
  return taken;
}

/** Shows the value of a name as a watch. Gives the mishap where it has none. */
export async function watchName(services: Services, name: string): Promise<Mishap | undefined> {
  if (services.watcher.find(name) && 'grid' in (await valueOfName(services.watcher, name))) {
    (await services.openPanel()).showWatches();
    return undefined;
  }
  const result = await startWatching(services, name);
  return result.ok ? undefined : result.mishap;
}

/** As `withValues`, for a literal that is about to be shown. False where its text is to be shown after all. */
export async function watchInstead(services: Services, target: Target, literal: Operand): Promise<boolean> {
  const name = await nameInPlaceOf(services, target, literal);
  if (name === undefined) return false;
  const mishap = await watchName(services, name);
  if (mishap) sayTextWasTaken(mishap, name);
  return !mishap;
}

/** What could be paired with a value: the watches, and the literals near. One that is named for the other role is alone. */
export async function partnersOfValue(
  services: Services,
  target: TextTarget,
  own: Operand,
  roles: Roles,
): Promise<Operand[]> {
  const { watcher } = services;
  const { document, ranges } = target;
  const pause = watcher.pauses.current;
  const inScope = pause ? await (await watcher.inspect(pause)).namesInScope() : [];
  const names = [
    ...watcher.watches.map(({ expression }) => expression),
    ...inScope.filter((name) => roleOf(name, roles)),
  ];
  const seen = new Set([expressionAt(target)]);
  const partners: Operand[] = [];
  for (const name of names) {
    const value = seen.has(name) ? undefined : await valueOfName(watcher, name);
    if (!value || 'mishap' in value) continue;
    seen.add(name);
    partners.push(value);
  }
  const near = await withJob((job) => matricesNear(document, ranges[0].start, job));
  for (const { range } of near.filter(({ name }) => !seen.has(name ?? '')).slice(0, MOST_PARTNERS)) {
    const literal = await literalAt({ document, ranges: [range] });
    if (literal) partners.push(...(await withValues(services, target, [literal], true)));
  }
  const ownRole = roleOf(own.name, roles)?.index;
  const named = partners.filter(
    ({ name }) => ownRole !== undefined && roleOf(name, roles)?.index === 1 - ownRole,
  );
  return named.length === 1 ? named : partners;
}

/** Where a name has neither a literal nor a grid in the debugger, the debugger's reason is the one to give. */
async function surveyText(services: Services, target: Target, allRoles: readonly Roles[]): Promise<Survey> {
  const surveyed = await withJob((job) => survey(target, job, allRoles));
  const { one } = surveyed;
  const name = foundNothing(one) ? await nameMeant(services, target) : undefined;
  const value = name === undefined ? undefined : await valueOfName(services.watcher, name);
  if (one.ok || !value || !('mishap' in value) || isOtherWord(value.mishap)) return surveyed;
  return { ...surveyed, one: { ...one, message: describeMishap(value.mishap, name ?? '') } };
}

/** As `survey`, with the values of the names that the cursors are on. What it finds has still to go through `withValues`. */
export async function surveyMeant(
  services: Services,
  target: Target,
  allRoles: readonly Roles[] = [],
): Promise<Survey> {
  const values = await valuesPointedAt(services, target);
  if (!values || !target.document) return surveyText(services, target, allRoles);
  const surveyOf = (operands: readonly Operand[]): Promise<Survey> =>
    withJob((job) => survey({ operands }, job));
  const alone = await surveyOf(values);
  const pairs = new Map<Roles, Survey>();
  for (const roles of values.length === 1 ? allRoles : [])
    pairs.set(
      roles,
      await surveyOf([...values, ...(await partnersOfValue(services, target, values[0], roles))]),
    );
  return { one: alone.one, pairFor: (roles) => (pairs.get(roles) ?? alone).pairFor(roles) };
}

/** Whether the one matrix that a target means is a value in the debugger. */
export async function meansValue(services: Services, target: Target): Promise<boolean> {
  if (!target.document || !isDebugged(services)) return false;
  const { one } = await surveyMeant(services, target);
  return one.ok && !(await withValues(services, target, one.operands, true))[0].site;
}
