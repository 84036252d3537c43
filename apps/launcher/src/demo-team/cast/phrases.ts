// Templates for `simulation/text.ts`, which fills in {noun}, {Noun}, {verb} and {number}.

export const VERBS = ['load', 'save', 'merge', 'render', 'validate', 'sync', 'export', 'retry'];

export const BRANCHES = ['feature/{verb}-{noun}', 'fix/{noun}-{verb}', 'chore/{noun}-cleanup'];

export const PROMPTS = [
  'The {noun} step times out when we {verb} more than {number} at once. Find out why and fix it.',
  'Add a way to {verb} one {noun}, with tests.',
  'Why do we {verb} the {noun} twice? Remove the second call if nothing needs it.',
  'Move the {noun} rules into their own module and keep the behaviour as it is.',
  'Pick up ticket {number}, the one about the {noun}.',
  'Good. Now handle the case where the {noun} is empty.',
  'That broke the {noun} tests. Take another look.',
];

export const REMARKS = [
  'First I need to see how the {noun} is built.',
  'The {noun} code looks like the place to start.',
  'Next, the callers that {verb} the {noun}.',
  'Checking that the {noun} still behaves.',
];

export const PROSE = [
  'The {noun} module now has one place to {verb} each {noun}.',
  'Each attempt to {verb} the {noun} is safe to repeat.',
  'An empty {noun} is returned as it is, with no error.',
  'The limit of {number} per {noun} comes from configuration.',
  'Tests for the {noun} cover both the old and the new path.',
];

export const RULES = [
  '- Always {verb} the {noun} before you {verb} the {noun}.',
  '- Never {verb} the {noun} outside a transaction.',
  '- A change to the {noun} module needs a test and a changelog entry.',
  '- Keep each {noun} batch under {number} items.',
];

export const LOG = [
  'ok    {noun}: can {verb} the {noun} ({number} ms)',
  'ok    {noun}: will not {verb} an empty {noun} ({number} ms)',
  'info  {noun} step {number} finished',
];

export const FAILURES = [
  'FAIL  {noun}: can {verb} the {noun}\n      expected {number}, received {number}',
  'FAIL  {noun}: {verb}{Noun} is not defined at line {number}',
];

export const PAGE = [
  '- listitem [ref=e{number}]:\n  - link "{Noun} {number}" [ref=e{number}]',
  '  - button "{verb} {noun}" [ref=e{number}]',
  '  - img "{Noun} thumbnail" [ref=e{number}]',
  '- heading "{Noun}" [level=2] [ref=e{number}]',
];

export const SKILLS = ['review-changes', 'write-migration', 'release-notes'];
