/** The part that one of two grids plays. */
export interface Role {
  /** Words of a name that give a matrix this role. */
  readonly words: readonly string[];
  label(): string;
}

export type Roles = readonly [Role, Role];

/** The words of a name in lower case: `myKey2` has `my`, `key` and `2`. */
export function wordsOf(name: string): string[] {
  const words = name.match(/\p{Lu}{1,64}(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+/gu) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** Which role a name gives, and the rest of the name, which its partner shares. */
export function roleOf(name: string | undefined, roles: Roles): { index: number; stem: string } | undefined {
  const words = wordsOf(name ?? '');
  const isWordOf = (role: Role, word: string): boolean => role.words.includes(word.replace(/s$/, ''));
  const named = roles.map((role) => words.some((word) => isWordOf(role, word)));
  if (named[0] === named[1]) return undefined;
  const index = named.indexOf(true);
  return { index, stem: words.filter((word) => !isWordOf(roles[index], word)).join(' ') };
}

export interface InRoles<Item> {
  readonly items: readonly Item[];
  /** False where size or order decided. */
  readonly byName: boolean;
}

/** Two matrices, given in the order of the text, in the order of their roles. Without names, the smaller is first. */
export function assignRoles<Item extends { readonly name?: string }>(
  items: readonly Item[],
  roles: Roles,
  sizeOf: (item: Item) => number = () => 0,
): InRoles<Item> {
  const [first, second] = items.map(({ name }) => roleOf(name, roles)?.index);
  const byName = first !== second;
  const inOrder = byName ? first === 0 || second === 1 : sizeOf(items[0]) <= sizeOf(items[1]);
  return { items: inOrder ? items : items.toReversed(), byName };
}
