// First, so that the styles of a game's views can refine these.
import "../styles/index.css";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Link, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { ResultsOverview } from "../results/results-overview.tsx";
import { Presentation } from "../results/presentation.tsx";
import { RoundView } from "../results/round-view.tsx";
import { Layout } from "../ui/layout.tsx";
import { Heading } from "../ui/heading.tsx";
import type { ReportData } from "./data.ts";

function Report({ data }: { data: ReportData }): ReactNode {
  return (
    <Layout>
      <Switch>
        {data.rounds.map((round) => (
          <Route key={round.round} path={`/rounds/${round.round}`}>
            <RoundView game={data.game} rulesVersion={data.rulesVersion} results={data} round={round} base="" />
          </Route>
        ))}
        <Route path="/present">
          <Presentation title={data.title} results={data} exit="/" />
        </Route>
        <Route>
          <Heading title={data.title} above={`${counted(data.entrants.length, data.noun)} · seed ${data.seed}`}>
            <Link className="button" href="/present">
              Present
            </Link>
          </Heading>
          <ResultsOverview results={data} base="" />
        </Route>
      </Switch>
    </Layout>
  );
}

createRoot(document.getElementById("root")!).render(
  <Router hook={useHashLocation}>
    <Report data={JSON.parse(document.getElementById("data")!.textContent) as ReportData} />
  </Router>,
);
