/** A log file or a pipe gets a line now and then, as a sign of life. */
const LOGGED_EVERY_MS = 10_000;

const REWRITE_LINE = '\r\x1b[K';

/** One line that a terminal rewrites in place. */
export class Progress {
  private loggedAt = -Infinity;

  show(text: string): void {
    if (process.stdout.isTTY) {
      process.stdout.write(REWRITE_LINE + text);
    } else if (Date.now() - this.loggedAt >= LOGGED_EVERY_MS) {
      this.loggedAt = Date.now();
      console.log(text);
    }
  }

  finish(text: string): void {
    console.log(process.stdout.isTTY ? REWRITE_LINE + text : text);
  }
}

/** For work whose progress is unknown here. Returns the function that ends it. */
export function logHeartbeat(text: string): () => void {
  const startedAt = Date.now();
  const timer = setInterval(() => {
    console.log(`${text}, after ${Math.round((Date.now() - startedAt) / 1000)} s…`);
  }, LOGGED_EVERY_MS);
  return () => clearInterval(timer);
}
