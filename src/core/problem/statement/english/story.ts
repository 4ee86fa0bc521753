import type { Sentence } from '../page';
import type { StoryClaim } from '../phrase';

// Tells what a story promises about the input from what it asks, defines or explains.

const anyOf = (...sources: string[]): RegExp => new RegExp(String.raw`\b(?:${sources.join('|')})\b`, 'i');

export const GUARANTEE = anyOf(
  'guarantee[sd]|(?:may|can) (?:also |safely )?assume|assume that|(?:generated|designed) (?:so|such|in (?:a|such))',
  '(?:answer|solution|path|way) (?:will )?always exists?|there (?:is always|will always|always)',
);
/** `Return any of them`, `print the position of any`, `any valid path will be accepted`. */
export const SEVERAL = anyOf(
  '(?:return|print|output) (?:the (?:position|index|indices|coordinates|location) (?:of|to) )?any(?! order)',
  '(?:return|print|output) (?:(?:one|either) of them|one such|whichever|an arbitrary)|^(?:find|construct) any',
  'answer (?:need not be|is not (?:necessarily )?|may not be) ?unique|any of them will do|any order that|any valid order',
  '(?:may|can|might) be (?:multiple|several|more than one) (?:valid |correct )?(?:answers?|solutions?)',
  'any (?:[a-z]+ ){1,16}(?:is|are|will be) (?:accepted|acceptable|fine|considered correct)',
);
export const ANY_ORDER = anyOf(
  String.raw`(?:return|print|output|list them)(?:ed|s)?\b.{0,200}\b(?:any|arbitrary|wh(?:ich|at)ever) order`,
  "order (?:[a-z]+ ){0,9}(?:(?:does not|doesn't) matter|is (?:not important|irrelevant|unimportant))",
);
export const ANY_CASE = anyOf(
  String.raw`(?:print|output)(?:ed)?\b.{0,200}\b(?:(?:any|either|arbitrary) (?:letter )?(?:case|register)|case[- ]insensitive)|is case[- ]insensitive`,
);
/** A sentence with any of these is a constraint, wherever it stands. */
export const PROMISE = anyOf(
  ...[GUARANTEE, SEVERAL, ANY_ORDER, ANY_CASE].map(({ source }) => source),
  String.raw`(?:absolute|relative) error|(?:within|error|differs?)\D{0,80} (?:10\^?\(?-\d+|1e-\d+|0\.0+1)`,
);

