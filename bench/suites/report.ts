/// <reference lib="dom" />
// Writing the visual gate and, where there is a browser, using it.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { Page } from "npm:playwright-core@1.66.1";
import { encodePng } from "../../src/baked/png.ts";
import { contentSourcesOf } from "../../src/loading/load_game.ts";
import { bake } from "../../src/pipeline/bake.ts";
import { listFolder } from "../../src/project/disk.ts";
import { openProjectAt, type Project } from "../../src/project/project.ts";
import { stemOf } from "../../src/syntax/paths.ts";
import {
  addressOf,
  findChromium,
  launchChromium,
} from "../../tools/browser.ts";
import {
  type BenchContext,
  fobake,
  type Row,
  timeProcess,
  timeWarm,
} from "../measure.ts";

const VIEWPORT = { width: 1600, height: 900 };
const PAINTED = "canvas[aria-busy=false]";
const PAN_FRAMES = 120;

export default async function* (context: BenchContext): AsyncGenerator<Row> {
  const { project, scratch, runs } = context;
  const site = join(scratch, "site"), baked = join(scratch, "baked");
  const timeReport = (...args: string[]) =>
    timeProcess(runs, fobake("report", project, ...args), { codes: [0, 1] });
  const whole = timeReport("--out", site);
  const bytes = listFolder(site, site)
    .reduce((sum, { location }) => sum + Deno.statSync(location).size, 0);
  yield {
    name: `report, whole project (${Math.round(bytes / 1e6)} MB)`,
    ...whole,
    target: "under 20 s and 300 MB",
  };

  const opened = await openProjectAt(project);
  const image = opened.packs.filter((pack) => pack.has("Image"))
    .flatMap((pack) => pack.filesEndingIn(["png"])).find(({ member }) =>
      !member
    );
  if (image) {
    await bake(project, { out: baked });
    const original = Deno.readFileSync(image.location);
    Deno.writeFileSync(
      image.location,
      encodePng(64, 64, Buffer.alloc(64 * 64 * 4, 200)),
    );
    const timing = timeReport(
      "--against",
      baked,
      "--out",
      join(scratch, "changes"),
    );
    Deno.writeFileSync(image.location, original);
    yield {
      name: "report, one changed sprite",
      ...timing,
      target: "under 2 s",
    };
  }

  const chromium = findChromium();
  if (chromium === undefined) {
    return console.log("No Chromium, so the page is not measured");
  }
  const browser = await launchChromium(chromium);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    yield* measurePage(page, join(site, "index.html"), opened, runs);
  } finally {
    await browser.close();
  }
}

async function* measurePage(
  page: Page,
  index: string,
  project: Project,
  runs: number,
): AsyncGenerator<Row> {
  const show = async (view: string, sign: string) => {
    await page.goto("about:blank");
    await page.goto(addressOf(index, view));
    await page.waitForFunction((sign) => document.querySelector(sign), sign);
  };
  yield {
    name: "report, first page with its sprites",
    ...await timeWarm(
      runs,
      () => show("", ".gallery:not(:has(.thumbnail:empty)) canvas"),
    ),
    target: "under 1 s",
  };

  const [largest] = contentSourcesOf(project).map(({ file }) => file)
    .filter(({ path, member }) => path.endsWith(".fomap") && !member)
    .sort((a, b) =>
      Deno.statSync(b.location).size - Deno.statSync(a.location).size
    );
  if (largest === undefined) return;
  const view = `map?name=${encodeURIComponent(stemOf(largest.path))}`;
  yield {
    name: "report, opening the largest map",
    ...await timeWarm(runs, () => show(view, PAINTED)),
  };

  while (parseInt(await page.getByLabel("Fit").innerText()) < 100) {
    await page.keyboard.press("+");
  }
  await page.waitForTimeout(100);
  await page.waitForSelector(PAINTED);
  await page.mouse.move(0, VIEWPORT.height / 2);
  await page.mouse.down();
  const frames = await page.getByRole("application").evaluate(
    async (canvas, length) => {
      const times: number[] = [];
      while (times.length < length) {
        // A brisk drag, always onto ground that has not been painted yet.
        const pointer = {
          clientX: times.length * 16,
          clientY: innerHeight / 2,
        };
        canvas.dispatchEvent(new PointerEvent("pointermove", pointer));
        times.push(await new Promise<number>(requestAnimationFrame));
      }
      return times.slice(1).map((time, at) => time - times[at]);
    },
    PAN_FRAMES,
  );
  yield { name: "report, a frame of panning it", ms: frames, target: "17 ms" };
}
