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

async function openBrowser(server, contextOptions = {}) {
  const browser = await playwright.launch({ executablePath: chromium(), args: FLAGS });
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...contextOptions,
  });
  await context.request.post(`${server.address}/login`, {
    form: { password: server.password },
    maxRedirects: 0,
  });
  return { browser, page: await context.newPage() };
}

module.exports = { openBrowser };
