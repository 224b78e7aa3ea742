import type { LiveRanking } from "@clanmelee/client";
import { endOf, endOfRound, stageAt, type LiveStage, type Posed } from "@clanmelee/engine/live";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import { useSavedState } from "../saved-state.ts";
import type { LiveClient } from "./client.ts";
import { RETRY_MS, useLiveStatus } from "./use-live-status.ts";

type LiveResult<Puzzle, Solution, Answer> = Pick<LiveRanking, "round" | "ranking"> &
  Posed<Puzzle, Solution> & {
    /** What the server scored. */
    answer: Answer | null;
    /** What was given in this browser, some of which may not have reached the server. */
    given: Answer | undefined;
  };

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
  /** What was given here, with what the server had, when last asked, from the person's other devices. */
  answer: Answer | undefined;
  /** It is saved in the browser, and sent at once. */
  addAnswer: (answer: Answer) => void;
  /** The server has all of the answer. */
  isSent: boolean;
  /** Of this round, or until play begins of the one before. */
  result: LiveResult<Puzzle, Solution, Answer> | undefined;
  /** Staff ended the round before this one. */
  followsEarlyEnd: boolean;
  /** Only staff have it. */
  end: LiveClient["end"];
  total: number;
  error: Error | null;
}

/** Makes a call once for each key, and repeats it until it succeeds or is no longer due. Until then it has the last result. */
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
export function useLiveRound<Puzzle, Solution, Answer>(
  client: LiveClient,
  merge: (earlier: Answer, later: Answer) => Answer,
): LiveRound<Puzzle, Solution, Answer> {
  const [hasLeft, setHasLeft] = useSavedState<boolean>(`${client.key}:left`);
  const [hasEntered, setHasEntered] = useState<boolean>();
  const wantsToPlay = hasEntered === true && !hasLeft;
  const { status, now, error } = useLiveStatus(client, wantsToPlay);
  // After a reload, a player plays on.
  if (hasEntered === undefined) setHasEntered(status.joined);
  const { round } = status;
  const stage = stageAt(status, now);
  const keyOf = (call: LiveStage): unknown[] => [client.key, call, round];

  const [saved, save] = useSavedState<{ round: number; answer: Answer }>(`${client.key}:answer`);
  const givenIn = (number: number): Answer | undefined => (saved?.round === number ? saved.answer : undefined);
  const given = givenIn(round);
  const stored = (status.answer ?? undefined) as Answer | undefined;

  const join = useCall(keyOf("join"), stage === "join" && wantsToPlay && !status.joined, () => client.join());
  const play = useCall(keyOf("play"), stage === "play", () => client.puzzle());
  const isOpen = stage === "play" || stage === "report";
  const report = useCall([...keyOf("report"), given], isOpen && given !== undefined, async () => {
    await client.addAnswer(round, given);
    return round;
  });
  const ranking = useCall(keyOf("ranking"), stage === "ranking", () => client.ranking());

  const result = ranking.data?.round === (stage === "join" ? round - 1 : round) ? ranking.data : undefined;
  return {
    number: round,
    stage,
    msLeft: Math.max(0, endOf(status, stage) - now),
    stageMs: status.durations[stage],
    msToNextRound: Math.max(0, endOfRound(status) - now),
    wantsToPlay,
    setWantsToPlay(wants) {
      setHasEntered(true);
      setHasLeft(!wants);
    },
    hasJoined: status.joined || join.data?.round === round,
    puzzle: play.data?.round === round ? (play.data.puzzle as Puzzle) : undefined,
    answer: stored === undefined || given === undefined ? (stored ?? given) : merge(stored, given),
    addAnswer: (added) => save({ round, answer: given === undefined ? added : merge(given, added) }),
    isSent: given === undefined || (report.isSuccess && !report.isPlaceholderData),
    result: result && ({ ...result, given: givenIn(result.round) } as LiveResult<Puzzle, Solution, Answer>),
    followsEarlyEnd: stage === "join" && status.followsEarlyEnd,
    end: client.end,
    total: result?.ranking.find(({ mine }) => mine)?.total ?? status.total,
    error: error ?? { join, play, report, ranking }[stage].error ?? (isOpen ? report.error : null),
  };
}
