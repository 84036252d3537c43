import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @param {URL} main */
function obstacleTo(main) {
  // npm only warns of `engines`. This feature came with the oldest versions that will do.
  if (!process.features.require_module) {
    return `Burnwhy needs Node 20.19+, 22.12+ or 24+. This is Node ${process.versions.node}.`;
  }
  if (existsSync(main)) return null;
  const root = fileURLToPath(new URL('..', import.meta.url));
  return existsSync(`${root}scripts`)
    ? `Burnwhy is not built yet. Run "npm run build" in ${root}`
    : 'Burnwhy was packed or installed from git without its build. Do that again, and let npm run scripts.';
}

/** @param {string} app */
export async function runBuilt(app, bundle = 'main') {
  const main = new URL(`../dist/${app}/${bundle}.js`, import.meta.url);
  const obstacle = obstacleTo(main);
  if (obstacle === null) {
    await import(main.href);
  } else {
    console.error(obstacle);
    process.exitCode = 2;
  }
}
