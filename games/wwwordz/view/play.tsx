import type { PlayProps } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { LivePlay } from "./live-play.tsx";
import { Practice } from "./practice.tsx";

export default function Play({ live, fetchPractice }: PlayProps): ReactNode {
  return live ? <LivePlay client={live} /> : <Practice fetchPractice={fetchPractice} />;
}
