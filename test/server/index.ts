/**
 * Drives a real server from tests and benchmarks:
 *
 *     await using location = await freshLocation();
 *     await using server = await startServer(location);
 *     const classroom = await Classroom.open(await setUpInstructor(server), settings);
 *     await classroom.enrol(folders);
 *     const { rounds, standings } = await classroom.evaluate({ seed });
 */
export * from "./support/caller.ts";
export * from "./support/classroom.ts";
export * from "./support/location.ts";
export * from "../support/processes.ts";
