// A Nostr relay that passes events on and keeps none. The protocol is @nostr-relay/core's.
import { EventRepository } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";

/** In bytes. Baize sends none over 8,000. */
const LONGEST_FRAME = 65_536;

class NoStorage extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => {};
}

/**
 * Makes a web server answer sockets as a relay.
 * @param {import("node:http").Server} server
 */
export function addRelay(server) {
  const relay = new NostrRelay(new NoStorage());
  const validator = new Validator();
  const sockets = new WebSocketServer({ server, maxPayload: LONGEST_FRAME });
  sockets.on("connection", (socket) => {
    relay.handleConnection(socket);
    socket.on("close", () => relay.handleDisconnect(socket));
    socket.on("error", () => socket.terminate());
    socket.on("message", async (frame) => {
      try {
        await relay.handleMessage(socket, await validator.validateIncomingMessage(frame));
      } catch (error) {
        socket.send(JSON.stringify(["NOTICE", String(error)]));
      }
    });
  });
  return { relay, sockets };
}
