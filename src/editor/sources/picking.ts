import type { Operand } from '../document/operand';

/** One of the grids of a program, at some step. */
export interface Keyed {
  readonly key: string;
  readonly operand: Operand;
}

/** Which of a program's grids a solver or a command takes. */
export class Picking {
  private picked: string | undefined;
  /** Those that a solver takes, in the order of its roles. */
  private taken: readonly string[] | undefined;

  /** `keys` says which grid each operand was, also after the program has moved on. */
  constructor(private readonly keys = new WeakMap<Operand, string>()) {}

  get isNarrowed(): boolean {
    return this.taken !== undefined;
  }

  holds(operands: readonly Operand[]): boolean {
    return operands.length > 0 && operands.every((operand) => this.keys.has(operand));
  }

  /** False if it was picked already. */
  pick(key: string): boolean {
    const isNew = this.picked !== key || (this.taken?.length === 1 && this.taken[0] !== key);
    this.picked = key;
    if (this.taken?.length === 1) this.taken = [key];
    return isNew;
  }

  narrowTo(operands: readonly Operand[] | undefined): void {
    this.taken = operands?.flatMap((operand) => this.keys.get(operand) ?? []);
  }

  pickedFirst<Item extends Keyed>(all: readonly Item[]): Item[] {
    const rank = ({ key }: Item): number =>
      Number(key === this.picked) + 2 * Number(this.taken?.includes(key) ?? false);
    return all.toSorted((a, b) => rank(b) - rank(a));
  }

  /** Where a solver's grid is gone, the first that is left stands in for it. */
  shownAmong<Item extends Keyed>(all: readonly Item[]): readonly Item[] {
    for (const { key, operand } of all) this.keys.set(operand, key);
    const taken = this.taken?.flatMap((own) => all.find(({ key }) => key === own) ?? []);
    return taken?.length === 0 ? all.slice(0, 1) : (taken ?? all);
  }
}
