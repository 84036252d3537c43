import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import { pipeline, type Duplex } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { scratchDir } from '../../../../test/support/scratch';

const HOST = 'burnwhy.invalid';
const PROXY_PASSWORD = 'p@ss $w%rd';

function splice(socket: Duplex, port: number) {
  pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined);
}

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** Puts a server behind a private certificate, and a proxy that wants a password and alone knows its name. */
export async function officeNetwork(serverUrl: string) {
  const folder = scratchDir();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'authority.pem')];
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${HOST} -addext subjectAltName=DNS:${HOST}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });

  const front = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) =>
    splice(socket, Number(new URL(serverUrl).port)),
  );
  const frontPort = await listen(front);
  const proxy = createHttpServer().on('connect', ({ url, headers }, socket) => {
    const login = `Basic ${btoa(`ada:${PROXY_PASSWORD}`)}`;
    if (url !== `${HOST}:443` || headers['proxy-authorization'] !== login) {
      socket.end('HTTP/1.1 407 Who are you\r\n\r\n');
      return;
    }
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    splice(socket, frontPort);
  });
  const address = `ada:${encodeURIComponent(PROXY_PASSWORD)}@127.0.0.1:${await listen(proxy)}`;

  return {
    url: `https://${HOST}`,
    env: { HTTPS_PROXY: `http://${address}`, SSL_CERT_FILE: cert },
    close() {
      front.close();
      proxy.close();
    },
  };
}
