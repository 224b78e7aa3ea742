const STOP_WITHIN_MS = 8000;

/**
 * Resolves at the first request to stop. Further ones are ignored, because the launcher passes on a Ctrl-C that this
 * process has had from the terminal too.
 */
export async function stopRequested(): Promise<void> {
  await new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  setTimeout(() => {
    console.error("clanmelee: Stopped without tidying up, which took too long. Unfinished work will be done again.");
    process.exit(2);
  }, STOP_WITHIN_MS).unref();
}
