/**
 * `z.locales` would bring in zod's messages in some fifty languages. It imports English directly.
 * @type {import('esbuild').Plugin}
 */
export const withoutZodLocales = {
  name: 'without-zod-locales',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export {};',
    }));
  },
};
