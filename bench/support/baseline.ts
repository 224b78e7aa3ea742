// The default evaluation of the clans named on the command line, in the plain model: no sandbox, and one core.
import { drawSeed } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { plainRandomness, playPlainRound } from "../../test/support/plain-model.ts";
import { loadPlainClan } from "../../test/support/plain-sdk.ts";

const classes = await Promise.all(process.argv.slice(2).map(loadPlainClan));
const rounds = melee.planRounds(drawSeed(), melee.settings.parse({})).map(({ hitPoints }) => {
  const members = classes.flatMap((ClanClass, id) => [...new ClanClass(id).getClanMembers(hitPoints)]);
  return playPlainRound(members, plainRandomness);
});
console.log(JSON.stringify({ rounds }));
