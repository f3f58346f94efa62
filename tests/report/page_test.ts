/// <reference lib="dom" />
// Drives the page in headless Chromium, on reports that each test writes.
import assert from "node:assert/strict";
import type { Locator, Page } from "npm:playwright-core@1.66.1";
import type { Example } from "../../src/diagnostics/rule.ts";
import {
  type ReportOptions,
  writeReport,
} from "../../src/report/write_report.ts";
import {
  addressOf,
  findChromium,
  launchChromium,
} from "../../tools/browser.ts";
import { type Folder, folderWith, outpostWith } from "../support/projects.ts";
import { edited, OUTPOST_BAKED, pngOf, REARRANGED_YARD } from "./support.ts";

const CHROMIUM = findChromium();
const RED = [255, 0, 0, 255], GREEN = [0, 255, 0, 255], BLUE = [0, 0, 255, 255];
const GUARD = "sprite?name=Art/art/critters/guard.fofrm";

interface Visit {
  page: Page;
  out: Folder;
  /** Loads a view afresh, as a shared link does. */
  open(view: string): Promise<void>;
}

type Case = [
  name: string,
  setup: { files?: Example } & ReportOptions,
  run: (visit: Visit) => Promise<void>,
];

/** The page changes a moment after it is told to. */
async function eventually<T>(
  read: () => Promise<T>,
  expected: T,
): Promise<void> {
  for (let tries = 200;; tries--) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (tries === 0 || !(error instanceof assert.AssertionError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

function pixelOf(canvas: Locator, x = 0, y = 0): Promise<number[]> {
  return canvas.evaluate(
    (
      element: HTMLCanvasElement,
      [x, y],
    ) => [...element.getContext("2d")!.getImageData(x, y, 1, 1).data],
    [x, y],
  );
}

/** The map's pixel in the middle of the view. */
async function middleOf(page: Page): Promise<number[]> {
  const canvas = page.getByRole("application");
  const { width, height } = (await canvas.boundingBox())!;
  return pixelOf(canvas, width >> 1, height >> 1);
}

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
const textsOf = (page: Page, selector: string) => () =>
  page.locator(selector).allTextContents();

const block = (colour: number[]) => pngOf(Array(40).fill(colour), 200);
const item = (name: string, lines = "") =>
  `[ProtoItem]\n$Name = ${name}\nStatic = true\nPicMap = art/${name}.png\n${lines}\n`;
const placed = (id: number, name: string, lines: string) =>
  `[$Name/Item]\n$Id = ${id}\n$Proto = ${name}\n${lines}\n`;
/** Three blocks that cover the map's pixel -48 60, written from the foremost back. */
const STACK = {
  "Art/art/roof.png": block(BLUE),
  "Art/art/near.png": block(GREEN),
  "Art/art/far.png": block(RED),
  "Items/stack.foitem":
    item("roof", "IsTile = true\nIsRoofTile = true\nOffset = 0 100") +
    item("near") +
    item("far", "DrawMultihexMesh = true"),
  "Maps/stack.fomap": "[ProtoMap]\nSize = 20 20\n" +
    placed(1, "roof", "Hex = 4 3") +
    placed(2, "near", "Hex = 6 6") +
    placed(3, "far", 'Hex = 5 5\nMultihexMesh = "15 5"'),
};

const CASES: Case[] = [
  [
    "opens on a gallery that is searched and browsed by keyboard",
    {},
    async ({ page, open }) => {
      await open("");
      await eventually(() => page.locator(".card canvas").count(), 20);
      await page.getByRole("link", { name: "art/items 5" }).click();
      await eventually(() => page.locator(".card").count(), 5);
      await page.keyboard.press("/");
      await page.keyboard.type("WELL fofrm");
      await eventually(textsOf(page, ".card b"), ["well.fofrm"]);
      await page.locator(".card").press("Enter");
      await eventually(textsOf(page, ".use"), [
        "well PicMap · Items/fixtures.foitem:34",
        "yard map · 1 placement",
      ]);
    },
  ],
  ["plays a sprite at the client's cadence", {
    files: {
      "Art/art/r.png": pngOf([RED]),
      "Art/art/g.png": pngOf([GREEN]),
      "Art/art/b.png": pngOf([BLUE]),
      // 3 frames in 428 ms: 142 ms each, and so a loop of 426.
      "Art/art/x.fofrm":
        "fps = 7\ncount = 3\nfrm_0 = r.png\nfrm_1 = g.png\nfrm_2 = b.png\nnext_x_1 = 5",
    },
  }, async ({ page, open }) => {
    await page.clock.install();
    await open("sprite?name=Art/art/x.fofrm&frame=0&zoom=2");
    await page.getByText("142 ms a frame").waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, "Play");
    const canvas = page.locator(".stage canvas");
    const start = (await canvas.boundingBox())!.x;
    const steps = [
      [141, RED, 0],
      [1, GREEN, 10],
      [141, GREEN, 10],
      [1, BLUE, 10],
      [142, RED, 0],
      [426 * 20 + 142, GREEN, 10],
    ] as const;
    for (const [ms, colour, shift] of steps) {
      await page.clock.runFor(ms);
      assert.deepEqual([
        await pixelOf(canvas),
        (await canvas.boundingBox())!.x - start,
      ], [colour, shift]);
    }
    await page.keyboard.press("ArrowRight");
    await page.clock.runFor(1000);
    assert.deepEqual(await pixelOf(canvas), BLUE);
  }],
  [
    "switches direction, mirrors it, and keeps both in its link",
    {},
    async ({ page, open }) => {
      const captions = textsOf(page, "figcaption");
      const picture = () =>
        page.locator(".stage canvas").first().evaluate((
          canvas: HTMLCanvasElement,
        ) => canvas.toDataURL());
      await open("sprite?name=Art/art/critters/guard_40.png");
      const west = await picture();
      await open(`${GUARD}&frame=0`);
      await eventually(captions, [
        "0 NE",
        "1 E",
        "2 SE",
        "3 SW",
        "4 W",
        "5 NW",
      ]);
      assert.notEqual(await picture(), west);
      await press(page, "W");
      await page.keyboard.press("m");
      await open(new URL(page.url()).hash.slice(1));
      await eventually(captions, ["4 W", "1 E flipped"]);
      assert.equal(await picture(), west);
    },
  ],
  ["shows the hit mask by the project's threshold", {
    files: {
      "Art/art/x.png": pngOf([[0, 0, 0, 100], [0, 0, 0, 101]]),
      ...edited("Outpost.fomain", [
        "SpriteMesh",
        "Render.SpriteHitValue = 100\nSpriteMesh",
      ]),
    },
  }, async ({ page, open }) => {
    await open("sprite?name=Art/art/x.png");
    const pixels = () =>
      Promise.all([0, 1].map((x) => pixelOf(page.locator(".stage canvas"), x)));
    await eventually(pixels, [[0, 0, 0, 100], [0, 0, 0, 101]]);
    await press(page, "Hit mask");
    await eventually(pixels, [[0, 0, 0, 100], [153, 0, 102, 255]]);
  }],
  ["opens a changed sprite, before beside after", {
    files: edited("Art/art/critters/guard.fofrm", [
      "offs_x = -3",
      "offs_x = 30",
    ], ["fps = 10", "fps = 5"]),
    against: OUTPOST_BAKED,
  }, async ({ page, open }) => {
    await open("");
    await page.getByRole("link", { name: "guard.fofrm" }).click();
    await eventually(textsOf(page, "aside .aspect"), ["cadence", "offsets"]);
    await page.getByLabel("Before").getByText("100 ms a frame").waitFor();
    await page.getByLabel("After").getByText("200 ms a frame").waitFor();
    await press(page, "Pause");
    await press(page, "E");
    await eventually(textsOf(page, "figcaption"), [
      "Before 1 E",
      "After 1 E",
      "Difference: 0 pixels",
    ]);
    await press(page, "NE");
    const shown = await page.locator(".stage canvas").first().evaluate((
      canvas: HTMLCanvasElement,
    ) =>
      canvas.getContext("2d")!.getImageData(0, 0, 99, 99).data.filter((
        value,
        at,
      ) => at % 4 === 3 && value).length
    );
    // It has moved by more than its width, so all of it differs, twice.
    await page.getByText(`Difference: ${shown * 2} pixels`).waitFor();
  }],
  [
    "pins a map's changes",
    { files: REARRANGED_YARD, against: OUTPOST_BAKED },
    async ({ page, open }) => {
      await open("");
      await page.getByRole("link", { name: "Maps/yard" }).click();
      await eventually(textsOf(page, ".pin"), ["+", "−", "○", "→", "~"]);
      await page.getByText("250 → 7").waitFor();
      await press(page, "well #11 moved");
      await eventually(textsOf(page, "h1"), ["well #11"]);
    },
  ],
  [
    "draws a map in the client's order, with roofs and meshes",
    { files: STACK },
    async ({ page, open }) => {
      await open("map?name=stack&x=-48&y=60&zoom=1");
      await eventually(() => middleOf(page), GREEN);
      await press(page, "Roofs");
      await eventually(() => middleOf(page), BLUE);
      await open("map?name=stack&x=-288&y=100&zoom=1");
      await eventually(() => middleOf(page), RED);
    },
  ],
  ["shows each layer of a map", {}, async ({ page, open }) => {
    // The centres of the tripwire's cell and of one beside the well, and the guard's chest.
    const places = {
      Triggers: "x=-80&y=180",
      Hidden: "x=-80&y=180",
      Blocked: "x=-224&y=312",
      Footprints: "x=-224&y=312",
      Critters: "x=-98&y=200",
    };
    for (const [layer, place] of Object.entries(places)) {
      await open(`map?name=yard&layers=none&zoom=1&${place}`);
      await page.waitForSelector("[aria-busy=false]");
      const bare = (await middleOf(page))[3];
      await press(page, layer);
      await eventually(async () => (await middleOf(page))[3] > bare + 50, true);
    }
  }],
  [
    "pans, zooms, and shows the placement that is clicked",
    {},
    async ({ page, open }) => {
      await open("map?name=yard&x=-156&y=305&zoom=1");
      const { x, y, width, height } =
        (await page.getByRole("application").boundingBox())!;
      const middle = [x + width / 2, y + height / 2] as const;
      await page.mouse.move(...middle);
      await page.mouse.down();
      await page.mouse.move(middle[0] + 100, middle[1], { steps: 4 });
      await page.mouse.up();
      await page.keyboard.press("+");
      await page.waitForURL(/x=-256&y=305&zoom=2$/);
      await page.mouse.click(...middle);
      await eventually(textsOf(page, "hgroup :is(h1, p)"), [
        "well #11",
        "Maps/yard.fomap:47",
      ]);
      await page.getByText("0xFF20A0FF").waitFor();
      await page.getByText("Outpost::Drink").waitFor();
      await page.keyboard.press("Escape");
      await page.getByRole("link", { name: "coin" }).click();
      await page.getByLabel("Held by").getByText("#4294967300").waitFor();
    },
  ],
  ["filters findings, and follows them to their place", {
    files: {
      ...edited("Maps/yard.fomap", ["Offset = -3 4", "Offset = far"]),
      "Art/art/items/coin.png": "junk",
    },
  }, async ({ page, open }) => {
    await open("findings");
    await eventually(textsOf(page, ".finding a"), [
      "Art/art/items/coin.png",
      "Maps/yard.fomap:52",
    ]);
    await page.getByLabel("rule").selectOption(
      "map-format.rule.property-overrides",
    );
    await eventually(textsOf(page, ".finding a"), ["Maps/yard.fomap:52"]);
    await page.locator(".finding a").click();
    await eventually(textsOf(page, "h1"), ["well #11"]);
    await eventually(textsOf(page, ".pin.error"), ["!"]);
    await open("findings?file=Art/art/items/coin.png&severity=error");
    await page.locator(".finding a").click();
    await page.getByText("keeps it from being baked").waitFor();
  }],
  [
    "says what is missing from a link or from the folder",
    {},
    async ({ page, open, out }) => {
      await open("map?name=constructor");
      await page.getByText("This report has no map constructor").waitFor();
      await open(`${GUARD}&dir=9&frame=-1&zoom=1e99&ground=x`);
      await eventually(() => page.locator(".stage canvas").count(), 6);
      Deno.removeSync(out.at("data/records-0.js"));
      await open(GUARD);
      await page.getByText("Cannot load data/records-0.js").waitFor();
    },
  ],
];

const MARKUP = `<img src=x onerror="document.title='ran'">&amp;%41?ж`;
// Windows has no such file names.
if (Deno.build.os !== "windows") {
  CASES.push(["keeps names and values that are HTML as text", {
    files: {
      [`Art/<b>/${MARKUP}#.png`]: pngOf([RED]),
      [`Art/<b>/${MARKUP}.tga`]: "junk",
      [`Maps/${MARKUP}.fomap`]: `[ProtoMap]\nSize = 4 4\n${
        placed(1, "coin", `Hex = 1 1\nSecret = </script>${MARKUP}`)
      }`,
    },
  }, async ({ page, open }) => {
    const shows = async (text: string) => {
      await page.getByText(text).filter({ visible: true }).first().waitFor();
      assert.equal(await page.locator("img").count(), 0);
      assert.notEqual(await page.title(), "ran");
    };
    await open("");
    await page.getByRole("link", { name: "<b> 2" }).click();
    await page.getByText(`${MARKUP}#.png`).click();
    await eventually(textsOf(page, "h1"), [`${MARKUP}#.png`]);
    await shows(MARKUP);
    await open("findings");
    await shows(`${MARKUP}.tga`);
    await open("maps");
    await page.getByText(MARKUP).first().click();
    await page.getByRole("link", { name: "coin" }).click();
    await shows(`</script>${MARKUP}`);
  }]);
}

Deno.test({
  name: CHROMIUM
    ? "the report's page"
    : `the report's page: ${CASES.length} browser tests skipped, since there is no Chromium on the PATH or in CHROMIUM`,
  ignore: CHROMIUM === undefined,
  // Playwright keeps timers and pipes of its own.
  sanitizeOps: false,
  sanitizeResources: false,
}, async (test) => {
  await using browser = await launchChromium(CHROMIUM!);
  for (const [name, { files, ...options }, run] of CASES) {
    await test.step(name, async () => {
      using project = outpostWith(files);
      using out = folderWith();
      const { site } = await writeReport(project.root, {
        ...options,
        out: out.root,
      });
      await using page = await browser.newPage({
        viewport: { width: 1300, height: 900 },
      });
      const faults: string[] = [];
      page.setDefaultTimeout(15_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => {
        if (!/^(file|data):/.test(request.url())) faults.push(request.url());
      });
      const open = async (view: string) => {
        await page.goto("about:blank");
        await page.goto(addressOf(site.index, view));
      };
      await run({ page, out, open });
      assert.deepEqual(faults, []);
    });
  }
});
