import type { Lines } from "../../entities/setting.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { reportRejection } from "../line_checks.ts";

export const multihexMesh: ContentRule = {
  id: "map-format.rule.multihex-mesh",
  severity: "error",
  docs: {
    summary:
      "The coordinates of a `MultihexMesh` come in pairs, in a placement and in a prototype.",
    why: 'The engine refuses a mesh that is not made of `"x y"` cells.',
    bad: camp(item(1, "fence", "Hex = 1 1", 'MultihexMesh = "2 2" "3"')),
    good: camp(item(1, "fence", "Hex = 1 1", 'MultihexMesh = "2 2" "3 3"')),
  },
  prototype: ({ own }, context) => checkPairs(own, context),
  map: ({ lines }, context) => checkPairs(lines, context),
};

function checkPairs({ rejections }: Lines, context: RuleContext): void {
  for (const rejection of rejections) {
    if (rejection.kind === "mesh") reportRejection(rejection, context);
  }
}
