import assert from 'node:assert/strict';
import { assertPlaysBack, faithfully, recordingOf } from '../recording/harness';
import { SMALL_LIMITS } from '../solutions/harness';
import { placesAt } from '../recording/places';

const FILE = 'Main.java';
const GRID = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];

/** The number of the one line that holds this text. */
function lineOf(source: string, text: string) {
  const lines = source.split('\n').flatMap((line, index) => (line.includes(text) ? index + 1 : []));
  assert.equal(lines.length, 1, text);
  return lines[0];
}

const stepsOf = (recording) => Array.from({ length: recording.count }, (_, index) => recording.stepAt(index));
const variablesOf = (step) =>
  step.variables
    .map(({ name, value }) => `${name}=${value.text}`)
    .sort()
    .join(' ');
const program = (body: string, members = '') =>
  `public class Main {\n${members}\npublic static void main(String[] args) throws Exception {\n${body}\n}\n}`;

const STATEMENTS = [
  ({ r, c, value }) => `grid[${r}][${c}] = ${value};`,
  ({ r, c, value }) => `grid[${r}][${c}] += ${value}.5;`,
  ({ r, c, r2, c2 }) => `grid[${r}][${c}] = ++grid[${r2}][${c2}] + dp[${r}][${c2}]-- > 9 ? 1 : 2;`,
  ({ r, c, r2, c2 }) =>
    `{ int t = grid[${r}][${c}]; grid[${r}][${c}] = grid[${r2}][${c2}]; grid[${r2}][${c2}] = t; }`,
  ({ r, c, value }) => `{ int[] row = grid[${r}]; row[${c}] = ${value}; }`,
  ({ r, r2 }) => `grid[${r}] = grid[${r2}];`,
  ({ r, r2 }) => `grid[${r}] = grid[${r2}].clone();`,
  ({ r, value }) => `grid[${r}] = new int[] {${value}, 1, 0};`,
  ({ r, c, c2, value }) => `dp[${r}][${c}] = grid[${r}][${c2}] = ${value};`,
  ({ r, c }) => `if (--grid[${r}][${c}] % 2 == 0) this.dp[${c}][${r}] ^= 1L << 40;`,
  ({ r, c, value }) => `bytes[${r}][${c}] += ${value} * 3;`,
  ({ r, value }) => `Arrays.fill(grid[${r}], ${value});`,
  ({ c, value }) => `for (long[] row : dp) Arrays.fill(row, ${c}, 3, ${value});`,
  ({ r }) => `Arrays.sort(grid[${r}]);`,
  ({ c }) => `Arrays.sort(grid, (a, b) -> b[${c}] - a[${c}]);`,
  () => `Arrays.stream(grid).forEach(Arrays::sort);`,
  ({ r, value }) => `Arrays.setAll(dp[${r}], k -> k * ${value});`,
  ({ r, r2 }) => `System.arraycopy(grid[${r}], 0, grid[${r2}], 1, 2);`,
  () => `grid = transposed(grid);`,
  ({ r, c }) => `count(dp, ${r}, ${c});`,
  ({ r, c }) => `grid[${r}][${c}] = in.nextInt();`,
  ({ r, value }) => `IntStream.range(0, 3).forEach(k -> dp[${r}][k] = ${value} + k);`,
  ({ r, c, value }) => `rows.get(${r}).set(${c}, ${value});`,
  ({ r, c, c2 }) => `Collections.swap(rows.get(${r}), ${c}, ${c2});`,
  ({ r, r2 }) => `Collections.swap(rows, ${r}, ${r2});`,
  ({ r }) => `Collections.reverse(rows.get(${r}));`,
  ({ r }) => `Collections.rotate(rows.get(${r}).subList(1, 3), 1);`,
  ({ r, c, value }) => `rows.get(${r}).remove(${c}); rows.get(${r}).add(${c}, ${value}); `,
  ({ r, value }) => `rows.remove(${r}); rows.add(new LinkedList<>(List.of(${value}, 2, 1)));`,
  ({ r }) => `rows.get(${r}).replaceAll(k -> k + 1);`,
  ({ r, value }) => `{ var each = rows.get(${r}).listIterator(); each.next(); each.set(${value}); }`,
  ({ r, c, value }) => `boxed[${r}][${c}] = ${value}; boxed[${c}][${r}]++;`,
  ({ r }) => `Collections.reverse(Arrays.asList(boxed[${r}]));`,
  ({ r, c, value }) => `pairs.get(${r})[${c}] = ${value};`,
];

