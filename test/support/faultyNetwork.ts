import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type FaultyNetwork = Awaited<ReturnType<typeof startFaultyLink>>;

type Matches = (incoming: IncomingMessage) => boolean;

const SOUND = {
  silent: false,
  delayMs: 0,
  pageStatus: 0,
  refuses: (() => false) as Matches,
  losesReply: (() => false) as Matches,
};

/** A proxy on loopback, between a browser and the server, that fails the ways a network does. */
export async function startFaultyLink(serverPort: number) {
  const open = new Set<{ outgoing: ServerResponse; silent: boolean }>();
  const faults = { ...SOUND };

  const proxy = createServer((incoming, outgoing) => {
    if (faults.refuses(incoming)) return void outgoing.destroy();
    if (faults.pageStatus)
      return void outgoing
        .writeHead(faults.pageStatus, { 'Content-Type': 'text/html' })
        .end('<h1>Hotel Wi-Fi</h1>');
    const exchange = { outgoing, silent: faults.silent };
    open.add(exchange);
    outgoing.on('close', () => open.delete(exchange));
    if (exchange.silent) return;

    const { method, url: path, headers } = incoming;
    const forwarded = request(
      { host: '127.0.0.1', port: serverPort, method, path, headers, agent: false },
      (reply) => {
        if (faults.losesReply(incoming)) return void outgoing.destroy();
        if (!exchange.silent) outgoing.writeHead(reply.statusCode!, reply.headers);
        reply.on('data', (chunk) => exchange.silent || outgoing.write(chunk));
        reply.on('end', () => exchange.silent || outgoing.end());
        reply.on('error', () => exchange.silent || outgoing.destroy());
      },
    );
    forwarded.on('error', () => exchange.silent || outgoing.destroy());
    outgoing.on('close', () => forwarded.destroy());
    setTimeout(() => incoming.pipe(forwarded), faults.delayMs);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** Breaks every connection and refuses new ones. */
    cut() {
      faults.refuses = () => true;
      proxy.closeAllConnections();
    },
    /** Answers every request with a page of its own, as a captive portal does, or a proxy without its server. */
    intercept(status: number) {
      faults.pageStatus = status;
      proxy.closeAllConnections();
    },
    /** Nothing gets through and nothing is closed. What is open now stays dead even after `mend`. */
    silence() {
      faults.silent = true;
      for (const exchange of open) exchange.silent = true;
    },
    slowDown: (delayMs: number) => void (faults.delayMs = delayMs),
    refuse: (matches: Matches) => void (faults.refuses = matches),
    /** The server gets these requests and acts on them; the browser never hears back. */
    loseReplies: (matches: Matches) => void (faults.losesReply = matches),
    mend: () => void Object.assign(faults, SOUND),
    async stop() {
      proxy.closeAllConnections();
      await once(proxy.close(), 'close');
    },
  };
}
