import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import ts from 'typescript';
import { findProgram } from '../../src/runner/programs';
import { need } from '../solutions/harness';
import { aligned, inserted } from '../support/editing';
import { SEEDED } from '../support/plain';
import { marked, readText } from '../support/reading';

const M = '[[1,20],[30,4]]';
const at = (languageId, markedText) => Object.values(marked(markedText.replace('‸M', `‸${M}`), languageId));

describe('Align Matrix leaves alone', () => {
  for (const [languageId, markedText, obstacle = 'in-string'] of [
    ['python', 'def f():\n    """\n    >>> f()\n    ‸M\n    """'],
    ['python', "a = '''\n[[1,20],\n ‸[30,4]]\n'''"],
    ['python', 'a = "x\\\n‸M"'],
    ['python', 'a = f"{‸M}"'],
    ['java', 'String a = """\n  x\n  ‸M\n  """;'],
    ['javascript', 'a = `\nx ${`\n`}\n‸M\n`'],
    ['javascript', 'if (a) /`/.test(s);\nb = `\n‸M\n`'],
    ['javascriptreact', 'a = <pre>\n  ‸M\n</pre>;'],
    ['vue', '<script>\na = `\n‸M\n`\n</script>'],
    ['go', 'a := `\\`\nb := `\n‸M\n`'],
    ['rust', 'let a = r#"\n"\n‸M\n"#;'],
    ['cpp', 'auto a = R"x(\n)"\n‸M\n)x";'],
    ['csharp', 'var a = @"\\";\nvar b = @"\n‸M\n";'],
    ['kotlin', 'val a = """\\"""\nval b = """\n‸M\n"""'],
    ['ruby', 'f(<<~A, <<~B)\n  x\nA\n  ‸M\nB'],
    ['ruby', 'a = %q(\n‸M\n)'],
    ['ruby', "a = '\n‸M\n'"],
    ['ruby', 'f\n__END__\n‸M'],
    ['php', "<?php $a = <<<'T'\n‸M\nT;"],
    ['php', '<?php f(); ?>\n‸M'],
    ['shellscript', 'cat << EOF\n[[1,20],\n‸[30,4]]\nEOF'],
    ['lua', 'a = ‸M'],
    ['yaml', 'a: |\n  x\n\n  ‸M\nb: 1'],
    ['yaml', '- a: >- # folded\n    ‸M'],
    ['yaml', 'a: see ‸M'],
    ['python', 'a = ‸[[ \\\n  1,20],\n  [30,4]]', 'inside-row'],
    ['c', '#define A ‸{{1,20},{30,4}}', 'needs-prefix'],
    ['matlab', 'A = ‸[[1 20] [30 4]];', 'space-matters'],
    ['python', 'a = ‸M\nb = """', 'unsure'],
    ['haskell', `f = let ${'a'.repeat(60)} = ‸M in 1`, 'too-wide'],
    ['json', `‸[["${'a'.repeat(10_000)}",1]${',["b",2]'.repeat(200)}]`, 'too-wide'],
  ]) {
    it(`${languageId}: ${JSON.stringify(markedText.slice(0, 70))}`, () =>
      assert.equal(aligned(...at(languageId, markedText)), obstacle));
  }
});

describe('Align Matrix still aligns', () => {
  for (const [languageId, before] of [
    ['javascript', 'function f(s) { return /`/.test(s); }\na = '],
    ['javascript', 'a = `${"`"}` / 2; // `\nb = '],
    ['javascriptreact', "a = <p>it's {"],
    ['python', 'a = """x""" # """\nb = '],
    ['javascript', `a = /${'x'.repeat(1000)}\`/;\nb = `],
    ['ruby', 'a = b\n/"/ =~ %r%"%\nc = %q|"|\nd = '],
    ['ruby', 'a << b\nb\nc = '],
    ['yaml', 'a: |\n  x\nb: '],
    ['markdown', 'A lone """ here.\n\n'],
  ]) {
    it(`after ${JSON.stringify(before)}`, () => {
      const indent = ' '.repeat(before.length - before.lastIndexOf('\n'));
      assert.equal(aligned(...at(languageId, `${before}‸M`)), `${before}[[ 1, 20],\n${indent}[30,  4]]`);
    });
  }

  it('far along a line, on lines of their own', () => {
    const head = `  f("${'x'.repeat(100_000)}", `;
    const once = aligned(...at('python', `${head}‸M)`));
    assert.equal(once.slice(head.length), '[\n      [ 1, 20],\n      [30,  4]])');
    assert.equal(aligned(once, { start: head.length, languageId: 'python' }), once);
  });
});

