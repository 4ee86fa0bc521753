// Puts stored state where the workbench keeps it, as if an earlier release had left it there.

const EDITORS = 'memento/workbench.parts.editor';

/** Reads the workspace's item `key`, or with a `value` writes it. No workbench may be open to overwrite it. */
function item(page, key, value?) {
  return page.evaluate(
    async ([key, value]) => {
      const { name } = (await indexedDB.databases()).find((each) =>
        /^vscode-web-state-db-(?!global)/.test(each.name),
      );
      const opening = indexedDB.open(name);
      await new Promise((done) => opening.addEventListener('success', done));
      const transaction = opening.result.transaction('ItemTable', 'readwrite');
      const table = transaction.objectStore('ItemTable');
      const request = value === undefined ? table.get(key) : table.put(value, key);
      await new Promise((done) => transaction.addEventListener('complete', done));
      return request.result;
    },
    [key, value],
  );
}

/**
 * Reloads the window with the extension's workspace state, and with a hidden tab for each of `panels`, which maps titles
 * to states. VS Code hands a tab over when it is first shown, so one reload serves them all.
 * Before it, the second group of editors must hold the panel, and then a file, which stays in front.
 */
export async function reloadWith(code, workspaceState, panels) {
  const { page, server, folder } = code;
  const textOf = (state) => JSON.stringify(state).replaceAll('/FOLDER', folder);
  // A reload waits until the workbench has stored its editors, which leaving the page does not.
  await code.reload();
  await page.goto(`${server.address}/healthz`);
  const layout = JSON.parse(await item(page, EDITORS));
  const group = layout['editorpart.state'].serializedGrid.root.data[1].data;
  const [panel, file] = group.editors;
  const tabs = Object.entries(panels).map(([title, state]) => ({
    ...panel,
    value: JSON.stringify({ ...JSON.parse(panel.value), title, state: textOf(state) }),
  }));
  group.editors = [file, ...tabs];
  group.mru = [...group.editors.keys()];
  await item(page, EDITORS, JSON.stringify(layout));
  await item(page, 'matrix-lens.matrix-lens', textOf(workspaceState));
  await page.goto(server.urlOf(folder));
  await page.locator('.monaco-workbench .part.editor .tab').first().waitFor({ timeout: 90_000 });
}
