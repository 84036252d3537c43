import { wordSet } from '../word-set';

// The only words of a command line that can leave the machine are the ones in this file.

const PLAIN_PROGRAMS = wordSet(`
  7z ab ack actionlint adb ag ansible ansible-playbook apply_patch ar ast-grep autoconf ava awk
  babel base64 basename bash bat bc biome black brotli bunx bzip2 c++ cat cc chmod chown clang
  clang++ clang-format clang-tidy claude cloc cmake cmd cmp code codex column comm concurrently
  convert coverage cp crontab ctest curl cut cypress date dd df diff dig dirname dmesg du egrep
  elixir esbuild eslint expr fd ffmpeg ffprobe fgrep file find flake8 fold free g++ gcc gdb gofmt
  golangci-lint gpg grep gunzip gzip hadolint head hexdump hostname htop hugo hyperfine id ifconfig
  ip isort java javac jest journalctl jq julia jupyter karma kill killall kotlinc ktlint latexmk
  launchctl ld ldd less lldb ln locale ls lsblk lsof lua magick markdownlint md5sum meson mkdir mkdocs
  mktemp mocha mongosh more msbuild mv mypy mysql nc netstat ninja nl nm node nodemon nox nproc npx
  nslookup nvcc nvidia-smi nvm objdump od open openssl osascript oxlint pandoc paste patch pdflatex
  pdftotext perl pg_dump pgrep php phpstan phpunit ping pkg-config pkill playwright powershell
  pre-commit prettier printenv protoc ps psql pwd pwsh pylint pyright pytest python readelf readlink
  realpath redis-cli rev rg rm rmdir rollup rscript rspec rsync rubocop ruby rustc rustfmt scp
  screen sed seq sh sha256sum shasum shellcheck sleep sort sphinx-build split sqlite3 ss ssh
  ssh-keygen stat strace strings stylelint svelte-check swiftc swiftlint sysctl tac tail tar tee
  tmux tokei top touch tox tr tree ts-node tsc tsup tsx uname uniq unittest unzip uptime uvicorn
  uvx valgrind venv vitest vue-tsc watch wc webpack wget whereis which whoami xcodebuild xcrun
  xmllint xxd xz yamllint yes yq zcat zip zsh zstd
  copy-item get-childitem get-content get-process invoke-webrequest measure-object new-item
  remove-item select-object select-string set-content sort-object start-sleep test-path where-object
`);

/** Scripts and targets that mean the same in any project. */
const SCRIPTS = `
  all bench build check ci clean compile coverage deploy dev docs e2e fmt format generate install
  lint migrate package preview release serve start test tests type-check typecheck verify watch
  lint:fix format:check test:e2e test:integration test:unit test:watch
`;
export const KNOWN_SCRIPTS = wordSet(SCRIPTS);

const NODE_PACKAGES = `${SCRIPTS} add audit create dlx exec i info init link list ls outdated pack
  publish remove run uninstall update upgrade version view why workspace x`;
const PACKAGES = `add build check create env export freeze info init install list lock publish
  remove run search show sync uninstall update upgrade`;
const CONTAINERS = `build buildx compose cp down exec image images info inspect kill login logs
  network ps pull push restart rm rmi run start stats stop system tag up version volume`;
const INFRASTRUCTURE = 'apply destroy fmt import init output plan preview show state up validate';
const JVM = `${SCRIPTS} assemble assembleDebug bootRun dependencies run`;

const SUBCOMMANDS: [programs: string, subcommands: string][] = [
  [
    'git',
    `add am apply bisect blame branch cat-file check-ignore checkout cherry-pick clean clone
    commit config describe diff fetch for-each-ref grep init lfs log ls-files ls-remote ls-tree merge
    merge-base mv pull push rebase reflog remote reset restore rev-list rev-parse revert rm shortlog
    show show-ref stash status submodule switch symbolic-ref tag worktree`,
  ],
  ['gh glab', 'api auth ci gist issue label mr pr release repo run search secret workflow'],
  ['hg jj svn', 'add commit describe diff log new pull push rebase show status update'],
  ['npm pnpm yarn bun deno', NODE_PACKAGES],
  ['make just mise rake task turbo nx', `${SCRIPTS} affected exec run run-many`],
  ['astro next ng nuxt vite expo wrangler vercel', SCRIPTS],
  ['pip pipx pipenv poetry pdm hatch uv conda mamba micromamba', `${PACKAGES} pip tool venv`],
  ['apk apt apt-get brew dnf nix pacman yum', PACKAGES],
  ['bundle composer gem pod', `${PACKAGES} exec require test`],
  ['cargo', `${PACKAGES} bench clean clippy doc fmt metadata nextest test tree`],
  ['rustup', 'component default show target toolchain update'],
  ['go', 'build doc env fmt generate get install list mod run test tool version vet work'],
  ['gradle gradlew mvn mvnw sbt', JVM],
  [
    'bazel cabal dart dotnet flutter mix rails stack swift zig',
    `${SCRIPTS} analyze new publish restore run`,
  ],
  ['ruff', 'check format'],
  ['prisma', 'db format generate migrate studio validate'],
  ['docker docker-compose podman', CONTAINERS],
  ['kubectl', 'apply config create delete describe exec get logs port-forward rollout scale top'],
  ['helm', 'dependency install lint list repo template uninstall upgrade'],
  ['terraform tofu pulumi', INFRASTRUCTURE],
  ['aws', 'cloudformation dynamodb ec2 ecr ecs eks iam lambda logs rds s3 s3api ssm sts'],
  ['az gcloud', 'account auth compute config container functions login logging run storage'],
  ['systemctl', 'daemon-reload disable enable is-active restart start status stop'],
];

/** Each known program, with its known subcommands. */
export const KNOWN_PROGRAMS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ...Array.from(PLAIN_PROGRAMS, (program) => [program, new Set<string>()] as const),
  ...SUBCOMMANDS.flatMap(([programs, subcommands]) =>
    Array.from(wordSet(programs), (program) => [program, wordSet(subcommands)] as const),
  ),
]);