describe('Insert Result', () => {
  const cases = [
    '@parametrize("board, want", [',
    '    ([[1]], 0),',
    '    ([[2],',
    '      [2]], 0),',
    '])',
    'def f(): pass',
  ];
  const insertAt = (text, cell, result) =>
    inserted(text, { start: text.indexOf(cell), languageId: 'python' }, result);

  it('goes below its own case in a list, with a label', () => {
    const text = insertAt(insertAt(cases.join('\n'), '1]]', '5'), '2]]', '[\n  [6]\n]');
    const labelled = cases
      .toSpliced(4, 0, '    # Sum:\n    #   [\n    #     [6]\n    #   ]')
      .toSpliced(2, 0, '    # Sum: 5');
    assert.equal(text, labelled.join('\n'));
    assert.equal(insertAt(text, '2]]', '[\n  [6]\n]'), 'present');
    assert.equal(insertAt(text, '2]]', '7'), labelled.with(5, '    # Sum: 7').join('\n'));
  });

  it('keeps the results of one line in its order, whatever order they came in', () => {
    let text = 'f([[1]], [[2]], last=[[3]])\n# a remark';
    for (const cell of '231') text = insertAt(text, `${cell}]]`, `[[${cell}0]]`);
    assert.deepEqual(text.split('\n').slice(1), [
      '# Sum (matrix 1): [[10]]',
      '# Sum (matrix 2): [[20]]',
      '# Sum (last): [[30]]',
      '# a remark',
    ]);
  });

  it('does not repeat a bare result, and overwrites no other comment', () => {
    assert.equal(insertAt('a = [[1]]\n# 5', '1', '5'), 'present');
    assert.equal(insertAt('a = [[1]]\n# 55', '1', '5'), 'a = [[1]]\n# Sum: 5\n# 55');
  });

  it('is not misled by a quote in a regular expression', () => {
    const text = 'function f(s) { return /`/.test(s); }\nconst a = ‸M;\nconst b = `\nx\n`;';
    assert.match(inserted(...at('javascript', text), '5'), /\]\];\n\/\/ 5\nconst b/);
  });

  for (const [languageId, markedText, result = '5'] of [
    ['javascript', 'a = ‸M;\nb = `'],
    ['php', '<?php $a = ‸M ?>\n<p>'],
    ['c', 'int a[][2] = ‸{{1, 0}}; // \\\nf();'],
    ['c', 'char *a[] = ‸{"#."};\nf();', '1\\'],
  ]) {
    it(`declines in ${JSON.stringify(markedText)}`, () =>
      assert.equal(inserted(...at(languageId, markedText), result), 'unsure'));
  }
});

