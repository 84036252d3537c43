import { availableParallelism } from 'node:os';

/** CommonJS, because Node's `require` can be taught TypeScript and can forget a module. */
const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
  module: { type: 'commonjs' },
};

const common = {
  runtime: '<rootDir>/test/support/jest/runtime.js',
  testEnvironment: '<rootDir>/test/support/jest/environment.js',
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.nx', '<rootDir>/apps/web/.next'],
  // As `paths` in tsconfig.base.json.
  moduleNameMapper: { '^@burnwhy/normalize(/.+)?$': '<rootDir>/libs/normalize/src$1' },
  transform: { '\\.ts$': ['@swc/jest', swc] },
};

export default {
  testTimeout: 120_000,
  // One more than there are cores, since many tests wait for other processes.
  maxWorkers: Math.min(availableParallelism() + 1, 6),
  // Half a second, the default, is too little on a busy machine.
  workerGracefulExitTimeout: 5000,
  testSequencer: '<rootDir>/test/support/jest/sequencer.js',
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['<rootDir>/{apps,libs}/*/src/**/*.test.ts'],
    },
    {
      ...common,
      displayName: 'integration',
      testMatch: ['<rootDir>/apps/*/test/**/*.test.ts', '<rootDir>/test/**/*.test.ts'],
      setupFiles: ['<rootDir>/test/support/worker-setup.ts'],
      globalSetup: '<rootDir>/test/support/global-setup.ts',
      globalTeardown: '<rootDir>/test/support/global-teardown.ts',
    },
  ],
};
