/** A seeded xorshift generator, so that the same code meets the same cases. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x9e3779b1) | 1;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (Math.imul(this.state, 0x2545f491) >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (const [at, item] of items.entries()) {
      const other = this.between(0, at);
      result[at] = result[other];
      result[other] = item;
    }
    return result;
  }
}

/** The longest side at a scale from 0 to 1. It grows late, since most mistakes show on small inputs. */
export function sideAt(scale: number, least: number, most: number): number {
  return Math.min(most, Math.floor(least * ((most + 1) / least) ** (scale * scale * 1.1)));
}