const PROGRAMS = {
  javascript: {
    noise: [
      'function g(s) { return /`/.test(s); }',
      'if (a) /["\'`]/g.exec(b);',
      'a = b / c / d; // `',
      'a = (b) / 2 + `/`;',
      'a = /[/`]\\/*/;',
      'a = "`" + \'"\' + "\\"/*";',
      '/* ` " \n \' */',
      'a = `\n${b ? `\n}` : "`"}\n// \\`\n`;',
      "a = 'x\\\n`';",
      'a = b++ / 2, c = "/`";',
    ],
    holders: [
      'const m = §;',
      'f(§, `\n`)\n  .g();',
      'm = `\n§\n`;',
      'm = `${§}\n`;',
      'm = "§";',
      '// §',
      '/*\n§\n*/',
      'function h() { return /* § */ 1; }',
      'function h() {\n  return §\n}',
      'each([\n  [§, `\n`],\n  [[[7]], 1],\n]);',
      `m = ["${'x'.repeat(70)}", §, 1];`,
    ],
  },
  python: {
    noise: [
      'a = "\'\'\'" # """',
      "a = '''\n\"\"\"\n# x\n'''",
      'a = r"\\"#" + r\'\\\\\'',
      'a = f"{b!r:#x}" f\'{c["k"]}\'',
      "a = re.compile(r'[\"\\']')",
      "a = 'x\\\n#'",
      'a = 1 + \\\n    2',
      "# it's \\",
      'def g():\n    """One \\""" two."""',
    ],
    holders: [
      'm = §',
      'm = § + \\\n    [] # x',
      'm = \\\n    §',
      'f(§, """\n""")',
      'def h():\n    """\n    >>> h()\n    §\n    """',
      "m = '''§'''",
      '# §',
      'if §:\n    pass',
      '@each([\n    (§, """\n"""),\n    ([[7]], 1),\n])\ndef h(): pass',
      `m = ["${'x'.repeat(70)}", §, 1]`,
    ],
    matrices: ['[[1,20], \\\n[30,4]]', '[[ \\\n1,20],\n[30,4]]', '[[1, \\\n20],\n[30,4]]'],
  },
};

/** For each text, its syntax tree as a string, or null where it does not parse. */
const TREES = {
  javascript: (texts) =>
    texts.map((text) => {
      const file = ts.createSourceFile('a.js', text, ts.ScriptTarget.Latest);
      const tree = (node) => {
        const children = [];
        ts.forEachChild(node, (child) => void children.push(tree(child)));
        return [node.kind, node === file ? '' : node.text, children];
      };
      return file.parseDiagnostics.length > 0 ? null : JSON.stringify(tree(file));
    }),
  python(texts, test) {
    const python = findProgram(['python3', 'python']);
    need(test, 'Python', python);
    const program = `import ast, json, sys
def tree(text):
    try: return ast.dump(ast.parse(text))
    except SyntaxError: return None
json.dump([tree(text) for text in json.load(sys.stdin)], sys.stdout)`;
    return JSON.parse(
      execFileSync(python, ['-c', program], { input: JSON.stringify(texts), maxBuffer: 1 << 26 }),
    );
  },
};

const EDITS = { Align: aligned, Insert: (text, place) => inserted(text, place, '[\n  [5]\n]') };

for (const [languageId, { noise, holders, matrices = [] }] of Object.entries(PROGRAMS)) {
  describe(`a real parser of ${languageId}`, () => {
    const around = fc.array(fc.constantFrom(...noise), { maxLength: 3 });
    const matrix = fc.constantFrom(M, M, '[[1,20],\n[30,4]]', '[\n[\n1,\n20\n],\n[30,4]]', ...matrices);
    const programs = fc
      .sample(fc.tuple(around, fc.constantFrom(...holders), matrix, around), { ...SEEDED, numRuns: 600 })
      .map(([above, holder, spelled, below]) =>
        [...above, holder.replace('§', spelled), ...below, ''].join('\n'),
      );
    const placeIn = (text) => ({ start: text.indexOf('30,4'), languageId });

    for (const [command, edit] of Object.entries(EDITS)) {
      it(`gives the same tree after ${command}`, function () {
        const trees = TREES[languageId](programs, this);
        const edits = programs
          .map((text, index) => ({ text, tree: trees[index] }))
          .filter(({ text, tree }) => tree !== null && readText(text, placeIn(text)).ok)
          .map((program) => ({ ...program, edited: edit(program.text, placeIn(program.text)) }));
        assert.equal(edits.find(({ edited }) => edited === 'unsure')?.text, undefined);
        const made = edits.filter(({ text, edited }) => edited.includes('\n') && edited !== text);
        if (command === 'Insert') assert.equal(made.length, edits.length);
        assert.ok(made.length > 200, `only ${made.length} were edited`);
        const after = TREES[languageId](
          made.map(({ edited }) => edited),
          this,
        );
        made.forEach(({ tree, edited }, index) => assert.equal(after[index], tree, edited));
      });
    }
  });
}
