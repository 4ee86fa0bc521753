import assert from 'node:assert/strict';
import fc from 'fast-check';
import ts from 'typescript';
import { toggledSpelling } from '../../src/core/write/toggle';
import { aligned, inserted } from '../support/editing';
import { SEEDED } from '../support/plain';
import { marked, readText } from '../support/reading';

const M = '[[1,0],[0,1]]';
const at = (languageId, markedText) => Object.values(marked(markedText.replace('‸M', `‸${M}`), languageId));
const COMMENT = /\n *(?:#|\/\/) 42/;

/** `expected` shows where the comment goes. With no comment in it, Insert Result must decline. */
function assertInserts(languageId, expected) {
  assert.equal(
    inserted(...at(languageId, expected.replace(COMMENT, '')), '42'),
    COMMENT.test(expected) ? expected.replace('‸M', M) : 'unsure',
  );
}

describe('a matrix in text is not aligned, and its result goes outside the text', () => {
  for (const [languageId, expected] of [
    ['csharp', 'var a = @"say ""hi""\n‸M\n";\n// 42'],
    ['csharp', 'var a = $@"{b["k"]} {{ ""\n‸M\n";\n// 42'],
    ['csharp', 'var a = """"\n"""\n‸M\n"""";\n// 42'],
    ['fsharp', 'let a = @"\\"\nlet b = "\n‸M\n"\n// 42'],
    ['yaml', 'Script: !Sub |\n  run\n  ‸M\n  done\n# 42\nb: 1'],
    ['yaml', 'a: &x |\n  ‸M\n# 42\n'],
    ['yaml', 'a: |+\n  ‸M\n\n\n# 42\nb: 1'],
    ['yaml', 'a: |\n  ‸M\n    \n# 42\n'],
    ['yaml', 'a: |\n  ‸M'],
    ['yaml', 'a: |-\n  ‸M\n# 42'],
    ['yaml', 'a: |2\n    x\n  ‸M\n  y\n# 42\n'],
    ['yaml', '- a: > # folded\n    ‸M\n    # text\n# 42\n  b: 1'],
    ['yaml', 'a:\n  |\n  ‸M\nb: 1'],
    ['yaml', '--- |\n‸M\nx\n'],
    ['yaml', 'a: "foo\n  ‸M\n  bar"\n# 42'],
    ['yaml', "a: 'it''s\n  ‸M\n  bar'\n# 42"],
    ['yaml', 'desc: for the grid ‸M we\n  get two\n# 42\nb: 1'],
    ['yaml', 'a:\n  - b: see,\n      ‸M\n\n      and more\n  # 42\n    c: 1'],
    ['yaml', 'a: see ‸M\r\n  more\n# 42\r\nb: 1'],
    ['javascriptreact', 'export default <pre>\n‸M\n</pre>\n// 42'],
    ['javascriptreact', 'a = <p>{b} // ‸M\n</p>;\n// 42'],
    ['php', '<p>‸M</p>\n<p>\n<?php\n// 42\nf();'],
    ['php', '‸M\n<?= $a ?>\n'],
    ['php', '<p>‸M</p>\n'],
    ['php', '<?php // note ?>\n‸M\n'],
    ['elixir', 'a = ~s(‸M)\n# 42'],
    ['elixir', 'a = ~S|(\n‸M\n|\n# 42'],
    ['elixir', 'a = ~s"""\n"\n‸M\n"""\n# 42'],
    ['elixir', 'a = "\n‸M\n"\n# 42'],
    ['coffeescript', 'a = "\n‸M\n"\n# 42'],
    ['ruby', 'a = %q(\\)\n‸M\n)\n# 42'],
    ['perl', '$a = q!\n‸M\n!;\n# 42'],
    ['perl', 's{a} {\n‸M\n};\n# 42'],
  ]) {
    it(`${languageId}: ${JSON.stringify(expected)}`, () => {
      assert.equal(aligned(...at(languageId, expected.replace(COMMENT, ''))), 'in-string');
      assertInserts(languageId, expected);
    });
  }

  it('nor in an attribute that runs over lines', () =>
    assert.equal(aligned(...at('html', '<p title="\n‸M\n">')), 'in-string'));

  it('nor in a YAML key', () => assert.equal(aligned(...at('yaml', '‸M: 1')), 'space-matters'));

  it('nor where a stray quote above has turned the strings inside out', () => {
    for (const gap of ['\n', '; '])
      assert.equal(aligned(...at('r', `a <- b %"% c${gap}d = "\n‸M\n"`)), 'unsure');
  });
});

describe('a matrix in code is aligned, and gets its result', () => {
  function assertAligns(languageId, markedText) {
    const [before, after] = markedText.split('‸M');
    const indent = ' '.repeat(before.length - before.lastIndexOf('\n'));
    assert.equal(aligned(...at(languageId, markedText)), `${before}[[1, 0],\n${indent}[0, 1]]${after}`);
  }

  const STATEMENTS = {
    typescriptreact: 'const b = ‸M;\n// 42',
    perl: 'my $b = ‸M;\n# 42',
    ruby: 'b = ‸M\n# 42',
    elixir: 'b = ‸M\n# 42',
    yaml: 'b: ‸M\n# 42',
  };
  for (const [languageId, other] of [
    ['typescriptreact', "const A = () => <p>{name}'s turn</p>;"],
    ['typescriptreact', 'const A = <p>Accepts image/* only :) `</p>;'],
    ['typescriptreact', 'const id = <T,>(x: T) => x;'],
    ['typescriptreact', 'const id = <T extends object>(x: T) => x;'],
    ['typescriptreact', 'type F = <T>(x: T) => T;'],
    ['typescriptreact', 'const a = <List<() => T> b="\\" /* > */ />;'],
    ['perl', 's/"//g;'],
    ['perl', "tr{'}{_}; print $h{s}, $y / 2, -s $f;"],
    ['perl', 'split /"/, $";'],
    ['perl', "=head1 The '90s\n\n=cut"],
    ['ruby', "=begin\nthe '90s\n=end"],
    ['ruby', 'a = [?", $\', c ? "x" : q(1)]'],
    ['elixir', 'a = [?", ~r/"/]'],
    ['yaml', 'a: the \'90s, 5" [wide'],
    ['yaml', 'a: {b: "}", c: it\'s}'],
  ]) {
    it(`${languageId}: above and below ${JSON.stringify(other)}`, () => {
      const statement = STATEMENTS[languageId];
      for (const lines of [
        [other, statement],
        [statement, other],
        [other, statement, other],
      ]) {
        const expected = `${lines.join('\n')}\n`;
        assertAligns(languageId, expected.replace(COMMENT, ''));
        assertInserts(languageId, expected);
      }
    });
  }

  for (const [languageId, expected] of [
    ['javascriptreact', 'export default <div>\n<Board cells={‸M} />\n</div>\n// 42\nf();'],
    ['javascript', 'a = <p>{b.map((c) => {\n  return <B c={‸M} />;\n})}{d}\n</p>;\n// 42\nf();'],
    ['php', '<p>it\'s "</p>\n<?php\n$a = ‸M;\n// 42\n'],
    ['php', '$a = ‸M;\n// 42'],
    ['yaml', 'a: &x !!seq ‸M\n# 42\nb: 1'],
    ['yaml', '- a: x\n  b:\n    ‸M\n    # 42\n'],
    ['r', 'a <- "x"\nb <- ‸M\n# 42\nc %"% d'],
  ]) {
    it(`${languageId}: ${JSON.stringify(expected)}`, () => {
      assertAligns(languageId, expected.replace(COMMENT, ''));
      assertInserts(languageId, expected);
    });
  }

  for (const text of ["{{ n }}'s turn", "The '90s", '5" wide']) {
    it(`vue: below ${text}`, () =>
      assertAligns(
        'vue',
        `<template><p>${text}</p></template>\n<script>\nb = ‸M;\nc = ['x', "y"];\n</script>`,
      ));
  }
});

describe("TypeScript's parser", () => {
  const noise = fc.array(
    fc.constantFrom(
      "a = <p>{b}'s // `</p>;",
      'a = <>image/* {/* } */}"</>;',
      'a = <T,>(x: T) => x < b;',
      'a = of<T>(b) > c;',
      'a = <b>(c)</b>;',
      'a = `${<i>`</i>}`;',
      'a = <A b=<c /> d="\n>" {...e} />;',
    ),
    { maxLength: 3 },
  );
  const holder = fc.constantFrom(
    'm = §;',
    'm = <p>\n§\n</p>;',
    'm = <p a="§">\n</p>;',
    'export default <p>\n<B c={§} />\n</p>',
    'm = a ? <i /> : <p>{b && <B c={{ d: § }}>\n</B>}\n</p>;',
  );
  function treeOf(text) {
    const file = ts.createSourceFile('a.tsx', text, ts.ScriptTarget.Latest);
    assert.equal(file.parseDiagnostics.length, 0, text);
    const tree = (node) => {
      const children = [];
      ts.forEachChild(node, (child) => void children.push(tree(child)));
      return [node.kind, node === file ? '' : node.text, children];
    };
    return tree(file);
  }

  it('gives the same tree after either edit among tags', () =>
    fc.assert(
      fc.property(noise, holder, noise, (above, held, below) => {
        const [text, place] = at('typescriptreact', [...above, held.replace('§', '‸M'), ...below].join('\n'));
        const [withResult, inRows] = [inserted(text, place, '42'), aligned(text, place)];
        assert.match(withResult, /^ *\/\/ (?:Sum: )?42$/m);
        assert.deepEqual(treeOf(withResult), treeOf(text));
        if (/[\n"]§/.test(held)) return assert.equal(inRows, 'in-string');
        assert.match(inRows, /\[1, 0\],\n +\[0, 1\]/);
        assert.deepEqual(treeOf(inRows), treeOf(text));
      }),
      { ...SEEDED, numRuns: 200 },
    ));
});

describe('inserting again', () => {
  const [HEAD, TAIL] = [`f(\n${M},\n`, '\n[[5]])'];
  const again = (text, result) => inserted(text, { start: text.indexOf(M), languageId: 'python' }, result);

  for (const [before, result, after] of [
    ['# Sum: 3\n#   checked by hand', '4', '# Sum: 4\n#   checked by hand'],
    ['# Sum: 3\n#   1 + 2', '4', '# Sum: 4\n#   1 + 2'],
    ['# Sum: True', 'False', '# Sum: False'],
    ['# Sum: [[1, 2]]', '[[3, 4]]', '# Sum: [[3, 4]]'],
    ['# Sum:\n#   [\n#     [6]\n#   ]\n#   [7]', '4', '# Sum: 4\n#   [7]'],
    ['# Sum:\n#   1*\n#   11\n#   ok', '*1\n11', '# Sum:\n#   *1\n#   11\n#   ok'],
    ['# Sum: 3, by hand', '4', '# Sum: 4\n# Sum: 3, by hand'],
    ['# Sum:\n#   see above', '4', '# Sum: 4\n# Sum:\n#   see above'],
    ['# Sum:\n#   [\n#     [6] odd\n#   ]', '4', '# Sum: 4\n# Sum:\n#   [\n#     [6] odd\n#   ]'],
  ]) {
    it(`replaces only an answer in ${JSON.stringify(before)}`, () => {
      assert.equal(again(HEAD + before + TAIL, result), HEAD + after + TAIL);
      assert.equal(again(HEAD + after + TAIL, result), 'present');
    });
  }

  it('puts the current answer first, though an older one is the same', () =>
    assert.equal(again(`a = ${M}\n# 2\n# 1`, '1'), `a = ${M}\n# Sum: 1\n# 2\n# 1`));

  it('says which of two results is which', () => {
    const place = { start: 6, languageId: 'python' };
    const others = [
      { title: 'Count', result: '[\n  [0, 2],\n]' },
      { title: 'Regions', result: '2' },
    ];
    const both = `a = ${M}\n# Count:\n#   [\n#     [0, 2],\n#   ]\n# Sum: 1\n# mine`;
    assert.equal(inserted(`a = ${M}\n# [\n#   [0, 2],\n# ]\n# mine`, place, '1', others), both);
    assert.equal(inserted(both, place, '1', others), 'present');
    assert.equal(inserted(both, place, '7', others), both.replace('Sum: 1', 'Sum: 7'));
    assert.equal(inserted(`a = ${M}\n# 2`, place, '1', others), `a = ${M}\n# Regions: 2\n# Sum: 1`);
    const twins = [
      { title: 'Count', result: '2' },
      { title: 'Regions', result: '2', wasInserted: true },
    ];
    assert.equal(inserted(`a = ${M}\n# 2`, place, '2', twins), `a = ${M}\n# Regions: 2\n# Sum: 2`);
    assert.equal(inserted(`a = ${M}\n# mine`, place, '1', others), `a = ${M}\n# 1\n# mine`);
  });

  it('tells apart the matrices of one element', () => {
    const element = 'a = <p>\n<A b={[[1]]} />\n<A b={[[2]]} />\n<A b={[[3]]} /></p>;';
    let text = element;
    for (const cell of '312')
      text = inserted(text, { start: text.indexOf(`${cell}]]`), languageId: 'javascript' }, `${cell}0`);
    assert.equal(text, `${element}\n// Sum (matrix 1): 10\n// Sum (matrix 2): 20\n// Sum (matrix 3): 30`);
  });
});

describe('a line on which a heredoc opens gets no line break', () => {
  for (const [languageId, text] of [
    ['ruby', 'p(<<~T, ‸M)\n  text\nT\n'],
    ['ruby', 'p(‸M, <<-T)\n  text\n  T\n'],
    ['crystal', 'p(<<-T, ‸M)\n  text\n  T\n'],
    ['perl', 'f(<< "END", ‸M);\ntext\nEND\n'],
    ['shellscript', 'f <<T ‸M\ntext\nT\n'],
    ['raku', 'f(q:to/END/, ‸M);\ntext\nEND\n'],
    ['markdown', '```ruby\np(<<~T, ‸M)\n  text\nT\n```\n'],
  ])
    it(`${languageId}: ${JSON.stringify(text)}`, () => {
      assert.equal(aligned(...at(languageId, text)), 'space-matters');
      const edited = inserted(...at(languageId, text), '42');
      assert.ok(!edited.includes('42') || edited.startsWith(text.replace('‸M', M).trimEnd()), edited);
    });

  it('ruby: a heredoc whose name has a space', () =>
    assert.equal(aligned(...at('ruby', "p(<<~'A B', ‸M)\n  text\nA B\n")), 'unsure'));

  it('is no reason not to align a shift', () => {
    assert.equal(aligned(...at('cpp', 'cout<<f(‸M);')), 'cout<<f([[1, 0],\n         [0, 1]]);');
    assert.equal(aligned(...at('ruby', 'a << ‸M')), 'a << [[1, 0],\n      [0, 1]]');
  });
});

describe('toggling a zero or a one writes the other', () => {
  for (const [cell, spelling, on] of [
    ['-0', '1'],
    ['−0', '1'],
    ['-0.0', '1.0'],
    ['+1', '0'],
    ['0_0', '1'],
    ["0'0", '1'],
    ['0_u8', '1_u8'],
    ['0b0000_0000', '0b0000_0001'],
    ['np.float64(-0.0)', 'np.float64(1.0)'],
    ['np.int64(4)', 'np.int64(0)', '4'],
  ]) {
    it(cell, () =>
      assert.equal(toggledSpelling(readText(`[[${cell},${cell}]]`, { start: 0 }), 0, on), spelling),
    );
  }
});
