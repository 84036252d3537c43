// Prints the SQL that builds prisma/schema.prisma, from nothing or from an older schema:
//   DATABASE_URL=... node apps/api/scripts/schema-sql.js [OLD_SCHEMA]
// Prisma's engine runs as WebAssembly, so nothing is downloaded. It insists on a connection, but
// any database will do: nothing in it is compared or changed.

import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { readFileSync } from 'node:fs';

/** @param {string} connectionString */
async function startEngine(connectionString) {
  const glue = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', glue));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  /** @type {() => void} */ (instance.exports.__wbindgen_start)();

  const driver = new PrismaPg({ connectionString, allowExitOnIdle: true });
  return bindings.SchemaEngine.new(
    { datamodels: undefined },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(driver),
  );
}

/** @param {string | URL} path */
function schemaAt(path) {
  const files = [{ path: 'schema.prisma', content: readFileSync(path, 'utf8') }];
  return /** @type {const} */ ({ tag: 'schemaDatamodel', files });
}

const { DATABASE_URL } = process.env;
if (!DATABASE_URL) throw new Error('Set DATABASE_URL to any PostgreSQL database.');

const oldSchema = process.argv[2];
const engine = await startEngine(DATABASE_URL);
const { stdout } = await engine.diff({
  from: oldSchema ? schemaAt(oldSchema) : { tag: 'empty' },
  to: schemaAt(new URL('../../../prisma/schema.prisma', import.meta.url)),
  script: true,
  exitCode: null,
  filters: { externalTables: [], externalEnums: [] },
});
process.stdout.write(stdout ?? '');
