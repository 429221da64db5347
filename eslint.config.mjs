import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const features = readdirSync(new URL('src/features', import.meta.url));

/** What each folder may import from `src`, besides itself. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  domain: [],
  protocol: ['domain'],
  server: ['domain', 'protocol'],
  sender: ['domain', 'protocol'],
  cli: ['domain', 'protocol', 'sender'],
  build: ['protocol'],
  store: ['domain', 'protocol'],
  device: ['domain', 'protocol'],
  gateway: ['domain', 'protocol', 'store', 'device'],
  ui: ['domain'],
  records: ['domain', 'protocol', 'store', 'ui'],
  app: ['domain', 'protocol', 'store', 'device', 'gateway', 'ui', 'records', 'features'],
  ...Object.fromEntries(
    features.map((name) => [`features/${name}`, ['domain', 'protocol', 'store', 'ui', 'records']]),
  ),
};

const onlyImports = (files, allowed, paths = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths,
        patterns: [
          { regex: '^\\.\\./', message: 'Import from another folder as @/folder/file.' },
          {
            regex: `^@/(?!(${allowed.join('|')})/)`,
            message: `This folder may import only from: ${allowed.join(', ')}.`,
          },
        ],
      },
    ],
  },
});

const sdk = { name: 'pocketbase', message: 'In the browser, only src/gateway talks to the server.' };

export default ts.config(
  { ignores: ['dist', '.cache', 'test/artifacts', 'matchdeck-data', 'matchdeck-demo'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,service-worker}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/no-invalid-void-type': 'off', // RTK Query spells "no argument" as void.
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    onlyImports([`src/${folder}/**`], [folder, ...allowed], ['gateway', 'cli'].includes(folder) ? [] : [sdk]),
  ),
  onlyImports(['service-worker/**'], ['protocol']),
  {
    files: ['src/server/migrations/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '.', allowTypeImports: true, message: 'A migration imports nothing that can change.' },
          ],
        },
      ],
    },
  },
);
