// Shell completion, derived from the commands' own definitions.
import type { Command } from "npm:commander@15.1.0";
import {
  type Command as Completer,
  RootCommand,
  ShellCompDirective,
} from "npm:@bomb.sh/tab@0.0.22";
import { print } from "./print.ts";

export function printScript(program: Command, shell: string): void {
  const name = program.name();
  new RootCommand().setup(name, name, shell);
  // The other shells offer files by themselves when there is no candidate.
  if (shell === "bash") {
    print(`complete -o default -F __${name}_complete ${name}`);
  }
}

export function printCandidates(program: Command, words: string[]): void {
  const root = new RootCommand();
  teach(root, program);
  for (const command of program.createHelp().visibleCommands(program)) {
    teach(root.command(command.name(), command.description()), command);
  }
  // The library never lets the shell offer files, and most arguments are paths.
  Object.defineProperty(root, "directive", {
    set() {},
    get: () =>
      root.completions.length > 0
        ? ShellCompDirective.ShellCompDirectiveNoFileComp
        : ShellCompDirective.ShellCompDirectiveDefault,
  });
  root.parse(words);
}

function teach(completer: Completer, command: Command): void {
  for (const option of command.createHelp().visibleOptions(command)) {
    const { required, description, argChoices } = option;
    if (required) {
      completer.option(option.name(), description, offer(argChoices));
    } else completer.option(option.name(), description);
  }
  for (const argument of command.registeredArguments) {
    completer.argument(argument.name(), offer(argument.argChoices));
  }
}

function offer(choices: string[] = []) {
  return (add: (value: string, description: string) => void) => {
    for (const choice of choices) add(choice, "");
  };
}
