package io.tweetsentiment.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code sentiment} command. */
@Command(
    name = "sentiment",
    description = "Tells how tweets feel about a topic, and what share of them feel each way.",
    subcommands = {
      ClassifyCommand.class,
      QuantifyCommand.class,
      EvaluateCommand.class,
      TrainCommand.class,
      EmbedCommand.class,
      NormalizeCommand.class,
      InfoCommand.class,
      CompletionCommand.class,
    },
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class,
    footer = {
      "%nExample:",
      "  sentiment classify --text \"Not bad at all\"",
      "%nRun 'sentiment COMMAND --help' for a command's options."
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = 99,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private final Terminal terminal;
  private final Models models;

  Main(Terminal terminal, Models models) {
    this.terminal = terminal;
    this.models = models;
  }

  /** Runs a command, and exits with 0, with 1 for a failure, or with 2 for a wrong call. */
  public static void main(String[] args) {
    System.exit(new Main(Terminal.system(), new InstalledModels()).run(args));
  }

  int run(String... args) {
    CommandLine line =
        new CommandLine(this)
            // A tweet can start with @ or a dash, and a topic can be "train".
            .setExpandAtFiles(false)
            .setAllowOptionsAsOptionParameters(true)
            .setAllowSubcommandsAsOptionParameters(true)
            .setOut(new PrintWriter(terminal.out(), true, UTF_8))
            .setErr(new PrintWriter(terminal.err(), true, UTF_8))
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(
                    terminal.outIsScreen()
                        ? CommandLine.Help.Ansi.AUTO
                        : CommandLine.Help.Ansi.OFF))
            .setExecutionStrategy(Main::execute)
            .setParameterExceptionHandler((e, given) -> wrongCall(e))
            .setExecutionExceptionHandler((e, command, parsed) -> failure(e));
    Converters.register(line);
    for (CommandLine command : line.getSubcommands().values()) {
      command
          .getCommandSpec()
          .usageMessage()
          .sortOptions(false)
          .abbreviateSynopsis(true)
          .longOptionsMaxWidth(24);
    }
    try {
      return line.execute(args);
    } catch (Terminal.ClosedPipeException e) {
      return 0;
    } catch (OutOfMemoryError e) {
      terminal.note("sentiment: out of memory. Give Java more, as in JAVA_OPTS=-Xmx4g.");
      return 1;
    }
  }

  Terminal terminal() {
    return terminal;
  }

  Models models() {
    return models;
  }

  private static int execute(ParseResult call) {
    try {
      if (call.hasSubcommand()) {
        Destination.protectInputs(call.subcommand());
      }
    } catch (IOException e) {
      throw new ExecutionException(call.commandSpec().commandLine(), e.toString(), e);
    }
    return new CommandLine.RunLast().execute(call);
  }

  private int wrongCall(ParameterException e) {
    CommandLine command = e.getCommandLine();
    terminal.note("sentiment: " + e.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(e, command.getErr());
    terminal.note("Run '" + command.getCommandSpec().qualifiedName() + " --help' for usage.");
    return 2;
  }

  /** Reports a user's mistake in one line. Anything else is a bug, and keeps its stack trace. */
  private int failure(Exception e) throws Exception {
    if (e instanceof Terminal.ClosedPipeException) {
      return 0;
    }
    if (e instanceof NoSuchFileException) {
      terminal.note("sentiment: " + e.getMessage() + ": no such file or folder.");
    } else if (e instanceof AccessDeniedException) {
      terminal.note("sentiment: " + e.getMessage() + ": permission denied.");
    } else if (e instanceof IOException
        || e instanceof UncheckedIOException
        || e instanceof IllegalArgumentException
        || e instanceof IllegalStateException) {
      terminal.note("sentiment: " + e.getMessage());
    } else {
      throw e;
    }
    return 1;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {
        "tweet-sentiment " + Objects.requireNonNullElse(version, "(not packaged)")
      };
    }
  }
}
