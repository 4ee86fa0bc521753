import { placeOfKey } from '../keyed';
import { AdapterError, unlessRefused, type Adapter } from './adapter';
import { Assembly } from './assembly';
import type { Dialect } from './dialects';
import { FIRST_LAYER, orMiss, type Fetched, type Fetcher, type Observer } from './fetcher';
import { FlatList } from './flat';
import { Places } from './places';
import { addRow, keyParts, parseReply, parseText, plainCell, type Band, type ProbeReply } from './reply';
import { routeOf } from './route';
import { MishapError, type Mishap, type ValueShape, type Snapshot, type Watch } from './snapshot';

const MOST_CELLS = 4_000_000;
/** The most rows, and the longest row. */
const LONGEST_SIDE = 100_000;
/** A step waits for the request that is in flight, so none may take long. */
const CELLS_PER_REQUEST = 25_000;
const MOST_NAMES = 200;

/** In place of an axis, it asks a probe for a collection's items. */
const POINTS = 1;

const tokensOf = ({ rows }: Band): string[] => (rows[0] ? rows[0].split(',') : []);

function checked(band: Band | Mishap): Band {
  if ('code' in band) throw new MishapError(band);
  return band;
}

/** Has the program serialise its own values, in one request where they are small. */
export class Prober implements Fetcher {
  constructor(
    private readonly adapter: Adapter,
    private readonly dialect: Dialect,
    private readonly probe: NonNullable<Dialect['probe']>,
    private readonly sources: readonly string[],
  ) {}

  async fetch(watches: readonly Watch[], names: readonly string[], observer: Observer): Promise<Fetched> {
    const reply = await orMiss(() => this.ask(watches, names, 0, CELLS_PER_REQUEST));
    if ('mishap' in reply) {
      if (watches.length === 1) return { snapshots: [reply], integers: new Map() };
      // One expression that the language cannot parse must not take the others with it.
      const each: Fetched[] = [];
      for (const watch of watches) each.push(await this.fetch([watch], names, observer));
      return {
        snapshots: each.flatMap(({ snapshots }) => snapshots),
        integers: new Map(each.flatMap(({ integers }) => [...integers])),
      };
    }
    const snapshots = [];
    for (const [index, watch] of watches.entries())
      snapshots.push(await orMiss(() => this.complete(watch, checked(reply.bands[index]), observer)));
    const integers = new Map<string, number>();
    reply.integers.forEach((value, index) => value !== undefined && integers.set(names[index], value));
    return { snapshots, integers };
  }

  async measure(expressions: readonly string[]): Promise<(ValueShape | undefined)[]> {
    const watches = expressions.map((expression) => ({ expression, layer: FIRST_LAYER }));
    const reply = await orMiss(() => this.ask(watches, [], 0, 1));
    if ('mishap' in reply) return [];
    return reply.bands.map((band) => {
      if ('code' in band) return undefined;
      if (band.series) {
        const [row = '', column = '', value = '?'] = tokensOf(band);
        const isGrid = placeOfKey(keyParts(row, column)) && !value.startsWith('?');
        return isGrid ? { ...band.shape, places: band.shape.rows } : undefined;
      }
      if (band.shape.columns === 0) return undefined;
      const first = band.rows.at(0) ?? '';
      const isOfWords = first.startsWith('=') && first.length - 1 !== 4 * band.shape.columns;
      return isOfWords || /[!?]/.test(first) ? undefined : band.shape;
    });
  }

  async typeOf(expression: string): Promise<string> {
    return parseText(await this.call('type_of', this.routeOf({ expression })));
  }

  async names(words: readonly string[]): Promise<string[]> {
    const reply = await unlessRefused(this.call('names_in', this.probe.scopes(words)));
    return (
      parseText(reply ?? '')
        .match(/\S+/g)
        ?.slice(0, MOST_NAMES) ?? []
    );
  }

