/** Notifications turn `[x](command:…)` into a link, and pickers `$(name)` into an icon. This keeps both as text. */
export function plain(text: string): string {
  return text.replace(/(?<=[\]$])(?=\()/g, '\u200b');
}
