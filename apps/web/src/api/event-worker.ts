// A shared worker outlives the tab that started it and, unlike a lock or a service worker, needs no HTTPS.
import { EventStream } from "./event-stream.ts";

const stream = new EventStream();
addEventListener("connect", (event) => stream.addTab((event as MessageEvent).ports[0]!));
