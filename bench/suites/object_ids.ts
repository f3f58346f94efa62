import { dirname, join } from "node:path";
import { check } from "../../mod.ts";
import { digits } from "../../src/diagnostics/wording.ts";
import {
  fobake,
  type Row,
  type Suite,
  timeProcess,
  timeWarm,
} from "../measure.ts";

const IDS_A_FILE = 1000;
const USES_A_FILE = 100;
const FILES_A_CLASS = 10;

/** A project with this many id files, and a script for each. */
function writeProject(root: string, files: number): void {
  const write = (path: string, lines: string[]) => {
    Deno.mkdirSync(dirname(join(root, path)), { recursive: true });
    Deno.writeTextFileSync(join(root, path), `${lines.join("\n")}\n`);
  };
  write("Skookum-project.ini", ["[Script Overlays]", "Overlay1=Game|Game"]);
  for (let file = 0; file < files; file++) {
    const owner = `Prop${Math.floor(file / FILES_A_CLASS)}`;
    const folder = `Game/Object/${owner}`;
    const nameOf = (id: number) => `level_${file}/prop ${id}`;
    write(`${folder}/!Class.sk-meta`, ["object_id_validate: parse"]);
    write(
      `${folder}/${owner}-Level${file}.sk-ids`,
      Array.from(
        { length: IDS_A_FILE },
        (_, id) => id % 4 ? nameOf(id) : `'${nameOf(id)}' // Placed by hand.`,
      ),
    );
    write(
      `${folder}/set_up_${file}().sk`,
      Array.from(
        { length: USES_A_FILE },
        (_, use) => `  ${owner}@'${nameOf(use * 7)}'.show("Prop ${use}")`,
      ),
    );
  }
}

const suite: Suite = async function* ({ scratch, runs }) {
  for (const files of [1000, 100]) {
    const root = join(scratch, String(files));
    writeProject(root, files);
    const total = files * (IDS_A_FILE + USES_A_FILE);
    const { summary } = await check([root]);
    if (summary.objectIds !== total || summary.errors + summary.warnings > 0) {
      throw new Error(
        `The check of ${total} sound ids gave ${JSON.stringify(summary)}`,
      );
    }
    const name = `${digits(files * IDS_A_FILE)} ids, ${
      digits(files * USES_A_FILE)
    } uses`;
    const work: Row["work"] = [[total / 1e6, "million ids"]];
    const isWhole = files === 1000;
    yield {
      name: `check ${name}`,
      ...timeProcess(runs, fobake("check", root)),
      ...isWhole && { target: "under 2 s" },
    };
    yield {
      name: `${name}, no start-up`,
      ...await timeWarm(runs, () => check([root])),
      work,
      ...!isWhole && { target: "a tenth of the time of the million" },
    };
  }
};

export default suite;
