import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between the server and one of the test's services, so that a test can cut the line. */
export async function breakerFor(serviceUrl: string) {
  const service = new URL(serviceUrl);
  const sockets = new Set<Socket>();
  let isCut = false;

  const proxy = createServer((client) => {
    if (isCut) {
      client.destroy();
      return;
    }
    const upstream = connect(Number(service.port), service.hostname);
    const hangUp = () => [client, upstream].forEach((socket) => socket.destroy());
    for (const socket of [client, upstream]) {
      sockets.add(socket.setNoDelay().on('error', hangUp).on('close', hangUp));
    }
    client.pipe(upstream).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  const url = new URL(serviceUrl);
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: url.href,
    cut,
    mend: () => void (isCut = false),
    async close() {
      cut();
      await once(proxy.close(), 'close');
    },
  };
}
