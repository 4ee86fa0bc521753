// A headless Chromium, logged in to a code-server.
const { chromium: playwright } = require('playwright-core');
const { chromium } = require('./tools');

const FLAGS = [
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

/** Runs in the page. It is still laid out and takes clicks, but is painted only while its root has the class `seen`. */
function leaveUnpainted() {
  const { top, self, document, CSSStyleSheet } = globalThis;
  if (top !== self) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html:not(.seen) { opacity: 0; }');
  document.adoptedStyleSheets.push(sheet);
}

/** `isUnpainted` saves the fifth of a test's time that goes on drawing frames which nobody sees. */
async function openBrowser(server, { isUnpainted = false, ...contextOptions } = {}) {
  const browser = await playwright.launch({ executablePath: chromium(), args: FLAGS });
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...contextOptions,
  });
  if (isUnpainted) await context.addInitScript(leaveUnpainted);
  await context.request.post(`${server.address}/login`, {
    form: { password: server.password },
    maxRedirects: 0,
  });
  return { browser, page: await context.newPage() };
}

module.exports = { openBrowser };
