import { Empty } from "@clanmelee/view-kit";
import { lazy, type ReactNode } from "react";
import { Link, Route, Switch } from "wouter";
import { AccountPage } from "./accounts/account-page.tsx";
import { InvitationPage } from "./accounts/invitation-page.tsx";
import { JoinPage } from "./accounts/join-page.tsx";
import { LoginPage } from "./accounts/login-page.tsx";
import { ResetPage } from "./accounts/reset-page.tsx";
import { SetupPage } from "./accounts/setup-page.tsx";
import { useAccount } from "./api/reads.ts";
import { CoursePage } from "./courses/course-page.tsx";
import { HomePage } from "./courses/home-page.tsx";
import { EvaluationPage, PresentationPage, RoundPage } from "./evaluations/pages.tsx";
import { PublicPage } from "./tournaments/public-page.tsx";
import { TournamentPage } from "./tournaments/tournament-page.tsx";
import { Heading } from "./ui/heading.tsx";

const SubmissionPage = lazy(() => import("./submissions/submission-page.tsx"));
const PlayPage = lazy(() => import("./games/play-page.tsx"));
const RosterPage = lazy(() => import("./roster/roster-page.tsx"));
const GradePage = lazy(() => import("./grades/grade-page.tsx"));
const AuditPage = lazy(() => import("./audit/audit-page.tsx"));
const RulesPage = lazy(() => import("./manual/rules-page.tsx"));
const ReferencePage = lazy(() => import("./manual/reference-page.tsx"));

/** Asks for the password at the same address, so that a link leads on to where it pointed. */
function Private({ children }: { children: ReactNode }): ReactNode {
  return useAccount() ? children : <LoginPage />;
}

/** An evaluation's pages have the address that it has under `/api`. */
const evaluationRoutes = (prefix: string, guard: (page: ReactNode) => ReactNode): ReactNode[] =>
  Object.entries({ "": EvaluationPage, "/rounds/:round": RoundPage, "/present": PresentationPage }).map(
    ([suffix, Page]) => (
      <Route<{ token?: string; id: string; round: string }>
        key={prefix + suffix}
        path={`${prefix}/evaluations/:id${suffix}`}
      >
        {({ token, id, round }) =>
          guard(<Page path={`${token ? `/public/${token}` : ""}/evaluations/${id}`} token={token} round={round} />)
        }
      </Route>
    ),
  );

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/login">
        <LoginPage next="/" />
      </Route>
      <Route path="/join">
        <JoinPage />
      </Route>
      <Route path="/invitation">
        <InvitationPage />
      </Route>
      <Route path="/reset">
        <ResetPage />
      </Route>
      <Route path="/setup">
        <SetupPage />
      </Route>
      <Route path="/rules/:game?">{({ game }) => <RulesPage game={game} />}</Route>
      <Route path="/play/:game">{({ game }) => <PlayPage game={game} />}</Route>
      <Route path="/reference">
        <ReferencePage />
      </Route>
      <Route path="/public/:token">{({ token }) => <PublicPage token={token} />}</Route>
      {evaluationRoutes("/public/:token", (page) => page)}

      <Route path="/">
        <Private>
          <HomePage />
        </Private>
      </Route>
      <Route path="/account">
        <Private>
          <AccountPage />
        </Private>
      </Route>
      <Route path="/courses/:id/audit">
        {({ id }) => (
          <Private>
            <AuditPage id={id} />
          </Private>
        )}
      </Route>
      <Route path="/courses/:id">
        {({ id }) => (
          <Private>
            <CoursePage id={id} />
          </Private>
        )}
      </Route>
      <Route path="/courses/:id/roster">
        {({ id }) => (
          <Private>
            <RosterPage id={id} />
          </Private>
        )}
      </Route>
      <Route path="/tournaments/:id/grades/:student">
        {({ id, student }) => (
          <Private>
            <GradePage key={student} id={id} student={student} />
          </Private>
        )}
      </Route>
      <Route path="/tournaments/:id/:tab?">
        {({ id, tab }) => (
          <Private>
            <TournamentPage id={id} tab={tab} />
          </Private>
        )}
      </Route>
      <Route path="/submissions/:id">
        {({ id }) => (
          <Private>
            <SubmissionPage key={id} id={id} />
          </Private>
        )}
      </Route>
      {evaluationRoutes("", (page) => (
        <Private>{page}</Private>
      ))}

      <Route>
        <Heading title="There is no such page" />
        <Empty title="Nothing is at this address">
          Check the link, or go to <Link href="/">your courses</Link>.
        </Empty>
      </Route>
    </Switch>
  );
}