const MEMBERS = `
  long[][] dp = new long[size][size];
  static final byte[][] bytes = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
  static int[][] transposed(int[][] from) {
    int[][] to = new int[size][size];
    for (int i = 0; i < 9; i++) to[i % 3][i / 3] = from[i / 3][i % 3];
    return to;
  }
  static long count(long[][] memo, int i, int j) {
    return memo[i][j] = i == 0 || j == 0 ? 1 : count(memo, i - 1, j) + count(memo, i, j - 1);
  }
  static void show(Object... grids) {
    for (Object each : grids) System.out.println(Arrays.deepToString(each instanceof List ? ((List<?>) each).toArray() : (Object[]) each));
  }`;
const LOCALS = `
  List<List<Integer>> rows = new ArrayList<>();
  List<int[]> pairs = new ArrayList<>(Arrays.asList(transposed(grid)));
  for (int i = 0; i < 3; i++) rows.add(new ArrayList<>(List.of(i, 5, 7)));
  Integer[][] boxed = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};`;
const PLAYED = {
  fileName: FILE,
  statements: STATEMENTS,
  names: ['grid', 'dp', 'bytes', 'rows', 'boxed', 'pairs'],
  dump: 'show(grid, dp, bytes, rows, boxed, pairs);',
  runs: 1,
};

