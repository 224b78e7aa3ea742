import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

export function HowToPlay({ children }: { children: ReactNode }): ReactNode {
  return (
    <Card title="How to play">
      <p>Join letters that touch, at a side or a corner, into English words. A word may use each cell once.</p>
      <p>Three letters score 1 point, four 3, five 7, six 15, seven 31, and so on.</p>
      <p>{children}</p>
    </Card>
  );
}
