/* oxlint-disable typescript/no-unnecessary-type-parameters -- The signatures are Jest's. */
import Runtime from 'jest-runtime';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { addHook } from 'pirates';

const require = createRequire(import.meta.url);

/** Suites and their helpers, which may hold state or declare hooks as they load. */
const TEST_CODE = /\.test\.ts$|(^|[\\/])(test|testing)[\\/]/;

/** @type {Map<string, string>} Where each compiled file's source map is, for stack traces. */
const sourceMaps = new Map();

/**
 * Loads modules with Node's own `require`, so that a worker loads packages and product code once.
 * Jest's runtime loads them for every suite, which for the server takes longer than its tests.
 * The price is that `jest.mock` has no effect.
 */
export default class SharedRuntime extends Runtime {
  /** @type {string[]} */
  #loadedForSuite = [];
  #removeHook;

  /** @param {ConstructorParameters<typeof Runtime>} args */
  constructor(...args) {
    super(...args);
    const [{ rootDir }, , resolver, transformer, , coverage] = args;

    /** @type {(source: string, path: string) => string} */
    const compile = (source, path) => {
      const { code, sourceMapPath } = transformer.transform(path, coverage);
      if (sourceMapPath) sourceMaps.set(path, sourceMapPath);
      if (TEST_CODE.test(relative(rootDir, path))) this.#loadedForSuite.push(path);

      const module = /** @type {NodeJS.Module} */ (require.cache[path]);
      /** @type {(name: string) => unknown} */
      const load = module.require.bind(module);
      // Applies `moduleNameMapper`.
      module.require = (name) => load(resolver.resolveStubModuleName(path, name) ?? name);
      return code;
    };
    this.#removeHook = addHook(compile, { exts: ['.ts'] });
  }

  /**
   * @override
   * @template Exports
   * @param {string} path
   */
  requireModule(path) {
    /** @type {unknown} */
    const exports = require(path);
    return /** @type {Exports} */ (exports);
  }

  /**
   * Loads the test framework, which keeps one suite's state and so cannot be shared.
   * @override
   * @template Exports
   * @param {string} path
   * @returns {Exports}
   */
  requireInternalModule(path) {
    Reflect.deleteProperty(globalThis, Symbol.for('EVENT_HANDLERS'));
    this.#loadedForSuite.push(path);
    return this.requireModule(path);
  }

  /** @override @param {Parameters<Runtime['setGlobalsForRuntime']>[0]} globals */
  setGlobalsForRuntime(globals) {
    super.setGlobalsForRuntime(globals);
    Object.assign(globalThis, this.requireModuleOrMock(import.meta.filename, '@jest/globals'));
  }

  /** Jest calls this to redirect the sandbox's `process`, which here is the real one. */
  installGetBuiltinModule() {
    return undefined;
  }

  /** @override */
  getSourceMaps() {
    return sourceMaps;
  }

  /** @override */
  teardown() {
    this.#removeHook();
    for (const path of this.#loadedForSuite) Reflect.deleteProperty(require.cache, path);
    super.teardown();
  }
}
