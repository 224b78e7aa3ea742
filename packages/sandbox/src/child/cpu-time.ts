const milliseconds = ({ user, system }: NodeJS.CpuUsage): number => (user + system) / 1000;

export const threadCpuMs = (): number => milliseconds(process.threadCpuUsage());

/** The child runs V8 single-threaded, so from the watchdog this is the main thread's time. */
export const otherThreadsCpuMs = (): number => milliseconds(process.cpuUsage()) - threadCpuMs();
