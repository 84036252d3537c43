/** Hundreds of small files each, which Node takes longer to find and link than to run. */
const BUNDLED = /^(@burnwhy|@nestjs|@fastify|fastify|better-auth|zod)(\/|$)/;

/** What those import, but is optional, or must be the same copy that our own code loads. */
const LEFT_OUT = [
  '@fastify/multipart',
  '@fastify/view',
  '@nestjs/microservices',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  '@opentelemetry',
  'class-transformer',
  'class-validator',
  'pino',
  'reflect-metadata',
  'typescript',
];

/**
 * Leaves packages in node_modules, where they find their own data files, but for the slowest to load.
 * @type {import('esbuild').Plugin}
 */
export const externalPackages = {
  name: 'external-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, kind, importer }) => {
      const isLeftOut = LEFT_OUT.some((name) => `${path}/`.startsWith(`${name}/`));
      const isWanted =
        kind === 'entry-point' || BUNDLED.test(path) || importer.includes('node_modules');
      return isWanted && !isLeftOut ? null : { external: true };
    });
  },
};
