// Loaded with --import into each child, so that none outlives a launcher that is killed outright.
// The channel to the launcher closes however it ends, and the child then stops in its usual way.

import { isMainThread } from 'node:worker_threads';

function stop(): void {
  process.kill(process.pid, 'SIGTERM');
}

if (isMainThread) {
  if (process.connected) process.once('disconnect', stop);
  else stop();
  // A command that has done its work must still be free to exit.
  process.channel?.unref();
  // Nobody is left to read the output of a child that is stopping for this reason.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}
