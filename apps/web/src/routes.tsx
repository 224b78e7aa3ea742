import { Empty } from "@clanmelee/view-kit";
import { lazy, type ReactNode } from "react";
import { Link, Route, Switch } from "wouter";
import { AccountPage } from "./accounts/account-page.tsx";
import { InvitationPage } from "./accounts/invitation-page.tsx";
import { JoinPage } from "./accounts/join-page.tsx";
import { LoginPage } from "./accounts/login-page.tsx";
import { RequireLogin } from "./accounts/require-login.tsx";
import { ResetPage } from "./accounts/reset-page.tsx";
import { SetupPage } from "./accounts/setup-page.tsx";
import { CoursePage } from "./courses/course-page.tsx";
import { HomePage } from "./courses/home-page.tsx";
import { EvaluationPage, PresentationPage, RoundPage } from "./evaluations/pages.tsx";
import { PublicPage } from "./tournaments/public-page.tsx";
import { TournamentPage } from "./tournaments/tournament-page.tsx";
import { Heading } from "./ui/heading.tsx";

const SubmissionPage = lazy(() => import("./submissions/submission-page.tsx"));
const PlayPage = lazy(() => import("./games/play-page.tsx"));
const RosterPage = lazy(() => import("./roster/roster-page.tsx"));
const AccountsPage = lazy(() => import("./accounts/accounts-page.tsx"));
const GradePage = lazy(() => import("./grades/grade-page.tsx"));
const AuditPage = lazy(() => import("./audit/audit-page.tsx"));
const RulesPage = lazy(() => import("./manual/rules-page.tsx"));
const ReferencePage = lazy(() => import("./manual/reference-page.tsx"));

const evaluationRoutes = (prefix: string): ReactNode[] =>
  Object.entries({ "": EvaluationPage, "/rounds/:round": RoundPage, "/present": PresentationPage }).map(
    ([suffix, Page]) => (
      <Route<{ token?: string; id: string; round: string }>
        key={prefix + suffix}
        path={`${prefix}/evaluations/:id${suffix}`}
      >
        {({ token, id, round }) => <Page address={{ id, token }} round={round} />}
      </Route>
    ),
  );

function PrivateRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/accounts">{() => <AccountsPage />}</Route>
      <Route path="/courses/:id">{({ id }) => <CoursePage id={id} />}</Route>
      <Route path="/courses/:id/audit">{({ id }) => <AuditPage id={id} />}</Route>
      <Route path="/courses/:id/roster">{({ id }) => <RosterPage id={id} />}</Route>
      <Route path="/tournaments/:id/grades/:student">
        {({ id, student }) => <GradePage key={student} id={id} student={student} />}
      </Route>
      <Route path="/tournaments/:id/:tab?">{({ id, tab }) => <TournamentPage id={id} tab={tab} />}</Route>
      <Route path="/submissions/:id">{({ id }) => <SubmissionPage key={id} id={id} />}</Route>
      {evaluationRoutes("")}
      <Route>
        <Heading title="There is no such page" />
        <Empty title="Nothing is at this address">
          Check the link, or go to <Link href="/">your courses</Link>.
        </Empty>
      </Route>
    </Switch>
  );
}

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/login">
        <LoginPage next="/" />
      </Route>
      <Route path="/join" component={JoinPage} />
      <Route path="/invitation" component={InvitationPage} />
      <Route path="/reset" component={ResetPage} />
      <Route path="/setup" component={SetupPage} />
      <Route path="/rules/:game?">{({ game }) => <RulesPage game={game} />}</Route>
      <Route path="/play/:game">{({ game }) => <PlayPage game={game} />}</Route>
      <Route path="/reference" component={ReferencePage} />
      <Route path="/public/:token">{({ token }) => <PublicPage token={token} />}</Route>
      {evaluationRoutes("/public/:token")}
      <Route>
        <RequireLogin>
          <PrivateRoutes />
        </RequireLogin>
      </Route>
    </Switch>
  );
}
