import { hash } from "node:crypto";
import { FAULT_LABELS, type EvaluationExport, type Game, type GameSettings, type RoundPlan } from "@clanmelee/engine";
import { formatIssue, parseInput } from "@clanmelee/messages";
import { gameById } from "@clanmelee/registry";
import { FOUND_AN_ERROR, WRONG_USAGE_OR_FAILURE } from "../exit-status.ts";
import type { RunnerFlags } from "../options.ts";
import { playWithProgress, withRunner } from "../play.ts";
import { counted, printable } from "../print/text.ts";
import { assertEntrantCount } from "../rules.ts";
import { knownFaultsIn, judgeLineUp, judgeRound, judgeStandings, type Finding, type Verdict } from "./judge.ts";
import { readExport } from "./read-export.ts";

export interface VerifyFlags extends RunnerFlags {
  slack: number;
  json?: boolean;
}

interface Findings {
  verdict: Verdict;
  seedHash: string;
  rulesVersion: { exported: number; here: number };
  lineUp: Finding;
  rounds: (Finding & {
    round: number;
    takenAsGiven: { name: string; kind: keyof typeof FAULT_LABELS; turn: number }[];
    satOut: string[];
  })[];
  standings: Finding;
}

const NO_SOURCE_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });
const EXIT_STATUS: Record<Verdict, number> = {
  confirmed: 0,
  refuted: FOUND_AN_ERROR,
  undecided: WRONG_USAGE_OR_FAILURE,
};

function planOf(game: Game, exported: EvaluationExport): { settings: GameSettings; plans: RoundPlan[] } {
  const versions =
    game.rulesVersion === exported.rulesVersion
      ? ""
      : ` ${describeVersions({ exported: exported.rulesVersion, here: game.rulesVersion })}`;
  const { data: settings, issues } = parseInput(game.settings, exported.settings);
  if (issues) {
    const heading = `The export's settings do not suit ${game.title}.${versions}`;
    throw new Error([heading, ...issues.map(formatIssue)].join("\n"));
  }
  const plans = game.planRounds(exported.seed, settings);
  if (
    plans.length !== exported.rounds.length ||
    plans.some(({ round }, index) => round !== exported.rounds[index]!.round)
  ) {
    throw new Error(`The export does not list rounds 1 to ${plans.length}, which its settings make.${versions}`);
  }
  return { settings, plans };
}

const describeVersions = ({ exported, here }: Findings["rulesVersion"]): string =>
  `It was played by version ${exported} of the rules, and this program has version ${here}. Use a clanmelee with version ${exported}.`;

async function examine(exported: EvaluationExport, flags: VerifyFlags): Promise<Findings> {
  const game = gameById(exported.game);
  assertEntrantCount(game, exported.entrants.length, "Download the export again.");
  const { settings, plans } = planOf(game, exported);
  const names = exported.entrants.map(({ name }) => name);
  const entrants = exported.entrants.map(({ name, footprint, code }) => ({
    name,
    footprint,
    program: { code, sourceMap: NO_SOURCE_MAP },
  }));
  const requests = plans.map((plan, index) => {
    const recorded = exported.rounds[index]!;
    return {
      game,
      settings,
      plan,
      entrants,
      needsEveryone: true,
      replay: { knownFaults: knownFaultsIn(recorded), satOut: recorded.satOut?.entrants ?? [], cpuSlack: flags.slack },
    };
  });
  const replays = await withRunner(flags, (runner) => playWithProgress(runner, requests));

  // Under other rules an honest evaluation may come out differently.
  const allowingForVersion = (finding: Finding): Finding =>
    finding.verdict === "refuted" && game.rulesVersion !== exported.rulesVersion
      ? { ...finding, verdict: "undecided" }
      : finding;
  const rounds = exported.rounds.map((recorded, index) => ({
    round: recorded.round,
    ...allowingForVersion(judgeRound(recorded, replays[index]!, names)),
    takenAsGiven: knownFaultsIn(recorded).map(({ entrant, kind, turn }) => ({ name: names[entrant]!, kind, turn })),
    satOut: recorded.satOut?.entrants.map((entrant) => names[entrant]!) ?? [],
  }));
  const lineUp = allowingForVersion(judgeLineUp(exported));
  const standings: Finding = rounds.every(({ verdict }) => verdict === "confirmed")
    ? allowingForVersion(judgeStandings(exported, replays, settings.bonus))
    : { verdict: "undecided", reason: "They rest on rounds that are not confirmed." };
  const verdicts = new Set([lineUp, ...rounds, standings].map(({ verdict }) => verdict));
  return {
    verdict: (["refuted", "undecided"] as const).find((verdict) => verdicts.has(verdict)) ?? "confirmed",
    seedHash: hash("sha256", exported.seed),
    rulesVersion: { exported: exported.rulesVersion, here: game.rulesVersion },
    lineUp,
    rounds,
    standings,
  };
}

function describe({ verdict, seedHash, rulesVersion, lineUp, rounds, standings }: Findings): string {
  const line = (what: string, finding: Finding): string =>
    `${what}: ${finding.verdict}. ${finding.reason ?? ""}`.trimEnd();
  const confirmed = rounds.filter((round) => round.verdict === "confirmed").length;
  const given = rounds.flatMap(({ takenAsGiven }) => takenAsGiven).length;
  return (
    [
      line("Line-up", lineUp),
      ...rounds.flatMap((round) => [
        line(`Round ${round.round}`, round),
        ...round.takenAsGiven.map(
          ({ name, kind, turn }) =>
            `  Taken as given: ${name} ${FAULT_LABELS[kind]}${turn > 0 ? ` in turn ${turn}` : ""}.`,
        ),
        ...round.satOut.map((name) => `  Taken as given: ${name} sat out for lack of memory.`),
      ]),
      line("Standings", standings),
    ]
      // A name in the export must not be able to start a line of its own.
      .map((text) => text.replaceAll(/[\n\u2028\u2029]/g, " "))
      .concat(
        "",
        rulesVersion.exported === rulesVersion.here ? [] : describeVersions(rulesVersion),
        `The evaluation is ${verdict}. ${confirmed} of ${counted(rounds.length, "round")} confirmed, with ${counted(given, "fault")} taken as given.`,
        `SHA-256 of its seed: ${seedHash}`,
        "For a final, compare that with the hash that the tournament has shown from the start.",
      )
      .join("\n")
  );
}

export async function verify(file: string, flags: VerifyFlags): Promise<void> {
  const findings = await examine(await readExport(file), flags);
  console.log(flags.json ? JSON.stringify(findings, undefined, 2) : printable(describe(findings)));
  process.exitCode = EXIT_STATUS[findings.verdict];
}
