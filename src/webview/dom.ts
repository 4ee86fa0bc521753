import { icon, type IconName } from './icons';

/** Strings become text nodes, so a person's text is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

export function svgElement(
  tag: keyof SVGElementTagNameMap,
  attributes: Readonly<Record<string, string>>,
  ...children: (Node | string)[]
): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

export function button(label: string, act: () => void, picture?: IconName): HTMLButtonElement {
  const created = element('button', { class: 'button' }, ...(picture ? [icon(picture)] : []), label);
  created.addEventListener('click', act);
  return created;
}

/** Names a button that has only an icon. */
export function setLabel(target: HTMLElement, label: string, key = ''): void {
  target.setAttribute('aria-label', label);
  target.title = key ? `${label} (${key})` : label;
}

export function iconButton(label: string, act: () => void, picture: IconName, key = ''): HTMLButtonElement {
  const created = element('button', { class: 'tool' }, icon(picture));
  setLabel(created, label, key);
  created.addEventListener('click', act);
  return created;
}

/** Leaves equal text alone, which a live region would otherwise announce again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Replaces a container's controls, and hands the keyboard focus to the one that takes the old one's place. */
export function replaceControls(container: HTMLElement, children: readonly Node[]): void {
  const { childNodes } = container;
  if (children.length === childNodes.length && children.every((child, at) => child === childNodes[at]))
    return;
  const controls = (): HTMLElement[] => Array.from(container.querySelectorAll<HTMLElement>('button, input'));
  const focused = document.hasFocus() ? controls().findIndex((one) => one === document.activeElement) : -1;
  container.replaceChildren(...children);
  if (focused >= 0) controls().at(focused)?.focus();
}
