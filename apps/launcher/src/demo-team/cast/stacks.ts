/** What work in one language looks like. Templates are filled in by `simulation/text.ts`. */
export interface Stack {
  file: string;
  code: readonly string[];
  test: string;
  checks: readonly string[];
  build: string;
}

export const TYPESCRIPT: Stack = {
  file: 'src/{noun}/{verb}-{noun}.ts',
  code: [
    "import { {verb}{Noun} } from '../{noun}/{verb}-{noun}';",
    'export async function {verb}{Noun}({noun}: {Noun}): Promise<{Noun}> {',
    '  const {noun} = await {noun}Store.{verb}({noun}.id);',
    '  if ({noun}.length > {number}) return {verb}{Noun}({noun});',
    '  return { ...{noun}, {noun}Count: {number} };\n}\n',
  ],
  test: 'npm test -- {noun}',
  checks: ['npm run lint', 'npx tsc --noEmit', 'npx prettier --check src'],
  build: 'npm run build',
};

export const GO: Stack = {
  file: 'internal/{noun}/{verb}.go',
  code: [
    'func (s *Service) {verb}{Noun}(ctx context.Context, id int64) (*{Noun}, error) {',
    '\t{noun}, err := s.{noun}s.{verb}(ctx, id)',
    '\tif err != nil {\n\t\treturn nil, fmt.Errorf("{verb} {noun}: %w", err)\n\t}',
    '\treturn &{Noun}{Limit: {number}}, nil\n}\n',
  ],
  test: 'go test ./internal/{noun}/...',
  checks: ['go vet ./...', 'make lint'],
  build: 'make integration',
};

export const PYTHON: Stack = {
  file: 'pipeline/{noun}/{verb}.py',
  code: [
    'def {verb}_{noun}({noun}: {Noun}) -> {Noun}:',
    '    {noun}s = {verb}_{noun}({noun}, batch_size={number})',
    '    log.info("{verb} %d {noun} rows", len({noun}s))',
    '    return {Noun}.from_rows({noun}s)\n',
  ],
  test: 'pytest tests/test_{noun}.py -q',
  checks: ['ruff check .', 'mypy pipeline'],
  build: 'docker compose build',
};

export const TERRAFORM: Stack = {
  file: 'modules/{noun}/{verb}.tf',
  code: [
    'module "{noun}_{verb}" {\n  source   = "../{noun}"\n  replicas = {number}\n}\n',
    'variable "{noun}_limit" {\n  type    = number\n  default = {number}\n}\n',
    'output "{noun}_id" {\n  value = module.{noun}_{verb}.id\n}\n',
  ],
  test: 'terraform test -filter=tests/{noun}.tftest.hcl',
  checks: ['terraform validate', 'terraform fmt -check', 'kubectl get pods'],
  build: 'terraform plan',
};
