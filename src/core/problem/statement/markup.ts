import { decodeHTMLStrict } from 'entities/decode';

// A statement as plain lines, whether it was copied from a page, saved as HTML or Markdown, or kept in a comment.

/** What each tag becomes as it opens and as it closes. Other names are no tags, as in `a<x and y>b`. */
const TAGS = new Map(
  (
    [
      ['p div pre ul ol table h1 h2 h3 h4 h5 h6 hr br section blockquote details summary', '\n', '\n'],
      ['li tr', '\n', ''],
      ['td th', '', '\t'],
      ['sup', '^{', '}'],
      ['sub', '_{', '}'],
      [
        'a b i u em strong code tt var span font small img meta style thead tbody center mjx-container',
        '',
        '',
      ],
    ] as const
  ).flatMap(([names, ...texts]) => names.split(' ').map((name) => [name, texts] as const)),
);
/** `<p class="x">`, `</p>` or a comment. */
const TAG = new RegExp(`(</?(?:${[...TAGS.keys()].join('|')})(?: [^<>=]*=[^<>]*| ?/?)>|<!--[^<>]*>)`, 'i');
/** After these, a line break in the source is only a space. */
const FLOWING = ['p', 'ul', 'ol', 'li', 'tr'];
export const COMMENT_MARK = /^[ \t]*(?:#+|\/\/+|\/\*+|\*+\/?|--)[ \t]?/;
/** A line that only opens or closes a comment. */
const COMMENT_EDGE = /^\s*(?:\/\*\*?|\*\/|"""|''')$/;
/** KaTeX puts a subscript or a superscript on a line of its own, and a zero-width space after a subscript. */
const STACKED_SUBSCRIPT = / \n(\S{1,20})\n\u200b\n ?/g;
const STACKED_SUPERSCRIPT = /(?<=[\p{L}\d]) \n(\S{1,3})\n (?=\W)/gu;
/** MathJax writes `𝑛` for `n`. */
const MATH_LETTER = /[\u{1d400}-\u{1d7ff}ℎ]/gu;

export const isHtml = (text: string): boolean => /<\/(?:p|pre|li|code|strong|sup|sub|td)>/i.test(text);

/** MathJax draws a formula twice before it gives its TeX, and BaekjoonHub saves all three. */
const withoutDrawings = (html: string): string =>
  html
    .split('<mjx-math')
    .map((part, at) =>
      at === 0 ? part : part.slice(part.indexOf('</mjx-assistive-mml>')).replace(/^<[^>]*>/, ''),
    )
    .join('');

function withoutTags(html: string): string {
  let isFlowing = false;
  let isHidden = false;
  const parts = withoutDrawings(html)
    .split(TAG)
    .map((part, index) => {
      if (index % 2 === 0 && isHidden) return '';
      if (index % 2 === 0) return isFlowing ? part.replace(/\s+/g, ' ') : part;
      const [, slash, name = ''] = /^<(\/?)(\w+)/.exec(part.toLowerCase()) ?? [];
      isHidden = slash + name === 'style';
      const text = TAGS.get(name)?.[Number(slash === '/')] ?? '';
      if (text === '\n' && name !== 'br') isFlowing = FLOWING.includes(slash + name);
      return text;
    });
  return parts.join('');
}

/** `<li>1 &lt;= n &lt;= 10<sup>5</sup></li>` gives `1 <= n <= 10^{5}`. Markdown stays, since a sample may hold `#` and `*`. */
export function plainLines(text: string): string[] {
  const unix = text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/[\p{Zs}\v\f]/gu, ' ');
  const lines = decodeHTMLStrict(isHtml(unix) ? withoutTags(unix) : unix)
    .replace(STACKED_SUBSCRIPT, '_{$1}')
    .replace(STACKED_SUPERSCRIPT, '^{$1}')
    .replace(/\p{Cf}/gu, '')
    .replace(MATH_LETTER, (letter) => letter.normalize('NFKC'))
    .replace(/\p{Zs}/gu, ' ')
    .replace(/(, ?)\}(?=\w+_\{)/g, '}$1')
    .replace(/[_^]\{( ?)\}|\^\{(st|nd|rd|th)\}/g, '$1$2')
    .split('\n')
    .map((line) => line.trimEnd());
  const isComment = lines.every((line) => line === '' || COMMENT_MARK.test(line));
  return lines
    .filter((line) => !COMMENT_EDGE.test(line))
    .map((line) => (isComment ? line.replace(COMMENT_MARK, '') : line));
}

/** A quoted symbol, which stays, or else bold type, a code span or an escape: `'*'`, `**`, `` ` ``, `\[`. */
const INLINE_MARK = /('[^' ]{1,3}'|"[^" ]{1,3}")|\*\*(?! ?\d+ ?[-<)])|`|\\(?=[[\]_*<>.=-])/g;
/** What starts a heading, a quotation or an item of a list. */
const BLOCK_MARK = /^(?:#{1,6} (?!: )|> |[-*+•] (?! ?[-+*:])|\d\. )/;

/** A line of prose without Markdown: ``- `k` is **odd**`` gives `k is odd`. */
export function withoutMarkdown(line: string): string {
  return line.replace(/\s+/g, ' ').trim().replace(BLOCK_MARK, '').replace(INLINE_MARK, '$1').trim();
}
