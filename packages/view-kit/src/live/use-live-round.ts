import type { LiveRanking } from "@clanmelee/client";
import { endOf, endOfRound, stageAt, type LiveStage, type Posed } from "@clanmelee/engine/live";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import useLocalStorageState from "use-local-storage-state";
import type { LiveClient } from "./client.ts";
import { RETRY_MS, useLiveStatus } from "./use-live-status.ts";

export interface LiveRound<Puzzle = unknown, Solution = unknown, Answer = unknown> {
  number: number;
  stage: LiveStage;
  msLeft: number;
  stageMs: number;
  /** Until the next round can be joined. */
  msToNextRound: number;
  /** While this is set, each round is joined as it opens. */
  wantsToPlay: boolean;
  setWantsToPlay: (wantsToPlay: boolean) => void;
  hasJoined: boolean;
  puzzle: Puzzle | undefined;
  /** It is kept in the browser's storage, and reported when play is over. */
  answer: Answer | undefined;
  setAnswer: (answer: Answer) => void;
  isReported: boolean;
  /** The answer never reached the server, and it is too late now. */
  isLost: boolean;
  /** Of this round, or until play begins of the one before. */
  result: (LiveRanking & Posed<Puzzle, Solution> & { answer: Answer | undefined }) | undefined;
  total: number;
  error: Error | null;
}

/** Makes a call once a round, and repeats it until it succeeds or is no longer due. Until then it has the last result. */
function useCall<Result>(key: unknown[], isDue: boolean, call: () => Promise<Result>): UseQueryResult<Result> {
  return useQuery({
    queryKey: key,
    queryFn: call,
    enabled: isDue,
    staleTime: "static",
    placeholderData: keepPreviousData,
    // Retries would wait while the tab is hidden.
    retry: false,
    refetchInterval: ({ state }) => state.data === undefined && RETRY_MS,
    refetchIntervalInBackground: true,
  });
}

/** Takes a person through the stages of one round after another. */
export function useLiveRound<Puzzle, Solution, Answer>(client: LiveClient): LiveRound<Puzzle, Solution, Answer> {
  const [choice, setWantsToPlay] = useState<boolean>();
  const wantsToPlay = choice ?? false;
  const { status, now, error } = useLiveStatus(client, wantsToPlay);
  // After a reload, a player plays on.
  if (choice === undefined && status.joined) setWantsToPlay(true);
  const { round } = status;
  const stage = stageAt(status, now);
  const keyOf = (call: LiveStage): unknown[] => [client.key, call, round];

  const [kept, keep] = useLocalStorageState<{ round: number; answer: Answer; isReported?: boolean }>(client.key);
  const answerIn = (number: number): Answer | undefined => (kept?.round === number ? kept.answer : undefined);
  const answer = answerIn(round);

  const join = useCall(keyOf("join"), stage === "join" && wantsToPlay && !status.joined, () => client.join());
  const play = useCall(keyOf("play"), stage === "play", () => client.puzzle());
  // Without an answer nothing is sent, so that an idle device cannot replace what the same person sent from another.
  const report = useCall(keyOf("report"), stage === "report" && answer !== undefined, async () => {
    await client.report(round, answer);
    keep({ round, answer: answer!, isReported: true });
    return round;
  });
  const ranking = useCall(keyOf("ranking"), stage === "ranking", () => client.ranking());

  const result = ranking.data?.round === (stage === "join" ? round - 1 : round) ? ranking.data : undefined;
  const isReported = answer !== undefined && kept?.isReported === true;
  return {
    number: round,
    stage,
    msLeft: Math.max(0, endOf(status, stage) - now),
    stageMs: status.durations[stage],
    msToNextRound: Math.max(0, endOfRound(status) - now),
    wantsToPlay,
    setWantsToPlay,
    hasJoined: status.joined || join.data?.round === round,
    puzzle: play.data?.round === round ? (play.data.puzzle as Puzzle) : undefined,
    answer,
    setAnswer: (next) => keep({ round, answer: next }),
    isReported,
    isLost: stage === "ranking" && answer !== undefined && !isReported && !report.isFetching,
    result: result && { ...(result as typeof result & Posed<Puzzle, Solution>), answer: answerIn(result.round) },
    total: result?.ranking.find(({ mine }) => mine)?.total ?? status.total,
    error: error ?? { join, play, report, ranking }[stage].error,
  };
}
