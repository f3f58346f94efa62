import type { SourceText } from "../../diagnostics/source_text.ts";
import { findOddCharacters } from "../../syntax/odd_characters.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { axe } from "../examples.ts";

export const textEncoding: ContentRule = {
  id: "content.rule.text-encoding",
  severity: "warning",
  docs: {
    summary:
      "A prototype or map file is UTF-8, without U+FFFD and without control characters other than tab and CR.",
    why:
      "These are the traces of a file saved in another encoding, or converted wrongly. The engine bakes the bytes as they are, and players see garbage.",
    bad: axe("Label = Caf\uFFFD"),
    good: axe("Label = Café"),
  },
  prototypeFile({ isMap, document }, context) {
    if (!isMap) checkText(document.source, context);
  },
  mapFile: ({ document }, context) => checkText(document.source, context),
};

function checkText(source: SourceText, { report }: RuleContext): void {
  for (const { start, end, code } of findOddCharacters(source.bytes)) {
    const hex = (value: number, digits: number) =>
      value.toString(16).toUpperCase().padStart(digits, "0");
    const [message, hint] = code === undefined
      ? [
        `The byte 0x${hex(source.bytes[start], 2)} is not valid UTF-8 here`,
        "Convert the file to UTF-8",
      ]
      : code === 0xfffd
      ? [
        "The line holds U+FFFD, which stands for a character lost in a conversion",
        "Restore the text from an earlier version",
      ]
      : [`The line holds the control character U+${hex(code, 4)}`, "Remove it"];
    report({ at: source.span(start, end), message, hint });
  }
}
