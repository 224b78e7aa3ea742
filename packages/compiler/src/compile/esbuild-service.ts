import type { ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import { MEGABYTE } from "@clanmelee/engine/units";
import { Mutex } from "async-mutex";
import type * as Esbuild from "esbuild";
import { type ResourceLimits, hasEnded, processStartedBy, supervise } from "./supervise.ts";

const LIMITS: ResourceLimits = { cpuMs: 4000, memoryBytes: 512 * MEGABYTE };
/** A longer build may leave a large heap behind, which would be charged to the next package. */
const RESTART_AFTER_MS = 200;

interface Service {
  esbuild: typeof Esbuild;
  child: ChildProcess;
}

const oneAtATime = new Mutex();
let running: Service | undefined;

/** Each copy of the module has its own process, so killing ours disturbs no other user of esbuild. */
async function startService(): Promise<Service> {
  const require = createRequire(import.meta.url);
  const forget = (): boolean => delete require.cache[require.resolve("esbuild")];
  forget();
  const esbuild = require("esbuild") as typeof Esbuild;
  forget();
  return { esbuild, child: await processStartedBy(() => esbuild.initialize({})) };
}

function stopService(service: Service): void {
  running = undefined;
  service.child.kill("SIGKILL");
  void service.esbuild.stop();
}

export interface SourceFailure {
  errors: [Esbuild.Message & { location: Esbuild.Location }, ...Esbuild.Message[]];
}

/** esbuild reports its own death, and exceptions in plugins, in the same form as errors in the source. */
export function isSourceFailure(error: unknown): error is SourceFailure {
  const { errors = [] } = error as Partial<Esbuild.BuildFailure>;
  return errors.length > 0 && errors.every(({ location, detail }) => location && !(detail instanceof Error));
}

/** Builds take turns in one process: starting one for each is too slow, and sharing it would hide whom to blame. */
export function boundedBuild<T extends Esbuild.BuildOptions>(
  options: Esbuild.SameShape<Esbuild.BuildOptions, T>,
): Promise<Esbuild.BuildResult<T>> {
  return oneAtATime.runExclusive(async () => {
    if (running && hasEnded(running.child)) stopService(running);
    const service = (running ??= await startService());
    const started = performance.now();
    let isHealthy = true;
    try {
      return await supervise(service.child, LIMITS, service.esbuild.build<T>(options));
    } catch (error) {
      isHealthy = isSourceFailure(error);
      throw error;
    } finally {
      if (!isHealthy || performance.now() - started > RESTART_AFTER_MS) stopService(service);
    }
  });
}
