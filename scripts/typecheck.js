const { spawnSync } = require('node:child_process');

// One project for each runtime, so that none can use a global that it will not have.
const projects = ['tsconfig.json', 'tsconfig.web.json', 'src/core', 'src/webview', 'src/runner/drivers'];

for (const project of projects) {
  const tsc = require.resolve('typescript/bin/tsc');
  const record = `out/typecheck/${project.replaceAll('/', '-')}.tsbuildinfo`;
  if (
    spawnSync(process.execPath, [tsc, '-p', project, '--incremental', '--tsBuildInfoFile', record], {
      stdio: 'inherit',
    }).status !== 0
  )
    process.exitCode = 1;
}
