/**
 * Importing `node:process` reads each of its properties, and so opens all three standard streams.
 * The global is the same object, and opens them on use.
 * @type {import('esbuild').Plugin}
 */
export const globalProcess = {
  name: 'global-process',
  setup(build) {
    const namespace = 'global-process';
    build.onResolve({ filter: /^node:process$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, () => ({ contents: 'module.exports = process;' }));
  },
};
