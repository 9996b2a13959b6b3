// Serves a build and a relay on one port: node scripts/lan/serve.js FOLDER PORT [ADDRESS]
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { addRelay } from "./relay.js";

const [folder, port, address] = process.argv.slice(2);
const serveFile = sirv(folder, { dev: true });

const server = createServer((request, response) => {
  if (request.url !== "/relays.txt") return serveFile(request, response);
  // Each phone finds the relay where it found the site.
  response.writeHead(200, { "content-type": "text/plain" }).end(`ws://${request.headers.host}\n`);
});

addRelay(server).sockets.on("error", (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}`);
  process.exit(1);
});

server.listen(Number(port), address, () => {
  const cards = Object.values(networkInterfaces()).flat();
  const own = cards.filter((it) => it.family === "IPv4" && !it.internal).map((it) => it.address);
  console.log("Open Baize on each phone, the host's too, at:");
  for (const host of address || own.length === 0 ? [address ?? "localhost"] : own) {
    console.log(`  http://${host}:${server.address().port}/#/home`);
  }
});
