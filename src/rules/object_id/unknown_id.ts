import { showId } from "../../object_ids/write_ids.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { script } from "./examples.ts";

export const unknownId: ObjectIdRule = {
  id: "object-id.rule.unknown-id",
  severity: "error",
  docs: {
    summary: "Each id of a script is in its class's list.",
    why:
      "The compiler refuses it, or the game fails to find the object. A list is never inherited.",
    bad: script("Door@'frnot'"),
    good: script("Door@'front'"),
  },
  refusal(refusal, { use, hints, report }) {
    if (refusal.kind !== "unknown-id") return;
    const { name } = use.literal, { owner } = refusal;
    const hint = owner.idFiles.length > 0
      ? hints.forId(name, owner.names)
      : `${owner.name} has no id file of its own, and lists are not inherited`;
    report({
      at: use.text.span(use),
      message: `${owner.name} has no id ${showId(name)}`,
      hint,
    });
  },
};
