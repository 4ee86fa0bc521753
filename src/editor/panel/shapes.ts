import type { PageMessage } from '../../protocol';

// Checks for data that comes from outside the host: the page's messages, and state saved before a reload.

export type Check = (value: unknown) => boolean;

export const isString = (value: unknown): value is string => typeof value === 'string';
export const isIndex = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
export const isBoolean: Check = (value) => typeof value === 'boolean';
export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);
export const oneOf =
  (...choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.length > 0 && value.every(check);
export const shaped =
  (fields: Readonly<Record<string, Check>>): Check =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([name, check]) => check((value as Record<string, unknown>)[name]));

const atCell = { revision: isIndex, cell: shaped({ grid: isIndex, row: isIndex, column: isIndex }) };

const MESSAGES: Readonly<Record<PageMessage['type'], Readonly<Record<string, Check>>>> = {
  ready: {},
  pick: atCell,
  toggle: atCell,
  pin: { pinned: isBoolean },
  mode: { solver: optional(isString) },
  swap: {},
  chooseOn: {},
  copyCall: {},
  checkAgain: {},
  revealCrash: {},
  savePng: { bytes: (value) => ArrayBuffer.isView(value) },
  error: { message: isString },
};

export function isPageMessage(message: unknown): message is PageMessage {
  return Object.entries(MESSAGES).some(([type, fields]) => shaped({ type: oneOf(type), ...fields })(message));
}
