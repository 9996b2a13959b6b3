// Relays for the tests, on 127.0.0.1.
import { createServer } from "node:http";
import { connect, createServer as createProxy } from "node:net";
import { addRelay } from "../../../scripts/lan/relay.js";

const listen = (server, port = 0) =>
  new Promise((done) => server.listen(port, "127.0.0.1", () => done(server.address().port)));

/** `delay` is in milliseconds each way. With `perMinute` it refuses the events beyond that. */
export async function startRelay({ delay = 0, perMinute = Number.POSITIVE_INFINITY } = {}) {
  const server = createServer();
  const events = [];
  const self = { events, refused: 0, connections: 0 };
  addRelay(server).relay.register({
    beforeHandleEvent(event) {
      const now = Date.now();
      if (events.filter((it) => it.at > now - 60_000).length >= perMinute) {
        self.refused++;
        return { canHandle: false, message: "rate-limited: slow down" };
      }
      events.push({ ...event, at: now });
      return { canHandle: true };
    },
  });
  const inner = await listen(server);

  // Everything passes through here, so that it can be delayed, and cut off as by a failing network.
  const open = new Set();
  const later = (work) => (delay ? setTimeout(work, delay) : work());
  const proxy = createProxy({ noDelay: true }, (outside) => {
    self.connections++;
    const inside = connect({ port: inner, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [outside, inside],
      [inside, outside],
    ]) {
      open.add(from);
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => open.delete(from) && later(() => to.end()));
      from.on("error", () => {});
    }
  });
  const port = await listen(proxy);
  server.unref();
  return Object.assign(self, {
    url: `ws://127.0.0.1:${port}`,
    stop() {
      proxy.close();
      for (const socket of open) socket.destroy();
    },
    restart: () => listen(proxy, port),
  });
}
