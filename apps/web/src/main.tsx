// First, so that the styles of a game's views can refine these.
import "./styles/index.css";
import { ApiError } from "@clanmelee/client";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { cache } from "./api/cache.ts";
import { followServer } from "./api/follow.ts";
import { App } from "./app.tsx";

followServer();

createRoot(document.getElementById("root")!, {
  onCaughtError(error) {
    if (!(error instanceof ApiError)) console.error(error);
  },
}).render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
);
