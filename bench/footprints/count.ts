// Counts a game's footprint cells through the library: count.ts PROJECT
import { countFootprints } from "../../src/runtime/footprints.ts";

console.log(await countFootprints(Deno.args[0]));