  private async complete(watch: Watch, first: Band, observer: Observer): Promise<Snapshot> {
    const { shape, sharedRows, series } = first;
    if (series?.isKeyed) return this.completePlaces(watch, first, observer);
    if (series) return this.completeList(watch, first, observer);
    const { rows, columns } = shape;
    if (rows * columns > MOST_CELLS || Math.max(rows, columns) > LONGEST_SIDE) {
      const most = rows * columns > MOST_CELLS ? MOST_CELLS : LONGEST_SIDE;
      throw new MishapError({ code: 'too-large', size: shape, most });
    }
    const assembly = new Assembly();
    for (let [band, row] = [first, 0]; ;) {
      for (const text of band.rows) addRow(assembly, row++, text);
      if (row === rows) break;
      // Another thread has changed the value between two requests.
      if (band.rows.length === 0 || band.shape.rows !== rows) throw new MishapError({ code: 'truncated' });
      observer.progress(watch, row / rows);
      band = checked((await this.ask([watch], [], row, CELLS_PER_REQUEST)).bands[0]);
    }
    if (columns === 0) throw new MishapError({ code: 'empty' });
    // A row string's length counts a symbol beyond the basic plane twice.
    const grid = assembly.finish({ rows, columns: 0 });
    return { ok: true, grid, shape: { ...shape, columns: grid.columns }, sharedRows };
  }

  private async completePlaces(watch: Watch, first: Band, observer: Observer): Promise<Snapshot> {
    const places = new Places(first.series?.type ?? '', first.shape.rows, {
      cells: MOST_CELLS,
      side: LONGEST_SIDE,
    });
    await this.readItems(watch, first, observer, (tokens) => {
      for (let at = 0; at < tokens.length; at += 3) {
        const place = places.placeOf(keyParts(tokens[at], tokens[at + 1]));
        places.add(place, plainCell(tokens[at + 2], place));
      }
      places.refuseIfLarge();
      if (first.shape.rows > MOST_CELLS)
        throw new MishapError({ code: 'too-large', size: first.shape.rows, most: MOST_CELLS });
      return places.length;
    });
    return places.finish(watch.former);
  }

  private async completeList(watch: Watch, first: Band, observer: Observer): Promise<Snapshot> {
    const list = new FlatList(first.shape.rows, MOST_CELLS);
    await this.readItems(watch, first, observer, (tokens) => {
      for (const token of tokens) list.add(plainCell(token, { row: 0, column: list.length }));
      return list.length;
    });
    return list.finish();
  }

  /** `take` says how many items it has had so far. */
  private async readItems(
    watch: Watch,
    first: Band,
    observer: Observer,
    take: (tokens: readonly string[]) => number,
  ): Promise<void> {
    const count = first.shape.rows;
    for (let taken = take(tokensOf(first)); taken < count;) {
      observer.progress(watch, taken / count);
      const band = checked((await this.ask([watch], [], taken, CELLS_PER_REQUEST)).bands[0]);
      if (!band.series || band.shape.rows !== count) throw new MishapError({ code: 'truncated' });
      taken = take(tokensOf(band));
    }
  }

  private async ask(
    watches: readonly Watch[],
    names: readonly string[],
    start: number,
    budget: number,
  ): Promise<ProbeReply> {
    const grids = watches.map((watch) => {
      const { layer, mayBePoints, mayBeFlat } = watch;
      return `[${this.routeOf(watch)}, ${mayBePoints ? POINTS : layer.axis}, ${layer.index}, ${start}, ${Number(mayBeFlat === true)}]`;
    });
    const integers = names.map((expression) => this.routeOf({ expression }));
    const value = await this.call(
      'probe',
      `[${grids.join()}], [${integers.join()}], ${budget}, ${LONGEST_SIDE}`,
    );
    const reply = parseReply(value);
    if (reply?.bands.length === watches.length) return reply;
    if (/^.?<</.test(value)) throw new MishapError({ code: 'truncated' });
    throw new AdapterError(value);
  }

  private routeOf(watch: Pick<Watch, 'expression' | 'mayAct'>): string {
    return routeOf(watch, this.dialect, (expression) => this.probe.defer(expression));
  }

  private async call(name: string, parameters: string): Promise<string> {
    const { adapter, probe, sources } = this;
    return (await adapter.evaluate(`${probe.load(sources)}["${name}"](${parameters})`, probe.context)).value;
  }
}
