import { type Config, CONFIG_SCHEMA } from "./config_schema.ts";
import { fileFault, parseJsonFile } from "./json_file.ts";

/** @throws {RunError} If the bytes are no `fobake.json`, naming them as `file`. */
export async function parseConfigFile(
  file: string,
  bytes: Uint8Array,
): Promise<Config> {
  const config = parseJsonFile(file, bytes, CONFIG_SCHEMA);
  const ids = Object.keys(config.rules ?? {});
  if (ids.length === 0) return config;
  // This loads every rule, which a file that names none does not pay for.
  const { describeUnknownRule, isRuleId } = await import(
    "../rules/rule_list.ts"
  );
  const unknown = ids.find((id) => !isRuleId(id));
  if (unknown === undefined) return config;
  throw fileFault(file, ["rules"], describeUnknownRule(unknown));
}
