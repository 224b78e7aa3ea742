import { setImmediate as settle } from "node:timers/promises";
import { expect, it } from "vitest";
import { Admission, type Lease, type Request } from "./admission.ts";

function harness(cores: number, capacity: number) {
  const admission = new Admission(cores, capacity);
  const running = new Map<string, { lease: Lease; finish: () => void }>();
  const start = (name: string, expectedBytes: number, options: Partial<Request> = {}) =>
    admission.run({ expectedBytes, urgent: false, ...options }, (lease) =>
      new Promise<void>((finish, fail) => {
        running.set(name, { lease, finish });
        lease.signal.addEventListener("abort", () => fail(lease.signal.reason));
      }).finally(() => running.delete(name)),
    );
  const names = () => settle().then(() => [...running.keys()]);
  return { running, start, names };
}

it("runs as much as there are cores, the urgent first, and one of those even beside a full set", async () => {
  const { running, start, names } = harness(2, 100);
  for (const name of "abc") void start(name, 1);
  void start("urgent", 1, { urgent: true });
  void start("as urgent", 1, { urgent: true });
  expect(await names()).toEqual(["a", "b", "urgent"]);
  running.get("a")!.finish();
  expect(await names()).toEqual(["b", "urgent"]);
  running.get("b")!.finish();
  expect(await names()).toEqual(["urgent", "as urgent", "c"]);
});

it("shares the cores evenly among owners, however much one of them asks for", async () => {
  const { running, start, names } = harness(2, 100);
  for (const step of [1, 2, 3, 4]) void start(`check ${step}`, 1, { owner: "Ada", urgent: true });
  for (const round of [1, 2, 3]) void start(`round ${round}`, 1);
  expect(await names()).toEqual(["check 1", "check 2", "round 1"]);
  for (const ended of ["check 1", "round 1"]) running.get(ended)!.finish();
  expect(await names()).toEqual(["check 2", "round 2"]);
  void start("Bob's", 1, { owner: "Bob", urgent: true });
  running.get("round 2")!.finish();
  expect(await names()).toEqual(["check 2", "Bob's"]);
});

it("lets others go first after work that took all the memory", async () => {
  const { running, start, names } = harness(2, 100);
  for (const step of [1, 2]) void start(`check ${step}`, 100, { owner: "Ada", urgent: true });
  void start("round", 10);
  expect(await names()).toEqual(["check 1"]);
  running.get("check 1")!.finish();
  expect(await names()).toEqual(["round"]);
});

it("holds back what does not fit, and lets something smaller use the core", async () => {
  const { running, start, names } = harness(2, 100);
  void start("large", 60);
  void start("as large", 60);
  void start("small", 40);
  expect(await names()).toEqual(["large", "small"]);
  running.get("large")!.finish();
  expect(await names()).toEqual(["small", "as large"]);
});

it("stops the newest work when estimates were too low, and runs it again later", async () => {
  const { running, start, names } = harness(2, 100);
  const both = Promise.all([start("old", 30), start("new", 30)]);
  await names();
  running.get("old")!.lease.report(80);
  expect(await names()).toEqual(["old"]);
  running.get("old")!.finish();
  expect(await names()).toEqual(["new"]);
  running.get("new")!.finish();
  await both;
});

it("tries what is expected not to fit alone", async () => {
  const { running, start, names } = harness(2, 100);
  const huge = start("huge", 1000);
  void start("small", 1);
  expect(await names()).toEqual(["huge"]);
  running.get("huge")!.lease.report(101);
  expect(await names()).toEqual(["huge"]);
  running.get("huge")!.finish();
  await huge;
  expect(await names()).toEqual(["small"]);
});

it("never starts what was cancelled while it waited", async () => {
  const { running, start, names } = harness(1, 100);
  const cancel = new AbortController();
  void start("a", 1);
  const waiting = start("b", 1, { signal: cancel.signal });
  cancel.abort(new Error("no longer wanted"));
  await expect(waiting).rejects.toThrow("no longer wanted");
  running.get("a")!.finish();
  expect(await names()).toEqual([]);
});

it("interrupts work as soon as a higher priority would wait, and starts it again last", async () => {
  const { running, start, names } = harness(2, 100);
  void start("spare", 45, { priority: 4 });
  void start("a", 50, { priority: 1 });
  expect(await names()).toEqual(["spare", "a"]);
  for (const name of "bc") void start(name, 1, { priority: 1 });
  expect(await names()).toEqual(["a", "b"]);
  running.get("b")!.finish();
  expect(await names()).toEqual(["a", "c"]);
  running.get("c")!.finish();
  expect(await names()).toEqual(["a", "spare"]);
});

it("interrupts no more than it must, the lowest priority first", async () => {
  const { start, names } = harness(3, 100);
  for (const priority of [5, 4, 2]) void start(`priority ${priority}`, 1, { priority });
  await names();
  void start("final", 1, { priority: 1 });
  expect(await names()).toEqual(["priority 4", "priority 2", "final"]);
});

it("lets no small round of a lower priority pass one that waits for memory", async () => {
  const { running, start, names } = harness(3, 100);
  for (const name of ["large", "as large"]) void start(name, 60, { priority: 1 });
  void start("small", 1, { priority: 2 });
  expect(await names()).toEqual(["large"]);
  running.get("large")!.finish();
  expect(await names()).toEqual(["as large", "small"]);
});

it("never interrupts urgent work", async () => {
  const { start, names } = harness(2, 100);
  void start("check", 1, { owner: "Ada", urgent: true, priority: 3 });
  for (const name of ["large", "as large"]) void start(name, 60, { priority: 1 });
  expect(await names()).toEqual(["check", "large"]);
});

it("takes memory from a lower priority first, although it is older", async () => {
  const { running, start, names } = harness(2, 100);
  void start("spare", 40, { priority: 4 });
  void start("a", 40, { priority: 1 });
  await names();
  running.get("a")!.lease.report(70);
  expect(await names()).toEqual(["a"]);
});
