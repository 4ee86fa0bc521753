import { fieldOf, is, type SyntaxNode, type SyntaxTree } from '../../../syntax/tree';
import { Unrecordable, type Declaration } from '../../events';
import { RecorderCalls } from './calls';
import { readClassFile } from './classFile';
import { MethodCode } from './code';
import { MethodHooks, type JavaFile } from './method';
import { JavaLayout } from './statements';
import { Rewrite } from '../rewrite';

/** A class file counts its lines and its constants in two bytes. */
const MOST_COUNT = 0xffff;
const OWN_OUTPUT = /^(?:java\.io\.)?FileDescriptor\.out$/;

/** The fields that are only ever named as `this.dp`. Any other is called by its bare name. */
function qualifiedFields({ tree, variables }: Rewrite): Set<string> {
  const isMember = ({ field }: SyntaxNode): boolean => field === 'field';
  const names = [...variables].filter(([{ parent }]) => parent?.parent?.type !== 'field_declaration');
  const bare = names.filter(([name, { scope }]) => !isMember(name) && scope.type === 'class_body');
  const bareNames = new Set(bare.map(([{ text }]) => text));
  const qualified = tree.nodes.filter(
    (node) => isMember(node) && fieldOf(node.parent, 'object')?.type === 'this',
  );
  return new Set(qualified.map(({ text }) => text).filter((name) => !bareNames.has(name)));
}

/**
 * Java is rewritten after it is compiled. A class file says which variables have a value and which method a call means,
 * and a call that is added to it changes no overload, no conversion and no message of a NullPointerException.
 */
export class JavaRewrite implements JavaFile {
  readonly rewrite: Rewrite;
  readonly layout: JavaLayout;
  private readonly qualified: ReadonlySet<string>;
  private readonly sites = new Map<string, number>();
  private loopCount = 0;

  constructor(tree: SyntaxTree) {
    this.rewrite = new Rewrite(tree);
    this.layout = new JavaLayout(this.rewrite);
    this.qualified = qualifiedFields(this.rewrite);
    const stream = tree.nodes.find((node) => is(node, 'member') && OWN_OUTPUT.test(node.text));
    if (stream) throw this.refusal(stream.text, stream.start);
    if (this.layout.lineCount > MOST_COUNT) throw this.refusal('Solution.java', 0);
  }

  /** Complete once every class has been rewritten. */
  get declarations(): readonly Declaration[] {
    return this.rewrite.finish().declarations;
  }

  field(name: string): number {
    return this.rewrite.variable(this.qualified.has(name) ? `this.${name}` : name);
  }

  newLoop(): number {
    return this.loopCount++;
  }

  /** A class that javac has made of `layout.source` with `-g`, with calls of the recorder and the person's own lines. */
  rewriteClass(bytes: Uint8Array): Uint8Array {
    const file = readClassFile(Array.from(bytes));
    const lineOf = (line: number): number => this.rewrite.lineOf(this.layout.startOf(line));
    for (const method of file.methods) {
      const attribute = method.attributes.get('Code');
      if (!attribute) continue;
      const code = new MethodCode(attribute, file.pool);
      const calls = new RecorderCalls(this.rewrite, this.sites, file, method, code);
      const hooks = new MethodHooks(this, file.pool, method, code, calls);
      const rewritten = code.toBytes(hooks.prologue(), hooks.surrounds(), calls.slots, lineOf);
      if (!rewritten || file.pool.size > MOST_COUNT)
        throw this.refusal(`${method.name}(…)`, this.layout.startOf(code.instructions[0].line));
      method.attributes.set('Code', rewritten);
    }
    return Uint8Array.from(file.toBytes());
  }

  private refusal(text: string, start: number): Unrecordable {
    return new Unrecordable({ cause: 'construct', line: this.rewrite.lineOf(start), text });
  }
}
