export { openEmbeddedPostgres, type EmbeddedPostgres } from './embedded-postgres';
export { EmbeddedPostgresError } from './error';
