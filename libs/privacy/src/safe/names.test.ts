import { OPTIONS } from '../testing/records';
import { createMask } from './mask';
import { branchName, chosenName, modelName, nativeId, vendorName } from './names';

const mask = createMask(OPTIONS.device);

it.each([
  ['dev/fix', '[user]/fix'],
  ['fix_DEV-2', 'fix_[user]-2'],
  ['src/devtools/udev', 'src/devtools/udev'],
  ['hosts/larch.example.com/larch.nix', 'hosts/[host]/[host].nix'],
])('masks %s as %s', (text, masked) => {
  expect(mask(text)).toBe(masked);
});

it("masks a home folder's name, and takes a login as text", () => {
  const other = createMask({ login: 'a.b', host: '', home: 'C:\\Users\\Ada' });
  expect(other('ada/a.b/axb')).toBe('[user]/[user]/axb');
});

it.each([
  ['claude-opus-4-5[1m]', 'claude-opus-4-5[1m]'],
  ['acme/coder-dev:7b', 'acme/coder-dev:7b'],
  ['dev/coder:7b', '[user]/coder:7b'],
  ['Model 2.5 Pro (High)', 'Model 2.5 Pro (High)'],
  ['/home/dev/models/coder.gguf', 'coder.gguf'],
  ['D:\\models\\coder', 'coder'],
  ['clients/acme/coder.gguf', 'coder.gguf'],
  ['projects/acme/locations/us/publishers/google/models/gemini-2.5-pro', 'gemini-2.5-pro'],
  [
    'arn:aws:bedrock:us-east-1:123456789012:inference-profile/us.model-v1:0',
    'arn:aws:bedrock:us-east-1::inference-profile/us.model-v1:0',
  ],
  ['fix the checkout page', 'other'],
])('sends the model %s as %s', (model, name) => {
  expect(modelName(model, mask)).toBe(name);
});

it('replaces a name that is not one, and masks one that a person chose', () => {
  expect(['end_turn', 'rm -rf', 'a/b', '', null].map(vendorName)).toEqual([
    'end_turn',
    'other',
    'other',
    undefined,
    undefined,
  ]);
  expect(chosenName('plugin:dev-notes', mask)).toBe('plugin:[user]-notes');
});

it('hashes odd ids, so that they stay distinct', () => {
  const ids = ['a'.repeat(300), 'a'.repeat(301), '/home/dev', ''].map(nativeId);
  expect(new Set(ids).size).toBe(4);
  expect(ids.join('')).toMatch(/^[\w-]{88}$/);
  expect(nativeId('0199-ab')).toBe('0199-ab');
});

it('repairs a branch that the cut leaves with half a character', () => {
  expect(branchName(`a\0${'x'.repeat(197)}😀`, mask)).toBe(`a\uFFFD${'x'.repeat(197)}\uFFFD`);
});
