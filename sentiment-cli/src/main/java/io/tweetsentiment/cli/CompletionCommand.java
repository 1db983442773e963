package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A completion script for the shell. */
@Command(
    name = "completion",
    description = "Print a completion script for bash or zsh.",
    footer = {"%nExample:", "  source <(sentiment completion)"})
final class CompletionCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @ParentCommand Main main;

  @Override
  public Integer call() throws IOException {
    String script = AutoComplete.bash(spec.root().name(), spec.root().commandLine());
    main.terminal().out().write(script.getBytes(UTF_8));
    return 0;
  }
}
