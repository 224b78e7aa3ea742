import { isRegionZone } from "@clanmelee/messages";
import type { ReactNode } from "react";
import { Select } from "../ui/select.tsx";
import { ownTimeZone } from "./instant-field.tsx";

/** Some browsers list these cities under names that people no longer look for. */
const RENAMED: Partial<Record<string, string>> = {
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

const presentName = (zone: string): string => RENAMED[zone] ?? zone;

const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone").filter((zone) => !zone.startsWith("Etc/"))].map(
  presentName,
);

/** The stored zone is always among the choices, whatever name it has. */
export function ZoneChoice({ stored }: { stored: string | undefined }): ReactNode {
  const zone = stored ?? (isRegionZone(ownTimeZone()) ? presentName(ownTimeZone()) : "UTC");
  const options = [...new Set([...ZONES, zone])].toSorted().map((one) => [one, one.replaceAll("_", " ")] as const);
  return <Select label="Time zone" name="timeZone" options={options} defaultValue={zone} />;
}
