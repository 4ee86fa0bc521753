import * as v from 'valibot';
import { lenient } from '../schemas';

// The part of the Debug Adapter Protocol that reading a grid needs.

const VALUE = {
  type: lenient(v.string()),
  /** 0 for a value with no children. */
  variablesReference: v.fallback(v.number(), 0),
  indexedVariables: lenient(v.number()),
  memoryReference: lenient(v.string()),
};
const VARIABLE = v.object({
  name: v.fallback(v.string(), ''),
  value: v.fallback(v.string(), ''),
  evaluateName: lenient(v.string()),
  presentationHint: lenient(
    v.object({ lazy: lenient(v.boolean()), attributes: lenient(v.array(v.string())) }),
  ),
  ...VALUE,
});
export type DebugVariable = v.InferOutput<typeof VARIABLE>;

const EVALUATED = v.object({ result: v.fallback(v.string(), ''), ...VALUE });
const VARIABLES = v.object({ variables: v.array(VARIABLE) });
const SCOPES = v.object({
  scopes: v.array(
    v.object({ name: v.string(), variablesReference: v.number(), expensive: lenient(v.boolean()) }),
  ),
});
const MEMORY = v.object({ data: v.string() });

/** A stretch of a list's items. */
export interface ItemPage {
  readonly start: number;
  readonly count: number;
}

/** The debugger answered with an error. */
export class AdapterError extends Error {}

/** Rejects with an AdapterError, or with anything else to end the whole reading, as when the program has moved on. */
export type Send = (command: string, parameters: object) => Promise<unknown>;

/** One stack frame of a paused program. A debugger that answers in a way of its own has a subclass, named by its dialect. */
export class Adapter {
  constructor(
    private readonly send: Send,
    private readonly frameId: number,
  ) {}

  async evaluate(expression: string, context = 'watch'): Promise<DebugVariable> {
    const { frameId } = this;
    const { result, ...rest } = await this.ask(EVALUATED, 'evaluate', { expression, frameId, context });
    return { name: expression, value: result, evaluateName: expression, ...rest };
  }

  /** Some adapters ignore the page, and give every child. */
  async children({ variablesReference }: DebugVariable, page?: ItemPage): Promise<DebugVariable[]> {
    if (variablesReference === 0) return [];
    return (await this.ask(VARIABLES, 'variables', { variablesReference, ...page })).variables;
  }

  /** A child with what its parent's listing left out, such as its size or the number in its box. */
  resolve(child: DebugVariable): Promise<DebugVariable> {
    return Promise.resolve(child);
  }

  /** Each is like a variable whose children are those of the scope. Registers and other costly ones are left out. */
  async scopes(): Promise<DebugVariable[]> {
    const { scopes } = await this.ask(SCOPES, 'scopes', { frameId: this.frameId });
    return scopes
      .filter(({ name, expensive }) => expensive !== true && !/^Registers/i.test(name))
      .map(({ name, variablesReference }) => ({ name, value: '', variablesReference }));
  }

  /** In base 64. lldb-dap 19 exits on this request, and gives no reference that would lead to it. */
  async memory(memoryReference: string, offset: number, count: number): Promise<string> {
    return (await this.ask(MEMORY, 'readMemory', { memoryReference, offset, count })).data;
  }

  private async ask<Schema extends v.GenericSchema>(
    schema: Schema,
    command: string,
    parameters: object,
  ): Promise<v.InferOutput<Schema>> {
    const reply = v.safeParse(schema, await this.send(command, parameters));
    if (!reply.success) throw new AdapterError(reply.issues[0].message);
    return reply.output;
  }
}

/** Undefined where the debugger answers with an error. */
export async function unlessRefused<Result>(request: Promise<Result>): Promise<Result | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof AdapterError) return undefined;
    throw error;
  }
}
