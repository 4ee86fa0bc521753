const { cpSync, existsSync, rmSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');

/** Case generators are reached only from the checker, so no other bundle carries them. */
const caseGenerators = '*/cases';

const host = { format: 'cjs', entryPoints: ['src/extension.ts'], external: ['vscode', caseGenerators] };
const bundles = [
  { ...host, platform: 'node', outfile: 'extension.js', define: { CAN_RUN_CODE: 'true' } },
  { ...host, platform: 'browser', outfile: 'web.js', define: { CAN_RUN_CODE: 'false' } },
  {
    entryPoints: ['src/editor/check/index.ts'],
    format: 'cjs',
    platform: 'node',
    outfile: 'checker.js',
    external: ['vscode'],
  },
  {
    entryPoints: ['src/webview/main.ts'],
    format: 'iife',
    platform: 'browser',
    outfile: 'panel.js',
    external: [caseGenerators],
    loader: { '.svg': 'text' },
  },
  { entryPoints: ['media/panel.css'], outfile: 'panel.css' },
];

/** Builds into `outdir`, and returns the source files that went in. */
async function build({ outdir = join(__dirname, 'dist'), production = false, watch = false } = {}) {
  rmSync(outdir, { recursive: true, force: true });
  const inputs = [];
  for (const bundle of bundles) {
    if (!existsSync(join(__dirname, bundle.entryPoints[0]))) continue;
    const context = await esbuild.context({
      ...bundle,
      absWorkingDir: __dirname,
      outfile: join(outdir, bundle.outfile),
      bundle: true,
      target: 'es2022',
      supported: { 'dynamic-import': false },
      minify: production,
      sourcemap: !production,
      metafile: true,
      logLevel: watch ? 'info' : 'warning',
    });
    try {
      inputs.push(...Object.keys((await context.rebuild()).metafile.inputs));
    } finally {
      await (watch ? context.watch() : context.dispose());
    }
  }
  const drivers = join(__dirname, 'src/runner/drivers');
  if (existsSync(drivers)) cpSync(drivers, join(outdir, 'drivers'), { recursive: true });
  return inputs;
}

module.exports = { build };
if (require.main === module) build({ watch: process.argv.includes('--watch') }).catch(() => process.exit(1));
