const { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');
const { copyFolder } = require('./scripts/copy');

const dist = join(__dirname, 'dist');
const probes = join(__dirname, 'src/probes');

const TREE_SITTER = join(__dirname, 'node_modules/@vscode/tree-sitter-wasm/wasm');
/** What is built into the files of `dist/grammars`, each under the MIT licence, with its copyright. */
const GRAMMARS = {
  'tree-sitter': '2018-2024 Max Brunsfeld',
  'tree-sitter-python': '2016 Max Brunsfeld',
  'tree-sitter-javascript': '2014 Max Brunsfeld',
  'tree-sitter-typescript': '2017 Max Brunsfeld',
  'tree-sitter-ruby': '2016 Rob Rix',
  'tree-sitter-java': '2017 Ayman Nadeem',
  'tree-sitter-cpp': '2014 Max Brunsfeld',
};

const PROBE = 'src/editor/probe.ts';

/** Lets the bundler leave the probe out altogether, where nothing uses it. */
const optionalProbe = {
  name: 'optional-probe',
  setup: (build) =>
    build.onResolve({ filter: /\/probe$/ }, () => ({ path: join(__dirname, PROBE), sideEffects: false })),
};

/**
 * tree-sitter asks what it runs in, so as to find its files, and fails in a bundle or a web worker. It is handed their
 * bytes instead, so it is told of no runtime, and Node's modules are left out.
 */
const portableTreeSitter = {
  name: 'portable-tree-sitter',
  setup(build) {
    const define = { process: 'undefined', __filename: 'undefined', document: '{}' };
    build.onLoad({ filter: /tree-sitter\.js$/ }, async ({ path }) => ({
      contents: (await esbuild.transform(readFileSync(path, 'utf8'), { define })).code,
    }));
    build.onResolve({ filter: /^(fs|fs\/promises|module|path|url)$/ }, ({ importer }) =>
      importer.endsWith('tree-sitter.js') ? { external: true } : undefined,
    );
  },
};

const bundles = {
  'extension.js': {
    entryPoints: ['src/extension.ts'],
    format: 'cjs',
    platform: 'browser',
    external: ['vscode'],
  },
  'checker.js': {
    entryPoints: ['src/editor/check/index.ts'],
    format: 'cjs',
    platform: 'node',
    external: ['vscode'],
  },
  'drivers/javascript/libraries.js': {
    entryPoints: ['src/runner/drivers/javascript/libraries.js'],
    format: 'cjs',
    platform: 'node',
    mainFields: ['main'],
  },
  'panel.js': {
    entryPoints: ['src/webview/main.ts'],
    format: 'iife',
    platform: 'browser',
    loader: { '.svg': 'text' },
  },
  'panel.css': { entryPoints: ['media/panel.css'] },
};

const SHIPPED = {
  // jsonc-parser's `main` loads its parts in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  bundle: true,
  target: 'es2022',
  supported: { 'dynamic-import': false },
  minify: true,
  plugins: [portableTreeSitter],
};

function mitLicence(holder) {
  return readFileSync(join(__dirname, 'LICENSE'), 'utf8').replace(/^Copyright.*/m, `Copyright (c) ${holder}`);
}

/** The licence of every package that went into a bundle, and of every grammar. */
function noticesFor(inputs) {
  const names = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const notices = [...names].sort().map((name) => {
    const folder = join(__dirname, 'node_modules', name);
    const { version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
    if (texts.length === 0) {
      if (license !== 'MIT') throw new Error(`${name} has no licence text to carry.`);
      texts.push(mitLicence(author.name ?? author));
    }
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  const grammars = Object.entries(GRAMMARS).map(([name, holder]) => `${name} (MIT)\n\n${mitLicence(holder)}`);
  return [...notices, ...grammars].join(`\n${'-'.repeat(79)}\n\n`);
}

function copyGrammars() {
  mkdirSync(join(dist, 'grammars'), { recursive: true });
  for (const name of Object.keys(GRAMMARS))
    copyFileSync(join(TREE_SITTER, `${name}.wasm`), join(dist, 'grammars', `${name}.wasm`));
}

/** `probed` keeps in what the tests look through: see PROBE. */
async function build({ production = false, probed = !production, watch = false } = {}) {
  // A driver that has been renamed would stay, and be packaged.
  rmSync(join(dist, 'drivers'), { recursive: true, force: true });
  copyFolder(join(__dirname, 'src/runner/drivers'), join(dist, 'drivers'));
  const inputs = [];
  for (const [file, options] of Object.entries(bundles)) {
    const context = await esbuild.context({
      ...SHIPPED,
      ...options,
      absWorkingDir: __dirname,
      outfile: join(dist, file),
      minify: production,
      define: { PROBED: String(probed) },
      sourcemap: !production,
      plugins: [...SHIPPED.plugins, optionalProbe],
      metafile: true,
      logLevel: watch ? 'info' : 'warning',
    });
    try {
      const { metafile } = await context.rebuild();
      inputs.push(...Object.keys(metafile.inputs));
      if (
        !probed &&
        Object.values(metafile.outputs).some((output) => output.inputs[PROBE]?.bytesInOutput > 0)
      )
        throw new Error(`${file} would ship ${PROBE}. Put each use of it behind \`if (PROBED)\`.`);
    } finally {
      await (watch ? context.watch() : context.dispose());
    }
  }
  copyFolder(probes, join(dist, 'probes'));
  copyGrammars();
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesFor(inputs));
}

module.exports = { build, SHIPPED };

if (require.main === module) {
  build({ production: process.argv.includes('--production'), watch: process.argv.includes('--watch') }).catch(
    (error) => {
      console.error(error.message);
      process.exit(1);
    },
  );
}
