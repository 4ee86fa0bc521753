// `npm run bench` runs every part; `npm run bench -- peers growth editor panel debugging checking recording maps` chooses among them.
const { mkdirSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');
const { SHIPPED } = require('../esbuild');

async function main() {
  process.chdir(join(__dirname, '..'));
  mkdirSync('out', { recursive: true });
  // Compiled as the package is, since a loader's wrappers would be timed too.
  const outfile = join(process.cwd(), 'out', 'bench.js');
  const contents = ['core', 'table', 'editor', 'panel', 'debugging', 'checking', 'recording', 'maps']
    .map((part) => `export * from './${part}';`)
    .concat("import '../test/support/grammars';")
    .join('');
  const scripts = {
    name: 'scripts',
    setup: (build) =>
      build.onResolve({ filter: /\/scripts\/\w+$|^\.\.\/esbuild$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path),
        external: true,
      })),
  };
  await esbuild.build({
    ...SHIPPED,
    stdin: { contents, resolveDir: __dirname },
    outfile,
    platform: 'node',
    plugins: [...SHIPPED.plugins, scripts],
  });
  const bench = require(outfile);
  const parts = {
    peers: bench.benchPeers,
    growth: bench.benchGrowth,
    editor: bench.benchEditor,
    panel: bench.benchPanel,
    debugging: bench.benchDebugging,
    checking: bench.benchChecking,
    recording: bench.benchRecording,
    maps: bench.benchMaps,
  };
  bench.describeMachine();
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
    await parts[name]();
  console.log(`\nTargets missed: ${bench.targetsMissed()}`);
  process.exit(Math.sign(bench.targetsMissed()));
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
