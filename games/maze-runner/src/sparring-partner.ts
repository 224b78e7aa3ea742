export { default } from "../bots/scavenger/src/index.ts";
