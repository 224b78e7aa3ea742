// This project's own rules for oxlint.
import { games } from "@clanmelee/registry";
import type { RuleTester } from "oxlint/plugins-dev";

type Rule = Parameters<RuleTester["run"]>[1];

/** A letter may not come first, so that "ClanMelee" is allowed. */
const GAME_NAME = new RegExp(`(?<![a-z])(${games.flatMap(({ id, title }) => [id, title]).join("|")})`, "i");

const noGameNames: Rule = {
  create(context) {
    function check(node: Parameters<typeof context.sourceCode.getRange>[0], text: string): void {
      const name = GAME_NAME.exec(text)?.[0];
      if (name) context.report({ node, message: `Games are plugins, so this folder may not name one: "${name}".` });
    }
    return {
      Identifier: (node) => check(node, node.name),
      Literal: (node) => check(node, node.raw ?? ""),
      TemplateElement: (node) => check(node, node.value.raw),
    };
  },
};

export default { meta: { name: "clanmelee" }, rules: { "no-game-names": noGameNames } };
