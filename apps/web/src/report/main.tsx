// First, so that the styles of a game's views can refine these.
import "../styles/index.css";
import { counted } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Link, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Board } from "../board/board.tsx";
import { Presentation } from "../board/presentation.tsx";
import { RoundView } from "../board/round-view.tsx";
import { Frame } from "../ui/frame.tsx";
import { Heading } from "../ui/heading.tsx";
import type { ReportData } from "./data.ts";

function Report({ data }: { data: ReportData }): ReactNode {
  return (
    <Frame>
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
          <Board results={data} base="" />
        </Route>
      </Switch>
    </Frame>
  );
}

createRoot(document.getElementById("root")!).render(
  <Router hook={useHashLocation}>
    <Report data={JSON.parse(document.getElementById("data")!.textContent) as ReportData} />
  </Router>,
);
