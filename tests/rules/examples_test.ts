import { nothingChecked } from "../../src/rules/content/nothing_checked.ts";
import { CONTENT_RULES } from "../../src/rules/content_rules.ts";
import { testExamples } from "../support/rule_examples.ts";

testExamples([...CONTENT_RULES, nothingChecked]);
