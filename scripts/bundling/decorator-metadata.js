import { transformFile } from '@swc/core';

/**
 * Nest finds a constructor's dependencies in decorator metadata, which esbuild cannot emit.
 * @type {import('esbuild').Plugin}
 */
export const decoratorMetadata = {
  name: 'decorator-metadata',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]apps[\\/]api[\\/].*\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, {
        sourceMaps: 'inline',
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      });
      return { contents: code, loader: 'js' };
    });
  },
};
