declare global {
  /** Set by the build. It is false in the package, which so drops every statement that it guards, and this file. */
  const PROBED: boolean;
}

/** What tests and the benchmark can see of the extension's work. */
export const probe = {
  reads: 0,
  solves: 0,
  debugRequests: 0,
  /** The most characters fetched from a document at once. */
  largestWindow: 0,
  /** Milliseconds spent inside the provider on the latest hover. */
  hoverTime: 0,
  /** The list that is open, once the workbench has put one of its items in focus. */
  list: undefined as { items: readonly unknown[]; active: unknown } | undefined,
  /** Takes a message as if the panel's page had sent it. */
  tellPanel: undefined as ((message: unknown) => unknown) | undefined,
  /** The message that last gave the page something to show. */
  shown: undefined as unknown,
  /** By document URI, the decorations last set. */
  painted: new Map<string, unknown>(),
};
