export { default } from "../bots/magpie/src/index.ts";
