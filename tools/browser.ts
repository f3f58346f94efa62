// Headless Chromium, for the tests and the benchmark of the report's page.
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "npm:playwright-core@1.66.1";
import { statOf } from "../src/project/disk.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The program that `CHROMIUM` names, or else the first on the `PATH`. */
export function findChromium(): string | undefined {
  const onPath = (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return Deno.env.get("CHROMIUM") ||
    onPath.find((location) => statOf(location)?.isFile);
}

export async function launchChromium(executablePath: string): Promise<Browser> {
  const { chromium } = await import("npm:playwright-core@1.66.1");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--disable-sync",
    ],
  });
}

/** @param view What follows `#`. */
export function addressOf(index: string, view = ""): string {
  return `${pathToFileURL(index)}#${view}`;
}