/** Where a sentence starts to say what is given. */
const GIVEN =
  /^(?:.*\byou(?: are|'re| will be) (?:also |then |further )?given:?|given|(?:you have|there is|[io]n)(?= an? )) /i;
/** Where it turns to the task: at one of these words, or at a verb after a comma. */
const TASK = anyOf(
  '(?:return|find|determine|compute|calculate|check|write|(?:where )?your?|we|how|what|print|output)|(?<=, )there',
  '(?<=, )(?!(?:an?|the|and|or|where|which|that|each|every|both|all|of|with|in which|such|along|two|three) )[a-z]+(?<!ing|ed)(?=\\.$| (?!and |or |is |are |[-+*/] ))',
);
/** What starts a remark on the things that are given. */
const REMARK = /,? (?=where |such that |which |that |representing |indicating |denoting )|; /i;
/** Between the things that are given. A comma may also set off a name: `a matrix, grid, of integers`. */
const NEXT_THING = /,? (?:and|along with) (?=(?:an?|two|three|four) )|, (?=(?:an?|two|three|four) )/i;
/** What follows a thing and perhaps its size: `grid of size m x n consisting of …` says that `grid consists of …`. */
const PARTICIPLE =
  /\b(\w+(?: and \w+)?)( of (?:size|length) \w+(?: [x*] \w+)?)?(?<! is| are),? (?:(?:which|that) (?:is|are) (?=sorted))?(?:(sorted)(?= in)|(?:consisting(?: only)? of|containing(?: only)?|(?:which|that) contains(?: only|(?= distinct| unique))|(?:which|that) consists of|filled with|with(?= distinct| unique))(?! positive| non-negative))/;
/** What a given thing may be said to be. */
const QUALITY = anyOf(
  String.raw`(?<!not necessarily |not )(?:distinct|unique|sorted|symmetric|permutation|binary|valid|connected|acyclic|(?<!th )tree|palindrom\w+)`,
  'increasing|decreasing|ascending|descending|exactly|at least|at most|only|no two|no duplicates?',
  '(?:even|odd) (?:length|integers?|size)|(?:is|are) (?:both |always )?(?:even|odd)|(?:same|equal) (?:length|size)',
  String.raw`square (?:matrix|grid)|^an? (?:\S+ ){0,6}(?<side>\w+) ?[x*] ?\k<side>`,
);
/** What a sentence of its own may say of the input: `There is exactly one exit`, `Each row is sorted`. */
const FACT = anyOf(
  '(?:there (?:is|are|will be|exists?)|has|have|contains?|appears?|occurs?) (?:exactly|at least|at most|only one)',
  '^(?:exactly|at least|at most|only) (?:one|two)|^no (?:two|cell|row|column|value)|^there (?:is|are|will be) not?(?! limit| constraint| restriction)',
  '(?:is|are) (?:all |already |also |pairwise |strictly |an? )?(?:distinct|unique|sorted|symmetric|permutation)',
  String.raw`are all different|is (?:an? |of size )?(?<side>[a-z]) [x*] \k<side>|^the (?:\w+ ){1,3}(?:is|are) always (?!considered)\w+`,
  String.raw`is an? (?:square|binary) (?:matrix|grid)|in sorted order|is always possible|will (?:always|never|not) (?:be|have|contain)|^\S+ == \S+ for all`,
);
/** A word by which a sentence holds throughout, or nowhere. */
const SWEEPING = anyOf(
  'every|each|all|any|both|neither|none|no|not|cannot|never|only|always|completely|entirely|exactly|at least|at most',
);
/** How things lie, which with such a word describes the input: `can only be placed`, `never touch`. */
const ARRANGEMENT = anyOf(
  String.raw`(?:be|is|are) (?:(?!necessarily)\w+ ){0,2}(?:reached|connected|placed|located|separated|adjacent|the same|different)`,
  '(?:can|to) reach (?:any|every|all|each|other)|touch(?:es)?|overlaps?|intersects?|separates|apart|duplicates|(?:appear|occur)s? (?:once|twice)',
  '(?:has|have) (?:the same|equal|distinct|an? (?:unique|distinct))|(?<=, (?:and|but) )no|(?:in|de)creases?(?= along| from (?:left|top))',
);
/** What describes it even without one: `is reachable`, `is a straight line`, `holds a single`. */
const SHAPE = anyOf(
  String.raw`(?:is|are) (?:(?:all|both|an?|\w+ly) )?(?:reachable|surrounded|enclosed|bordered|rectangular(?=[.,]| in)|rectangles|straight|disjoint|(?:square|even|odd)(?=\.)|in \S+ order)|pairwise`,
  String.raw`(?:has|holds|contains|forms?) (?:a single(?! integer| digit| number| character| letter)|no|one \w+ and one)`,
);
/** From here on, a sentence picks things out or allows them: `cells that are adjacent`, `stars may overlap`. */
const NO_CLAIM = /^(?:such|thus|for) | (?:that|which) | (?:can|may) (?!only|never|reach|be reached)/i;
/** What a fixed place holds: `The top-left cell is empty`, `The border of the maze is all walls`. */
const FIXED_PLACE = new RegExp(
  String.raw`^(?:the|all|both|every|each) (?:[\w-]+ ){0,4}(?:corners?|borders?|boundary|diagonal|start(?:ing)?|(?:top|upper|bottom|lower)[- ](?:left|right)|outer(?:most)?|entrance|exit|destination|(?:first|last) (?:row|column))\b[^,]{0,60}` +
    String.raw` (?:is|are|has|have|contains?|holds?|consists? of) (?:(?:always|all|both|only|never|not|an?) )*(?:empty|free|open|wall|blocked|obstacle|land|water|zero|passable|[\d'"])`,
  'i',
);
/** A promise wherever it stands in a sentence: `There is a tree with n nodes`, `…, which is always empty`. */
const STRUCTURE = anyOf(
  String.raw`^there (?:is|exists?) (?:.*(?:trees? (?:with|of|rooted)|(?<!necessarily )connected (?:\w+ )?graph|acyclic)|a (?:path|way|route) (?:from|between))`,
  '(?<=, )which (?:is|are) (?:always|never)',
);
/** A word of a definition, or of the task and whoever does it. */
const TASK_WORD = anyOf(
  'if|when(?:ever)?|whether|unless|until|(?<!appears? |occurs? |exactly )once|after|must|should|need|want|return|find|call(?:ed)?|said|define[sd]?|considered',
  String.raw`mean(?:s|ing)|^an? (?:\S+ ){1,3}(?:is|of)|you(?! can reach)|your|operations?|moves?|steps?|conditions?|rules?|criteria|such that|valid|example|e\.g`,
);
/** The same, or a word of what is allowed. What follows it is no fact. */
const RULE = anyOf(TASK_WORD.source, 'can|cannot|may|^an?|you');
/** What introduces a list of promises. */
const PROPERTIES =
  /\b(?:(?:following|these) (?:\w+ )?(?:properties|assumptions)|(?:guaranteed|assume)(?: that| the following)?):$/i;
/** A remark that starts so stands apart from any list above it. */
const ASIDE = /^(?:note that|note:|also,) /i;

function isFact(text: string): boolean {
  const found = FACT.exec(text);
  if (found && !RULE.test(text.slice(0, found.index)) && !/\b(?:if|when|unless)\b/i.test(text)) return true;
  const [main] = text.split(NO_CLAIM, 1);
  const isLaidOut =
    (SWEEPING.test(main) && ARRANGEMENT.test(main)) || SHAPE.test(main) || FIXED_PLACE.test(main);
  return isLaidOut && !TASK_WORD.test(text);
}

/** `Given a sorted list a and a number k, return …` makes two claims, and the first is a promise. */
export function claimsIn({ text: sentence, lead = '' }: Sentence): StoryClaim[] {
  const text = sentence.replace(ASIDE, '');
  const leadsToTask = GIVEN.test(`${lead} `)
    ? /\b(?:return|find|if|should|must)\b/i.test(lead)
    : RULE.test(lead);
  if (PROPERTIES.test(lead) && (!leadsToTask || GUARANTEE.test(lead))) return [{ text, isPromise: true }];
  if (leadsToTask && text === sentence) return [];
  if (STRUCTURE.test(text)) return [{ text, isPromise: true }];
  const opening = lead.endsWith('given:') && /^an? /i.test(text) ? '' : GIVEN.exec(text)?.[0];
  if (opening === undefined) return isFact(text) ? [{ text, isPromise: true }] : [];

  const [things, ...remarks] = text
    .slice(opening.length)
    .split(TASK, 1)[0]
    .replace(/(?:[,;]? and|[,;])? $/, '')
    .replace(PARTICIPLE, (_, name: string, size: string | undefined, sorted?: string) => {
      return `${name}${size ?? ''}; ${name} ${sorted ? 'is sorted' : 'consists of'}`;
    })
    .split(REMARK);
  const parts = [
    ...things.split(NEXT_THING),
    ...remarks.map((part) => part.replace(/^(?:where|such that) /, '')),
  ];
  const isGiven = !/^(?:there|[io]n) /i.test(opening);
  return (
    parts
      // `where grid[i][j] = 1` starts to explain a value.
      .filter((part) => !/^[^<=]*=/.test(part) || QUALITY.test(part))
      .map((part) => ({ text: part, isPromise: isGiven ? QUALITY.test(part) : isFact(part) }))
  );
}
