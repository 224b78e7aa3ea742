import type { TournamentView } from "@clanmelee/client";
import { lazy, type ComponentType, type ReactNode } from "react";
import { Link, Redirect } from "wouter";
import { useCourse, useGame, useIsStaff, useTournament } from "../api/reads.ts";
import { viewsOf } from "../games/index.ts";
import { Heading } from "../ui/heading.tsx";
import { WhenLoaded } from "../ui/when-loaded.tsx";
import { EvaluationsTab } from "./evaluations-tab.tsx";
import { LeaderboardTab } from "./leaderboard-tab.tsx";
import { StageLine } from "./stage-line.tsx";

interface Tab {
  path: string;
  title: string;
  Content: ComponentType<{ tournament: TournamentView }>;
}

const SHARED_TABS: Tab[] = [
  { path: "", title: "Leaderboard", Content: LeaderboardTab },
  { path: "/evaluations", title: "Evaluations", Content: EvaluationsTab },
];
const MyBotTab = lazy(() => import("../submissions/my-bot-tab.tsx"));
const MyMarksTab = lazy(() => import("../grades/my-marks-tab.tsx"));
const studentTabs = (noun: string): Tab[] => [
  ...SHARED_TABS,
  { path: "/mine", title: `My ${noun}`, Content: MyBotTab },
  { path: "/marks", title: "My marks", Content: MyMarksTab },
];
const STAFF_TABS: Tab[] = [
  ...SHARED_TABS,
  { path: "/submissions", title: "Submissions", Content: lazy(() => import("../submissions/students-tab.tsx")) },
  { path: "/deadlines", title: "Deadlines", Content: lazy(() => import("../deadlines/deadlines-tab.tsx")) },
  { path: "/rehearsal", title: "Rehearsal", Content: lazy(() => import("../rehearsal/rehearsal-tab.tsx")) },
  { path: "/grades", title: "Grades", Content: lazy(() => import("../grades/grades-tab.tsx")) },
  { path: "/settings", title: "Settings", Content: lazy(() => import("./settings-tab.tsx")) },
];
const PLAY_TAB: Tab = { path: "/play", title: "Play", Content: lazy(() => import("../games/play-tab.tsx")) };

export function TournamentPage({ id, tab }: { id: string; tab?: string }): ReactNode {
  const tournament = useTournament(id);
  const course = useCourse(tournament.courseId);
  const game = useGame(tournament.game);
  const isStaff = useIsStaff(course.id);
  const ownTabs = isStaff ? STAFF_TABS : studentTabs(game.noun);
  const tabs = viewsOf(tournament.game).Play ? [...ownTabs, PLAY_TAB] : ownTabs;
  const open = tabs.find(({ path }) => path.slice(1) === (tab ?? ""));
  if (!open) return <Redirect href={`/tournaments/${id}`} replace />;
  return (
    <>
      <Heading title={tournament.name} above={<Link href={`/courses/${course.id}`}>{course.name}</Link>}>
        <Link href={`/rules/${game.id}`}>Rules of {game.title}</Link>
        {isStaff && <Link href={`/courses/${course.id}/audit?tournamentId=${id}`}>Audit log</Link>}
      </Heading>
      <StageLine tournament={tournament} />
      <nav className="tabs" aria-label="Tournament">
        {tabs.map(({ path, title }) => (
          <Link key={path} href={`/tournaments/${id}${path}`} aria-current={path === open.path ? "page" : undefined}>
            {title}
          </Link>
        ))}
      </nav>
      <WhenLoaded>
        <open.Content key={id} tournament={tournament} />
      </WhenLoaded>
    </>
  );
}