describe('recording Java', function () {
  this.timeout(240_000);

  it('plays back the statements of a method', function () {
    return assertPlaysBack(this, {
      ...PLAYED,
      input: [GRID],
      functionName: 'solve',
      fileOf: (lines) => `class Solution { static int size = 3; ${MEMBERS}
        int solve(int[][] grid) { Scanner in = new Scanner("11 12 13"); ${LOCALS}\n${lines.join('\n')}\nreturn grid[0][0]; } }`,
    });
  });

  it('plays back the statements of a program, on a thread of its own', function () {
    return assertPlaysBack(this, {
      ...PLAYED,
      statements: STATEMENTS.toReversed(),
      input: '11 12 13\n',
      fileOf: (lines) => `public class Main implements Runnable { static int size = 3; ${MEMBERS}
        static int[][] grid = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
        public static void main(String[] args) { new Thread(null, new Main(), "", 1 << 26).start(); }
        public void run() { Scanner in = new Scanner(System.in); ${LOCALS}\n${lines.join('\n')}\n} }`,
    });
  });

  describe('a program of many kinds', () => {
    const source = `import java.awt.Point;
      public class Main {
        record Place(int r, int c) {}
        static class State implements Comparable<State> {
          int cost, r, c;
          State(int cost, int r, int c) { this.cost = cost; this.r = r; this.c = c; }
          public int compareTo(State other) { calls++; return cost - other.cost; }
          public int hashCode() { calls++; return r * 9 + c; }
          public boolean equals(Object other) { calls++; return other.hashCode() == hashCode(); }
          public String toString() { calls++; return "state"; }
        }
        enum Tile { WALL, OPEN }
        static class Cell { int count; }
        static class Base { Base(int unused) {} }
        static class Board extends Base {
          private final int[][] cells;
          Board() { this(new int[side][side]); }
          Board(int[][] given) { super(given[0][1] = 4); this.cells = given; this.cells[1][0] = 5; }
        }
        static int calls, side = 2, y, x;
        static int[][] large = new int[1001][1001], missing;
        static int next() { return calls++ % 2; }
        static int depth(int[][] deep, int left) { return left == 0 ? ++deep[0][0] : 1 + depth(deep, left - 1); }
        static void nest(int level) {
          int[][] own = {{level, level}, {level, level}};
          if (level < 2) nest(level + 1);
          own[0][0] = 9;
        }
        public static void main(String[] args) throws Exception {
          BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
          int n = Integer.parseInt(br.readLine());
          char[][] map = new char[n][];
          for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
          int[][] dist = new int[n][n];
          Queue<int[]> queue = new LinkedList<>(List.of(new int[] {0, 0}));
          Set<List<Integer>> seen = new HashSet<>(Set.of(List.of(0, 0)));
          while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] step : new int[][] {{0, 1}, {1, 0}}) {
              int r = at[0] + step[0], c = at[1] + step[1];
              if (r == n || c == n || map[r][c] == '#' || !seen.add(List.of(r, c))) continue;
              dist[r][c] = Math.max(
                  0,
                  Math.abs(dist[at[0]][at[1]]) + 1);
              queue.offer(new int[] {r, c});
            }
          }
          Deque<Point> points = new ArrayDeque<>();
          Stack<Place> stack = new Stack<>();
          PriorityQueue<State> heap = new PriorityQueue<>();
          Set<State> states = new HashSet<>();
          Set<String> keys = new TreeSet<>();
          Map<Place, Integer> costs = new HashMap<>();
          for (int i = 0; i < n; i++) {
            points.push(new Point(i, 0));
            stack.push(new Place(i, 1));
            heap.add(new State(20 - i, i, 2));
            states.add(new State(-20, i, 0));
            keys.add(i + "," + i);
            costs.merge(new Place(i / 2, -1), 3, Integer::sum);
          }
          points.pop(); stack.pop(); heap.poll(); states.remove(new State(7, 0, 0)); keys.removeIf(key -> key.equals("1,1"));
          costs.computeIfAbsent(new Place(0, 0), key -> 8);
          for (var entry : costs.entrySet()) if (entry.getValue() == 3) entry.setValue(1);
          List.of(new Point(1, 2)).forEach(points::add);

          String[] lines = {"ab", "cd"};
          lines[1] = "c한";
          StringBuilder[] builders = {new StringBuilder("ab"), new StringBuilder("c")};
          builders[0].setCharAt(1, 'x');
          builders[1].append(7);
          double[][] odds = new double[side][side];
          odds[0][1] = 1 / 0.0; odds[1][0]++;
          boolean[][][] used = new boolean[side][n][n];
          used[1][2][0] |= true;
          long[][] 합 = new long[side][side];
          합[0][1] = Long.MAX_VALUE;
          Tile[][] tiles = {{Tile.OPEN, Tile.OPEN}, {Tile.OPEN, null}};
          tiles[1][1] = Tile.WALL;
          Cell[][] objects = {{new Cell(), new Cell()}, {new Cell(), new Cell()}};
          objects[1][0].count++;
          for (y = 0; y < 3; y++) for (x = 0; x < 2; x++) large[y][x] = 1;
          new Board();
          nest(1);
          int[][] misc = new int[side][side];
          misc[next()][next()] += 5;
          int late;
          outer: for (char letter = 'a'; ; letter++)
            switch (letter) {
              case 'a': misc[letter - 'a'][0] = 6; continue outer;
              default: misc[1][late = 1] = switch (letter) { case 'b' -> 7; case 'z' -> 0; default -> { yield 8; } }; break outer;
            }
          try { misc[late][2] = 1; } catch (ArrayIndexOutOfBoundsException error) { System.out.println(error.getMessage()); }
          Consumer<int[]> sorter = Arrays::sort;
          int[][] unseen = {{2, 1}, {3, 4}};
          sorter.accept(unseen[0]);

          int[][] holes = new int[n][];
          List<List<Integer>> none = Arrays.asList(null, null);
          for (Runnable each : new Runnable[] {
            () -> holes[n - 1][0] = 1, () -> holes[0][n]++, () -> none.get(0).add(1), () -> { List<Integer> row = none.get(1); row.set(0, 1); },
            () -> { Cell cell = null; cell.count = 1; }, () -> Arrays.fill(holes[0], 1), () -> missing[0] = null,
          }) {
            try { each.run(); } catch (NullPointerException error) { System.out.println(error.getMessage()); }
          }
          Thread thread = new Thread(null, () -> System.out.println(depth(new int[side][side], 300_000)), "", 1 << 25);
          thread.start();
          thread.join();
          System.out.printf("%d calls 한%n", calls);
          System.exit(0);
        }
      }`;
    let run;
    before(async function () {
      run = await faithfully(this, FILE, source, '3\n..#\n#..\n...\n');
    });
    const at = (text: string, ...writes: string[]) =>
      writes.map((write) => `${lineOf(source, text)}: ${write}`);
    const stepsAt = (text: string) =>
      stepsOf(run.recording).filter(({ line }) => line === lineOf(source, text));
    const placesOf = (name: string, step = run.recording.count - 1) => {
      const { rows, cells, values } = placesAt(run.track(name), step);
      return Array.from({ length: rows }, (_, row) =>
        [0, 1].map((part) => values[cells[2 * row + part]].text).join(),
      );
    };

    it('follows a search, with its queue and its visited set', () => {
      assert.deepEqual(run.rowsAt('map'), [[...'..#'], [...'#..'], [...'...']]);
      assert.deepEqual(run.writesTo('dist'), at('dist[r][c] =', '0,1=1', '1,1=2', '1,2=3', '2,1=3', '2,2=4'));
      assert.equal(variablesOf(stepsAt('dist[r][c] =')[2]), 'c=2 r=1');
      assert.deepEqual(placesOf('seen'), ['0,0', '0,1', '1,1', '1,2', '2,1', '2,2']);
      const queue = run.track('queue');
      assert.equal(queue.overlay.container, 'queue');
      assert.deepEqual(
        placesOf(
          'queue',
          stepsOf(run.recording).findLastIndex(({ line }) => line === lineOf(source, 'queue.offer')),
        ),
        ['2,1', '2,2'],
      );
    });

    it('finds places in points, records, classes and strings', () => {
      assert.deepEqual(
        ['points', 'stack', 'heap', 'states', 'keys'].map((name) => placesOf(name).toSorted().join(' ')),
        ['0,0 1,0 1,2', '0,1 1,1', '0,2 1,2', '1,0 2,0', '0,0 2,2'],
      );
      assert.equal(stepsAt('points::add').length, 1);
      assert.deepEqual(run.writesTo('costs'), [
        ...at('costs.merge', '0,0=3', '0,0=6', '1,0=3'),
        ...at('computeIfAbsent', '0,1=8'),
        ...at('setValue', '1,0=1'),
      ]);
    });

    it('spells each type of cell', () => {
      assert.deepEqual(run.writesTo('lines'), at('lines[1] =', '1,1=한'));
      assert.deepEqual(run.writesTo('builders'), [...at('setCharAt', '0,1=x'), ...at('append(7)', '1,1=7')]);
      assert.deepEqual(run.writesTo('odds'), at('odds[0][1]', '0,1=Infinity', '1,0=1.0'));
      assert.deepEqual(run.writesTo('합'), at('Long.MAX', '0,1=9223372036854775807'));
      assert.deepEqual(run.writesTo('tiles'), at('= Tile.WALL', '1,1=WALL'));
      assert.equal(stepsAt('used[1][2][0]').length, 1);
      assert.equal(stepsAt('.count++').length, 1);
    });

    it('keeps the part in use of an array of constant size, and the variables of each store', () => {
      assert.deepEqual(run.track('large').wholeSize, { rows: 1001, columns: 1001 });
      assert.equal(run.track('dist').wholeSize, undefined);
      assert.equal(variablesOf(stepsAt('large[y][x]').at(-1)), 'x=1 y=2');
      assert.deepEqual(stepsAt("case 'a'").map(variablesOf), ['letter=a']);
    });

    it('follows constructors, recursion, switches and subscripts with side effects', () => {
      assert.deepEqual(run.writesTo('given'), at('super(given', '0,1=4', '1,0=5'));
      assert.deepEqual(run.rowsAt('own'), [
        ['9', '1'],
        ['1', '1'],
      ]);
      assert.deepEqual(run.writesTo('misc').slice(1), [
        ...at("case 'a'", '0,0=6'),
        ...at('late = 1', '1,1=7'),
      ]);
      assert.deepEqual(run.rowsAt('deep')[0], ['1', '0']);
      assert.equal(run.recording.outside, undefined);
    });

    it('finds at the end what changed unseen', () => {
      assert.deepEqual(run.rowsAt('unseen')[0], ['1', '2']);
    });
  });

  it('names a member as it is written, and holds a result that has no name', async function () {
    const source = `class Solution {
      private int[][] dp;
      int[][] solve(int[][] grid) {
        this.dp = new int[grid.length][2];
        for (int i = 0; i < 3; i++)
          for (int j = 0; j < 2; j++) this.dp[i][j] = grid[i][j] = 10;
        return new int[][] {{1, 2}, {3, 4}};
      }
    }`;
    const { recording, rowsAt } = await faithfully(this, FILE, source, [GRID], { functionName: 'solve' });
    assert.deepEqual(
      recording.tracks.map(({ name }) => name),
      ['grid', 'this.dp', 'solve(…)'],
    );
    assert.equal(rowsAt('solve(…)').join(' '), '1,2 3,4');
    const steps = stepsOf(recording);
    assert.equal(steps.filter(({ line }) => line === 6).length, 6);
    assert.deepEqual(
      Array.from(recording.passEnds, (end) => steps[end])
        .filter(({ line }) => line === 6)
        .map(variablesOf),
      ['i=0 j=1', 'i=1 j=1', 'i=2 j=1'],
    );
  });

  it('records up to a crash, and says where the index pointed', async function () {
    const method = `int solve(int[][] grid) {\nfor (int j = 0; ; j++)\ngrid[1][j] = 0;\n}`;
    const written = await faithfully(this, FILE, method, [GRID], { functionName: 'solve' });
    assert.equal(written.result.line, 3);
    assert.deepEqual(written.rowsAt('grid')[1], ['0', '0', '0']);
    assert.deepEqual(written.recording.outside, { track: written.track('grid'), row: 1, column: 3 });
    assert.equal(variablesOf(stepsOf(written.recording).at(-2)), 'j=3');

    const body =
      'List<String> rows = List.of("ab", "ab");\nfor (int j = 1; ; j--) System.out.print(rows.get(1).charAt(j));';
    const read = await faithfully(this, FILE, program(body), '');
    assert.deepEqual(read.recording.outside, { track: read.track('rows'), row: 1, column: -1 });
    assert.equal(read.recording.output, 'ba');
  });

  it('gives each printed board to the line that sent it', async function () {
    const source = program(
      `for (int i = 0; i < 2; i++) System.out.printf("%d 1%n", i);
      List.of("", "2 2", "2 2").forEach(System.out::println);
      BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
      writer.write("\\n3 3\\n3 3\\n");
      writer.flush();
      Own own = new Own();
      own.println("\\n4 4\\n4 4");
      own.close();
      System.out.println("after the end");`,
      'static class Own extends PrintWriter { Own() { super(System.out); } }',
    );
    const { recording, result, rowsAt } = await faithfully(this, FILE, source, '');
    assert.equal(recording.output.replaceAll('\r', ''), result.actual);
    const boards = stepsOf(recording).map(({ line }, step) => `${line}: ${rowsAt('Printed', step)[1]}`);
    assert.deepEqual(boards.slice(-5, -1), ['4: 1,1', '5: 2,2', '8: 3,3', '11: 4,4']);
  });

  it('leaves itself out of the trace of a stack that overflows', async function () {
    const source = program(
      'new Thread(null, () -> fill(new int[2][2], 0), "", 1 << 20).start();',
      'static int fill(int[][] memo, int i) {\nif (memo[i][i] > 0) return 0;\nreturn memo[i][i] = fill(memo, 1 - i);\n}',
    );
    const { result } = await recordingOf(this, FILE, source, '');
    assert.match(result.output, /^Exception in thread "" java.lang.StackOverflowError\s+at Main.fill/);
    assert.doesNotMatch(result.output, /Recorder/);
  });

  it('records a run that never ends', async function () {
    const source = program('int[][] grid = {{0, 0}, {0, 0}};\ngrid[1][1] = 5;\nwhile (grid[0][0] == 0) {}');
    const { result, writesTo } = await recordingOf(this, FILE, source, '', { timeLimit: 3 });
    assert.equal(result.verdict, 'timeout');
    assert.deepEqual(writesTo('grid'), ['5: 1,1=5']);
  });

  it('stops recording at the limit, and lets the run finish', async function () {
    const body =
      'int[][] grid = {{0, 0}, {0, 0}};\nfor (int i = 0; i < 1e7; i++) grid[i % 2][0]++;\nSystem.out.println(grid[1][0]);';
    const { recording, rowsAt } = await recordingOf(this, FILE, program(body), '', { mostWrites: 100 });
    assert.deepEqual(recording.cut, { limit: 'writes', line: 5 });
    assert.equal(rowsAt('grid').join(' '), '50,0 50,0');
    assert.equal(recording.output.trim(), '5000000');
  });

  it('gives up its copies before the program would run out of memory', async function () {
    const source = program(`int[][] grid = {{1, 2}, {3, 4}};
      for (int i = 0; i < 25; i++) { long[] row = new long[100_000]; row[0] = i; }
      Object large = new byte[80 << 20], other = new byte[30 << 20];
      grid[0][0] = 5;
      System.out.print(grid[0][0]);`);
    const { recording, result } = await recordingOf(this, FILE, source, '', { limits: SMALL_LIMITS });
    assert.equal(result.actual, '5');
    assert.equal(recording.cut.limit, 'size');
  });

  it('runs plain what it cannot record, and tells a mistake in the plain words', async function () {
    const stream = program('new PrintStream(new FileOutputStream(FileDescriptor.out)).print(1);');
    const { recording } = await recordingOf(this, FILE, stream, '');
    assert.deepEqual(recording.plain, { cause: 'construct', line: 4, text: 'FileDescriptor.out' });
    assert.equal(recording.output, '1');

    const long = program(`int[] a = {0};\n${'a[0] += a[0] + 1;'.repeat(2000)}\nSystem.out.print(a[0]);`);
    const tooLong = await recordingOf(this, FILE, long, '');
    assert.deepEqual(tooLong.recording.plain, { cause: 'construct', line: 4, text: 'main(…)' });
    assert.equal(tooLong.recording.output, '-1');

    const { result } = await recordingOf(this, FILE, program('int a = 1; int b = "";'), '');
    assert.equal(result.line, 4);
    assert.match(JSON.stringify(result), /incompatible types/);
  });
});
