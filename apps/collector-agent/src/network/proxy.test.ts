import { proxyFor } from './proxy';

const PROXIES = { HTTPS_PROXY: 'secure.example.com:3128', http_proxy: 'http://plain.example.com' };

test.each([
  ['https://team.example.com', '', 'secure.example.com:3128'],
  ['http://team.example.com', '', 'plain.example.com'],
  ['http://localhost:4180', '', undefined],
  ['https://team.example.com', '*', undefined],
  ['https://team.example.com', 'other.test, .Example.com', undefined],
  ['https://team.example.com', 'ample.com', 'secure.example.com:3128'],
  ['https://team.example.com', 'team.example.com:443', undefined],
  ['https://team.example.com', 'team.example.com:8443', 'secure.example.com:3128'],
  ['https://10.1.2.3', '10.0.0.0/8', undefined],
  ['https://10.1.2.3', '10.0.0.0/99,2.3', 'secure.example.com:3128'],
  ['https://[fd00::1]', 'fd00::/8', undefined],
])('%s with NO_PROXY=%s goes through %s', (target, NO_PROXY, proxy) => {
  expect(proxyFor(new URL(target), { ...PROXIES, NO_PROXY })?.host).toBe(proxy);
});

test('a proxy of another kind is refused without repeating its password', () => {
  const env = { HTTPS_PROXY: 'socks5://ada:secret@proxy.example.com' };
  expect(() => proxyFor(new URL('https://team.example.com'), env)).toThrow(
    /^HTTPS_PROXY must be(?!.*secret).*SOCKS is not supported/,
  );
});
