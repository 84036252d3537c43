import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { descriptorProse } from './descriptor-prose.js';

/**
 * @typedef {object} Use One call that words a message.
 * @property {string} place
 * @property {string | null} key Null if the message is not a literal.
 * @property {string[] | null} values Their names, or null for plain text.
 * @property {boolean} hasTags
 */

const ROOT = join(import.meta.dirname, '../..');

/** Each program loads `shared` and its own catalog. */
export const CATALOGS = {
  shared: ['libs/contract', 'libs/costs', 'libs/detectors', 'libs/privacy', 'libs/sessions'],
  dashboard: ['apps/web'],
  cli: ['apps/collector-agent'],
  server: ['apps/api'],
};

/** @param {string} catalog */
export const pathOf = (catalog) => join(ROOT, `libs/messages/src/ja/${catalog}.json`);

/**
 * @param {string} catalog
 * @returns {Record<string, string>}
 */
export function readCatalog(catalog) {
  /** @type {unknown} */
  const translations = JSON.parse(readFileSync(pathOf(catalog), 'utf8'));
  return /** @type {Record<string, string>} */ (translations);
}

/** @param {ts.Expression | undefined} node */
const literalOf = (node) => (node && ts.isStringLiteralLike(node) ? node.text : null);

/** @param {ts.Expression} values */
function namesOf(values) {
  const properties = ts.isObjectLiteralExpression(values) ? values.properties : [];
  return properties.map(({ name }) => (name && ts.isIdentifier(name) ? name.text : '?'));
}

/**
 * @param {ts.CallExpression} call
 * @returns {Omit<Use, 'place'> | null}
 */
function useIn({ expression, arguments: [first, second] }) {
  const name = ts.isIdentifier(expression) ? expression.text : null;
  if (name === 'tAs') {
    const [sense, message] = [literalOf(first), literalOf(second)];
    return { key: sense && message && `${message} [${sense}]`, values: null, hasTags: false };
  }
  if (name !== 't' && name !== 'rich') return null;
  const hasTags = name === 'rich';
  const none = hasTags ? [] : null;
  return { key: literalOf(first), values: second ? namesOf(second) : none, hasTags };
}

/**
 * @param {string} path
 * @returns {Use[]}
 */
function usesInFile(path) {
  const text = readFileSync(path, 'utf8');
  if (!/\b(t|tAs|rich)\(/.test(text)) return [];
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  /** @type {Use[]} */
  const uses = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    const use = ts.isCallExpression(node) && useIn(node);
    if (use) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
      uses.push({ ...use, place: `${relative(ROOT, path)}:${line + 1}` });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return uses;
}

/** @param {string} project */
function usesInProject(project) {
  const folder = join(ROOT, project, 'src');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.ts$|\bgenerated\b/.test(name))
    .flatMap((name) => usesInFile(join(folder, name)));
}

/**
 * @param {string} key
 * @returns {Use}
 */
const useOfDescriptor = (key) => ({ place: 'libs/normalize', key, values: null, hasTags: false });

/** Every use of a message in the source, and the messages that each catalog must hold. */
export function collectMessages() {
  /** @type {Set<string | null>} */
  let shared = new Set();
  return Object.entries(CATALOGS).map(([catalog, projects]) => {
    const uses = projects.flatMap(usesInProject);
    if (catalog === 'shared') uses.push(...descriptorProse().map(useOfDescriptor));
    const own = new Set(uses.map(({ key }) => key).filter((key) => !shared.has(key)));
    if (catalog === 'shared') shared = own;
    return { catalog, uses, keys: [...own].filter((key) => key !== null).sort() };
  });
}
