import js from '@eslint/js';
import jest from 'eslint-plugin-jest';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', '**/test/**'];

/** The architecture: which workspace packages each project may import. */
const ALLOWED_IMPORTS = {
  'libs/normalize': [],
  'libs/messages': [],
  'libs/contract': ['messages'],
  'libs/privacy': ['messages', 'normalize', 'contract'],
  'libs/costs': ['messages', 'contract'],
  'libs/detectors': ['messages', 'contract', 'costs'],
  'libs/sessions': ['messages', 'contract', 'costs', 'detectors'],
  'apps/collector-agent': [
    'messages',
    'normalize',
    'contract',
    'privacy',
    'costs',
    'detectors',
    'sessions',
  ],
  'apps/api': [
    'messages',
    'normalize/dialects',
    'privacy/redaction',
    'contract',
    'costs',
    'detectors',
    'sessions',
  ],
  'apps/web': ['messages', 'normalize/dialects', 'contract', 'sessions'],
  'apps/launcher': ['contract'],
};

/** The only library files that may touch the file system. */
const READERS = [
  'libs/normalize/src/reading/**',
  'libs/normalize/src/agents/*/{discovery,*-reader}.ts',
];

const NO_IO = {
  regex: '^(node:)?(fs|os|net|https?|child_process|worker_threads|process)(/|$)',
  message: 'Libraries are pure. Do I/O in a reader or an app, and pass the result in.',
};

const NO_CLOCK = 'NewExpression[callee.name="Date"][arguments.length=0]';

/** A page and a command know their language before their modules load, but a server does not. */
const NO_EARLY_WORDING = {
  selector: 'CallExpression[callee.name=/^(t|tAs)$/]:not(:function CallExpression)',
  message: 'Each request has its own language. Word this inside a function.',
};

const WORDED = 'JSXAttribute[name.name=/^(title|label|aria-label|placeholder|hint|alt)$/]';
const VERBATIM = 'JSXElement[openingElement.name.name=/^(code|kbd|Command|Snippet)$/]';
/** A sample of what to type, such as a path or a pattern. */
const SAMPLE = 'JSXAttribute[name.name="placeholder"] Literal[value=/^\\S*[-(*\\x2f]/]';

/** Text in the markup would be the same in every language. */
const NO_BARE_TEXT = [
  `JSXText[value=/\\p{L}/u]:not([value=/^\\s*Burnwhy\\s*$/]):not(${VERBATIM} JSXText)`,
  `${WORDED} > Literal[value=/\\p{Ll}/u]`,
  ...[
    `${WORDED} > JSXExpressionContainer`,
    `${WORDED} > JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression)`,
  ].flatMap((value) => [
    `${value} > Literal[value=/\\p{Ll}/u]`,
    `${value} > TemplateLiteral > TemplateElement[value.cooked=/\\p{Ll}/u]`,
  ]),
].map((selector) => ({
  selector: `${selector}:not(${SAMPLE})`,
  message: 'Word this with `t`, or with `rich` if it holds elements. See docs/languages.md.',
}));

/**
 * @param {string} project
 * @param {string[]} allowed
 */
function importRules(project, allowed) {
  const boundaries = [
    {
      regex: `^@burnwhy/(?!(${allowed.join('|')})(/|$))`,
      message: `${project} may import ${allowed.join(', ') || 'no other project'}.`,
    },
    { regex: '^\\.\\./.*\\b(apps|libs|src)/', message: 'Import another project by its name.' },
  ];
  /** @param {object[]} patterns */
  const restrict = (patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
  const files = [`${project}/src/**`];
  const pure = {
    files,
    ignores: [...TESTS, ...READERS],
    rules: {
      ...restrict([...boundaries, NO_IO]),
      'no-restricted-globals': ['error', 'process', 'fetch', 'setTimeout', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
      'no-restricted-syntax': ['error', NO_CLOCK, NO_EARLY_WORDING],
    },
  };
  return [{ files, rules: restrict(boundaries) }, ...(project.startsWith('libs/') ? [pure] : [])];
}

// The rules that need types are in .oxlintrc.json.
export default defineConfig(
  globalIgnores(['**/{dist,out,.next,.nx,generated}/', 'coverage/', '**/next-env.d.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  tseslint.configs.stylistic,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  Object.entries(ALLOWED_IMPORTS).map(([project, allowed]) => importRules(project, allowed)),
  { files: ['apps/api/src/**'], rules: { 'no-restricted-syntax': ['error', NO_EARLY_WORDING] } },
  {
    files: ['apps/web/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-restricted-syntax': ['error', ...NO_BARE_TEXT] },
  },
  {
    // Scripts run before anything is installed, so their types are in JSDoc.
    files: ['**/*.js'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: TESTS,
    extends: [jest.configs['flat/recommended']],
    rules: {
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect', 'expect*'] }],
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  // A scene is a part of a suite, which calls it.
  { files: ['test/dashboard/scenes/**'], rules: { 'jest/no-export': 'off' } },
);
