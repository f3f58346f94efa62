import { Argument, type Command } from "npm:commander@15.1.0";
import { examples } from "../options.ts";

const SHELLS = ["bash", "zsh", "fish", "powershell"];

export function addCompletions(program: Command): void {
  program.command("completions")
    .description("print a shell's completion script")
    .addArgument(new Argument("<shell>", "the shell").choices(SHELLS))
    .addHelpText(
      "after",
      examples(
        "completions bash >> ~/.bashrc",
        "completions fish > ~/.config/fish/completions/fobake.fish",
        "completions powershell >> $PROFILE",
      ),
    )
    .action(async (shell: string) => {
      (await import("../complete.ts")).printScript(program, shell);
    });

  // What those scripts call on each Tab.
  program.command("complete", { hidden: true })
    .argument("[words...]")
    .action(async (words: string[]) => {
      (await import("../complete.ts")).printCandidates(program, words);
    });
}
