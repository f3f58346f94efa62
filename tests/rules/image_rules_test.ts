import { IMAGE_RULES } from "../../src/rules/image_rules.ts";
import { testExamples } from "../support/rule_examples.ts";

testExamples(IMAGE_RULES);
