// Each connection is one of the process's open files. With none left, it could reach neither MongoDB nor an LMS.
import { execSync } from 'node:child_process';
import type { Server } from 'node:net';
import { log } from '../log';

/** For the pools of connections to MongoDB and the LMSes, and for files. At most half of a small limit. */
const RESERVED_FILES = 400;

/** Of the room for connections, the share in use from which each is refused. The rest is for brief requests. */
const REFUSED_FROM = { idle: 0.85, 'held open': 0.92 };
/** A shortage is logged again only after use has fallen below this share. */
const EASED_BELOW = 0.5;

let knownLimit: number | undefined;
let [open, short] = [0, false];

/** Node has raised its limit as far as it may, and a shell inherits that. Windows has none. */
function askForLimit(): number {
  try {
    return Number(execSync('ulimit -n', { stdio: 'pipe', windowsHide: true })) || Infinity;
  } catch {
    return Infinity;
  }
}

const openFiles = (): number => (knownLimit ??= askForLimit());
const room = (): number => openFiles() - Math.min(RESERVED_FILES, Math.ceil(openFiles() / 2));

export const hasRoomFor = (connection: keyof typeof REFUSED_FROM): boolean =>
  open < REFUSED_FROM[connection] * room();

function closed(): void {
  if (--open < EASED_BELOW * room()) short = false;
}

/** Counts the server's connections with those of the process's other servers, and drops any past its room. */
export function limitConnections(server: Server): void {
  server.maxConnections = room();
  server.on('connection', (socket) => {
    open++;
    socket.on('close', closed);
    if (short || hasRoomFor('idle')) return;
    short = true;
    log.warn({ openFiles: openFiles() }, 'the server is near its limit of open files');
  });
}
