// The judges' ways of writing mathematics, turned into the one that a Problem uses.

/** What copying has done to a page's formulas. */
export interface CopyDamage {
  /** 10⁵ has become `105`. */
  readonly lostPowers: boolean;
  /** Each formula stands twice: `1≤n≤501≤n≤50`. */
  readonly isDoubled: boolean;
}

type Rewrite = readonly [pattern: RegExp, replacement: string];

const TEX: readonly Rewrite[] = [
  [/\${1,3}(?!['"]\W|['"]$)|\\[()]|\\(?:left|right|displaystyle)\b/g, ''],
  [/\\(?:text\w*|math\w+|operatorname|rm) ?\{([^{}]*)\}/g, '$1'],
  [/\{,\}|(?<=\d)\\[, ](?=\d{3})/g, ','],
  [/\\[,;! ]|\\quad/g, ' '],
  [/\\le(?:qq?|qslant)?(?![a-z])|[≤≦⩽]/g, '<='],
  [/\\ge(?:qq?|qslant)?(?![a-z])|[≥≧⩾]/g, '>='],
  [/\\neq?(?![a-z])|≠/g, '!='],
  [/\\in(?![a-z])/g, '∈'],
  [/\\lbrace/g, '{'],
  [/\\rbrace/g, '}'],
  [/\\lt(?![a-z])/g, '<'],
  [/\\gt(?![a-z])/g, '>'],
  [/\\[lc]?dots|[…⋯]/g, '...'],
  [/\\(?:times|cdot)|[×⋅·∗]|(?<=\d )x(?= 10)/g, '*'],
  [/\\(?=min|max|[#{}%_])/g, ''],
  [/(?<=[\w)] )(?:\\b)?mod(?= \d)/g, '%'],
  [/[−–]/g, '-'],
  [/[‘’]/g, "'"],
  [/[“”«»]/g, '"'],
  [/\^\{ ?(-?\w+) ?\}/g, '^$1'],
  [/\^\{([^{}]*)\}/g, '^($1)'],
  [/_\{([^{}+-]*[-+][^{}]*)\}/g, '_($1)'],
];

/** `105` is 10⁵, `1018` is 10¹⁸ and `231` is 2³¹. `100`, `101` and `1000` are themselves, and so is `216`, but for `< 216` and `216 - 1`. */
const LOST_POWER =
  /(?<![\w'"^]|\d[.,])(?:(10)([2-9]|1[0-8])|(2)(3[12]|63|(?<=< 2)(?:16|20|30)|[1-6]\d(?= ?- ?1\b)))(?![\d'"^]|[.,]\d)/g;
/** `1,000`, `200,000` or the bound in `n <= 200 000`, but not the list `[1,100]`. */
const GROUPED_NUMBER =
  /(?<![\w.[]|\d,)[1-9]\d{0,2}(?:,\d{3})+(?![\d\]])|(?<=[<=] ?)[1-9]\d{0,2}(?: 000)+(?!\d)/g;
/** A run of signs and names that is followed by itself. */
const TWICE = /(?<![\p{L}\d])([^\s(]\S{0,80})\1{1,2}(?![a-z\d])/gu;
const RELATION_TWICE = /([^\s(≤]{1,20}≤\S{1,60})\1|≤\S{1,60} ?\\le/;

/** A relation may be copied as it is drawn and then as its TeX: `k<=105k <= 10^5` gives `k <= 10^5`. */
function withoutDrawnCopies(text: string): string {
  // Each sign, with the spaces and marks of TeX before it.
  const signs: string[] = text.match(/[ ^_]{0,9}[^ ^_]/g) ?? [];
  const drawn = signs.map((sign) => sign.at(-1)).join('');
  for (const found of drawn.matchAll(/([^<]{1,20}<.{1,80}?)\1{1,2}/g)) {
    const { length } = found[1];
    signs.fill('', found.index + 2 * length, found.index + found[0].length);
    signs[found.index + length] = signs[found.index];
    signs.fill('', found.index, found.index + length);
  }
  return signs.join('');
}

export function damageOf(lines: readonly string[], keepsPowers: boolean): CopyDamage {
  const limits = lines.filter((line) => /[<≤]|\\le/.test(line)).map((line) => line.slice(0, 1000));
  return {
    lostPowers: !keepsPowers && !limits.some((line) => /\d\^|\\le/.test(line)),
    isDoubled: limits.some((line) => RELATION_TWICE.test(line)),
  };
}

/**
 * `$1 \le A_{i,j} \le 2 \cdot 10^{5}$` gives `1 <= A_i_j <= 2 * 10^5`, and `1 ≤ N ≤ 1,000` gives `1 <= N <= 1000`.
 * A subscript becomes part of its name, since `A_1` is not `A[1]`.
 */
export function inNotation(written: string, { lostPowers, isDoubled }: CopyDamage): string {
  const single = isDoubled ? written.replace(TWICE, '$1') : written;
  const plain = single
    .replace(/[⁻⁰¹²³⁴-⁹ⁿ]+/g, '^{$&}')
    .replace(/[₀-₉ᵢⱼ]+/g, '_{$&}')
    .replace(/[^ㄱ-ㆎ]+/g, (run) => run.normalize('NFKC'));
  const text = TEX.reduce((all, [pattern, replacement]) => all.replace(pattern, replacement), plain)
    .replace(/_\{([^{}]*)\}/g, (_, inside: string) => `_${inside.trim().replace(/[, ]+/g, '_')}`)
    .replace(/ {2,}/g, ' ')
    .trim();
  const once = isDoubled ? withoutDrawnCopies(text) : text;
  const restored = lostPowers ? once.replace(LOST_POWER, '$1$3^$2$4') : once;
  return restored.replace(GROUPED_NUMBER, (number) => number.replace(/[, ]/g, ''));
}
